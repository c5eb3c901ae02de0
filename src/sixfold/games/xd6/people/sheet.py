"""A person's attacks in words, for any scene's cards and prompts."""

from sixfold.games.xd6.people.clock import spell_time
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode


def attack_summary(person: Person, arm: AttackMode) -> str:
    """Its damage, and what is left of its ammunition, stock or charges."""
    spare = 0 if arm.grenade else person.magazines.get(arm.spares, 0)
    parts = (
        arm.damage or (arm.special.core() if arm.special else ""),
        arm.magazine and f"{person.loaded[arm.weapon]}/{arm.magazine}",
        arm.magazine and spare and f"{spare} spare",
        arm.needs and not arm.melee and f"{person.stock.get(arm.needs, 0)} left",
        arm.charges and f"{person.charges_left(arm.name, arm.charges)} left",
    )
    return ", ".join(part for part in parts if part)


def spell_timers(person: Person) -> list[str]:
    """The powers that are locked, and the drugs that are at work."""
    locked = (f"{power} locked for {spell_time(left)}" for power, left in person.locked.items())
    return [*locked, *(name for name in person.active)]
