"""A run's kills and losses, by unit and by weapon, as tables, JSON and CSV."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sixfold.engine.view.drawing import Card
from sixfold.lab.credits import Credit, Credits
from sixfold.lab.results import Results
from sixfold.lab.studies import Study
from sixfold.render.export import as_csv

_MOST_ROWS = 15  # for each side


def credit_cards(results: Results) -> list[Card]:
    """Tables of units, of weapons and of losses that no enemy caused, with each side's largest figure first."""
    credits, sides = results.credits, list(results.losses)
    kills, losses = _weapons_by_unit(credits.kills), _weapons_by_unit(credits.losses)
    weapons = _by_weapon(credits.kills)
    mishaps = _by_weapon(credits.losses)
    for side, cause in mishaps:
        mishaps[side, cause] -= sum(weapons[enemy, cause] for enemy in sides if enemy != side)

    def average(count: int) -> str:
        return f"{count / credits.games:.2f}" if count else "–"

    def summary(counts: Counter[str]) -> tuple[str, str]:
        return average(counts.total()), max(counts, key=counts.__getitem__, default="")

    units = sorted({*kills, *losses}, key=lambda key: (-kills[key].total(), -losses[key].total(), key))
    tables: dict[tuple[str, tuple[str, ...]], list[tuple[str, ...]]] = {
        ("Units", ("Unit", "Kills", "Mostly with", "Lost", "Mostly to")): [
            (*key, *summary(kills[key]), *summary(losses[key])) for key in units
        ],
        ("Weapons", ("Weapon", "Kills")): [(*key, average(count)) for key, count in weapons.most_common()],
        ("Losses to no enemy", ("Cause", "Lost")): [(*key, average(count)) for key, count in (+mishaps).most_common()],
    }
    return [
        Card(title, ("Side", *heads), _side_by_side(sides, rows)) for (title, heads), rows in tables.items() if rows
    ]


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


def _weapons_by_unit(credits: Iterable[Credit]) -> defaultdict[tuple[str, str], Counter[str]]:
    units: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for side, unit, weapon, times in credits:
        units[side, unit][weapon] += times
    return units


def _by_weapon(credits: Iterable[Credit]) -> Counter[tuple[str, str]]:
    weapons: Counter[tuple[str, str]] = Counter()
    for side, _, weapon, times in credits:
        weapons[side, weapon] += times
    return weapons


def _side_by_side(sides: Sequence[str], rows: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    """The rows in the order of their sides, with each side's first few only."""
    kept: list[tuple[str, ...]] = []
    for side in dict.fromkeys([*sides, *(row[0] for row in rows)]):
        own = [row for row in rows if row[0] == side]
        kept += own[:_MOST_ROWS]
        if more := len(own[_MOST_ROWS:]):
            kept.append((side, f"and {more:,} more", *[""] * (len(own[0]) - 2)))
    return tuple(kept)
