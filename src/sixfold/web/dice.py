"""The dice calculator, and a match's dice record."""

import math
from itertools import accumulate

from markupsafe import Markup
from starlette.responses import Response
from starlette.routing import Route

from sixfold.api import dice
from sixfold.api.compare_dice import Distributions, comparison
from sixfold.dice.expression import caveats
from sixfold.dice.notation import parse
from sixfold.engine.view.seat_view import journal
from sixfold.inputs.errors import InputError
from sixfold.lab.fairness import dice_record, fair_range
from sixfold.render.plots import Dot, curves
from sixfold.web.pages import Call, page, route
from sixfold.web.seats.screen import Screen, seated

_MOST_COMPARED, _MOST_PLOTTED = 4, 120
_UNSEEN = 0.0005  # a tail this thin is left off the plots


def calculator(call: Call) -> Response:
    typed = [*call.all("notation"), *[""] * _MOST_COMPARED][:_MOST_COMPARED]
    typed[0] = typed[0] or ("" if any(typed) else "2d6")
    odds, notes, rolled = {}, [], {}
    for notation in filter(None, typed):
        try:
            notes += caveats(parse(notation))
        except InputError as error:
            return page("dice.html", 422, typed=typed, error=str(error), odds={}, rolled={}, notes=[])
        if call.get("roll"):
            rolled[notation] = dice.roll(notation)
        try:
            odds[notation] = dice.odds(notation)
        except InputError as error:
            notes.append(f"No odds for {notation}: {error}.")
    shown = {"plots": _plots(odds), "cards": comparison(odds)} if odds else {}
    return page("dice.html", typed=typed, error="", odds=odds, rolled=rolled, notes=dict.fromkeys(notes), **shown)


def _plots(odds: Distributions) -> dict[str, Markup]:
    likely = [
        total for each in odds.values() for total, chance in each.items() if chance >= _UNSEEN * max(each.values())
    ]
    low, high = min(likely), max(likely)
    unit = math.gcd(*(total - low for each in odds.values() for total in each)) or 1
    width = unit * math.ceil(((high - low) // unit + 1) / _MOST_PLOTTED)
    starts = range(low, high + 1, width)
    exactly, at_least = {}, {}
    for name, each in odds.items():
        shares = [0.0] * len(starts)
        for total, chance in each.items():
            if low <= total <= high:
                shares[(total - low) // width] += float(chance)
        above = sum(float(chance) for total, chance in each.items() if total > high)
        exactly[name], at_least[name] = shares, list(accumulate(reversed(shares), initial=above))[:0:-1]
    axes = "Total" if width == unit else f"Total, in groups of {width:,}", "Total"
    return {
        title: curves(title, axis, list(map(str, starts)), {name: _dots(rates) for name, rates in series.items()})
        for title, axis, series in zip(("Exactly", "At least"), axes, (exactly, at_least), strict=True)
    }


def _dots(rates: list[float]) -> list[Dot]:
    return [Dot(index, rate, rate, rate) for index, rate in enumerate(rates)]


def record(at: Screen) -> Response:
    actor = at.call.get("seat") if at.call.get("seat") in at.seats else at.actor()
    groups = dice_record(journal(at.match, at.eyes(actor).id))
    rows = [(title, faces, *fair_range(faces.total())) for title, faces in groups.items()]
    return page("dice-record.html", title=at.match.setup.title, groups=rows, here=at.here, guest=at.guest)


def routes(table: str) -> list[Route]:
    return [seated(f"{table}/dice", record)]


ROUTES = [route("/dice", calculator)]
