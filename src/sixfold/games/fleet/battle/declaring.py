"""Declaring targets. A side's orders are sealed until both sides have given theirs."""

from collections.abc import Iterable, Sequence
from enum import Enum
from fractions import Fraction

from sixfold.engine.rules.events import Event, Weight, counted, joined
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.fleet.battle.attack_rolls import AttackNumbers, attack_on
from sixfold.games.fleet.battle.odds import salvo_bands
from sixfold.games.fleet.battle.state import ActResult, Battle
from sixfold.games.fleet.battle.targeting import FiringOption, aims, batteries, drop_attack
from sixfold.games.fleet.rulebook import FleetReferee, Rulebook
from sixfold.games.fleet.sea import label
from sixfold.games.fleet.units import Unit


class SalvoCommand(Enum):
    SPLIT = "split"
    HOLD = "hold"


def weapons_named(unit: Unit, mounts: Iterable[int]) -> str:
    return joined(f"{count}× {gun.name}" if count > 1 else gun.name for gun, count in batteries(unit, mounts).items())


def attacks_of(rules: Rulebook, unit: Unit, aim: FiringOption, victim: Unit) -> list[tuple[AttackNumbers, int]]:
    """Each kind of attack that an aim makes, and how many. A drop assumes that `victim` is still at the contact."""
    attacks = (
        ((attack_on if aim.target else drop_attack)(rules, gun, victim, aim.distance), gun.attacks * count)
        for gun, count in batteries(unit, aim.mounts).items()
    )
    return [(attack, count) for attack, count in attacks if attack]


def aim_odds(rules: Rulebook, unit: Unit, aim: FiringOption, victim: Unit) -> Odds:
    def solve() -> dict[Band, Fraction]:
        return salvo_bands(rules, attacks_of(rules, unit, aim, victim), victim)

    if aim.target:
        return Odds(victim.name, solve)
    # Sonar does not say which boat it has found, so the odds must not seem to.
    return Odds(f"If a {victim.type_name} with {counted(victim.hits, 'hit')} left is still at the contact", solve)


class Declared(Event, tag="Declared"):
    unit: Unit
    aim: FiringOption

    def text(self) -> str:
        where = f"at {self.aim.target.name}" if self.aim.target else f"into {label(self.aim.drop)}"
        return f"{self.unit.name} will fire {weapons_named(self.unit, self.aim.mounts)} {where}."

    def weight(self) -> Weight:
        return Weight.MINOR

    def facts(self) -> dict[str, object]:
        return {"unit": self.unit.id, "mounts": list(self.aim.mounts), "target": self.aim.key}


class Aiming(PickOne[FiringOption | SalvoCommand], tag="Aiming"):
    """What a unit fires at. `hidden_boat` is an enemy submarine as this side knows it, for the odds of a drop."""

    rules: Rulebook
    unit: Unit
    aims: Sequence[FiringOption]
    hidden_boat: Unit | None

    def subject(self) -> str:
        return self.unit.id

    def choices(self) -> Sequence[FiringOption | SalvoCommand]:
        return [*self.aims, SalvoCommand.HOLD]

    def key(self, choice: FiringOption | SalvoCommand) -> str:
        return choice.key if isinstance(choice, FiringOption) else choice.value

    def option(self, choice: FiringOption | SalvoCommand) -> Option:
        if choice is SalvoCommand.SPLIT:
            return Option("Aim each mount separately", "With the odds of each")
        if choice is SalvoCommand.HOLD:
            return Option("Hold fire")
        target, victim = choice.target, choice.target or self.hidden_boat
        assert victim
        attacks = attacks_of(self.rules, self.unit, choice, victim)
        dice = ", ".join(f"{n}d6 on {attack.to_hit}+ then {attack.to_hurt}+" for attack, n in attacks)
        if target:
            words = f"{target.name}, range {choice.distance}"
        else:
            words = f"Drop in {label(choice.drop)}, {counted(choice.distance, 'hex', 'hexes')} from the contact"
        mark = target.id if target else label(choice.drop)
        detail = f"{weapons_named(self.unit, choice.mounts)}: {dice or 'a hit only if it has moved this way'}"
        odds = aim_odds(self.rules, self.unit, choice, victim)
        return Option(words, detail, mark, odds, [Effect(Stroke.AIM, mark, self.unit.id)])


class AimSalvo(Aiming, tag="Salvo"):
    opens_step = True

    def question(self) -> str:
        return f"What does {self.unit.name} fire at?" if self.aims else f"{self.unit.name} has no target"

    def detail(self) -> str:
        if self.aims:
            return "Every mount that bears will fire. Damage counts once both sides have fired."
        return "You are asked anyway, so that the pause tells the enemy nothing."

    def choices(self) -> Sequence[FiringOption | SalvoCommand]:
        several = len({number for aim in self.aims for number in aim.mounts}) > 1
        return [*self.aims, *([SalvoCommand.SPLIT] if several else []), SalvoCommand.HOLD]

    def candidates(self) -> Sequence[FiringOption | SalvoCommand]:
        return self.aims or [SalvoCommand.HOLD]

    def big_choices(self) -> Sequence[FiringOption]:
        return self.aims[:3]


class AimMount(Aiming, tag="AimMount"):
    follows_up = True

    def question(self) -> str:
        return f"{self.unit.name}: what does {self.unit.mount_name(self.aims[0].mounts[0])} fire at?"


def declare(ref: FleetReferee, battle: Battle, unit: Unit) -> ActResult:
    """Each mount may have its own target (section IV)."""
    rules = ref.rulebook
    found = _nearest_first(aims(rules, battle, unit))
    if not found and not _asked_as_a_decoy(battle, unit):
        return ActResult.SKIPPED
    hidden_boat = next((hidden.as_enemy_sees_it() for hidden in battle.hidden_enemies(unit.side)), None)
    choice = ref.ask(unit.side, AimSalvo(rules, unit, found, hidden_boat))
    if isinstance(choice, FiringOption):
        _order(ref, battle, unit, choice)
        return ActResult.AGAIN
    for number in range(len(unit.mounts)) if choice is SalvoCommand.SPLIT else ():
        own = aims(rules, battle, unit, only=number)
        if own and isinstance(
            aim := ref.ask(unit.side, AimMount(rules, unit, _nearest_first(own), hidden_boat)), FiringOption
        ):
            _order(ref, battle, unit, aim)
    return ActResult.DONE


def _nearest_first(found: list[FiringOption]) -> list[FiringOption]:
    return sorted(found, key=lambda aim: aim.distance)


def _asked_as_a_decoy(battle: Battle, unit: Unit) -> bool:
    """One hidden boat is asked even with no target. Otherwise having to wait would tell the enemy that it had one."""
    if not unit.submerged or any(order.unit == unit.id for order in battle.orders):
        return False
    return unit is next(boat for boat in battle.of(unit.side) if boat.submerged)


def _order(ref: Referee, battle: Battle, unit: Unit, aim: FiringOption) -> None:
    battle.orders.append(aim.order(unit))
    ref.tell(Declared(unit, aim), to=[unit.side])
