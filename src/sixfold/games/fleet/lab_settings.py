"""Keep a scenario meaningful when the lab changes one of its settings."""

from collections.abc import Sequence
from typing import Any


def follow_change(before: dict[str, Any], after: dict[str, Any]) -> None:
    """New points draw a random fleet in place of a listed one. A changed list lifts its budget, and may count 0."""
    for was, side in zip(before.get("sides", ()), after.get("sides", ()), strict=False):
        if not (fleet := side.get("fleet")):
            continue
        if _as_text(fleet) != _as_text(was.get("fleet")):
            fleet["points"] = 0
            if after["kind"] == "battle":  # an operation's sides have no budget
                side["points"], side["submarine_points"] = 0, None
            for branch in ("ships", "aircraft", "troops"):
                fleet[branch] = _present(fleet.get(branch, ()))
        elif _as_text(side.get("points")) != _as_text(was.get("points")):
            side["race"], side["fleet"] = side.get("race") or fleet.get("race", ""), None


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    return list(map(_as_text, value)) if isinstance(value, list) else str(value)


def _present(entries: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    return [entry for entry in entries if str(entry.get("count")) != "0"]
