"""A fight with vehicles, a hack or no air, as a scene (Vehicles with Range Bands and Movement; Hacking Actions)."""

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FighterTurn
from sixfold.games.xd6.fights.turns import interrupted
from sixfold.games.xd6.hacking.goals import achieved
from sixfold.games.xd6.mixed.driving import Drive, DriveAway
from sixfold.games.xd6.mixed.gunnery import count_attack
from sixfold.games.xd6.mixed.prompts import ChooseMixedAction, Order, orders_for
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.mixed.vacuum import endure_vacuum, recover_from_vacuum
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles.chase import REPAIRABLE
from sixfold.games.xd6.vehicles.collisions import collide
from sixfold.games.xd6.vehicles.damage import apply_end_of_turn, check_driver, reroll_fire
from sixfold.games.xd6.vehicles.repairs import repair
from sixfold.games.xd6.vehicles.shooting import AttackOrder, AttackPerson
from sixfold.games.xd6.vehicles.state import Flames, ManeuverGains, TurnRecord


class MixedFight(Fight, tag="MixedFight"):
    """Everyone acts as on foot, and has the orders of their vehicle and their side's hack besides."""

    battle: MixedState

    def step(self, ref: XD6Referee) -> Next:
        battle = self.battle
        self._check_vehicles(ref)
        if self.begun and not (battle.turns or battle.queue or self._outcome()):
            self._end_round(ref)
        return Fight.step(self, ref)

    def _take_action(self, ref: XD6Referee, actor: Fighter, turn: FighterTurn) -> None:
        battle = self.battle
        prompt = ChooseMixedAction(battle, ChooseAction(battle, actor, turn), orders_for(battle, actor))
        order = ref.ask(actor.seat, prompt)
        if isinstance(order, FightAction):
            self._declare(ref, actor, turn, order)
        elif not interrupted(ref, battle, actor, _as_seen(order)):  # if foes cut in, the actor then chooses afresh
            order.carry_out(ref)
            if isinstance(order, AttackOrder):
                count_attack(actor, order)
            turn.actions -= 1

    def _tidy(self, ref: Referee) -> None:
        self._check_vehicles(ref)
        Fight._tidy(self, ref)
        self._check_vehicles(ref)

    def _check_vehicles(self, ref: Referee) -> None:
        battle = self.battle
        for ride in battle.vehicles:
            if ride.crew:
                check_driver(ref, battle.road, ride)
        battle.empty_wrecks()

    def _end_round(self, ref: XD6Referee) -> None:
        road = self.battle.road
        for ride in road.rides:
            if ride.running and ride.doings.skidding:
                collide(ref, road, ride)
            if ride.running:
                apply_end_of_turn(ref, road, ride)
            ride.doings, ride.next_edge = TurnRecord(), ManeuverGains()
            if ride.running and ride.flames is Flames.OUTSIDE:
                reroll_fire(ref, road, ride)
        if self.battle.field.vacuum and self.battle.round:
            endure_vacuum(ref, self.battle)
        self._check_vehicles(ref)

    def _can_act(self) -> bool:
        return not self._hacked() and Fight._can_act(self)

    def _outcome(self) -> str:
        return self._hacked() or Fight._outcome(self)

    def _hacked(self) -> str:
        return next((system.side for system in self.battle.systems if system.decides and achieved(system.goals)), "")

    def _finish(self, ref: Referee, result: str) -> Finished:
        finished = Fight._finish(self, ref, result)
        recover_from_vacuum(ref, self.battle)
        for ride in self.battle.vehicles:
            if ride.fate not in REPAIRABLE:
                ref.count_loss(ride.side, ride)
            elif result in (ride.side, DRAW):
                repair(ref, ride)
        return finished


def _as_seen(order: Order) -> FightAction:
    """The action on foot that an order is like, to a foe who is holding theirs."""
    if isinstance(order, AttackOrder):
        return FightAction(ActionKind.ATTACK, target=order.victim.id if isinstance(order, AttackPerson) else "")
    return FightAction(ActionKind.MOVE if isinstance(order, Drive | DriveAway) else ActionKind.USE)
