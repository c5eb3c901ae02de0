"""Rewrite what older formats stored."""

from typing import Any


def from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    if data.get("scene") == "TabletopMission" and (table := data["table"]):
        friends = table.pop("by_the_rules")
        for figure in table["ours"]:
            figure["by_the_rules"] = figure["id"] in friends
    if data.get("scene") == "Repel":
        _gather_defence(data)
    if data.get("scene") in ("Career", "Campaign"):
        _upgrade_career(data)
    return data


def _upgrade_career(scene: dict[str, Any]) -> None:
    """There was one ban from the bars at a time, and the reserve was counted down in years."""
    for holder in (scene, scene["service"] or {}):
        options = holder.get("ways", {}).get("options", {})
        if options.get("free_will") == "leader":  # without Free Will, the printed Recovery would soon lose the Star
            options["sure_return"] = True
    years = scene.pop("reserve_years", 0)
    if service := scene["service"]:
        until, place = service.pop("barred_until"), service.pop("barred_at")
        service["bans"] = {place: until} if until else {}
        service["reserve_ends"] = service["month"] + 12 * years if years else 0


def _gather_defence(repel: dict[str, Any]) -> None:
    """A defence under way goes on against the waves that it was given."""
    moved = ("ship", "guard", "raiders", "waves", "bridge_squad", "ashore", "enemy_losses")
    defence = {key: repel.pop(key) for key in moved}
    if defence["ship"]:
        raiders = [party for party in [defence["raiders"]] if party and party["figures"]]
        (attacker, defender), conditions = repel["armies"], repel["conditions"]
        sides = {"attacker": attacker, "defender": defender, "conditions": conditions}
        repel["defence"] = defence | sides | {"raiders": raiders, "met_enemy": True}
