"""Spending supply between battles."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import ceil
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.operations.arms import Arms, U
from sixfold.engine.operations.roster import EXPERIENCE, Army, Member, state_of
from sixfold.engine.operations.state import Campaign
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.inputs.errors import InputError, quoted

MOST_UNITS = 20
_REPAIR_SHARE = 0.4  # of its price, for the worst damage
_REBUILD_SHARE = 0.5
_REARM = _REFIT = 1
_SERIOUS, _CHEAP = 0.3, 2  # damage and supply, as the quartermaster sees them
_LEAST_READY = 2
_MOST_DESIGNS = 60
_BEST_TRAINED = 3  # a higher level must be earned in battle
_TRAINING = (1, 3)  # supply for each point of experience, toward the second level and the third


class Job(StrEnum):
    ADVICE = "advice"
    DONE = "done"
    REPAIR = "repair"
    REARM = "rearm"
    BUY = "buy"
    REFIT = "refit"
    TRAIN = "train"
    ADOPT = "adopt"


class Order(NamedTuple):
    job: Job
    cost: int = 0
    member: Member[Any] | None = None
    design: int | None = None
    written: str = ""  # a new design, as JSON

    @property
    def key(self) -> str:
        if self.written:
            return self.written
        parts = self.job, self.member and self.member.id, self.design is not None and self.design + 1
        return "-".join(str(part) for part in parts if part)


class SpendSupply(PickOne[Order], tag="SpendSupply"):
    """Besides its options, it takes a design as JSON, and adds that to what the side may buy or refit to."""

    rule_of_thumb = "Repair first, then replace what was lost. Ammunition and training come after."

    arms: Arms[Any]
    army: Army[Any]

    def _parse(self, text: str) -> Order:
        if not text.startswith("{"):
            return self._choice(text)
        _read_design(self.arms, self.army, text)
        return Order(Job.ADOPT, written=text)

    def question(self) -> str:
        return f"Spend supply: {self.army.supply} left"

    def detail(self) -> str:
        return "What you keep carries over. A unit that sits out is rearmed free. Add designs on the Roster page."

    def choices(self) -> Sequence[Order]:
        return [Order(Job.ADVICE), Order(Job.DONE), *affordable(self.arms, self.army)]

    def key(self, choice: Order) -> str:
        return choice.key

    def option(self, choice: Order) -> Option:
        arms, member = self.arms, choice.member
        if choice.job is Job.ADVICE:
            return Option("Leave it to the quartermaster", "Repairs first, then replacements, ammunition and training.")
        if choice.job is Job.DONE:
            return Option("Keep the rest, and move on")
        design = "" if choice.design is None else arms.condition(self.army.designs[choice.design]).model
        price = f"{choice.cost} supply"
        if not member:
            return Option(
                f"Buy: {design}", f"{price}, with a {arms.levels[0]} crew if nobody is free", group="Replacements"
            )
        if choice.job is Job.REFIT:
            return Option(f"Refit {member.name} as {design}", f"{price}, with any repairs", group="Refits")
        if choice.job is Job.TRAIN:
            about = f"{price}. The {arms.officer} of {member.name}"
            name = member.officer and member.officer.name
            return Option(f"Train {name} to {arms.levels[member.level]}", about, group="Training")
        verb = "Rebuild" if member.hulk else choice.job.capitalize()
        return Option(f"{verb} {member.name}", f"{price}. {state_of(arms, member)}", member.id, group="Repairs")


def repair_cost(arms: Arms[U], member: Member[U]) -> int:
    now = arms.condition(member.unit)
    if member.hulk:
        return ceil(now.worth * _REBUILD_SHARE)
    return ceil(now.worth * _REPAIR_SHARE * now.damage) + _REARM * now.spent


def affordable(arms: Arms[U], army: Army[U]) -> list[Order]:
    return [order for order in _orders(arms, army) if order.cost <= army.supply]


def _orders(arms: Arms[U], army: Army[U]) -> Iterator[Order]:
    members = [(member, arms.condition(member.unit)) for member in army.members]
    designs = list(enumerate(map(arms.condition, army.designs)))
    for member, now in members:
        if member.hulk or now.damage:
            yield Order(Job.REPAIR, repair_cost(arms, member), member)
        if now.spent:
            yield Order(Job.REARM, _REARM, member)
    for number, design in designs if len(members) < MOST_UNITS else ():
        yield Order(Job.BUY, design.price, design=number)
    for member, now in members:
        for number, design in designs:
            if design.frame == now.frame and design.model != now.model:
                cost = _REFIT + max(design.price - now.price, 0) + repair_cost(arms, member)
                yield Order(Job.REFIT, cost, member, number)
    for member, _ in members:
        if member.officer and member.level < _BEST_TRAINED:
            yield Order(Job.TRAIN, _TRAINING[member.level - 1] * _to_next_level(member), member)


def _to_next_level(member: Member[U]) -> int:
    assert member.officer
    return EXPERIENCE[member.level] - member.officer.experience


def _read_design(arms: Arms[U], army: Army[U], text: str) -> U:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"that is not a design: {error}") from None
    design, known = arms.design(data, like=army.designs[0]), [arms.condition(each).model for each in army.designs]
    if (model := arms.condition(design).model) in known:
        raise InputError(f"{army.name} already has a design called {quoted(model)}")
    if len(known) >= _MOST_DESIGNS:
        raise InputError(f"a side has at most {_MOST_DESIGNS} designs")
    return design


def visit(ref: Referee, arms: Arms[U], campaign: Campaign[U], army: Army[U], wanted: int) -> bool:
    """One order. Says whether the side has finished. `wanted` is the size of the largest sortie ahead."""
    order = ref.ask(army.name, SpendSupply(arms, army)) if affordable(arms, army) else Order(Job.DONE)
    if order.job is Job.ADOPT:
        army.designs.append(design := _read_design(arms, army, order.written))
        ref.say("{} adopts the design {}.", army.name, arms.condition(design).model)
        return False
    if order.job not in (Job.ADVICE, Job.DONE):
        _carry_out(ref, arms, campaign, army, order)
        return False
    while order.job is Job.ADVICE and (advised := _advice(arms, army, wanted)):
        _carry_out(ref, arms, campaign, army, advised)
    _make_up_numbers(ref, arms, campaign, army)
    return True


def _advice(arms: Arms[U], army: Army[U], wanted: int) -> Order | None:
    """It mends the worst first, rebuilds and buys only to fill the sortie, and saves up for that before it trains."""
    orders, going = sorted(affordable(arms, army), key=lambda order: order.cost), army.best(arms, wanted)
    short = wanted - len(going)
    mending: list[tuple[float, Order]] = []
    rebuilds, extras = [], []
    for order in orders:
        if not (member := order.member):
            continue
        if order.job is Job.REPAIR and member.hulk:
            rebuilds.append(order)
        elif order.job is Job.REPAIR:
            now = arms.condition(member.unit)
            mending.append((now.damage if now.fit else 1, order))
        elif order.job is not Job.REFIT and member in going and (not short or order.cost <= _CHEAP):
            extras.append(order)
    mending.sort(key=lambda pair: -pair[0])
    urgent = [order for damage, order in mending if damage >= _SERIOUS]
    buys = [order for order in orders if order.job is Job.BUY]
    # The dearest that leaves enough for the other gaps, or failing that the cheapest.
    buys.sort(key=lambda order: -order.cost if order.cost * short <= army.supply else order.cost)
    filling = [*rebuilds, *buys] if short else []
    return next(iter([*urgent, *filling, *extras, *(order for _, order in mending), *rebuilds]), None)


def _carry_out(ref: Referee, arms: Arms[U], campaign: Campaign[U], army: Army[U], order: Order) -> None:
    army.supply -= order.cost
    member, verb = order.member, "rebuilds" if order.member and order.member.hulk else f"{order.job}s"
    if order.job is Job.TRAIN and member and member.officer:
        ref.say("{} trains {}, for {} supply.", army.name, member.officer.name, order.cost)
        campaign.reward(ref, arms, member.officer, _to_next_level(member))
        return
    if not member:
        member = _deliver(arms, campaign, army, order.design or 0)
    elif order.job is Job.REARM:
        member.unit = arms.rearmed(member.unit)
    else:
        member.unit = arms.repaired(member.unit if order.design is None else army.designs[order.design])
        member.hulk = False
    ref.say("{} {} {}, for {} supply.", army.name, verb, member.name, order.cost)
    campaign.assign(ref, arms, army)


def _deliver(arms: Arms[U], campaign: Campaign[U], army: Army[U], design: int) -> Member[U]:
    unit = arms.repaired(army.designs[design])
    return campaign.enlist(army, arms.condition(unit).frame, unit, numbered=True)


def _make_up_numbers(ref: Referee, arms: Arms[U], campaign: Campaign[U], army: Army[U]) -> None:
    """A side that cannot fight on is sent the cheapest units that will do. That gives the enemy a point."""
    designs = list(map(arms.condition, army.designs))
    cheapest = min(range(len(designs)), key=lambda at: (not (designs[at].leads and designs[at].fit), designs[at].worth))
    ready = army.ready(arms)
    leaderless = not any(arms.condition(member.unit).leads for member in ready)
    if sent := [_deliver(arms, campaign, army, cheapest) for _ in range(max(_LEAST_READY - len(ready), leaderless))]:
        enemy = next(other for other in campaign.armies if other is not army)
        enemy.points += 1
        words = "{} cannot fight on until headquarters sends {}, so {} gains a point."
        ref.say(words, army.name, sent, enemy.name, weight=Weight.MAJOR)
        campaign.assign(ref, arms, army)
