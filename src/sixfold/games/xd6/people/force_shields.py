"""A Force Shield Generator's field around people."""

from typing import NamedTuple

from sixfold.dice.rolls import total
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.people.advantage import all_hold
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting

FIELD_DOWN = "force shield down"  # in `Person.spent`
_FAILS = 11


class ForceShield(NamedTuple):
    owner: Person
    name: str
    dice: int

    def stops(self, arm: AttackMode) -> bool:
        """It stops small arms, and heavier fire that has no dice left."""
        return pool(arm.damage or "0").dice <= self.dice if _heavy(arm) else arm.magazine > 0

    def weakened(self, arm: AttackMode, written: str) -> str:
        damage = pool(written)
        return str(damage._replace(dice=max(damage.dice - self.dice, 0))) if _heavy(arm) else written


def _heavy(arm: AttackMode) -> bool:
    return arm.heavy or arm.grenade


def force_shield(setting: Setting, person: Person) -> ForceShield | None:
    """The field that covers the person, at the last of its settings whose conditions hold."""
    for owner in setting.comrades(person):
        if Move.FORCE_FIELD in owner.profile.moves and owner.present and FIELD_DOWN not in owner.spent:
            settings = [each for each in owner.having(Move.FORCE_FIELD) if all_hold(each[1].when, owner.flags)]
            for knack, field in settings[-1:]:
                if not field.radius or setting.within(owner, person, field.radius):
                    return ForceShield(owner, knack.source, pool(field.amount).dice)
    return None


def strain_force_shield(ref: Referee, setting: Setting, target: Person) -> None:
    """Each hit by an anti-vehicle weapon may bring the field down."""
    shield = force_shield(setting, target)
    if shield and ref.roll(total(2), Source(shield.name), shield.owner) >= _FAILS:
        shield.owner.spent.append(FIELD_DOWN)
        announce(ref, shield.owner, "Shield down", "{}'s force shield fails.", major=True)
