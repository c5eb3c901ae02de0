"""Short ways to build a design from loose data, as a file gives it."""

from sixfold.engine.registry import load_game
from sixfold.games.xd6.workshop import DESIGNS, summarise
from sixfold.inputs.convert import convert

BOOK = load_game("xd6").rulebook


def design(kind, **data):
    return convert(data, DESIGNS[kind])


def summary(kind, **data):
    return summarise(design(kind, **data), BOOK)


def broken(summary):
    return [breach.rule for breach in summary.review.breaches]
