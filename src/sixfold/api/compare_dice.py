"""Dice expressions side by side, for the terminal and the browser alike."""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations

from sixfold.engine.view.drawing import Card
from sixfold.lab.fairness import beats
from sixfold.render.numbers import percent

Distributions = Mapping[str, Mapping[int, Fraction]]


def comparison(odds: Distributions) -> list[Card]:
    rows = []
    for name, each in odds.items():
        mean = sum(total * chance for total, chance in each.items())
        spread = math.sqrt(sum(float(total - mean) ** 2 * float(chance) for total, chance in each.items()))
        rows.append((name, f"{min(each):,} to {max(each):,}", f"{float(mean):,.2f}", f"{spread:,.2f}"))
    contests = [
        (f"{a} against {b}", percent(higher, 1), percent(1 - higher - lower, 1), percent(lower, 1))
        for a, b in combinations(odds, 2)
        for higher, lower in [(beats(odds[a], odds[b]), beats(odds[b], odds[a]))]
    ]
    cards = [
        Card("In short", ("Dice", "Range", "Mean", "Standard deviation"), tuple(rows)),
        Card("Head to head", ("Dice", "Higher", "Equal", "Lower"), tuple(contests)),
    ]
    return [card for card in cards if card.rows]
