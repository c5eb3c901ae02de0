"""Exact odds of fire. One attack is solved through the rules, and attacks are independent, so a salvo adds them up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.referees.pending_modifiers import OWN_SIDE, pending
from sixfold.engine.rules.prompts import Band
from sixfold.engine.view.drawing import Tone
from sixfold.games.fleet.battle.attack_rolls import (
    HANDFUL,
    AttackNumbers,
    UnnamedRoller,
    roll_damage,
    roll_to_hit,
    roll_to_hurt,
)
from sixfold.games.fleet.rulebook import FleetReferee, Rulebook
from sixfold.games.fleet.units import Unit

UNHARMED = Band(Tone.BAD, "No damage")
_Salvo = list[tuple[AttackNumbers, int]]
_Weights = tuple[tuple[int, int], ...]  # hits lost, and in how many ways


def attack_odds(rules: Rulebook, attack: AttackNumbers) -> Mapping[int, Fraction]:
    """The chance of each number of hits that one attack takes from its target."""

    def hits_lost(ref: FleetReferee) -> int:
        by = UnnamedRoller("")
        hurts = roll_to_hurt(ref, attack, roll_to_hit(ref, attack, 1, by), by)
        return roll_damage(ref, attack, by).hits if hurts else 0

    if attack not in rules.memo:
        rules.memo[attack] = exact_odds(hits_lost, rules)
    odds: Mapping[int, Fraction] = rules.memo[attack]
    return odds


def salvo_odds(rules: Rulebook, attacks: Iterable[tuple[AttackNumbers, int]], most: int) -> dict[int, Fraction]:
    """The chance of each number of hits lost, up to `most`. Each of `attacks` comes with how many of it are made."""
    pools = []
    for attack, count in attacks:
        odds = attack_odds(rules, attack)
        throws = lcm(*(chance.denominator for chance in odds.values()))
        pools += [tuple((lost, int(chance * throws)) for lost, chance in odds.items())] * count
    ways = _added(tuple(pools), most)
    throws = sum(count for _, count in ways)
    return {lost: Fraction(count, throws) for lost, count in ways}


@lru_cache(maxsize=1024)
def _added(pools: Sequence[_Weights], most: int) -> _Weights:
    ways = {0: 1}
    for pool in pools:
        before, ways = ways, defaultdict(int)
        for so_far, count in before.items():
            for lost, weight in pool:
                ways[min(so_far + lost, most)] += count * weight
    return tuple(ways.items())


def salvo_bands(rules: Rulebook, attacks: Iterable[tuple[AttackNumbers, int]], target: Unit) -> dict[Band, Fraction]:
    bands: dict[Band, Fraction] = defaultdict(Fraction)
    for salvo, likely in _after_a_modifier(list(attacks)):
        for lost, chance in salvo_odds(rules, salvo, target.hits).items():
            bands[_band(target, lost)] += likely * chance
    return dict(bands)


def _after_a_modifier(salvo: _Salvo) -> list[tuple[_Salvo, Fraction]]:
    """A referee's modifier adds hits to the first handful of dice. Each result is a salvo with that many sure hits."""
    if not (salvo and pending()):
        return [(salvo, Fraction(1))]
    (attack, count), *others = salvo
    first = min(count, HANDFUL)
    hits = exact_odds(lambda ref: roll_to_hit(ref, attack, first, OWN_SIDE))
    return [
        ([(attack._replace(to_hit=1), sure), (attack, count - first), *others], odds) for sure, odds in hits.items()
    ]


def _band(target: Unit, lost: int) -> Band:
    if not lost:
        return UNHARMED
    if lost == target.hits:
        return Band(Tone.BEST, "Sunk" if target.is_ship else "Destroyed")
    if target.can_be_crippled and target.hits - lost == 1:
        return Band(Tone.GOOD, "Crippled")
    return Band(Tone.EVEN, "Loses 1") if lost == 1 else Band(Tone.GOOD, "Loses 2+")
