"""The party page's forms, made from an action's fields or from a referee's levers."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.rules.prompts import Kind, Option, Prompt
from sixfold.engine.view.seat_view import Decision, Offer, describe
from sixfold.files.library import Listing
from sixfold.games.xd6.trade.company.state import CREW
from sixfold.games.xd6.trade.desk.actions import Action, MemberAction
from sixfold.games.xd6.trade.desk.fields import LONG_TEXT, Choose, Switch
from sixfold.games.xd6.trade.desk.journal import CloseEvening
from sixfold.games.xd6.ui.api.campaigns import FROM_LIBRARY, CampaignSeat
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call

RULING = "rule-"  # then the start of its levers' keys: a member's id, or "scene"
_FIELD = "is."


class FormField(NamedTuple):
    name: str
    asked: Decision
    value: str
    control: str  # select, ticks, switch, number, text or lines


class Form(NamedTuple):
    key: str
    title: str
    detail: str
    button: str
    fields: Sequence[FormField]
    odds: Offer | None = None
    outlook: str = ""
    problem: str = ""  # why it cannot be sent as it stands
    refused: bool = False
    once: str = ""  # only for a ruling
    extras: Sequence[str] = ()  # the names of the fields that are folded away


def given_fields(call: Call) -> dict[str, str]:
    """Boxes that are not ticked send nothing, so each comes after a hidden field of its name."""
    names = dict.fromkeys(name for name in call.fields if name.startswith(_FIELD))
    sent = {name.removeprefix(_FIELD): call.all(name) for name in names}
    return {name: values[-1] if values[0] == "no" else ",".join(filter(None, values)) for name, values in sent.items()}


def _field(name: str, prompt: Prompt[Any], value: str | None) -> FormField:
    asked = describe(prompt, name)
    controls = {Kind.ONE: "select", Kind.SEVERAL: "ticks", Kind.NUMBER: "number"}
    control = controls.get(asked.kind, "lines" if asked.most >= LONG_TEXT else "text")
    return FormField(
        name, asked, asked.default if value is None else value, "switch" if isinstance(prompt, Switch) else control
    )


def action_form(
    at: CampaignSeat, action: Action, call: Call | None, library: Sequence[Listing], error: InputError | None
) -> Form:
    given = given_fields(call) if call else {}
    if isinstance(action, CloseEvening):
        given = {"recap": at.draft_recap()} | given
    fields = [_field(name, _with_library(each, library), given.get(name)) for name, each in action.fields().items()]
    whose = action.member.person.name if isinstance(action, MemberAction) else ""
    title = action.label if whose in action.label else f"{whose}: {action.label}"
    form = Form(action.key, title, action.detail, action.button or action.label, fields, extras=action.extras)
    try:
        plain = {name: text for name, text in given.items() if not text.startswith(FROM_LIBRARY)}
        if given.get("design") in [f"{FROM_LIBRARY}{item.id}" for item in library]:
            plain["design"] = at.brought_in("design", given["design"])
        values = action.read(plain)
        odds = action.odds(values)
        shown = describe(Choose("", {"": Option("", odds=odds)}), "", CREW, at.modifiers).options[0] if odds else None
        form = form._replace(odds=shown, outlook=action.outlook(values))
    except InputError as problem:
        form = form._replace(problem=_sentence(problem) if given else "")
    return form._replace(problem=_sentence(error), refused=True) if error else form


def _with_library(field: Prompt[Any], library: Sequence[Listing]) -> Prompt[Any]:
    if not isinstance(field, Choose):
        return field
    kept = (item for item in library if item.kind in field.library)
    own = {f"{FROM_LIBRARY}{item.id}": Option(item.title, group="Your library") for item in kept}
    return replace(field, offers={**own, **field.offers}, usual=field.default())


def ruling_form(match: Match, key: str, error: InputError | None) -> Form | None:
    """A member's levers are the campaign's between scenes, and the fight's during one."""
    subject = key.removeprefix(RULING)
    levers = [each for each in match.game.levers(match.now.stack) if subject in each.key.split(".")[:-1]]
    if not levers:
        return None
    fields = [_field(lever.key, lever.prompt, None) for lever in levers]
    detail, problem = (
        "It is a ruling: the journal records it, and Undo takes it back.",
        _sentence(error) if error else "",
    )
    return Form(
        key, levers[0].group, detail, "Make the ruling", fields, None, "", problem, bool(error), secrets.token_hex(8)
    )


def _sentence(error: InputError) -> str:
    return error.cause[:1].upper() + error.cause[1:].rstrip(".") + "."
