"""Changing into another suit of armor that is carried."""

from collections.abc import Collection

from msgspec.structs import replace

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.effects import Protects, figure
from sixfold.games.xd6.catalogue.vocabulary import Hazard, Stat
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Suit


def suit_up(ref: Referee, person: Person, hazards: Collection[Hazard]) -> None:
    """Put on the suit that is best against these hazards. If none helps, that is the usual one."""

    def worth(suit: Suit) -> tuple[bool, int]:
        effects = [knack.effect for knack in suit.knacks]
        proof = any(isinstance(e, Protects) and not set(e.hazards).isdisjoint(hazards) for e in effects)
        return proof, figure(Stat.RADS_STOPPED, 0, effects) * (Hazard.RADIATION in hazards)

    if person.profile.suits and person.up and _wear(person, suit := max(person.profile.suits, key=worth)):
        ref.say("{} puts on the {}.", person, suit.name)


def wear_usual_suit(person: Person) -> None:
    if person.profile.suits:
        _wear(person, person.profile.suits[0])


def _wear(person: Person, suit: Suit) -> bool:
    """Returns whether that is a change."""
    profile, names = person.profile, [each.name for each in person.profile.suits]
    if (profile.wearing or names[0]) == suit.name:
        return False
    knacks = (*(knack for knack in profile.knacks if knack.source not in names), *suit.knacks)
    figures = {"armor": suit.armor, "old_armor": suit.old_armor, "sealed": suit.sealed}
    person.profile = replace(profile, wearing=suit.name, knacks=knacks, **figures)
    return True
