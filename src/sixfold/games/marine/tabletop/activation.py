"""The firefight's rules, with sight, cover and distance taken from the table (p. 59, R66)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sixfold.engine.rules.events import counted
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.plans import (
    CAPTURE,
    CARRY,
    CHARGE,
    FINISH,
    HOLD,
    LEAVE,
    RISE,
    SHOOT,
    THROW,
    TREAT,
    FigureOrder,
    GivenOrders,
    SideActivation,
)
from sixfold.games.marine.combat.shooting import can_shoot_at
from sixfold.games.marine.model.figures import Figure, in_sight, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DUCKED, GRATH, UP
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.squares import inches_between

BLAST_RADIUS = 3  # R67
THROWING_RANGE = 12  # H60
_UNLUCKY_REACH = 3
AT_THE_FALLEN = (TREAT, CARRY, FINISH, CAPTURE)


class TableForce(Force, kw_only=True):
    """A force on the table. It is made afresh for each step, and never saved."""

    table: TableBattlefield

    def covers(self, target: Figure, shooter: Figure) -> bool:
        return self.table.survey.in_cover(self.table.at[target.id], self.table.at[shooter.id])

    def close_together(self, one: Figure, other: Figure) -> bool:
        return inches_between(self.table.at[one.id], self.table.at[other.id]) <= _UNLUCKY_REACH

    def go_up_to(self, figure: Figure, body: Figure) -> None:
        self.table.close_in(figure, body)

    def caught_by_grenade(self, tester: Figure, body: Figure) -> list[Figure]:
        at = self.table.at
        return [figure for figure in self.figures if inches_between(at[figure.id], at[body.id]) <= BLAST_RADIUS]


def prefers_melee(figure: Figure) -> bool:
    """Whether the figure's standard order is to charge rather than shoot (R30)."""
    return not figure.medic and (figure.race is GRATH or not figure.shots)


def in_charging_distance(table: TableBattlefield, figure: Figure, others: Sequence[Figure]) -> list[Figure]:
    """Those of `others` that the figure can get next to with what is left of its move."""
    here, inches = table.at[figure.id], table.inches_left.get(figure.id, table.normal_move(figure))
    near = [other for other in others if inches_between(here, table.at[other.id]) <= inches + BLAST_RADIUS]
    return table.can_get_next_to(figure, inches, near) if near else []


class TableActivation(SideActivation, kw_only=True):
    """The turn of the figures that one controller commands: the player, or the rules.

    `seen` maps each figure that may act to the enemies that it can see.
    """

    table: TableBattlefield
    seen: dict[Figure, list[Figure]]
    earlier: Sequence[FigureOrder] = ()  # given to the rest of the side

    @classmethod
    def of(
        cls,
        own: TableForce,
        enemy: Force,
        conditions: Conditions,
        acting: list[Figure],
        earlier: Sequence[FigureOrder] = (),
    ) -> "TableActivation":
        table, foes = own.table, in_sight(enemy.figures)
        seen = {f: table.sees(f, foes) if f.status is UP else [] for f in acting if f.id not in table.sprawled}
        visible = [foe for foe in foes if any(foe in sighted for sighted in seen.values())]
        return cls(own, enemy, conditions, visible, table=table, seen=seen, earlier=earlier)

    def targets(self, figure: Figure) -> list[Figure]:
        if figure.id in self.table.hurried:
            return []
        return [enemy for enemy in self.seen[figure] if can_shoot_at(figure, enemy)]

    def on_their_feet(self) -> list[Figure]:
        return in_sight(self.seen)

    def in_reach(self, figure: Figure, fallen: list[Figure]) -> list[Figure]:
        taken = [target for order in self.earlier for target in order.targets]
        return in_charging_distance(self.table, figure, [friend for friend in fallen if friend not in taken])

    def chargeable(self, figure: Figure) -> list[Figure]:
        return in_charging_distance(self.table, figure, self.seen[figure])

    def blasts(self, figure: Figure) -> list[list[Figure]]:
        """A circle centred on an enemy in sight. Nobody throws where it would catch a friend (H60)."""
        at, friends = self.table.at, self.table.squares(self.own.figures)
        blasts = []
        for centre in () if figure.id in self.table.hurried else self.seen[figure]:
            lands = at[centre.id]
            in_range = inches_between(at[figure.id], lands) <= THROWING_RANGE
            if in_range and all(inches_between(lands, friend) > BLAST_RADIUS for friend in friends):
                others = [enemy for enemy in in_sight(self.enemy.figures) if enemy is not centre]
                blasts.append([centre, *(e for e in others if inches_between(lands, at[e.id]) <= BLAST_RADIUS)])
        return blasts

    def outlook(self) -> str:
        pairs = [(foe, figure) for figure, foes in self.seen.items() for foe in foes]
        exposed = {foe for foe, figure in pairs if not self.enemy.covers(foe, figure)}
        return f"{counted(len(self.visible), 'enemy', 'enemies')} in sight, {len(exposed)} in the open."

    def plan(self, given: GivenOrders) -> list[FigureOrder]:
        """An order for every figure. By default each aims at the least targeted enemy that it sees, nearest first."""
        ready = self._special_orders(given)
        claims = Counter(
            t for order in (*self.earlier, *given.values()) if order.act is not THROW for t in order.targets
        )
        orders = []
        for figure in standing(self.seen):
            if figure in ready:
                orders.append(FigureOrder(figure, ready[figure].act, ready[figure].targets))
            else:
                orders.append(FigureOrder(figure, RISE) if figure.status is DUCKED else self._usual(figure, claims))
        for order in orders:
            if order.act is SHOOT:
                among, spare = self.targets(order.figure), order.figure.shots - len(order.targets)
                order.targets = [*order.targets, *self._deal(order.figure, among, claims, spare)]
        return orders

    def retreat(self) -> list[FigureOrder]:
        """Everyone leaves, taking along any wounded friend within reach."""
        wounded = self.own.wounded if self.own.recovers_wounded else []
        orders = []
        for figure in self.table.commanded if self.own.figures[0] in self.table.ours else self.seen:
            near = in_charging_distance(self.table, figure, wounded)[:1] if figure.status is UP else []
            wounded = [friend for friend in wounded if friend not in near]
            orders.append(FigureOrder(figure, CARRY if near else LEAVE, near))
        return orders

    def alternatives(self, figure: Figure, given: GivenOrders) -> Iterator[FigureOrder]:
        for order in super().alternatives(figure, given):
            if order.act not in AT_THE_FALLEN or in_charging_distance(self.table, figure, order.targets):
                yield order

    def _usual(self, figure: Figure, claims: Counter[Figure]) -> FigureOrder:
        if figure.medic:
            patients = [friend for friend in self.own.wounded if not friend.treated and not claims[friend]]
            act, among = TREAT, in_charging_distance(self.table, figure, patients)
        elif prefers_melee(figure) and (among := self.chargeable(figure)):
            act = CHARGE
        else:
            act, among = SHOOT, self.targets(figure) if figure.shots else []
        return FigureOrder(figure, act, self._deal(figure, among, claims, 1)) if among else FigureOrder(figure, HOLD)

    def _deal(self, figure: Figure, among: list[Figure], claims: Counter[Figure], count: int) -> list[Figure]:
        at, dealt = self.table.at, []
        by_range = sorted(among, key=lambda other: inches_between(at[figure.id], at[other.id]))
        for _ in range(count):
            dealt.append(target := min(by_range, key=claims.__getitem__))
            claims[target] += 1
        return dealt

    def _throws(self, given: GivenOrders) -> dict[Figure, FigureOrder]:
        """Add the standard grenade orders, as in a firefight (H3), but only at targets within throwing range."""
        throws = dict(given)
        spent = {order.figure.squad for order in (*self.earlier, *given.values()) if order.act is THROW}
        for figure in sorted(in_sight(self.seen), key=lambda figure: figure.shots):
            if figure in given or figure.squad in spent or figure.medic or prefers_melee(figure):
                continue
            if len(crowd := max(self.blasts(figure), key=len, default=[])) >= max(figure.shots, 2):
                throws[figure] = FigureOrder(figure, THROW, crowd)
                spent.add(figure.squad)
        return throws
