"""Keep a scenario legal when the lab changes the units of a force."""

from typing import Any


def follow_change(before: dict[str, Any], after: dict[str, Any]) -> None:
    """A changed force need not keep to the group rules, nor to its budget."""
    for was, force in zip(before.get("forces", ()), after.get("forces", ()), strict=False):
        _excuse(was, force)
    sides = zip(before.get("sides", ()), after.get("sides", ()), strict=False)
    changed = [side for was, side in sides if isinstance(side, dict) and _excuse(was.get("force"), side.get("force"))]
    if changed and after["kind"] == "battle":
        shared = after.pop("budget", None)  # the other side keeps it, and so the battle keeps its size
        for side in after["sides"]:
            side["budget"] = None if side in changed else side.get("budget") or shared


def _excuse(was: Any, force: Any) -> bool:
    """Set a force's limits aside if its units have changed, and say whether they have."""
    if not (isinstance(force, dict) and was and _units(force) != _units(was)):
        return False
    force["agreed"], force["budget"] = True, None
    return True


def _units(force: dict[str, Any]) -> list[object]:
    return [unit for group in force.get("groups", ()) if isinstance(group, dict) for unit in group.get("units", ())]
