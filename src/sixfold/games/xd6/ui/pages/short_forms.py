"""Set-up pages that are one form of plain fields: play it, try it between bots, or save it as a scenario file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from starlette.responses import Response

from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.record import Control, Controls, DiceMode
from sixfold.engine.rules.bots import REGULAR
from sixfold.files import documents
from sixfold.files.home import slug
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.ui.api.builders import rulebook
from sixfold.games.xd6.ui.pages.house_rules import in_force
from sixfold.games.xd6.ui.pages.line_up import KEPT, Row, menus
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.lab.simulation import simulate
from sixfold.web.home import begin
from sixfold.web.pages import Call, download, page
from sixfold.web.workshop.forms import Form

HERO = "hero"
_HEROS_SKILLS = (Skill.COMBAT, Skill.KNOWLEDGE, Skill.PHYSICAL, Skill.SOCIAL, Skill.TECHNOLOGY, Skill.VEHICLES)
_TRIAL_GAMES = 100
Choices = Sequence[tuple[str, str]]


class Field(NamedTuple):
    """A menu if it has `choices`, a tick box if a `switch`, and otherwise a line of text."""

    name: str
    label: str
    choices: Choices = ()
    hint: str = ""
    switch: bool = False


class Section(NamedTuple):
    title: str
    fields: Sequence[Field]
    note: str = ""


class ShortForm(NamedTuple):
    """`document` turns the answers into a scenario file's fields. The person plays the first side."""

    kind: str
    title: str
    lead: str
    sections: Callable[[Rulebook], Sequence[Section]]
    defaults: Mapping[str, str]
    document: Callable[[Form], dict[str, Any]]

    @property
    def address(self) -> str:
        return f"/xd6/{self.kind}"

    def respond(self, call: Call) -> Response:
        if call.request.method == "GET":
            return self._show(dict(self.defaults))
        form = {name: call.get(name) for name in call.fields}
        try:
            data = {"game": "xd6", "kind": self.kind, "title": form.get("title"), "rules": in_force()}
            playable = documents.build_scenario(data | self.document(form), documents.among({}))
            if call.get("do") == "save":
                name = f"{slug(playable.scenario.title or self.kind)}.toml"
                return download(name, documents.write_scenario(playable.scenario), "application/toml")
            if call.get("do") == "try":
                return self._show(form, trial=simulate(*playable, _TRIAL_GAMES, fresh_seed(), jobs=1))
            with inside("seed"):
                seed = convert(form["seed"], int) if form.get("seed") else None
            seats = playable.game.seats(playable.scenario)
            players = {seat.id: Control(None if seat.side == seats[0].side else REGULAR) for seat in seats}
            return begin(playable, Controls(players, DiceMode.named(form.get("dice", "computer"))), seed)
        except InputError as error:
            return self._show(form, 422, str(error))

    def _show(self, form: Form, status: int = 200, error: str = "", trial: object = None) -> Response:
        table = [Field("title", "Title"), Field("dice", "Dice", terms(DiceMode)), Field("seed", "Seed", hint="Any")]
        sections = [*self.sections(rulebook(in_force())), Section("At the table", table)]
        return page("xd6/short-form.html", status, setup=self, sections=sections, form=form, error=error, trial=trial)


def terms(members: Iterable[Any]) -> Choices:
    return [(member.value, member.label) for member in members]


def names(entries: Iterable[Entry]) -> Choices:
    return [(entry.name, entry.name) for entry in entries]


def given(form: Form, prefix: str, *fields: str) -> dict[str, str]:
    """Those of the fields that are filled in."""
    return {field: value for field in fields if (value := form.get(prefix + field, ""))}


def crew_choices(book: Rulebook) -> Choices:
    own = [choice for title, choices in menus(book) if title == "Your characters" for choice in choices]
    return [("", "Nobody"), (HERO, "A hero, skill 2"), *own, *names(book.npcs.values())]


def crew_member(who: str, post: str) -> dict[str, Any]:
    """One of `crew_choices`, as a scenario file writes it."""
    if who == HERO:
        return {"name": post, "skills": {skill.value: 2 for skill in _HEROS_SKILLS}}
    return {"character": Row(who).member()["design"]} if who.startswith(KEPT) else {"npc": who}
