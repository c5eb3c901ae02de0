"""Previews for a terminal: the chances both ways with each enemy, or the reasons that there are none."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from sixfold.engine.rules.previews import Threat
from sixfold.engine.view.drawing import Board, Card
from sixfold.engine.view.previews import Outlook
from sixfold.render.numbers import percent
from sixfold.render.terminal import card_table


def standing_text(outlook: Outlook) -> Iterator[Text]:
    """What stands beside a question: the acting unit's card, a figure for each enemy, and the orders given."""
    if card := outlook.preview.card:
        yield Text(" · ".join(f"{name} {figure}" for name, figure in card), "dim")
    figures: dict[str, list[str]] = {}
    for counter, prospect in outlook.prospects:
        chance, words, brief = prospect.ours
        if chance is not None:
            figures.setdefault("Chance to harm", []).append(f"{counter.name} {percent(chance)}")
        elif brief:
            figures.setdefault(words, []).append(counter.name)
    if figures:
        yield Text(" ".join(f"{heading}: {', '.join(names)}." for heading, names in figures.items()), "dim")
    if outlook.board.orders:
        yield Text(f"Orders given: {', '.join(_orders(outlook.board))}.", "dim")
    if outlook.preview.places:
        yield Text("To move a group in formation, look at a hex.", "dim")


def outlook_text(outlook: Outlook) -> Iterator[RenderableType]:
    """What the browser draws for the place or the counter pointed at. Its plans are for the caller to list."""
    target = outlook.counter(outlook.pointing.target)
    if target:
        yield Text(target.note or target.name)
    rows = tuple(
        (
            counter.name,
            _threat(each.ours) + (f", at {each.blocked_at}" if each.blocked_at else ""),
            _threat(each.theirs),
        )
        for counter, each in outlook.prospects
        if counter is target or (not target and outlook.preview.ghosts)
    )
    if rows:
        yield card_table(Card("", ("Enemy", "Your chance", "Its chance back"), rows))
    if arrows := outlook.preview.arrows:
        yield Text(f"Each facing: look {' | '.join(arrow.at for arrow in arrows)}", "dim")


def _threat(threat: Threat | None) -> str:
    if threat is None:
        return ""
    return threat.words if threat.chance is None else f"{percent(threat.chance)} {threat.words}"


def _orders(board: Board) -> list[str]:
    names = {counter.id: counter.name for counter in board.counters}
    ends = ((names.get(order.source, order.source), names.get(order.target, order.target)) for order in board.orders)
    return [f"{source} at {target}" for source, target in dict.fromkeys(ends)]
