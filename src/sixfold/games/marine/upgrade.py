"""Rewrite what older formats stored."""

from typing import Any


def from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    if data.get("scene") == "TabletopMission" and (table := data["table"]):
        friends = table.pop("by_the_rules")
        for figure in table["ours"]:
            figure["by_the_rules"] = figure["id"] in friends
    return data
