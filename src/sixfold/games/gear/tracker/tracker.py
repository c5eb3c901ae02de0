"""The tracker's scene. Each step is one thing that the players tell it."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from sixfold.dice.rolls import Dice
from sixfold.engine.rules.events import Event, Weight, counted
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Combatant, Modifiers, Reason, Referee, Roller
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.combat.crew import raise_by_radio
from sixfold.games.gear.combat.damage import burn
from sixfold.games.gear.combat.leadership import leader_of, losses, on_points, roll_command_points, roll_initiative
from sixfold.games.gear.combat.passengers import count_passengers
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee
from sixfold.games.gear.tracker.activation import ActivationMenu
from sixfold.games.gear.tracker.ledger import TABLE, Ledger, TrackedForce
from sixfold.games.gear.tracker.menus import BACK, MenuEntry, choose, in_brief

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)


class Tracker(Scene, tag="Tracker"):
    title: str
    ledger: Ledger
    seat: str = TABLE  # who answers for both forces

    def step(self, ref: GearReferee) -> Next:
        ledger, echo = self.ledger, _EchoingReferee(ref, self.seat)
        over = False
        if not ledger.round:
            self._begin(echo)
        elif ledger.acting:
            ActivationMenu(echo, ledger, ledger.unit(ledger.acting)).act()
        else:
            over = bool(self._between_activations(echo))
        self._tidy(echo)
        ledger.news = " ".join(echo.heard)
        standing = [army for army in ledger.armies if any(unit.can_attack for unit in army.units)]
        if len(standing) < len(ledger.armies):
            ref.say("{} has nobody left who can attack.", [army.name for army in ledger.armies if army not in standing])
            return _finish(ref, standing[0].name if standing else DRAW)
        return self._score(ref) if over else None

    def _begin(self, ref: Referee) -> None:
        ref.chapter("{}", self.title)
        for army in self.ledger.armies:
            army.command.points = roll_command_points(ref, army.units)
            ref.say("{} has {}.", army.name, counted(army.command.points, "command point"))
        self._new_round(ref)

    def _new_round(self, ref: Referee) -> None:
        ledger = self.ledger
        ref.count_round()
        ledger.round += 1
        ledger.activated, ledger.stale_jamming = [], list(ledger.jamming)
        ledger.zones = [zone for zone in ledger.zones if zone.last_round >= ledger.round]
        ledger.sightings = {pair: replace(seen, indirect=False) for pair, seen in ledger.sightings.items()}
        for unit in ledger.units():
            unit.new_round()
        ref.say("Round {}", ledger.round, weight=Weight.HEADING)

    def _between_activations(self, ref: GearReferee) -> object:
        ledger = self.ledger
        units = [unit for unit in ledger.units() if unit.fighting]
        entries = [
            MenuEntry(unit.id, unit.name, partial(self._activate, ref, unit), self._standing(unit), unit.side, unit.id)
            for unit in units
        ]
        others = [entry._replace(group="The battle") for entry in self._battle_entries(ref)]
        usual = next((unit.id for unit in units if unit.id not in ledger.activated), "round")
        entries = [*others, *entries] if usual == "round" else [*entries, *others]
        return choose(ref, "Who acts?", entries, more=ledger.news, usual=usual)

    def _standing(self, unit: Unit) -> str:
        moved = "has moved, " if unit.id in self.ledger.activated else ""
        return f"{unit.group}: {moved}{counted(unit.actions, 'action')}. {in_brief(unit)}"

    def _battle_entries(self, ref: GearReferee) -> Iterator[MenuEntry]:
        ledger = self.ledger
        last = "It is the last, so the battle is scored." if ledger.round == ledger.rounds else ""
        yield MenuEntry("round", f"End round {ledger.round}", partial(self._end_round, ref), last)
        if not ledger.activated:
            yield MenuEntry("initiative", "Roll for initiative", partial(self._initiative, ref))
        for number, army in enumerate(ledger.armies, 1):
            if army.command.points:
                label, run = f"{army.name}'s command points", partial(_set_spending, ref, army)
                yield MenuEntry(f"orders-{number}", label, run, f"{army.command.spending.label}.")
        sure = [BACK, MenuEntry("end", "End it, and count the score", lambda: True)]
        yield MenuEntry("stop", "End the battle now", lambda: choose(ref, "End the battle?", sure))

    def _activate(self, ref: GearReferee, unit: Unit) -> None:
        self.ledger.acting = unit.id
        if unit.id in self.ledger.stale_jamming:
            self.ledger.stale_jamming.remove(unit.id)
            del self.ledger.jamming[unit.id]
        if unit.id not in self.ledger.activated:
            raise_by_radio(ref, unit, self.ledger.ecm_against(unit.side), self.ledger.commands)
            ActivationMenu(ref, self.ledger, unit).move()

    def _initiative(self, ref: Referee) -> None:
        winner = roll_initiative(ref, {army.name: army.units for army in self.ledger.armies}, self.ledger.commands)
        ref.say("{} wins the initiative, and picks who acts first.", winner)

    def _end_round(self, ref: GearReferee) -> bool:
        for unit in self.ledger.units():
            burn(ref, unit, self.ledger.commands)
        if self.ledger.round >= self.ledger.rounds:
            return True
        self._new_round(ref)
        return False

    def _tidy(self, ref: Referee) -> None:
        """Follow up what the step has done to units other than its own."""
        ledger = self.ledger
        for unit in ledger.units():
            if unit.aboard:
                count_passengers(ref, unit, ledger.unit(unit.aboard))
            if unit.entangled and not ledger.unit(unit.entangled[0]).fighting:
                unit.entangled = None
        for army in ledger.armies:
            army.command.led = leader_of(army.units) is not None
        if ledger.acting and not ledger.unit(ledger.acting).fighting:
            ledger.acting = ""

    def _score(self, ref: Referee) -> Finished:
        first, second = self.ledger.armies
        won, lost = losses(second.units), losses(first.units)
        ref.say("{} scores {}, and {} scores {}.", first.name, won, second.name, lost)
        return _finish(ref, on_points({first.name: won, second.name: lost}, max(first.tv, second.tv)))


def _finish(ref: Referee, result: str) -> Finished:
    ref.say("The battle is a draw." if result == DRAW else "{} wins.", result, weight=Weight.MAJOR)
    return Finished(result)


def _set_spending(ref: Referee, army: TrackedForce) -> None:
    entries = [MenuEntry(each, each.label, partial(setattr, army.command, "spending", each)) for each in Spending]
    choose(ref, f"When does {army.name} spend command points on rolls?", entries, usual=army.command.spending)


class _EchoingReferee(GearReferee):
    """Wraps a referee and keeps what it is told, so that the next question can repeat it on a small screen."""

    def __init__(self, ref: GearReferee, seat: str) -> None:
        super().__init__(ref.rulebook)
        self.heard: list[str] = []
        self._ref, self._seat = ref, seat

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        return self._ref.roll(dice, why, by, modifiers)

    def roll_secretly(self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers = ()) -> T:
        return self._ref.roll_secretly(dice, why, by, modifiers)

    def roll_with_second_chance(
        self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers, again: Callable[[T], bool]
    ) -> T:
        return self._ref.roll_with_second_chance(dice, why, by, modifiers, again)

    def ask_all(self, prompts: Mapping[str, Prompt[A]]) -> dict[str, A]:
        return self._ref.ask_all(prompts)

    def draw(self, lots: int) -> int:
        return self._ref.draw(lots)

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        return self._ref.ask(self._seat, prompt)

    def chapter(self, template: str, *values: object, weight: Weight = Weight.CHAPTER) -> None:
        self._ref.chapter(template, *values, weight=weight)

    def count_round(self) -> None:
        self._ref.count_round()

    def count_hit(self, target: Combatant, weapon: str, by: Combatant | None = None) -> None:
        self._ref.count_hit(target, weapon, by)

    def count_loss(self, side: str, unit: Combatant | None = None) -> None:
        self._ref.count_loss(side, unit)

    def tell(self, event: Event, to: Collection[str] | None = None) -> None:
        if event.weight() is not Weight.HEADING:
            self.heard.append(event.text())
        self._ref.tell(event, to)
