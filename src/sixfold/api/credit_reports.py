"""A run's kills and losses, by unit and by weapon, as tables, JSON and CSV."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from sixfold.engine.view.drawing import Card
from sixfold.lab.credits import Credit, Credits
from sixfold.lab.results import Results
from sixfold.lab.studies import Study
from sixfold.render.export import as_csv

_MOST_ROWS = 15


def credit_cards(results: Results) -> list[Card]:
    """For each side, tables of its units, its weapons, and its losses that no enemy caused."""
    cards = []
    for number, side in enumerate(results.losses):
        for title, columns, rows in _tables(results.credits, side):
            more = [(f"and {len(rows) - _MOST_ROWS:,} more", *[""] * (len(columns) - 1))] * (len(rows) > _MOST_ROWS)
            cards.append(Card(f"{side}: {title}", columns, (*rows[:_MOST_ROWS], *more), side=number))
    return [card for card in cards if card.rows]


def _tables(credits: Credits, side: str) -> Iterator[tuple[str, tuple[str, ...], list[tuple[str, ...]]]]:
    def average(count: int) -> str:
        return f"{count / credits.games:.2f}" if count else "–"

    def summary(weapons: Counter[str]) -> tuple[str, str]:
        return average(weapons.total()), max(weapons, key=weapons.__getitem__, default="")

    def ranked(weapons: Counter[str]) -> list[tuple[str, ...]]:
        return [(weapon, average(count)) for weapon, count in weapons.most_common()]

    made, taken = ([each for each in listed if each.side == side] for listed in (credits.kills, credits.losses))
    kills, losses = _weapons_by_unit(made), _weapons_by_unit(taken)
    units = sorted({*kills, *losses}, key=lambda unit: (-kills[unit].total(), -losses[unit].total(), unit))
    rows = [(unit, *summary(kills[unit]), *summary(losses[unit])) for unit in units]
    yield "units", ("Unit", "Kills", "Mostly with", "Lost", "Mostly to"), list(rows)
    yield "weapons", ("Weapon", "Kills"), ranked(_by_weapon(made))
    by_the_enemy = _by_weapon(each for each in credits.kills if each.side != side)
    yield "losses to no enemy", ("Cause", "Lost"), ranked(_by_weapon(taken) - by_the_enemy)


def credits_title(results: Results) -> str:
    games = results.credits.games
    first = "the first " if games < sum(results.results.values()) else ""
    return f"Kills and losses a game, over {first}{games:,} game{'s' * (games != 1)}"


def credit_fields(credits: Credits) -> dict[str, Any]:
    return {
        "games": credits.games,
        "kills": [each._asdict() for each in credits.kills],
        "losses": [each._asdict() for each in credits.losses],
    }


def credits_csv(study: Study) -> str:
    """A row for each weapon with which a unit made kills, and for each to which it was lost, in each variant."""
    rows: list[list[str | int]] = [
        [*cell, what, *each, credits.games, f"{each.times / credits.games:.4f}"]
        for cell, results in study.played.items()
        for credits in [results.credits]
        for what, listed in (("kills", credits.kills), ("losses", credits.losses))
        for each in listed
    ]
    return as_csv([*(axis.path for axis in study.axes), "what", *Credit._fields, "games", "per game"], rows)


def _weapons_by_unit(credits: Iterable[Credit]) -> defaultdict[str, Counter[str]]:
    units: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for each in credits:
        units[each.unit][each.weapon] += each.times
    return units


def _by_weapon(credits: Iterable[Credit]) -> Counter[str]:
    return sum(_weapons_by_unit(credits).values(), Counter())
