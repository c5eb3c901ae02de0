"""Exact chances of an attack, from the rolls and the grading that play uses. They assume that nothing is spent."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.referees.pending_modifiers import OTHER_SIDE, OWN_SIDE, pending
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.gear.combat.harm import Harm, Impact, armor_after, impact_on
from sixfold.games.gear.combat.modifiers import attack_check, crowding_by, defense_check, link_of, payload_of
from sixfold.games.gear.combat.situation import Shot, Situation
from sixfold.games.gear.combat.skill import Check, margin
from sixfold.games.gear.combat.unit import Unit

RollKey = tuple[int, int, int]  # a check's dice, total modifier and defect: all that its odds depend on
_ANY = Source("")
_TONES = (Tone.WORST, Tone.BAD, Tone.EVEN, Tone.GOOD, Tone.BEST)
_SQUAD_LABELS = ("Miss", "Nobody falls", "Some fall", "Half or more fall", "Wiped out")


class Chances(NamedTuple):
    """The chance of each grade of damage, as floats for bots. Index it by `Harm`."""

    miss: float
    no_effect: float
    light: float
    heavy: float
    overkill: float

    @property
    def worth(self) -> float:
        """Roughly, the share of the target that the attack can be expected to take out of the fight."""
        return 0.2 * self.light + 0.6 * self.heavy + self.overkill


class AttackRolls(NamedTuple):
    """One attack on one target, before any dice."""

    attack: Check
    defense: Check
    impact: Impact

    def ways(self) -> Mapping[Harm, int]:
        """How many throws give each grade."""
        ways: dict[Harm, int] = defaultdict(int)
        for won_by, count in _margins(roll_key(self.attack), roll_key(self.defense))[0]:
            ways[self.impact.harm(won_by)] += count
        return ways

    def exact(self, attacking: bool = True) -> Mapping[Harm, Fraction]:
        """`attacking` says whether the seat that is shown these odds makes the attack."""
        if pending():
            attacker, defender = (OWN_SIDE, OTHER_SIDE) if attacking else (OTHER_SIDE, OWN_SIDE)
            return exact_odds(
                lambda ref: self.impact.harm(
                    margin(self.attack.roll(ref, _ANY, attacker), self.defense.roll(ref, _ANY, defender))
                )
            )
        ways = self.ways()
        return {harm: Fraction(ways[harm], sum(ways.values())) for harm in sorted(ways)}

    def chances(self) -> Chances:
        return _chances(roll_key(self.attack), roll_key(self.defense), self.impact)

    def odds(self, title: str = "", welcome: bool = True) -> Odds:
        """The odds bar of an option. Set `welcome` false to colour damage as bad news, for the seat that takes it."""
        bands = damage_bands(bool(self.impact.troopers), welcome)
        return Odds(title or "Damage", lambda: {bands[harm]: odds for harm, odds in self.exact(welcome).items()})

    def __str__(self) -> str:
        impact = self.impact
        against = "on each trooper" if impact.area else "on the squad"
        extra = f", margin +{impact.extra_margin}," if impact.extra_margin else ""
        damage = f"x{impact.multiplier}{extra} {against if impact.troopers else f'against Armor {impact.armor}'}"
        return f"Attack {self.attack}. Defense {self.defense}. Damage {damage}."


def attack_rolls(attacker: Unit, shot: Shot, target: Unit, situation: Situation) -> AttackRolls:
    """The rolls of an attack. For linked weapons, they are those of the first weapon."""
    payload = payload_of(attacker, shot, situation)
    return AttackRolls(
        attack_check(attacker, shot, situation, target),
        defense_check(target, situation, payload.traits, crowding_by(attacker, target)),
        impact_on(target, payload, situation.rear, situation.flank),
    )


def chances(attacker: Unit, shot: Shot, target: Unit, situation: Situation) -> Chances:
    if shot.linked:
        odds = volley_odds(attacker, shot, target, situation)
        return Chances(*(float(odds.get(harm, 0)) for harm in Harm))
    return attack_rolls(attacker, shot, target, situation).chances()


def shot_odds(attacker: Unit, shot: Shot, target: Unit, situation: Situation) -> Odds:
    """The odds bar of an attack on one target."""
    if not shot.linked:
        return attack_rolls(attacker, shot, target, situation).odds()
    bands = damage_bands(target.infantry)
    return Odds(
        "The worst hit of the volley",
        lambda: {bands[harm]: odds for harm, odds in volley_odds(attacker, shot, target, situation).items()},
    )


def volley_odds(attacker: Unit, shot: Shot, target: Unit, situation: Situation) -> dict[Harm, Fraction]:
    """The worst hit of linked weapons. Each is rolled only if the last has hit, against the Armor that is left."""
    ended: dict[Harm, Fraction] = defaultdict(Fraction)
    going = {(Harm.MISS, target.armor): Fraction(1)}
    for gun in link_of(attacker, shot.gun):
        each, before = shot._replace(gun=gun), going
        going = defaultdict(Fraction)
        payload = payload_of(attacker, each, situation)
        for (worst, armor), reached in before.items():
            for harm, odds in attack_rolls(attacker, each, replace(target, armor=armor), situation).exact().items():
                if harm in (Harm.MISS, Harm.OVERKILL):
                    ended[max(worst, harm)] += reached * odds
                else:
                    left = armor if target.simplified else armor_after(armor, harm, payload)
                    going[max(worst, harm), left] += reached * odds
    for (worst, _), reached in going.items():
        ended[worst] += reached
    return dict(sorted(ended.items()))


def damage_bands(squad: bool, welcome: bool = True) -> list[Band]:
    """Index it by `Harm`."""
    labels = _SQUAD_LABELS if squad else [harm.label for harm in Harm]
    return [Band(tone, label) for tone, label in zip(_TONES if welcome else _TONES[::-1], labels, strict=True)]


def roll_key(check: Check) -> RollKey:
    return check.dice, check.plus, check.defective


@lru_cache(maxsize=1024)
def totals(check: RollKey) -> tuple[list[tuple[int, int]], int]:
    """How many throws of the dice give each total, and how many throws there are."""
    dice, plus, defective = check
    throws = 6 ** (dice + bool(defective))
    odds = exact_odds(lambda ref: Check(dice, (("", plus),), defective).roll(ref, _ANY))
    return [(total, int(chance * throws)) for total, chance in odds.items()], throws


@lru_cache(maxsize=4096)
def _margins(attack: RollKey, defense: RollKey) -> tuple[list[tuple[int, int]], int]:
    (attacks, attack_throws), (defenses, defense_throws) = totals(attack), totals(defense)
    ways: dict[int, int] = defaultdict(int)
    for attack_total, attack_ways in attacks:
        for defense_total, defense_ways in defenses:
            ways[margin(attack_total, defense_total)] += attack_ways * defense_ways
    return list(ways.items()), attack_throws * defense_throws


@lru_cache(maxsize=65536)
def _chances(attack: RollKey, defense: RollKey, impact: Impact) -> Chances:
    ways, throws = _margins(attack, defense)
    shares = [0.0] * len(Harm)
    for won_by, count in ways:
        shares[impact.harm(won_by)] += count / throws
    return Chances(*shares)


def odds_to_beat(check: Check, threshold: int, success: str, failure: str) -> Odds:
    """The odds that a roll beats a threshold, with a label for each outcome."""

    def solve() -> dict[Band, Fraction]:
        good, bad = Band(Tone.BEST, success), Band(Tone.WORST, failure)
        return exact_odds(lambda ref: good if check.roll(ref, _ANY, OWN_SIDE) > threshold else bad)

    return Odds("", solve)
