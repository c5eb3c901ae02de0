"""Lays a long list of options out so that the likeliest few show, and the rest are folded under their headings."""

from itertools import groupby
from typing import NamedTuple

from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.seat_view import Decision, Offer

_SHORT_LIST, _FEW = 8, 5


class OptionGroup(NamedTuple):
    title: str
    options: list[tuple[int, Offer]]  # each with its number in the whole list
    folded: bool


def option_groups(decision: Decision, for_a_unit: bool, hinted: str) -> list[OptionGroup]:
    """A game lists its likeliest options first. Only a unit's orders are folded, and never a hinted one."""
    listed = list(enumerate((option for option in decision.options if option.listed), 1))
    to_compare = sum(not option.odds for _, option in listed) < _FEW  # such as a menu of weapons
    long = not to_compare and decision.kind is Kind.ONE and for_a_unit and len(listed) > _SHORT_LIST
    groups: list[OptionGroup] = []
    for title, run in groupby(listed, lambda numbered: numbered[1].group):
        options = list(run)
        (first, leading), (last, _) = options[0], options[-1]
        likely = last <= _FEW or (first <= _FEW and not any(group.title for group in groups) and bool(leading.odds))
        wanted = likely or not title or any(option.key == hinted for _, option in options)
        groups.append(OptionGroup(title, options, long and not wanted))
    return groups
