"""What a bot expects of a hit. It is quicker and rougher than the exact odds."""

from functools import cache

from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Inflicts
from sixfold.games.xd6.people.damage import damage_to_fell, protection
from sixfold.games.xd6.people.hits import damage_written, immunity_to
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting

_AFFLICTION = 0.35


@cache
def _share_felled(written: str, armor: int, needed: int) -> float:
    """The average share of a foe that one hit removes, where `needed` damage after armor would fell it."""
    dice = pool(written).roll()
    return sum(ways * min(max(rolled - armor, 0) / needed, 1) for rolled, ways in dice.weights()) / dice.throws


def worth_of_hit(setting: Setting, target: Person, arm: AttackMode) -> float:
    if target.profile.knacks and immunity_to(setting, target, arm):
        return 0
    if isinstance(arm.special, Inflicts):
        return _AFFLICTION * (target.able and arm.special.state not in target.states) / (1 + len(target.states))
    written = damage_written(target, arm)
    needed = min(damage_to_fell(target), max(target.profile.stamina // 2, target.stamina))
    return _share_felled(written, protection(target, arm), max(needed, 1)) if written else 0
