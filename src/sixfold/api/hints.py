"""Hints: what the `veteran` bot would do in a seat's place, and why."""

from fractions import Fraction
from typing import NamedTuple

from sixfold.engine.match.guides import rule_of_thumb, tip_for
from sixfold.engine.match.match import Match
from sixfold.engine.rules.events import joined
from sixfold.engine.rules.prompts import Kind, PickOne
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
    if isinstance(prompt, PickOne) and answer != prompt.key(advice.answer):  # an option with its details filled in
        option = prompt.option(advice.answer)
        return Hint(answer, option.label, advice.reason or option.detail)
    thumb = rule_of_thumb(type(match.game), prompt)
    reason = advice.reason or " ".join(filter(None, [_from_the_odds(decision, answer), thumb]))
    reason = reason or _from_the_wording(decision, answer)
    tip = "" if advice.reason or thumb or match.now.controls.guided else tip_for(type(match.game), prompt)
    if tip and "“" not in tip:  # an option that the guide names may not be on offer here
        reason = f"{reason} {tip.partition(' Ask for a hint')[0]}"
    return Hint(answer, decision.wording(answer) or "none", reason)


def _from_the_odds(decision: Decision, answer: str) -> str:
    """What the move stands to gain, beside the next best if it has the best odds. The bot may go by more than odds."""
    option = _chosen(decision, answer)
    if not (option and _welcome(option)):
        return ""
    rival = max((other for other in decision.options if other is not option), key=_welcome, default=None)
    if rival is None or not 0 < _welcome(rival) <= _welcome(option):
        return f"It gives {_gains(option)}."
    return f"No option has better odds: it gives {_gains(option)}, where “{rival.label}” gives {_gains(rival)}."


def _from_the_wording(decision: Decision, answer: str) -> str:
    if decision.kind is Kind.ONE and len(decision.options) == 1:
        return "It is the only choice."
    option = _chosen(decision, answer)
    effect = f" What it does: {option.detail.rstrip('.')}." if option and option.detail else ""
    return f"It is the bot's usual move here.{effect}"


def _chosen(decision: Decision, answer: str) -> Offer | None:
    keys = answer.split(",")[-1:] if decision.kind is Kind.PATH else answer.split(",")
    chosen = [option for option in decision.options if option.key in keys]
    return chosen[0] if len(chosen) == 1 else None


def _gains(option: Offer) -> str:
    return joined(f"{each.label} {percent(each.fraction)}" for each in option.odds if each.tone <= Tone.GOOD)


def _welcome(option: Offer) -> Fraction:
    return sum((chance.fraction for chance in option.odds if chance.tone <= Tone.GOOD), Fraction())
