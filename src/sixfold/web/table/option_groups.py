"""Lays a long list of options out so that the likeliest few show, and the rest are folded under their headings."""

from itertools import groupby
from typing import NamedTuple

from sixfold.engine.rules.prompts import Kind, Section
from sixfold.engine.view.seat_view import Decision, Offer

_SHORT_LIST, _FEW = 8, 5


class OptionGroup(NamedTuple):
    title: str
    options: list[tuple[int, Offer]]  # each with its number in the whole list
    folded: bool
    section: Section | None = None


def option_groups(decision: Decision, for_a_unit: bool, hinted: str) -> list[OptionGroup]:
    """A game lists its likeliest options first. Only a unit's orders are folded, and never a hinted one."""
    listed = list(enumerate((option for option in decision.options if option.listed), 1))
    if decision.sections:
        return _sections(decision, hinted)
    long = decision.kind is Kind.ONE and for_a_unit and len(listed) > _SHORT_LIST
    groups: list[OptionGroup] = []
    for title, run in groupby(listed, lambda numbered: numbered[1].group):
        options = list(run)
        (first, leading), (last, _) = options[0], options[-1]
        # Options with odds stay open together for as long as they lead the list, since they are there to be compared.
        leads = first <= _SHORT_LIST and not any(group.folded for group in groups)
        likely = last <= _FEW or (leads and bool(leading.odds))
        wanted = likely or not title or any(option.key == hinted for _, option in options)
        groups.append(OptionGroup(title, options, long and not wanted))
    return groups


def _sections(decision: Decision, hinted: str) -> list[OptionGroup]:
    """One section shows at a time: that of a hinted option, or else the first that asks to be open."""
    wanted = [option.group for option in decision.options if option.key == hinted.partition(" ")[0]]
    shown = [*wanted, *(section.title for section in decision.sections if section.open), decision.sections[0].title][0]

    def group(section: Section) -> OptionGroup:
        options = (option for option in decision.options if option.listed and option.group == section.title)
        return OptionGroup(section.title, list(enumerate(options, 1)), section.title != shown, section)

    return list(map(group, decision.sections))
