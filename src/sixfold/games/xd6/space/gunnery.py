"""Attacks by guns and torpedoes, up to the damage table. Nothing here changes a ship."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from msgspec import Struct

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import Faces
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.crews.craft import Blow, grade, pierce
from sixfold.games.xd6.crews.hands import Hand, Throw, dice
from sixfold.games.xd6.heroes import Purse
from sixfold.games.xd6.terms import Skill

FIRE_GUNS = Source("Fire Guns")
TORPEDO = Source("Torpedo attack")
WARHEAD = Source("Torpedo damage")
POINT_DEFENSE = Source("Point Defense")


class Shot(Struct, frozen=True):
    """One throw to hit, then a damage roll for each ship that fires. The highest counts."""

    aim: Throw
    guns: Sequence[int]
    armor: tuple[int, ...]
    braced: bool = False
    victim: Purse | None = None

    def run(self, ref: Referee) -> Blow:
        if not self.aim.run(ref):
            return Blow.MISS
        brace = dice(("Braced", -self.braced))
        blows = [pierce(ref, self.aim, count, 0, self.armor, brace, self.victim) for count in self.guns]
        return max(blows, key=lambda blow: blow.order)

    def __str__(self) -> str:
        guns = " or ".join(f"{max(count, 0)}d6" for count in self.guns) + " at -1D" * self.braced
        return f"{self.aim}; {guns} against {self.armor[0]}/{self.armor[1]}"


def ship_attack_odds(combat: int, net: int, guns: int, armor: tuple[int, ...]) -> dict[str, Fraction]:
    shot = Shot(Throw(gunner(combat), Skill.COMBAT, FIRE_GUNS, dice(("Net", net))), [guns], armor)
    odds = exact_odds(shot.run)
    return {blow.value: odds[blow] for blow in Blow if blow in odds}


def gunner(combat: int, name: str = "", side: str = "") -> Hand:
    return Hand(id="", name=name, side=side, seat=side, skills={Skill.COMBAT: combat})


def torpedo_attack(ref: Referee, aim: Throw, count: int, armor: tuple[int, ...], braced: bool = False) -> Blow:
    if not aim.run(ref):
        return Blow.MISS
    return _warhead(ref, aim.hand, count, armor, braced) if count > 0 else Blow.NO_DAMAGE


@lru_cache(maxsize=256)
def torpedo_odds(combat: int, count: int, armor: tuple[int, ...]) -> dict[Blow, Fraction]:
    aim = Throw(gunner(combat), Skill.COMBAT, TORPEDO)
    return exact_odds(lambda ref: torpedo_attack(ref, aim, count, armor))


@cache
def point_defense_dice(count: int) -> Dice[int]:
    return Dice(
        count, lambda faces: sum(face >= 4 for face in faces), f"{count}d6, each on 4+", counts=lambda f: f >= 4
    )


def _warhead(ref: Referee, by: Roller, count: int, armor: tuple[int, ...], braced: bool) -> Blow:
    """Each six is rolled again and added, until more could change nothing."""
    damage = 0
    while count and damage <= armor[1]:
        more, count = ref.roll(_exploding(count, braced, armor[1] + 1 - damage), WARHEAD, by)
        damage, braced = damage + more, False
    return grade(damage, armor)


@cache
def _exploding(count: int, braced: bool, enough: int) -> Dice[tuple[int, int]]:
    """Reads as a total and a number of sixes. Totals of `enough` or more read alike, to keep exact odds quick."""

    def read(faces: Faces) -> tuple[int, int]:
        kept = sorted(faces)[:count]
        return (enough, 0) if sum(kept) + kept.count(6) >= enough else (sum(kept), kept.count(6))

    def show(reading: tuple[int, int]) -> str:
        damage, sixes = reading
        return "Critical" if damage >= enough else f"{damage}, and {sixes} to roll again" if sixes else str(damage)

    return Dice(count + braced, read, f"{count}d6{' at -1D' * braced}", show)
