"""Hints: what the `veteran` bot would do in a seat's place, and why."""

from fractions import Fraction
from typing import NamedTuple

from sixfold.engine.match.guides import tip_for
from sixfold.engine.match.match import Match
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.drawing import Tone
from sixfold.engine.view.seat_view import Decision, Offer, describe
from sixfold.lab.lookahead import Veteran
from sixfold.render.numbers import percent


class Hint(NamedTuple):
    answer: str  # as it would be typed
    move: str  # in the options' own words
    reason: str


def hint(match: Match, seat: str) -> Hint:
    """What the veteran bot would answer, and why. It uses only the seat's view, and changes nothing."""
    view, prompt, rng = match.put_to_a_bot(seat)
    advice = Veteran(match.game, match.seats).advise(view, prompt, rng)
    answer, decision = prompt.write(advice.answer), describe(prompt, "")
    reason = advice.reason or _from_the_options(decision, answer)
    tip = "" if advice.reason or match.now.controls.guided else tip_for(type(match.game), prompt)
    if tip and "“" not in tip:  # an option that the guide names may not be on offer here
        reason = f"{reason} {tip.partition(' Ask for a hint')[0]}"
    return Hint(answer, decision.wording(answer) or "none", reason)


def _from_the_options(decision: Decision, answer: str) -> str:
    """The reason for a move that was not found by looking ahead."""
    if decision.kind is Kind.ONE and len(decision.options) == 1:
        return "It is the only choice."
    keys = answer.split(",")[-1:] if decision.kind is Kind.PATH else answer.split(",")
    chosen = [option for option in decision.options if option.key in keys]
    if len(chosen) == 1 and (chance := _welcome(option := chosen[0])):
        outcomes = ", ".join(f"{each.label} {percent(each.fraction)}" for each in option.odds if each.tone <= Tone.GOOD)
        rival = max(
            (other for other in decision.options if other.odds and other is not option), key=_welcome, default=None
        )
        if rival is None:
            return f"Its odds are worth taking: {outcomes}."
        lead = "No option has better odds" if chance >= _welcome(rival) else "Its odds are worth taking"
        return f"{lead}: {outcomes}. Compare “{rival.label}”, with {percent(_welcome(rival))} to go well."
    if len(chosen) == 1 and chosen[0].detail:
        return f"It is the standard play here: {chosen[0].detail.rstrip('.')}."
    return "It is the standard play here."


def _welcome(option: Offer) -> Fraction:
    return sum((chance.fraction for chance in option.odds if chance.tone <= Tone.GOOD), Fraction())
