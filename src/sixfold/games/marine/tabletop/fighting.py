"""A fight on the table. It begins when the sides see each other, and lasts until no enemy is left standing (H57)."""

from msgspec import Struct

from sixfold.games.marine.combat.firefight import Firefight, roll_action
from sixfold.games.marine.combat.melee import Melee, charge
from sixfold.games.marine.combat.orders import give_orders
from sixfold.games.marine.combat.plans import CHARGE, HOLD, RISE, SHOOT, THROW, FigureOrder
from sixfold.games.marine.combat.will import will_to_fight
from sixfold.games.marine.model.figures import Figure, in_sight, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import UP
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, form_force
from sixfold.games.marine.tabletop.activation import AT_THE_FALLEN, TableActivation, TableForce
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.movement import reaches_in_zero_g

PLAYER, ENEMY = 0, 1


class TableFightState(Struct):
    """What is remembered of the fight from one step to the next."""

    gone_before: list[str] = []  # ids of those lost in earlier fights, whom this one's Will to Fight ignores
    facing: bool = False  # the sides have been in sight of each other since the last Action
    won_action: int = -1  # PLAYER or ENEMY, once an Action has been rolled
    stood: tuple[int, int] = (0, 0)  # how many of each side were standing at the last Will to Fight
    blows: bool = False  # somebody has attacked in this activation
    charges: list[list[str]] = []


class TableFight:
    """The table's figures as the two forces of a firefight, for the length of one step."""

    def __init__(
        self,
        ref: MarineReferee,
        table: TableBattlefield,
        contest: TableFightState,
        armies: tuple[Army, Army],
        conditions: Conditions,
    ) -> None:
        self._ref, self._table, self._contest, self._conditions = ref, table, contest, conditions
        self._forces = self._force(PLAYER, armies[PLAYER], table.ours), self._force(ENEMY, armies[ENEMY], table.theirs)

    def _force(self, index: int, army: Army, figures: list[Figure]) -> TableForce:
        contest, customs = self._contest, form_force(self._ref, army, [])
        present = [f for f in figures if f.id not in contest.gone_before and f.id in self._table.at]
        force = TableForce(army.side, army.name, present, table=self._table)
        force.recovers_wounded, force.destroys_grath = customs.recovers_wounded, customs.destroys_grath
        force.won_action, force.stood = contest.won_action == index, contest.stood[index]
        return force

    def action_on_sight(self, attacker: int) -> int | None:
        """Which side acts first, if the two have just come into sight of each other (R66)."""
        table, contest = self._table, self._contest
        if contest.facing or not table.any_sight(table.squares(table.ours), table.squares(table.theirs)):
            return None
        _, first = roll_action(self._ref, self._forces[attacker], self._forces[1 - attacker])
        contest.facing, contest.won_action = True, int(first is self._forces[ENEMY])
        self._ref.say("The sides sight each other, and {} act first.", first)
        return contest.won_action

    def act(self, active: int) -> None:
        """Give and carry out the active side's orders. Its seat is asked only if there is something to decide.

        Friendly forces always follow the standard orders.
        """
        ref, table, own, enemy = self._ref, self._table, self._forces[active], self._forces[1 - active]
        figures = standing(own.figures)
        situation = TableActivation.of(own, enemy, self._conditions, [f for f in figures if own.obeys(f)])
        orders = situation.plan({})
        if any(order.act not in (HOLD, RISE) for order in orders) or self._can_help(situation):
            orders = give_orders(ref, situation)
        if friends := [figure for figure in figures if not own.obeys(figure)]:
            orders = orders + TableActivation.of(own, enemy, self._conditions, friends, orders).plan({})
        if self._conditions.zero_g:
            orders = [order for order in orders if self._gets_there(order)]
        for order in orders:
            if order.act in AT_THE_FALLEN:
                table.close_in(order.figure, order.targets[0])
        self._carry_out(orders, active)
        self._contest.blows = any(order.act in (SHOOT, CHARGE, THROW) for order in orders)
        table.new_activation()

    def withdraw(self) -> None:
        own, enemy = self._forces
        self._carry_out(TableActivation.of(own, enemy, self._conditions, []).retreat(), PLAYER)

    def next_melee(self, active: int) -> Melee | None:
        own, enemy = self._forces[active], self._forces[1 - active]
        while self._contest.charges:
            target_id, *charger_ids = self._contest.charges.pop(0)
            target = next(figure for figure in enemy.figures if figure.id == target_id)
            chargers = [figure for figure in in_sight(own.figures) if figure.id in charger_ids]
            if not chargers or target.status is not UP:
                continue
            if arrived := charge(self._ref, chargers, target, own, enemy, self._conditions):
                for charger in arrived:
                    self._table.close_in(charger, target)
                return Melee.between(target, arrived, self._conditions)
        return None

    def end_activation(self, active: int) -> None:
        """Both sides test Will to Fight (H59). Once the enemy is gone, the victors clear up as after any fight."""
        table, contest, (ours, theirs) = self._table, self._contest, self._forces
        if contest.blows or not self._conditions.options.will_after_attacks:
            will_to_fight(self._ref, self._forces[active], self._forces[1 - active], self._conditions)
            contest.blows, contest.stood = False, (ours.stood, theirs.stood)
        contest.facing = contest.facing and table.any_sight(table.squares(table.ours), table.squares(table.theirs))
        if theirs.figures and not standing(theirs.figures) and standing(ours.figures):
            Firefight(self._forces, self._conditions).clear_up(self._ref)
            self.recover_wounded()
            here = standing(table.ours)
            contest.gone_before = [figure.id for figure in table.ours + table.theirs if figure not in here]

    def recover_wounded(self) -> None:
        """Mark the player's wounded as recovered (R41)."""
        for figure in self._forces[PLAYER].wounded:
            figure.carried = True

    def _carry_out(self, orders: list[FigureOrder], active: int) -> None:
        fight = Firefight(self._forces, self._conditions)
        fight.carry_out(self._ref, orders, self._forces[active], self._forces[1 - active])
        self._contest.charges = fight.charges

    def _gets_there(self, order: FigureOrder) -> bool:
        moves = order.act is CHARGE or order.act in AT_THE_FALLEN
        return not moves or reaches_in_zero_g(self._ref, self._table, order.figure, order.targets[0])

    def _can_help(self, situation: TableActivation) -> bool:
        if not situation.own.wounded:
            return False
        orders = (order for figure in in_sight(situation.seen) for order in situation.alternatives(figure, {}))
        return situation.own is self._forces[PLAYER] and any(order.act in AT_THE_FALLEN for order in orders)
