"""A study as tables, plots, CSV and JSON, for the terminal and the browser alike."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from markupsafe import Markup

from sixfold.api.credit_reports import credit_fields
from sixfold.api.setting_names import SCENARIO, WITHIN
from sixfold.engine.view.drawing import Card
from sixfold.lab.ranking import MATTERS, MOST_RANKED, NO_EFFECT, UNCHANGED, UNCLEAR, Effect, effects, is_ranking
from sixfold.lab.results import ENOUGH_TO_COMPARE, Results, Share, mean, same_games
from sixfold.lab.settings import OUT
from sixfold.lab.studies import Cell, Study
from sixfold.render import plots
from sixfold.render.export import as_csv
from sixfold.render.numbers import percent

_TOO_WIDE = 0.2  # an interval as wide as this tells a designer nothing
_NARROW = 0.05
_SHADES = "·░▒▓█"
RANKING_COLUMNS = ("Change", "Points", "95% interval")


class RankingRow(NamedTuple):
    """`points` and `interval` are in percentage points."""

    path: str
    change: str
    points: str
    interval: str


def span(share: Share) -> str:
    return " to ".join(percent(end, 1) for end in share.interval())


def verdict(study: Study) -> str:
    """What a search has found so far."""
    if (cell := study.nearest) is None or (wanted := study.goal.rate) is None:
        return ""
    share, rates = study.share(cell), [study.share(each).rate for each in study.cells]
    (low, high), goal = share.interval(), percent(wanted)
    found = (
        f"{study.name(study.axes[0].path)} = {cell[0]} gives {percent(share.rate, 1)} ({span(share)}) to {study.goal}."
    )
    if has_no_effect(study):
        return f"{found} The setting has no effect: every value gave the same games."
    if is_balanced(study):
        return f"{found} That fits {goal}."
    if low <= wanted <= high or study.cells[cell].games < ENOUGH_TO_COMPARE:
        return f"{found} Too few games to tell."
    if min(rates) <= wanted <= max(rates):
        return f"{found} It is the nearest to {goal}, which lies between two values."
    return f"{found} No value tried reaches {goal}: widen the range, or vary another setting."


def is_balanced(study: Study) -> bool:
    """Whether a search has found a value that fits the wanted rate, and played enough games to say so."""
    if (cell := study.nearest) is None or (wanted := study.goal.rate) is None:
        return False
    low, high = study.share(cell).interval()
    return low <= wanted <= high and high - low <= _TOO_WIDE


def has_no_effect(study: Study, axis: int = 0) -> bool:
    """Variants share their seeds, so a setting that changes nothing gives the very same results."""
    cells = study.cells
    pairs = [(cells[a], cells[b]) for line in _lines(study, axis) for a, b in combinations(line, 2)]
    pairs = [(a, b) for a, b in pairs if a.games == b.games]
    return bool(pairs) and all(same_games(a, b) for a, b in pairs)


def _lines(study: Study, axis: int) -> list[list[Cell]]:
    """The played cells, in runs along which only that axis changes, and a number grows."""
    lines: dict[Cell, list[Cell]] = {}
    order = study.axes[axis].in_order
    for cell in sorted(study.played, key=lambda cell: order.index(cell[axis])):
        lines.setdefault(cell[:axis] + cell[axis + 1 :], []).append(cell)
    return list(lines.values())


def cautions(study: Study) -> list[str]:
    """What a reader of a sweep, a search or a ranking should know."""
    if is_ranking(study.axes):
        cut_short = len(study.variants) > MOST_RANKED
        return [f"Only the first {MOST_RANKED} changes were tried, so some single units are missing."] * cut_short
    return [caution for axis in range(len(study.axes)) if (caution := _caution(study, axis))]


def _caution(study: Study, axis: int) -> str:
    name, searching = study.name(study.axes[axis].path), study.goal.rate is not None
    if has_no_effect(study, axis):
        return "" if searching else f"{name} has no effect: every value gave the same games."
    lines = [[study.share(cell).interval() for cell in line] for line in _lines(study, axis) if len(line) > 1]
    trends = [_trends(line) for line in lines]
    if any(len(each) == 2 for each in trends) and study.axes[axis].is_numeric:
        return f"The rate is not monotone: it both rises and falls as {name} grows, so several values may be fair."
    if searching or not lines or any(trends):
        return ""
    if all(high - low < _NARROW for line in lines for low, high in line):
        return f"{name} changes the games, but moves the rate by a few points at most."
    return f"Too few games to tell the values of {name} apart."


def _trends(intervals: Sequence[tuple[float, float]]) -> set[str]:
    """Whether the rate clearly rises, and whether it clearly falls, anywhere along these."""
    pairs = combinations(intervals, 2)
    return {"rises" if b[0] > a[1] else "falls" for a, b in pairs if b[0] > a[1] or b[1] < a[0]}


def ranking_title(study: Study) -> str:
    return f"What moves the rate of {study.goal}, from {percent(study.share((UNCHANGED,)).rate)}"


def ranking_rows(study: Study) -> dict[str, list[RankingRow]]:
    """The changes that matter, and those that may, under their verdicts."""

    def row(effect: Effect) -> RankingRow:
        size, low, high = (f"{round(100 * change):+}" for change in (effect.size, effect.low, effect.high))
        change = study.name(effect.path) + (" left out" if effect.value == OUT else f" = {effect.value}")
        return RankingRow(effect.path, change, size, f"{low} to {high}")

    found = effects(study)
    rows = {verdict: [row(each) for each in found if each.verdict == verdict] for verdict in (MATTERS, UNCLEAR)}
    return {verdict: listed for verdict, listed in rows.items() if listed}


def ranking_cards(study: Study) -> list[Card]:
    return [Card(title, RANKING_COLUMNS, tuple(row[1:] for row in rows)) for title, rows in ranking_rows(study).items()]


def without_effect(study: Study) -> list[str]:
    """A ranking's settings that changed no game, with a line for each side or unit that has any."""
    owned: dict[str, list[str]] = {}
    for effect in effects(study):
        if effect.verdict == NO_EFFECT:
            owner, _, label = study.name(effect.path).rpartition(WITHIN)
            owned.setdefault(owner or SCENARIO, []).append(label)
    return [f"{owner}{WITHIN}{'; '.join(labels)}" for owner, labels in owned.items()]


def troubles(study: Study) -> Iterator[str]:
    for results in study.played.values():
        yield from (f"The game with seed {failure.seed} failed: {failure.error}" for failure in results.failures)


def sweep_card(study: Study) -> Card:
    names = [study.name(axis.path) for axis in study.axes]
    short = [name.rpartition(WITHIN if study.names else ".")[2] for name in names]
    headings = short if len(set(short)) == len(short) else names
    columns = (*headings, "Games", study.goal.result, "95% interval", "Rounds", "Losses")
    rows = tuple(
        (
            *cell,
            f"{results.games:,}",
            percent(study.share(cell).rate, 1),
            span(study.share(cell)),
            f"{mean(results.rounds):.1f}",
            " : ".join(f"{mean(lost):.1f}" for lost in results.losses.values()),
        )
        for cell, results in study.played.items()
    )
    return Card(f"Rate of {study.goal}", columns, rows)


def heat_card(study: Study) -> Card:
    """Two settings as a grid of shaded rates. The one with fewer values runs across."""
    turned = len(study.axes[0].values) < len(study.axes[1].values)
    down, across = study.axes[::-1] if turned else study.axes

    def shaded(cell: Cell) -> str:
        rate = study.share(cell).rate
        return f"{_SHADES[round(rate * (len(_SHADES) - 1))] * 2} {percent(rate)}" if cell in study.cells else ""

    rows = tuple((row, *(shaded((x, row) if turned else (row, x)) for x in across.values)) for row in down.values)
    return Card(f"Down: {study.name(down.path)}. Across: {study.name(across.path)}", ("", *across.values), rows)


def sweep_plot(study: Study) -> Markup:
    """A curve for one setting, and a heat map for two."""
    title, cells = f"Rate of {study.goal}", study.played
    axes = [(study.name(path), values) for path, values in study.axes]
    if len(axes) == 2:
        rates = {cell: (study.share(cell).rate, span(study.share(cell))) for cell in cells}
        return plots.heat_map(title, axes, rates)
    ((setting, values),) = axes
    if study.goal.decided or study.goal.rate:
        shares = {str(study.goal): {cell: study.share(cell) for cell in cells}}
    else:
        seen = dict.fromkeys(name for results in cells.values() for name in results.results)
        shares = {name: {cell: results.share(name) for cell, results in cells.items()} for name in seen}
    series = {
        name: [plots.Dot(values.index(cell[0]), share.rate, *share.interval()) for cell, share in along.items()]
        for name, along in shares.items()
    }
    return plots.curves(f"Results by {setting}", setting, values, series, study.goal.rate)


def spread_plots(results: Results) -> dict[str, Markup]:
    """How long games were, and what each side lost, under titles that give the mean."""
    spreads = {"Rounds of fighting": (results.rounds, 2)}
    spreads |= {f"Losses of {side}": (lost, index) for index, (side, lost) in enumerate(results.losses.items())}
    return {
        f"{name}: {mean(counts):.1f} on average": plots.bars(name, name, counts, ink)
        for name, (counts, ink) in spreads.items()
        if any(counts)
    }


def fields(results: Results) -> dict[str, Any]:
    return {
        "games": results.games,
        "errors": results.errors,
        "timeouts": results.timeouts,
        "results": results.results,
        "intervals": {name: results.interval(name) for name in results.results},
        "rounds": mean(results.rounds),
        "losses": {side: mean(lost) for side, lost in results.losses.items()},
        "credits": credit_fields(results.credits),
        "examples": results.examples,
        "seed": results.seed,
    }


def study_csv(study: Study) -> str:
    """A row for each result of each variant. Rates are of the games that finished."""
    counts = ("games", "errors", "timeouts", "result", "count", "rate", "low", "high", "mean rounds", "mean losses")
    rows = [
        [
            *(int(value) if value.removeprefix("-").isdecimal() and len(value) < 16 else value for value in cell),
            *(results.games, results.errors, results.timeouts, name, count),
            *(f"{number:.4f}" for number in (results.rate(name), *results.interval(name), mean(results.rounds))),
            f"{mean(results.losses[name]):.4f}" if name in results.losses else "",
        ]
        for cell, results in study.played.items()
        for name, count in results.results.items()
    ]
    return as_csv([*(axis.path for axis in study.axes), *counts], rows)
