"""A question as the terminal prints it, and the answer that a typed line stands for."""

import re
from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import ROLL_FOR_ME, ROLL_UNTIL_DECISION, Kind
from sixfold.engine.view.seat_view import Decision, Offer
from sixfold.inputs.errors import InputError, quoted
from sixfold.lab.estimates import Estimator
from sixfold.render.terminal import odds_bar


def print_decision(out: Console, decision: Decision, who: str = "", beside: Iterable[Text] = ()) -> None:
    out.print(Text.assemble(f"[{who}] " if who else "", (decision.question, "bold yellow")))
    if decision.detail:
        out.print(Text(decision.detail, "dim"))
    for line in beside:
        out.print(line)
    group = ""
    for number, option in enumerate(_listed(decision), 1):
        if option.group and option.group != group:
            out.print(f"  {option.group}", style="dim italic")
        group = option.group
        print_option(out, str(number), option)
    out.print(f"{_instruction(decision)} ? lists commands.", style="dim")


def print_option(out: Console, name: str, option: Offer) -> None:
    out.print(Text.assemble((f"{name:>3} ", "bold"), option.label, "  ", (option.detail, "dim")))
    if option.odds:
        out.print(Padding(odds_bar(option.odds_title, option.odds), (0, 0, 0, 4), expand=False))


def print_estimates(out: Console, decision: Decision, estimator: Estimator) -> None:
    out.print(estimator.summary, style="dim")
    for each in estimator.estimates:
        out.print(Text(f"  {decision.wording(each.key)}: {each}", "dim"))


def _listed(decision: Decision) -> list[Offer]:
    return [option for option in decision.options if option.listed]


def _instruction(decision: Decision) -> str:
    usual = f"Enter takes: {decision.wording(decision.default) or 'none'}."
    match decision.kind:
        case Kind.FACES:
            return f"Type {counted(decision.most, 'face')}. Enter rolls for you; r rolls until your next decision."
        case Kind.SHARE:
            return f"Type {counted(decision.most, 'number')} in order; they may repeat. {usual}"
        case Kind.SEVERAL:
            return f"Type {decision.least} to {decision.most} numbers. {usual}"
        case Kind.NUMBER:
            return f"Type a number from {decision.least} to {decision.most}. {usual}"
        case Kind.TEXT:
            return f"Type your answer; start a command with /. {usual}"
    if unlisted := [option.key for option in decision.options if not option.listed]:
        return f"Type a number, or an unlisted choice such as {unlisted[-1]} (look {unlisted[-1]} previews it). {usual}"
    return f"Type a number. {usual}"


def typed_answer(decision: Decision, typed: str) -> str:
    """Turn what was typed into an answer. Options may be named by number or by key."""
    if decision.kind is Kind.FACES:
        return {"": ROLL_FOR_ME, "r": ROLL_UNTIL_DECISION}.get(typed.lower(), typed)
    if not typed or not decision.options:
        return typed or decision.default
    keys = {option.key.lower(): option.key for option in decision.options}
    keys |= {option.key: option.key for option in decision.options}
    keys |= {str(number): option.key for number, option in enumerate(_listed(decision), 1)}
    words = [word if word in keys or word.lower() not in keys else word.lower() for word in re.split(r"[,\s]+", typed)]
    if decision.kind is Kind.PATH and (len(words) > 1 or not typed.isdigit()):
        return typed
    if wrong := next((word for word in words if word not in keys), None):
        raise InputError(f"{quoted(wrong)} is not an option; type a number from 1 to {len(_listed(decision))}, or ?")
    return ",".join(keys[word] for word in words if word)
