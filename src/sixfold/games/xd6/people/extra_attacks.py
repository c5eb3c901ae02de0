"""The limits on attacks that take no action, on foot or aboard."""

from sixfold.games.xd6.catalogue.vocabulary import Penalty
from sixfold.games.xd6.people.advantage import Hindrance
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.terms import Skill

FRENZY, SECOND_BURST = "Frenzy", "Second burst"
FROM_THE_HIP: Hindrance = None, FRENZY, 1
OFF_HAND: Hindrance = Penalty.OFF_HAND, "Off hand", 1


def may_frenzy(person: Person, arm: AttackMode) -> bool:
    """Combat limits the attacks in a round. In melee, Physical also limits those in the battle."""
    if arm.power or person.this_round.count(FRENZY) >= person.skill(Skill.COMBAT):
        return False
    return not arm.melee or person.spent.count(FRENZY) < person.skill(Skill.PHYSICAL)


def count_frenzy(person: Person, arm: AttackMode) -> None:
    person.this_round.append(FRENZY)
    if arm.melee:
        person.spent.append(FRENZY)


def fits_off_hand(person: Person, arm: AttackMode, main: AttackMode) -> bool:
    return arm.one_handed and (arm != main or person.stock.get(arm.weapon, 0) > 1)


def quick_to_draw(arm: AttackMode) -> bool:
    return bool(arm.weapon) and not arm.grenade
