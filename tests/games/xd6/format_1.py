"""What must come through from XD6's format 1: every Wound, item and credit, and all that did not move."""

import json

import msgspec

from sixfold.games.xd6.catalogue.vocabulary import Situation
from sixfold.games.xd6.people.between_scenes import FOUGHT


def check_format_1(stored, opened, lost):
    """`lost(stored, opened)` lists the stored values that are not found again."""
    stored, now = json.loads(json.dumps(stored)), json.loads(msgspec.json.encode(opened))
    if "battle" in stored:
        _fighters(stored, opened)
    if "road" in stored:
        for was, ride in zip(stored["road"]["rides"], opened.road.rides, strict=True):
            _guns(was.pop("guns"), ride)
            assert was.pop("aiming") == [hand.id for hand in ride.crew if Situation.AIMED in hand.flags]
            _crew(was.pop("crew"), ride.crew)
    if "sky" in stored:
        for was, ship in zip(stored["sky"]["ships"], opened.sky.ships, strict=True):
            _crew(was.pop("crew"), ship.crew)
    if "firm" in stored:
        _company(stored["firm"], opened.firm)
    assert lost(stored, now) == []


def _fighters(stored, opened):
    for was, team in zip(stored["battle"]["teams"], opened.battle.teams, strict=True):
        assert was.pop("plan") == team.group.plan
        for fighter, now in zip(was["fighters"], team.fighters, strict=True):
            assert fighter.pop("locked", []) == list(now.locked)
            case = stored.get("cases", {}).get(now.id, {})
            time = case.pop("time", 0)
            assert case.pop("rads", 0) == now.rads
            assert case.pop("doses", {}) == {name: time - since for name, since in now.doses.items()}
            assert case.pop("wards", {}) == {
                name: time + left for name, left in now.active.items() if "cases" in stored
            }


def _crew(hands, people):
    for was, now in zip(hands, people, strict=True):
        kept = ("id", "name", "side", "seat", "hero", "hero_points", "stamina", "wounds", "dead")
        assert {name: was[name] for name in kept} == {name: getattr(now, name) for name in kept}
        assert (was["out"], was["protection"], was["skills"]) == (not now.up, now.profile.armor, now.profile.skills)
        effects = [*was["effects"], *(effect for each in was["archetypes"] for effect in each)]
        assert effects == json.loads(msgspec.json.encode([knack.effect for knack in now.profile.knacks]))
        assert (was["prognosis"] or {}).get("injury") == (now.prognosis and now.prognosis.injury)


def _guns(guns, ride):
    for was, gun in zip(guns, ride.guns, strict=True):
        owner = gun.owner
        left = (owner.loaded, 0) if gun.mounted else (owner.loaded.get(gun.name, 0), owner.magazines.get(gun.name, 0))
        assert (was["id"], was["name"], was["damage"], was.get("av", "")) == (
            gun.id,
            gun.name,
            gun.arm.damage,
            gun.arm.av,
        )
        assert (was.get("holder", ""), was.get("loaded", 0), was.get("spare", 0)) == (
            "" if gun.mounted else owner.id,
            *left,
        )


def _company(stored, firm):
    tired_for = max(stored.pop("rested_at", 0) - firm.hour, 0)
    for was, member in zip(stored["crew"], firm.crew, strict=True):
        person, fit_at = member.person, was.pop("fit_at", 0)
        _crew([was.pop("hand")], [person])
        assert (was.pop("scars", []), was.pop("rads", 0)) == (list(person.scars), person.rads)
        assert person.used.get(FOUGHT, 0) == tired_for * 600
        if person.prognosis:
            assert firm.hour + person.prognosis.days * 24 - person.rested // 600 == fit_at
