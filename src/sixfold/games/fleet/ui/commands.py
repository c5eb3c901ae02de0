"""`sixfold fleet build` and `print`."""

import re
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sixfold.cli.builder import Name, Start, Text, Texts, begun, builder_command, given, option
from sixfold.cli.output import Output, Rules, Seed, write_out

if TYPE_CHECKING:
    from sixfold.games.fleet.rulebook import Rulebook
    from sixfold.games.fleet.ui.api.builder import Build

_ENTRY = re.compile(r"\s*(?:([0-9]{1,3})\s*[x×]?\s+)?([^:]*):?(.*)", re.DOTALL)


def register(fleet: typer.Typer) -> None:
    fleet.command()(builder_command(build))
    fleet.command("print")(print_battle)


def build(
    start: Start = "",
    name: Name = None,
    race: Annotated[Text, option("StarMarines, if none is given.")] = None,
    points: Annotated[int | None, option("The budget. A random fleet has 150 if none is given.", "N")] = None,
    ship: Annotated[
        Texts, option('Such as "2 Frigate: cannon, torpedo" or "Carrier + 6 Bomber". Repeat for more.', "SHIP")
    ] = None,
    unit: Annotated[Texts, option('Aircraft or troops with no ship, such as "3 Infantry".', "UNIT")] = None,
    role: Annotated[Text, option("Of a random fleet: battle, invasion or garrison.")] = None,
    seed: Seed = None,
    rules: Rules = None,
) -> "Build":
    """Make or check a fleet. With no starting point and no units, it is made at random."""
    from sixfold.games.fleet.ui.api import builder

    earlier = begun(builder.BUILDERS, start)
    if not (earlier or ship or unit):
        budget = builder.USUAL_POINTS if points is None else points
        earlier = builder.random_fleet(budget, race or "", seed, role or "", rules=rules)
    earlier = builder.build(earlier, rules=rules, **given(name=name, race=race, points=points))
    data, book = earlier.as_written, earlier.muster.book
    added = {"ships": [_ship(text, book) for text in ship or ()], **_sorted(unit or [], book, "troops")}
    return builder.from_data(data | {field: [*data.get(field, ()), *more] for field, more in added.items()})


def _entry(text: str, armed_with: str) -> dict[str, Any]:
    count, kind, arms = _ENTRY.findall(text)[0]
    return given(type=kind.strip(), count=count, **{armed_with: arms.strip()})


def _ship(text: str, book: "Rulebook") -> dict[str, Any]:
    hull, *aboard = text.split("+")
    return _entry(hull, "weapons") | _sorted(aboard, book, "cargo")


def _sorted(texts: list[str], book: "Rulebook", troops: str) -> dict[str, list[dict[str, Any]]]:
    """Entries under "aircraft", or else under the field that `troops` names."""
    from sixfold.games.fleet.rulebook import key_of

    fields: dict[str, list[dict[str, Any]]] = {}
    for entry in (_entry(text, "load") for text in texts):
        key = key_of("aircraft or land unit", {**book.aircraft, **book.troops}, entry.get("type", ""))
        fields.setdefault("aircraft" if key in book.aircraft else troops, []).append(entry)
    return fields


def print_battle(
    scenario: Annotated[str, typer.Argument(help="An id such as fleet/convoy, or a file.")],
    output: Output = None,
    rules: Rules = None,
) -> None:
    """Write a page to print, with a battle's ship cards, counters and map."""
    from sixfold.files.documents import load_scenario
    from sixfold.games.fleet.ui.api.printing import printed_battle

    write_out(printed_battle(load_scenario(scenario, rules)), output)
