"""Asking the active side for its orders. It starts from the standard plan, and may change any figure's part."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import copy
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, partial

from sixfold.engine.referees.exact import Exact, exact_odds
from sixfold.engine.rules.events import counted, joined, spell
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne, ShareOut
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.combat.damage import TARGET_BANDS, wound
from sixfold.games.marine.combat.grenades import throw_grenade
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION, take_challenge
from sixfold.games.marine.combat.melee import statuses_after_charge
from sixfold.games.marine.combat.plans import (
    CHARGE,
    HOLD,
    RISE,
    SHOOT,
    THROW,
    TREAT,
    Act,
    FigureOrder,
    GivenOrders,
    SideActivation,
)
from sixfold.games.marine.combat.shooting import ACTIVE, describe_figure, first_shot_odds, roll_hits
from sixfold.games.marine.combat.wounded import treatment_odds
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import DEAD, DUCKED, OUT, UNLUCKY, UP, Status

_PHRASES = {
    Act.SHOOT: "Shoot at {}",
    Act.CHARGE: "Charge {}",
    Act.THROW: "Throw a grenade at {}",
    Act.TREAT: "Treat {}",
    Act.CARRY: "Carry off {}",
    Act.FINISH: "Finish off {}",
    Act.CAPTURE: "Drag off {} as a prisoner",
    Act.RISE: "Get back up",
    Act.HOLD: "Hold fire",
    Act.LEAVE: "Leave the fight",
}
_GROUPS = {SHOOT: "Shoot", CHARGE: "Charge", THROW: "Grenade"}
_CHARGE_ENDS = {
    (UP, DEAD): Band(Tone.BEST, "Kills"),
    (UP, OUT): Band(Tone.GOOD, "Knocks out"),
    (DUCKED, UP): Band(Tone.EVEN, "Driven back"),
    (OUT, UP): Band(Tone.BAD, "Goes down"),
    (DEAD, UP): Band(Tone.WORST, "Is killed"),
}


class SquadOrder(StrEnum):
    GO = "go"
    FALL_BACK = "fall-back"
    CHALLENGE = CHALLENGE_KEY


GO = SquadOrder.GO


def give_orders(ref: Referee, situation: SideActivation) -> list[FigureOrder]:
    side = situation.own.side
    given: dict[Figure, FigureOrder] = {}
    while True:
        orders = situation.plan(given)
        if situation.conditions.options.own_command and not any(situation.own.obeys(o.figure) for o in orders):
            return orders
        answer = ref.ask(side, ConfirmOrders(situation, orders))
        if answer is GO:
            return orders
        if answer is SquadOrder.CHALLENGE:
            take_challenge(ref, [order.figure for order in orders], situation.conditions)
            if not standing(order.figure for order in orders):
                return []
            given = {}
            continue
        if isinstance(answer, SquadOrder):
            return situation.retreat()
        order = given[answer] = ref.ask(side, ChooseFigureOrder(situation, answer, dict(given)))
        if (
            order.act is SHOOT
            and answer.shots > 1
            and len((spare := ShareSpareShots(situation, order, given)).choices()) > 1
        ):
            given[answer] = FigureOrder(answer, SHOOT, [*order.targets, *ref.ask(side, spare)])
        if not situation.lawful(situation.plan(given)):
            ref.say("That leaves an enemy untargeted, so the others pick their targets again.")
            given = {figure: kept for figure, kept in given.items() if kept.act not in (SHOOT, CHARGE)}


def describe_order(order: FigureOrder) -> str:
    shots = Counter(order.targets)
    return _PHRASES[order.act].format(joined(f"{f.name} ×{n}" if n > 1 else f.name for f, n in shots.items()))


def _preview(order: FigureOrder) -> list[Effect]:
    stroke = Stroke.AIM if order.act in (SHOOT, THROW) else Stroke.MOVE
    return [Effect(stroke, target.id, order.figure.id) for target in dict.fromkeys(order.targets)]


def fire_odds(situation: SideActivation, orders: Sequence[FigureOrder], among: Sequence[Figure]) -> Odds:
    """The fate of one of these enemies, taken at random, before anyone fires back."""

    def solve() -> dict[Band, Fraction]:
        odds: dict[Band, Fraction] = defaultdict(Fraction)
        for target in among:
            for status, chance in _statuses_under_fire(situation, orders, target).items():
                odds[TARGET_BANDS[status]] += chance / len(among)
        return dict(odds)

    title = among[0].name if len(among) == 1 else f"Each of the {len(among)}, on average"
    unlucky = len(situation.visible) > 1 and any(UNLUCKY in enemy.attributes for enemy in situation.visible)
    return Odds(title + (", Unlucky aside" if unlucky else ""), solve)


def _statuses_under_fire(
    situation: SideActivation, orders: Sequence[FigureOrder], target: Figure
) -> dict[Status, Fraction]:
    """The chance of each status for one target, after all the orders aimed at it.

    Any hit takes a figure out of sight, so each attack needs solving only for a target that is still unhurt. Solving
    all the attacks together would take exponential time.
    """
    fates: dict[Status, Fraction] = defaultdict(Fraction, {UP: Fraction(1)})
    for order in orders:
        if order.act in (SHOOT, THROW) and target in order.targets:
            unscathed = fates.pop(UP, Fraction())
            for status, chance in exact_odds(partial(_attack, situation, order, target)).items():
                fates[status] += unscathed * chance
    return fates


def _attack(situation: SideActivation, order: FigureOrder, real: Figure, ref: Referee) -> Status:
    """What one order does to a copy of one of its targets."""
    own, conditions, target = situation.own, situation.conditions, copy(real)
    cover = situation.enemy.covers(order.targets[0], order.figure)
    if order.act is THROW:
        throw_grenade(ref, order.figure, [target], own.won_action, conditions)
    elif hits := roll_hits(ref, order.figure, order.targets, own, cover, conditions, ACTIVE)[real]:
        wound(ref, target, hits, order.figure, conditions)
    return target.status


def charge_odds(situation: SideActivation, charger: Figure, target: Figure) -> Odds:
    def rule(ref: Exact) -> Band:
        return _CHARGE_ENDS[
            statuses_after_charge(ref, charger, target, situation.own, situation.enemy, situation.conditions)
        ]

    return Odds(f"{charger.name}, charging alone", partial(exact_odds, rule))


class ConfirmOrders(PickOne[SquadOrder | Figure], tag="Orders"):
    opens_step = True

    situation: SideActivation
    orders: list[FigureOrder]

    def question(self) -> str:
        return f"{self.situation.own.name}: your orders?"

    def detail(self) -> str:
        if not self.situation.visible:
            return "No enemy is in sight."
        return f"{self.situation.outlook()} Whoever is missed fires back."

    def routine(self) -> bool:
        return all(order.act in (RISE, HOLD) for order in self.orders)

    def default(self) -> SquadOrder:
        return GO

    def choices(self) -> Sequence[SquadOrder | Figure]:
        figures = [order.figure for order in self.orders if self.situation.own.obeys(order.figure)]
        return [GO, *figures, SquadOrder.FALL_BACK, *([SquadOrder.CHALLENGE] if figures else [])]

    def candidates(self) -> Sequence[SquadOrder]:
        return GO, SquadOrder.FALL_BACK

    def big_choices(self) -> Sequence[SquadOrder]:
        return self.candidates()

    def key(self, choice: SquadOrder | Figure) -> str:
        return choice.value if isinstance(choice, SquadOrder) else choice.id

    def option(self, choice: SquadOrder | Figure) -> Option:
        if isinstance(choice, Figure):
            order = next(order for order in self.orders if order.figure is choice)
            odds = self._risk(order)
            return Option(choice.name, describe_order(order), choice.id, odds, _preview(order), "Or change an order")
        if choice is GO:
            return self._go()
        if choice is SquadOrder.CHALLENGE:
            return CHALLENGE_OPTION
        if self.situation.own.last_stand:
            return Option("Surrender", group="Or give way")
        carried = [order.targets[0] for order in self.situation.retreat() if order.targets]
        return Option("Fall back", f"Carrying {spell(carried)}." if carried else "", group="Or give way")

    def _risk(self, order: FigureOrder) -> Odds | None:
        if order.act is CHARGE:
            return charge_odds(self.situation, order.figure, order.targets[0])
        return treatment_odds(order.figure, order.targets[0]) if order.act is TREAT else None

    def _go(self) -> Option:
        acts = [order.act for order in self.orders]
        preview = [effect for order in self.orders for effect in _preview(order)]
        if SHOOT not in acts and THROW not in acts:
            label = "Charge" if CHARGE in acts else "Bring out the wounded" if Act.CARRY in acts else "Carry on"
            return Option(label, preview=preview)
        shots = sum(len(order.targets) for order in self.orders if order.act is SHOOT)
        parts = [(shots, "shot"), (acts.count(THROW), "grenade"), (acts.count(CHARGE), "charge")]
        detail = joined(counted(number, noun) for number, noun in parts if number) + ", as planned below."
        return Option("Open fire", detail, "", fire_odds(self.situation, self.orders, self.situation.visible), preview)


class ChooseFigureOrder(PickOne[FigureOrder], dict=True, tag="OrderFigure"):
    follows_up = True

    situation: SideActivation
    figure: Figure
    given: GivenOrders

    def question(self) -> str:
        return f"What does {self.figure.name} do?"

    def detail(self) -> str:
        return (
            ", ".join([describe_figure(self.figure), *(attribute.label for attribute in self.figure.attributes)]) + "."
        )

    def subject(self) -> str:
        return self.figure.id

    def choices(self) -> Sequence[FigureOrder]:
        return self._orders

    @cached_property
    def _orders(self) -> Sequence[FigureOrder]:
        return list(self.situation.alternatives(self.figure, self.given))

    def key(self, choice: FigureOrder) -> str:
        return ":".join([choice.act.value, *(target.id for target in choice.targets[:1])])

    def option(self, choice: FigureOrder) -> Option:
        situation, figure = self.situation, self.figure
        if not choice.targets:
            return Option(
                "Surrender" if choice.act is Act.LEAVE and situation.own.last_stand else describe_order(choice)
            )
        target, odds, detail = choice.targets[0], None, ""
        if choice.act is SHOOT:
            cover = situation.enemy.covers(target, figure)
            odds = first_shot_odds(figure, target, situation.own, cover, situation.conditions)
            detail = describe_figure(target) + (", in cover" if cover else "")
        elif choice.act is CHARGE:
            odds = charge_odds(situation, figure, target)
        elif choice.act is THROW:
            odds = fire_odds(situation, [choice], choice.targets)
        elif choice.act is TREAT:
            odds = treatment_odds(figure, target)
        return Option(
            describe_order(choice), detail, target.id, odds, _preview(choice), _GROUPS.get(choice.act, "The fallen")
        )


class ShareSpareShots(ShareOut[Figure], tag="SpareShots"):
    follows_up = True

    situation: SideActivation
    order: FigureOrder
    given: GivenOrders

    def question(self) -> str:
        return f"Where do {self.order.figure.name}'s other shots go?"

    def detail(self) -> str:
        first = f"The first is at {self.order.targets[0].name}."
        if self.situation.conditions.options.stack_shots:
            return f"{first} More shots at one enemy roll more damage dice."
        return f"{first} Every enemy in sight must be targeted before any is targeted again."

    def subject(self) -> str:
        return self.order.figure.id

    def amount(self) -> int:
        return self.order.figure.shots - 1

    def choices(self) -> Sequence[Figure]:
        return self.situation.targets(self.order.figure)

    def default(self) -> Sequence[Figure]:
        return next(o.targets[1:] for o in self.situation.plan(self.given) if o.figure is self.order.figure)

    def problem(self, answer: Sequence[Figure]) -> str:
        order = FigureOrder(self.order.figure, SHOOT, [*self.order.targets, *answer])
        if self.situation.lawful(self.situation.plan({**self.given, order.figure: order})):
            return ""
        return "every enemy in sight must be targeted before any is targeted again"

    def key(self, choice: Figure) -> str:
        return choice.id

    def option(self, choice: Figure) -> Option:
        first = self.order.targets[0]
        order = FigureOrder(self.order.figure, SHOOT, [first, choice])
        odds = fire_odds(self.situation, [order], [choice])
        odds = Odds("With a second shot" if choice is first else "One later shot", odds.solve)
        return Option(choice.name, describe_figure(choice), choice.id, odds, _preview(order))
