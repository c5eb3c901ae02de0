"""Format 1 to format 2, scene by scene. To change more, add a function to that scene's list in `CHANGES`."""

from collections.abc import Callable, Mapping, Sequence

from sixfold.games.xd6.migration import people
from sixfold.games.xd6.migration.people import Json
from sixfold.games.xd6.people.between_scenes import FOUGHT
from sixfold.games.xd6.people.clock import HOUR

_HOURS_A_DAY = 24


def upgrade_format_1(data: Json) -> Json:
    for change in CHANGES.get(data.get("scene", ""), ()):
        change(data)
    return data


def _teams(scene: Json) -> None:
    for team in scene["battle"]["teams"]:
        team["group"]["plan"] = team.pop("plan", 0)
        for fighter in team["fighters"]:
            people.upgrade_fighter(fighter)


def _medical_records(ordeal: Json) -> None:
    """Rads and drugs move from the ordeal's records to the people."""
    for fighter in ordeal["battle"]["teams"][0]["fighters"]:
        case = ordeal["cases"][fighter["id"]]
        now = case.pop("time", 0)
        fighter["rads"] = case.pop("rads", 0)
        fighter["doses"] = {name: now - taken for name, taken in case.pop("doses", {}).items()}
        fighter["active"] = {name: until - now for name, until in case.pop("wards", {}).items()}


def _riders(chase: Json) -> None:
    for ride in chase["road"]["rides"]:
        guns, aiming = ride.pop("guns"), ride.pop("aiming")
        ride["crew"] = [people.crew_member(hand) for hand in ride["crew"]]
        mounts = (gun for gun in guns if not gun.get("holder"))
        ride["mounts"] = [{"id": g["id"], "arm": people.attack_mode(g), "loaded": g.get("loaded", 0)} for g in mounts]
        for person in ride["crew"]:
            people.give_guns(person, [gun for gun in guns if gun.get("holder") == person["id"]])
            if person["id"] in aiming:
                person["flags"].append("aimed")


def _ship_crews(battle: Json) -> None:
    for ship in battle["sky"]["ships"]:
        ship["crew"] = [people.crew_member(hand) for hand in ship["crew"]]


def _company(campaign: Json) -> None:
    """Recovery, scars, rads and the day's fight move from the company's calendar to its people."""
    firm = campaign["firm"]
    now = firm.get("hour", 0)
    tired_for = firm.pop("rested_at", 0) - now
    for member in firm["crew"]:
        person = member["person"] = people.crew_member(member.pop("hand"))
        person |= {"scars": member.pop("scars", []), "rads": member.pop("rads", 0), "old_wounds": person["wounds"]}
        hours = max(member.pop("fit_at", 0) - now, 1)
        if outlook := person["prognosis"]:
            outlook |= {"days": -(-hours // _HOURS_A_DAY), "lasting": ""}
            person["rested"] = -hours % _HOURS_A_DAY * HOUR
        if tired_for > 0:
            person["used"] = {FOUGHT: tired_for * HOUR}
        member["unequipped"] = True


CHANGES: Mapping[str, Sequence[Callable[[Json], None]]] = {
    "Fight": [_teams],
    "Hack": [_teams],
    "Ordeal": [_teams, _medical_records],
    "Chase": [_riders],
    "SpaceBattle": [_ship_crews],
    "Venture": [_company],
}
