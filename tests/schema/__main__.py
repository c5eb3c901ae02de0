"""Pin today's schemas, unless a change needs a migration. With `--release`, mark them as released."""

import sys

from tests.schema import FIXTURES, SCHEMAS, faults, format_of, released_pin, schema, unreleased_pin

today = {name: schema(name) for name in SCHEMAS}
if found := [f"{name}: {fault}" for name in SCHEMAS for fault in faults(name, today[name])]:
    sys.exit("\n".join([*found, 'Nothing was pinned. See "Format" in docs/saves.md.']))
for name in SCHEMAS:
    for stale in FIXTURES.glob(f"format-*/schema/{name}.unreleased.txt"):
        stale.unlink()
    released = released_pin(name, format_of(name))
    if not released.exists() or released.read_text("utf-8") != today[name]:
        released.parent.mkdir(parents=True, exist_ok=True)
        pin = released if sys.argv[1:] == ["--release"] else unreleased_pin(name)
        pin.write_text(today[name], "utf-8", newline="\n")
