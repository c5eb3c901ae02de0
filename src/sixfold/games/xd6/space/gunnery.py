"""Attacks by guns and torpedoes, up to the damage table. Nothing here changes a ship."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from msgspec import Struct

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import Faces
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee, seat_of
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import HeroPointPurse
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.crews.craft import AttackResult, compare_with_armor, roll_against_armor
from sixfold.games.xd6.people.person import Person, stand_in
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.terms import Skill

FIRE_GUNS = Source("Fire Guns")
TORPEDO = Source("Torpedo attack")
WARHEAD = Source("Torpedo damage")
POINT_DEFENSE = Source("Point Defense")


class GunAttack(Struct, frozen=True):
    """One throw to hit, then a damage roll for each ship that fires. The highest counts."""

    aim: Throw
    guns: Sequence[int]
    armor: tuple[int, ...]
    braced: bool = False
    victim: HeroPointPurse | None = None

    def run(self, ref: Referee) -> AttackResult:
        if not self.aim.run(ref):
            return AttackResult.MISS
        brace = named_dice(("Braced", -self.braced))
        blows = [roll_against_armor(ref, self.aim, count, 0, self.armor, brace, self.victim) for count in self.guns]
        return max(blows, key=lambda blow: blow.order)

    def __str__(self) -> str:
        guns = " or ".join(f"{max(count, 0)}d6" for count in self.guns) + (" at -1D" if self.braced else "")
        return f"{self.aim}; {guns} against {self.armor[0]}/{self.armor[1]}"


def ship_attack_odds(combat: int, net: int, guns: int, armor: tuple[int, ...]) -> dict[str, Fraction]:
    shot = GunAttack(Throw(gunner(combat), Skill.COMBAT, FIRE_GUNS, named_dice(("Net", net))), [guns], armor)
    odds = exact_odds(shot.run)
    return {blow.value: odds[blow] for blow in AttackResult if blow in odds}


def gunner(combat: int, name: str = "", side: str = "") -> Person:
    return stand_in(name, side, {Skill.COMBAT: combat})


class RerollWarhead(YesOrNo, tag="RerollWarhead"):
    """A warhead's damage is several rolls, which one Hero Point has made again together."""

    reaction = "Have a warhead rolled again"
    who: str

    def question(self) -> str:
        return f"A torpedo does Critical damage. Does {self.who} spend a Hero Point to have it rolled again?"

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        return Option("Spend it", "The second roll stands.") if choice else Option("Keep it")


def torpedo_attack(ref: Referee, aim: Throw, count: int, armor: tuple[int, ...], braced: bool = False) -> AttackResult:
    if not aim.run(ref):
        return AttackResult.MISS
    if count <= 0:
        return AttackResult.NO_DAMAGE
    blow = _warhead(ref, aim, count, armor, braced)
    if blow is AttackResult.CRITICAL and aim.against and aim.against.offered(vital=True):
        purse = aim.against
        if ref.ask(seat_of(purse.holder), RerollWarhead(purse.holder.name)):
            purse.spend(ref, "a reroll of the warhead")
            return _warhead(ref, aim, count, armor, braced)
    return blow


@lru_cache(maxsize=256)
def torpedo_odds(combat: int, count: int, armor: tuple[int, ...], net: int = 0) -> dict[AttackResult, Fraction]:
    aim = Throw(gunner(combat), Skill.COMBAT, TORPEDO, named_dice(("At launch", net)))
    return exact_odds(lambda ref: torpedo_attack(ref, aim, count, armor))


@cache
def point_defense_dice(count: int) -> Dice[int]:
    return Dice(
        count, lambda faces: sum(face >= 4 for face in faces), f"{count}d6, each on 4+", counts=lambda f: f >= 4
    )


def _warhead(ref: Referee, aim: Throw, count: int, armor: tuple[int, ...], braced: bool) -> AttackResult:
    """Roll a torpedo's damage. Each six adds another die, until the damage is Critical or no six comes."""
    damage = 0
    while count and damage <= armor[1]:
        more, count = ref.roll(_exploding(count, braced, armor[1] + 1 - damage), WARHEAD, aim.who)
        damage, braced = damage + more, False
    return compare_with_armor(damage, armor)


@cache
def _exploding(count: int, braced: bool, enough: int) -> Dice[tuple[int, int]]:
    """Dice that read as (total, sixes). All totals of `enough` or more read the same, which keeps exact odds quick."""

    def read(faces: Faces) -> tuple[int, int]:
        kept = sorted(faces)[:count]
        return (enough, 0) if sum(kept) + kept.count(6) >= enough else (sum(kept), kept.count(6))

    def show(reading: tuple[int, int]) -> str:
        damage, sixes = reading
        return "Critical" if damage >= enough else f"{damage}, and {sixes} to roll again" if sixes else str(damage)

    return Dice(count + braced, read, f"{count}d6{' at -1D' if braced else ''}", show)
