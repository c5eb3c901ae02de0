"""Format 1 had one shape for a person on foot and another aboard. Both become format 2's `Person`."""

from collections.abc import Sequence
from typing import Any

from sixfold.games.xd6.people.clock import DAY, NIGHTS_REST
from sixfold.games.xd6.people.person import WHOLE_FIGHT

Json = dict[str, Any]

_KEPT = ("id", "name", "side", "stamina", "wounds", "old_wounds", "hero_points", "prognosis")
_SAME_IN_A_WEAPON = ("name", "range", "damage", "av", "heavy", "energy", "guided", "nearest", "farthest", "magazine")


def upgrade_fighter(fighter: Json) -> None:
    fighter["locked"] = dict.fromkeys(fighter.get("locked", ()), NIGHTS_REST)
    for knack in fighter["profile"].get("knacks", ()):
        name, effect = knack["source"], knack["effect"]
        if name in fighter.get("spent", ()):
            if effect["does"] == "protects":
                fighter.setdefault("active", {})[name] = WHOLE_FIGHT
            if effect.get("once_a") == "day":
                fighter.setdefault("used", {})[name] = DAY


def crew_member(hand: Json) -> Json:
    """A crew member's effects were stored without the names of what gave them."""
    effects = hand["effects"]
    knacks = [{"source": _source(effect, place), "effect": effect} for place, effect in enumerate(effects, 1)]
    for each in hand["archetypes"]:
        knacks += [{"source": "Archetype", "effect": effect, "origin": "archetype"} for effect in each]
    tougher = sum(effect.get("plus", 0) for effect in effects if effect["does"] == "bonus")
    profile = {
        "name": hand["name"],
        "calling": "Crew",
        "skills": hand["skills"],
        "stamina": max(14 + 3 * hand["skills"].get("physical", 0) + tougher, hand["stamina"]),
        "armor": hand["protection"],
        "old_armor": hand["protection"],
        "wounds_survived": hand["wounds_survived"],
        "encamped": True,
        "knacks": knacks,
    }
    sacrifice = {"does": "advantage", "dice": hand["triage_dice"], "on": ["triage"]}
    passing = {"knack": {"source": "Self-Sacrifice", "effect": sacrifice}, "rounds": WHOLE_FIGHT}
    return {name: hand[name] for name in _KEPT} | {
        "profile": profile,
        "player": hand["seat"],
        "tier": "hero" if hand["hero"] else "regular",
        "fate": "dead" if hand["dead"] else "down" if hand["out"] else "fighting",
        "states": {"fatigued": WHOLE_FIGHT} if hand["fatigued"] else {},
        "spent": ["Evasive Action"] if hand["evaded"] else [],
        "passing": [passing] if hand["triage_dice"] else [],
        "flags": [],
    }


def _source(effect: Json, place: int) -> str:
    """Effects with one name do not stack, so each gets its own."""
    return "Evasive Action" if effect.get("move") == "evade" else f"Talent or gear {place}"


def attack_mode(gun: Json) -> Json:
    knacks = [{"source": gun["name"], "effect": effect} for effect in gun.get("effects", ())]
    kept = {name: gun[name] for name in _SAME_IN_A_WEAPON if name in gun}
    return kept | {"weapon": gun["name"], "knacks": knacks, "unarmed": gun["name"] == "Unarmed"}


def give_guns(person: Json, guns: Sequence[Json]) -> None:
    """A chase kept everyone's weapons and ammunition with the vehicle."""
    spare = {gun["name"]: gun["spare"] for gun in guns if gun.get("spare")}
    person["profile"] |= {"arms": [attack_mode(gun) for gun in guns], "magazines": spare}
    person |= {"loaded": {gun["name"]: gun.get("loaded", 0) for gun in guns if gun.get("magazine")}, "magazines": spare}
