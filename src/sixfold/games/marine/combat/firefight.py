"""The turn sequence (p. 23). A step is the Action, one activation, or clearing up afterwards."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from sixfold.dice.rolls import chance, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.combat import wounded
from sixfold.games.marine.combat.forces import Force, LeftFight
from sixfold.games.marine.combat.grenades import breaches_hull, throw_grenade
from sixfold.games.marine.combat.melee import Melee, charge
from sixfold.games.marine.combat.orders import give_orders
from sixfold.games.marine.combat.plans import CHARGE, HOLD, LEAVE, RISE, SHOOT, THROW, Act, FigureOrder, SideActivation
from sixfold.games.marine.combat.shooting import ACTIVE, RepliesOwed, return_fire, shoot
from sixfold.games.marine.combat.will import will_to_fight
from sixfold.games.marine.model.figures import Figure, any_standing, in_sight, leader, standing
from sixfold.games.marine.model.options import Conditions, FreeWill
from sixfold.games.marine.model.terms import UP, Attribute, Race

ADVANTAGE = Source("Advantage", 23, {True: "The attacker has it", False: "The defender has it"})
ACTION = Source("Action", 23)
_ALONE = (Modifier("Initiative", 1, " Rep"),)
_XENO, _THIRD = Race.XENO, chance(2)
_HEADING, _MAJOR = Weight.HEADING, Weight.MAJOR
_AT_THE_FALLEN = {
    Act.TREAT: wounded.treat,
    Act.CARRY: wounded.carry_off,
    Act.FINISH: wounded.finish_off,
    Act.CAPTURE: wounded.capture,
}


def roll_advantage(ref: Referee, attacker: Force, defender: Force) -> Force:
    """Xenos always count as the attacker (p. 54)."""
    if defender.figures[0].race is _XENO and attacker.figures[0].race is not _XENO:
        attacker, defender = defender, attacker
    return attacker if ref.roll(_THIRD, ADVANTAGE) else defender


def roll_action(ref: Referee, attacker: Force, defender: Force) -> tuple[Force, Force]:
    """Who has the Advantage, and who acts first."""
    advantage = roll_advantage(ref, attacker, defender)
    margin = _action_roll(ref, attacker) - _action_roll(ref, defender)
    return advantage, attacker if margin > 0 else defender if margin < 0 else advantage


def _action_roll(ref: Referee, force: Force) -> int:
    chief = leader(force.figures)
    if len(force.figures) == 1 and Attribute.INITIATIVE in chief.attributes:
        return ref.roll(passes(2, chief.rep + 1), ACTION, chief, _ALONE)
    return ref.roll(passes(2, chief.rep), ACTION, chief)


def action_odds(friends: Sequence[Figure], enemies: Sequence[Figure], attacking: bool = True) -> Odds:
    ours, theirs = Force("", "", standing(friends)), Force("", "", standing(enemies))
    forces = (ours, theirs) if attacking else (theirs, ours)
    bands = Band(Tone.BAD, "They act first"), Band(Tone.BEST, "You act first")
    return Odds("The Action", partial(exact_odds, lambda ref: bands[roll_action(ref, *forces)[1] is ours]))


def _leaving_is_ordered(force: Force, conditions: Conditions) -> bool:
    """Whether figures who leave do so under orders. They do not if the Star who decides it is not the Leader (R38)."""
    stars = [figure for figure in standing(force.figures) if figure.star]
    return not stars or leader(force.figures) in stars or conditions.options.free_will is FreeWill.ANY_RANK


class Firefight(Scene, tag="Firefight"):
    """One fight between two `forces`, the attacker first. Its parent reads the figures, `winner` and `breached`."""

    span = "fight"

    forces: tuple[Force, Force]
    conditions: Conditions
    place: str = ""
    ambusher: str = ""
    active: int = 0
    activations: int = -1  # how many so far; -1 until the Action is rolled
    charges: list[list[str]] = []  # still to come in this activation: a target's id, then its chargers'
    over: bool = False
    breached: bool = False

    @property
    def winner(self) -> Force | None:
        attacker, defender = self.forces
        if any_standing(attacker.figures):
            return None if any_standing(defender.figures) else attacker
        return defender if any_standing(defender.figures) else None

    def force(self, side: str) -> Force:
        return self.forces[self.forces[1].side == side]

    def step(self, ref: Referee) -> Next:
        if self.over:
            return self.clear_up(ref)
        if self.activations < 0:
            self._begin(ref)
            return None
        own, enemy = self.forces[self.active], self.forces[1 - self.active]
        self.activations += 1
        if self.activations % 2:
            ref.count_round()
        if ref.listening:
            ref.say("{} act", own, weight=_HEADING)
        for figure in own.figures:
            if figure.patched:
                wounded.rise([figure])
        visible = in_sight(enemy.figures)
        start = ref.draw(len(visible)) if len(visible) > 1 else 0
        self.carry_out(ref, give_orders(ref, SideActivation(own, enemy, self.conditions, visible, start)), own, enemy)
        return FINISHED if self.breached else self._go_on(ref)

    def resume(self, ref: Referee, child: Scene) -> Next:
        assert isinstance(child, Melee)
        child.record_results()
        self.take_back(child)
        return self._go_on(ref)

    def take_back(self, melee: Melee) -> None:
        """Replace the forces' figures by the melee's, which are separate objects once a save has been loaded."""
        lent = {figure.id: figure for figure in melee.fighters}
        for force in self.forces:
            force.figures = [lent.get(figure.id, figure) for figure in force.figures]

    def during(self, melee: Melee) -> "Firefight":
        """A copy that shows the melee's figures as they are now."""
        shown = replace(self, forces=(replace(self.forces[0]), replace(self.forces[1])))
        shown.take_back(melee)
        return shown

    def _begin(self, ref: Referee) -> None:
        if self.ambusher:
            first = self.force(self.ambusher)
            ref.say("Ambush! {} win the Action.", first, weight=_MAJOR)
            advantage = first if self.conditions.options.ambush_cover else roll_advantage(ref, *self.forces)
        else:
            advantage, first = roll_action(ref, *self.forces)
        if ref.listening:
            edge = "the Advantage in the open" if advantage.exposed else "the Advantage and its cover"
            opening = "{0} have {1}, and act first." if advantage is first else "{0} have {1}, but {2} act first."
            ref.say(opening, advantage, edge, first)
        advantage.cover, first.won_action = not advantage.exposed, True
        self.active, self.activations = 0 if first is self.forces[0] else 1, 0
        for force in self.forces:
            force.stood = len(force.figures)

    def carry_out(self, ref: Referee, orders: list[FigureOrder], own: Force, enemy: Force) -> None:
        """Carry out orders that were all given beforehand: shooting first, then return fire, then charges (R26)."""
        conditions, fired = self.conditions, False
        missed: RepliesOwed = {}
        risen: list[Figure] = []
        leaving: list[Figure] = []
        charges: dict[Figure, list[str]] = {}
        for order in orders:
            figure, act = order.figure, order.act
            if act is SHOOT:
                shoot(ref, figure, order.targets, own, enemy, conditions, ACTIVE, missed)
                fired = True
            elif act is RISE:
                risen.append(figure)
            elif act is CHARGE:
                charges.setdefault(order.targets[0], [order.targets[0].id]).append(figure.id)
            elif act is THROW:
                before = len(standing(order.targets))
                if throw_grenade(ref, figure, order.targets, own.won_action, conditions):
                    figure.shot_down += before - len(standing(order.targets))
                    fired, self.breached = True, breaches_hull(ref, figure, conditions)
                if self.breached:
                    return
            elif act is LEAVE:
                leaving.append(figure)
            elif act is not HOLD:
                _AT_THE_FALLEN[act](ref, figure, order.targets[0])
        if risen:
            wounded.rise(risen)
            own.cover = True  # those who ducked found cover (p. 25), even if only charges drew fire
            ref.say("{} {} back up.", risen, "get" if len(risen) > 1 else "gets")
        if leaving:
            own.leave(leaving, ordered=_leaving_is_ordered(own, self.conditions))
            ref.tell(LeftFight(leaving, broke=False))
        if fired:
            own.cover = enemy.cover = True  # p. 24
            return_fire(ref, missed, enemy, own, conditions)
        if charges:
            self.charges = list(charges.values())

    def _go_on(self, ref: Referee) -> Next:
        """Start the next charge's melee. If there is none, test Will to Fight and end the activation."""
        own, enemy = self.forces[self.active], self.forces[1 - self.active]
        while self.charges:
            target_id, *charger_ids = self.charges.pop(0)
            target = next(figure for figure in enemy.figures if figure.id == target_id)
            chargers = [figure for figure in in_sight(own.figures) if figure.id in charger_ids]
            if chargers and target.status is not UP:
                ref.say("{} is no longer there for {} to charge.", target, chargers, weight=Weight.MINOR)
            elif chargers and (arrived := charge(ref, chargers, target, own, enemy, self.conditions)):
                return Melee.between(target, arrived, self.conditions)
        will_to_fight(ref, own, enemy, self.conditions)
        self.active = 1 - self.active
        self.over = not (any_standing(enemy.figures) and any_standing(own.figures))
        return None

    def clear_up(self, ref: Referee) -> Next:
        if victors := self.winner:
            beaten = self.forces[self.forces[0] is victors]
            ref.say("{} hold the ground", victors, weight=_HEADING)
            self.breached = wounded.check_for_dead(ref, victors, beaten, self.conditions)
            if not self.breached and any_standing(victors.figures):
                wounded.tend_wounded(ref, victors)
                wounded.rise(victors.figures)
                wounded.take_prisoners(ref, victors, beaten)
        else:
            ref.say("Neither side holds the ground", weight=_HEADING)
        return FINISHED
