"""What each figure does when its side is active (p. 23): the standard orders, and the rule on targeting."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.shooting import can_shoot_at
from sixfold.games.marine.model.figures import Figure, in_sight, seniority, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DUCKED, GRATH, MENTAL_BLAST, OUT, UP


class Act(StrEnum):
    SHOOT = "shoot"
    CHARGE = "charge"
    THROW = "throw"
    TREAT = "treat"
    CARRY = "carry"
    FINISH = "finish"
    CAPTURE = "capture"
    RISE = "rise"
    HOLD = "hold"
    LEAVE = "leave"


SHOOT, CHARGE, THROW, TREAT, CARRY, FINISH, CAPTURE, RISE, HOLD, LEAVE = Act


class FigureOrder(Struct, gc=False):
    """What one figure does in an activation. For shooting, `targets` has an entry for each shot, in order."""

    figure: Figure
    act: Act
    targets: Sequence[Figure] = ()


GivenOrders = Mapping[Figure, FigureOrder]


class SideActivation(Struct, gc=False):
    """The active side's turn: what it can see, and which orders it may give.

    `start` is a random index into `visible`: the enemy whom the standard orders aim at first.
    """

    own: Force
    enemy: Force
    conditions: Conditions
    visible: list[Figure]
    start: int = 0

    def plan(self, given: GivenOrders) -> list[FigureOrder]:
        """An order for every figure: the one `given`, or else the standard one. Grath charge; the rest shoot (R30)."""
        queue = self.visible[self.start :] + self.visible[: self.start]
        if given:
            claimed = [target for order in given.values() if order.act in (SHOOT, CHARGE) for target in order.targets]
            queue.sort(key=claimed.count)
        ready = self._special_orders(given)
        orders: list[FigureOrder] = []
        for figure in self.own.figures:
            if ready and figure in ready:
                orders.append(FigureOrder(figure, ready[figure].act, ready[figure].targets))
            elif figure.status is DUCKED:
                orders.append(FigureOrder(figure, RISE))
            elif figure.status is UP:
                orders.append(self._standard(figure, queue, orders, given))
        for order in orders:
            if order.act is SHOOT and (spare := order.figure.shots - len(order.targets)):
                order.targets = [*order.targets, *_take(queue, order.figure, spare)]
        return orders

    def _special_orders(self, given: GivenOrders) -> GivenOrders:
        """The orders given, with the standard ones to carry off the wounded and to throw grenades."""
        if self.own.recovers_wounded:
            for figure in self.own.figures:
                if figure.status is OUT:
                    given = {**self._rescues(given), **given}
                    break
        return self._throws(given) if self.conditions.options.grenades else given

    def _rescues(self, given: GivenOrders) -> dict[Figure, FigureOrder]:
        """An outnumbered side brings out its wounded while it can (p. 27, H35), unless a Star is there to decide."""
        own, fit = self.own, standing(self.own.figures)
        if own.last_stand or len(fit) >= len(standing(self.enemy.figures)) or any(figure.star for figure in fit):
            return {}
        busy = [target for order in given.values() for target in order.targets]
        tended = any(figure.medic for figure in fit)
        waiting = [friend for friend in own.wounded if friend not in busy and (friend.treated or not tended)]
        rescues = {}
        for figure in sorted(self.on_their_feet(), key=seniority):
            if figure not in given and figure.race is not GRATH and (near := self.in_reach(figure, waiting)):
                rescues[figure] = FigureOrder(figure, CARRY, near[:1])
                waiting = [friend for friend in waiting if friend is not near[0]]
        return rescues

    def on_their_feet(self) -> list[Figure]:
        return in_sight(self.own.figures)

    def in_reach(self, figure: Figure, fallen: list[Figure]) -> list[Figure]:
        return fallen

    def targets(self, figure: Figure) -> list[Figure]:
        """The enemies that it could shoot at."""
        return [enemy for enemy in self.visible if can_shoot_at(figure, enemy)]

    def chargeable(self, figure: Figure) -> list[Figure]:
        return self.visible

    def blasts(self, figure: Figure) -> list[list[Figure]]:
        """Each group of enemies that one grenade from it could catch."""
        return self._sections()

    def outlook(self) -> str:
        return f"The enemy is {'in cover' if self.enemy.cover else 'in the open'}."

    def lawful(self, orders: Sequence[FigureOrder]) -> bool:
        """Whether the orders are legal: no enemy is targeted twice while another is untargeted (p. 23)."""
        aimed = [order for order in orders if order.act in (SHOOT, CHARGE)]
        targeted = {target for order in aimed for target in order.targets}
        open_to = {SHOOT: self.targets, CHARGE: self.chargeable}
        free = [order for order in aimed if not targeted.issuperset(open_to[order.act](order.figure))]
        stacking = self.conditions.options.stack_shots
        claims = [target for order in free for target in (dict.fromkeys(order.targets) if stacking else order.targets)]
        return len(set(claims)) == len(claims)

    def retreat(self) -> list[FigureOrder]:
        """All under the seat's command leave, and each who is on its feet takes a wounded friend along."""
        wounded = self.own.wounded if self.own.recovers_wounded and not self.own.last_stand else []
        orders = [order for order in self.plan({}) if not self.own.obeys(order.figure)]
        wounded = [friend for friend in wounded if all(friend not in order.targets for order in orders)]
        for figure in filter(self.own.obeys, self.own.figures):
            if figure.status is UP and wounded:
                orders.append(FigureOrder(figure, CARRY, [wounded.pop(0)]))
            elif figure.status in (UP, DUCKED):
                orders.append(FigureOrder(figure, LEAVE))
        return orders

    def alternatives(self, figure: Figure, given: GivenOrders) -> Iterator[FigureOrder]:
        """Every order that the figure could be given beside the others'. Shooting names only the first target."""
        others = {other: order for other, order in given.items() if other is not figure}
        if figure.status is DUCKED:
            yield FigureOrder(figure, RISE)
        else:
            yield from self._attacks(figure, others)
            busy = [target for order in others.values() for target in order.targets]
            for friend in self.own.wounded:
                if figure.medic and not friend.treated and friend not in busy:
                    yield FigureOrder(figure, TREAT, [friend])
                if not self.own.last_stand and friend not in busy:
                    yield FigureOrder(figure, CARRY, [friend])
            for act in () if figure.medic else (FINISH,) if self.own.last_stand else (FINISH, CAPTURE):
                yield from (FigureOrder(figure, act, [enemy]) for enemy in self.enemy.wounded if enemy not in busy)
            yield FigureOrder(figure, HOLD)
        yield FigureOrder(figure, LEAVE)

    def _attacks(self, figure: Figure, others: GivenOrders) -> Iterator[FigureOrder]:
        if figure.medic:
            return
        shots = [FigureOrder(figure, SHOOT, [foe]) for foe in self.targets(figure) if figure.shots]
        for order in (*shots, *(FigureOrder(figure, CHARGE, [foe]) for foe in self.chargeable(figure))):
            if self.lawful(self.plan({**others, figure: order})):
                yield order
        if self.conditions.options.grenades and figure.squad not in _throwing(others):
            yield from (FigureOrder(figure, THROW, caught) for caught in self.blasts(figure))

    def _standard(
        self, figure: Figure, queue: list[Figure], so_far: list[FigureOrder], given: GivenOrders
    ) -> FigureOrder:
        if figure.medic:
            return self._first_aid(figure, [*so_far, *given.values()])
        if not queue:
            return FigureOrder(figure, HOLD)
        act = SHOOT if figure.shots and figure.race is not GRATH else CHARGE
        if act is SHOOT and queue[0].race is GRATH and not can_shoot_at(figure, queue[0]):
            first = _take(queue, figure, 1)
            return FigureOrder(figure, SHOOT if first else HOLD, first)
        queue.append(target := queue.pop(0))
        return FigureOrder(figure, act, [target])

    def _first_aid(self, medic: Figure, others: list[FigureOrder]) -> FigureOrder:
        busy = [target for order in others for target in order.targets]
        patients = [friend for friend in self.own.wounded if not friend.treated and friend not in busy]
        return FigureOrder(medic, TREAT if patients else HOLD, patients[:1])

    def _sections(self) -> list[list[Figure]]:
        sections: dict[int, list[Figure]] = {}
        for enemy in self.visible:
            sections.setdefault(enemy.section, []).append(enemy)
        return list(sections.values())

    def _throws(self, given: GivenOrders) -> dict[Figure, FigureOrder]:
        """Add the standard grenade orders: in each squad, the figure with the fewest shots throws (H3).

        It throws only if the grenade would catch at least two enemies, and at least as many as it has shots.
        """
        crowd = max(self._sections(), key=len, default=[])
        throws = dict(given)
        for figure in sorted(in_sight(self.own.figures), key=lambda figure: figure.shots):
            willing = figure not in given and not figure.medic and figure.race is not GRATH
            if willing and len(crowd) >= max(figure.shots, 2) and figure.squad not in _throwing(throws):
                throws[figure] = FigureOrder(figure, THROW, crowd)
        return throws


def _throwing(given: GivenOrders) -> list[int]:
    return [figure.squad for figure, order in given.items() if order.act is THROW]


def _take(queue: list[Figure], shooter: Figure, shots: int) -> list[Figure]:
    """Deal out targets in turn, sending each to the back of the queue."""
    if shots <= len(queue) and MENTAL_BLAST not in shooter.attributes:
        taken = queue[:shots]
        del queue[:shots]
        queue += taken
        return taken
    taken = []
    for _ in range(shots):
        for target in queue:
            if can_shoot_at(shooter, target):
                queue.remove(target)
                queue.append(target)
                taken.append(target)
                break
    return taken
