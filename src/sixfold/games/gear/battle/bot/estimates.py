"""Quick guesses at attacks from places that a unit has not yet moved to.

The rules give each weapon's rolls against a target once. Range, speed and cover then only shift their totals.
"""

from functools import lru_cache

from sixfold.games.gear.combat.harm import Impact
from sixfold.games.gear.combat.modifiers import attack_problem
from sixfold.games.gear.combat.odds import AttackRolls, attack_rolls
from sixfold.games.gear.combat.situation import RANGE_MODIFIER, FireMode, Shot, Situation, SpeedBand, range_band
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.combat.unit import Unit

_NEUTRAL_MOVE = 5  # hexes that add nothing to a defense
_FEEBLE = 4  # a weapon that needs a greater margin than this to do anything is left out


class _WorthByModifiers(dict[tuple[int, int], float]):
    """An attack's `Chances.worth`, looked up by the modifiers to the attack and to the defense."""

    def __init__(self, attack_dice: int, defense_dice: int, impact: Impact) -> None:
        self._dice, self._impact = (attack_dice, defense_dice), impact

    def __missing__(self, added: tuple[int, int]) -> float:
        attack, defense = (Check(dice, (("", plus),)) for dice, plus in zip(self._dice, added, strict=True))
        self[added] = worth = AttackRolls(attack, defense, self._impact).chances().worth
        return worth


_worths = lru_cache(maxsize=2048)(_WorthByModifiers)


@lru_cache(maxsize=256)
def _by_range(bands: tuple[int, ...], least: int) -> dict[int, int]:
    reach = range(least, min(bands[-1], 200) + 1)
    return {distance: RANGE_MODIFIER[band] for distance in reach if (band := range_band(bands, distance))}


def target_value(unit: Unit) -> float:
    """What destroying a unit is worth. A crippled one has already yielded half its points, but can still shoot."""
    return unit.profile.tv * (0.75 if unit.crippled else 1) * (1 if unit.can_fire else 0.7)


class GunEstimate:
    """What one unit's guns can do to another."""

    def __init__(self, attacker: Unit, target: Unit) -> None:
        self.target_value = target_value(target)
        self._speed_counts, self._moves_count = not attacker.troopers, not target.troopers
        self._guns: list[tuple[dict[int, int], int, int, _WorthByModifiers]] = []
        for index, gun in enumerate(attacker.guns):
            weapon = gun.mount.weapon
            if weapon.physical or (weapon.dm + weapon.rof) * _FEEBLE < target.armor:
                continue
            by_range = _by_range(weapon.bands, weapon.min_range)
            distance = max(weapon.min_range, min(weapon.bands[0], 1))
            shot = Shot(index, FireMode.BURST if gun.bursts else FireMode.SINGLE)
            level = Situation(distance, speed=SpeedBand.COMBAT, target_moved=_NEUTRAL_MOVE)
            if not attack_problem(attacker, shot, level):
                attack, defense, impact = attack_rolls(attacker, shot, target, level)
                worths = _worths(attack.dice, defense.dice, impact)
                self._guns.append((by_range, attack.plus - by_range[distance], defense.plus, worths))

    def at(self, distance: int, obscurement: int, speed: int, evasion: int) -> float:
        """The Threat Value that its best attack can expect to destroy. `speed` and `evasion` are modifiers."""
        best, aim, evasion = 0.0, speed * self._speed_counts - obscurement, evasion * self._moves_count
        for by_range, attack, defense, worths in self._guns:
            if distance in by_range and (worth := worths[attack + by_range[distance] + aim, defense + evasion]) > best:
                best = worth
        return best * self.target_value
