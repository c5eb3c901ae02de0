"""Standing orders: how a seat answers a kind of reaction without being asked, so that another's turn need not stop."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from sixfold.engine.match.match import Match
from sixfold.engine.match.record import StandingOrder
from sixfold.engine.rules.prompts import Prompt, YesOrNo
from sixfold.inputs.errors import InputError


class Reaction(NamedTuple):
    id: str
    title: str
    orders: tuple[StandingOrder, ...]  # that make sense for it


def reactions(match: Match) -> list[Reaction]:
    """Those of the prompts in the game's package that call themselves reactions."""
    return list(_reactions_in(type(match.game).__module__.rpartition(".")[0] + "."))


@cache
def _reactions_in(package: str) -> Sequence[Reaction]:
    found = {kind.stored_tag: kind for kind in _kinds(Prompt) if kind.reaction and kind.__module__.startswith(package)}
    unworded = (StandingOrder.NONE, StandingOrder.BOT)
    return [
        Reaction(tag, kind.reaction, tuple(StandingOrder) if issubclass(kind, YesOrNo) else unworded)
        for tag, kind in sorted(found.items(), key=lambda item: item[1].reaction)
    ]


def give_orders(match: Match, seat: str, orders: Mapping[Reaction, StandingOrder]) -> None:
    """Other orders stand. A reaction that is open now is answered at once."""
    standing = dict(match.now.controls.seats[seat].orders)
    for reaction, order in orders.items():
        if order not in reaction.orders:
            raise InputError(f"“{reaction.title}” is not a yes or no; it can only be left to the bot")
        standing[reaction.id] = order
    match.adjust(seat, orders={id: order for id, order in standing.items() if order is not StandingOrder.NONE})


def _kinds(parent: Any) -> Iterator[type[Prompt[Any]]]:
    for kind in parent.__subclasses__():
        yield kind
        yield from _kinds(kind)
