"""The sequence of play, which is a house rule. A step is one unit's decision, or one side's fire.

Every step is saved whole, so in a large battle a step takes several decisions, and a phase has no more steps than
in a small one. The battle is complete between any two of them, as `opens_step` requires.
"""

from collections.abc import Callable

from sixfold.dice.rolls import D6
from sixfold.engine.objectives.words import briefing
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene, Stack
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.fleet.battle.attack_rolls import UnnamedRoller
from sixfold.games.fleet.battle.boarding import board
from sixfold.games.fleet.battle.declaring import declare
from sixfold.games.fleet.battle.deployment import call_reinforcements, deploy, order_of_deploying
from sixfold.games.fleet.battle.end_phase import end_phase
from sixfold.games.fleet.battle.events import LogsOpened, SideMoved
from sixfold.games.fleet.battle.firing import open_fire, spend
from sixfold.games.fleet.battle.movement import move, order_of_moving
from sixfold.games.fleet.battle.overwatch import mark_overwatch
from sixfold.games.fleet.battle.state import ActResult, Battle, Phase
from sixfold.games.fleet.battle.victory import situation, verdict
from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.games.fleet.rulebook import FleetReferee
from sixfold.games.fleet.units import NOWHERE, Unit

INITIATIVE = Source("Initiative", provenance=Provenance.HOUSE)
_ACTS: dict[Phase, Callable[[FleetReferee, Battle, Unit], ActResult]] = {
    Phase.DEPLOY: deploy,
    Phase.MOVE: move,
    Phase.DECLARE: declare,
    Phase.BOARD: board,
    Phase.END: end_phase,
}
_STEPS_A_PHASE = 6
_FOLLOWING = dict(zip(Phase, list(Phase)[1:], strict=False))


class NavalBattle(Scene, tag="NavalBattle"):
    span = "battle"

    battle: Battle
    begun: bool = False

    def step(self, ref: FleetReferee) -> Next:
        battle = self.battle
        if not self.begun:
            self.begun, battle.waiting = True, list(battle.sides)
            ref.chapter("{}", battle.title)
            ref.say("{}", HOUSE_NOTICE, weight=Weight.NOTICE)
            for line in briefing(situation(battle)) if ref.listening else ():
                ref.say("{}", line, weight=Weight.MAJOR)
            return None
        acts, most = 0, len(battle.units) // _STEPS_A_PHASE if battle.is_large else 1
        while battle.queue and acts < most:
            acts += _act(ref, battle) is not ActResult.SKIPPED
        return None if acts else _carry_on(ref, battle)

    def end_states(self) -> dict[str, Unit]:
        """Each unit by id, as the battle has left it: its `fate`, damage and ammunition, and no place on any map."""
        return {unit.id: unit.in_port() for unit in self.battle.units}


def _act(ref: FleetReferee, battle: Battle) -> ActResult:
    unit = battle.unit(battle.queue[0])
    acted = _ACTS[battle.phase](ref, battle, unit) if unit.in_play else ActResult.SKIPPED
    if acted is not ActResult.AGAIN:
        del battle.queue[0]
    if acted is ActResult.LATER:
        battle.queue.append(unit.id)
    return acted


def _carry_on(ref: FleetReferee, battle: Battle) -> Next:
    """Go on to the next side that has units to act, or until there is something to look at."""
    if battle.phase is Phase.MOVE and battle.acting:
        ref.tell(SideMoved(battle.acting, [unit for unit in battle.of(battle.acting) if unit.exposed]))
        battle.acting = ""
        return None
    while not battle.queue:
        if not battle.waiting:
            battle.acting = ""
            if battle.phase is Phase.END:
                return _end_turn(ref, battle)
            if battle.phase is Phase.DEPLOY:
                return _begin_turn(ref, battle)
            _next_phase(ref, battle)
        battle.acting = battle.waiting.pop(0)
        if battle.phase is Phase.FIRE:
            open_fire(ref, battle, battle.acting)
            return None
        battle.queue = [unit.id for unit in _actors(ref, battle, battle.acting)]
    return None


def _actors(ref: FleetReferee, battle: Battle, side: str) -> list[Unit]:
    match battle.phase:
        case Phase.DEPLOY:
            return order_of_deploying(battle, side)
        case Phase.MOVE:
            return order_of_moving(battle, side)
        case Phase.BOARD:
            boards = ref.rulebook.races[battle.force(side).race].boards
            return [ship for ship in battle.of(side) if ship.is_ship and not ship.dives] if boards else []
        case Phase.END:
            return [unit for unit in battle.of(side) if unit.aboard or unit.morale]
    return [unit for unit in battle.of(side) if not unit.aboard]


def _next_phase(ref: Referee, battle: Battle) -> None:
    if battle.phase is Phase.OVERWATCH:
        mark_overwatch(ref, battle)
    elif battle.phase is Phase.DECLARE:
        for order in battle.orders:
            spend(battle.unit(order.unit), order.mounts)
    elif battle.phase is Phase.FIRE:
        battle.orders = []
    battle.phase, battle.waiting = _FOLLOWING[battle.phase], [battle.first, battle.enemy(battle.first)]


def _end_turn(ref: Referee, battle: Battle) -> Next:
    if outcome := verdict(ref, battle):
        return _finish(ref, battle, *outcome)
    if call_reinforcements(ref, battle):
        battle.phase, battle.waiting = Phase.DEPLOY, list(battle.sides)
        return None
    return _begin_turn(ref, battle)


def _begin_turn(ref: Referee, battle: Battle) -> Next:
    battle.turn, battle.phase = battle.turn + 1, Phase.OVERWATCH
    for unit in battle.units:
        unit.wake, unit.resting = (), unit.flies and bool(unit.aboard)
        unit.at = unit.at if unit.in_play else NOWHERE
        for mount in unit.mounts:
            mount.watching = mount.busy = False
    ref.count_round()
    ref.say("Turn {}", battle.turn, weight=Weight.HEADING)
    battle.first = initiative(ref, battle)
    ref.say("The first to move: {}.", battle.first)
    return None


def initiative(ref: Referee, battle: Battle) -> str:
    """The side that moves first is the one that loses."""
    while True:
        first, second = (ref.roll(D6, INITIATIVE, UnnamedRoller(side, side)) for side in battle.sides)
        if first != second:
            return battle.sides[first > second]


def _finish(ref: Referee, battle: Battle, result: str, reason: str) -> Finished:
    battle.phase = Phase.OVER
    if tracks := [(battle.unit(id), log) for id, log in sorted(battle.logs.items())]:
        for boat, log in tracks:
            boat.at = log[-1]
        ref.tell(LogsOpened(tracks))
    ref.say("{}: {}.", "A draw" if result == DRAW else f"Victory to {result}", reason, weight=Weight.MAJOR)
    return Finished(result)


def battle_of(stack: Stack) -> Battle:
    scene = stack.scenes[-1]
    assert isinstance(scene, NavalBattle)
    return scene.battle
