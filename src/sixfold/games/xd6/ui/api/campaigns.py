"""A campaign from outside its rules: acting for a seat, and what passes to and from the library."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from secrets import randbits
from typing import Any

import msgspec
from msgspec.structs import replace

from sixfold.api import dice
from sixfold.api.matches import add_seat, open_match
from sixfold.api.playing import Play
from sixfold.engine.match.journal import JournalLine
from sixfold.engine.match.match import Match, StaleAnswerError
from sixfold.engine.people.records import ServiceRecord
from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import OVERSEER, WATCHER
from sixfold.engine.rulings.making import rule_on
from sixfold.engine.view.drawing import Card
from sixfold.engine.view.seat_view import Decision, decision, describe, journal, service_records
from sixfold.files.library import Library
from sixfold.files.saves import SaveFile
from sixfold.games.xd6.designs.base import as_written
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.cards import present_cards
from sixfold.games.xd6.trade.company.records import Recorded, on_record
from sixfold.games.xd6.trade.company.state import REFEREE, CompanyMember
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Act, Action, Desk, command_text
from sixfold.games.xd6.trade.desk.journal import EVENING, CloseEvening, RollDice, Say, spell_roll
from sixfold.games.xd6.trade.desk.kit import built, kit_of, spell_purchase
from sixfold.games.xd6.trade.desk.menu import PartyBusiness
from sixfold.games.xd6.trade.desk.tables import RollOnTable
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.ui.api.builders import CHARACTER, design_of
from sixfold.games.xd6.ui.api.generators import sheet_of
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key
from sixfold.render.export import journal_markdown

GAME, FROM_LIBRARY = "xd6", "library:"
_RECAP_LINES = 20


class CampaignSeat:
    """A campaign as one seat knows it and acts on it."""

    def __init__(self, match: Match, seat: str) -> None:
        if not isinstance(match.now.stack.scenes[0], Campaign):
            raise InputError("this game is not an XD6 campaign")
        self._match, self.seat = match, seat

    @property
    def desk(self) -> Desk:
        """The state, read through the seat's view."""
        match = self._match
        known: Campaign = match.game.view(match.now.stack, match.seat(self.seat)).stack.scenes[0]
        return Desk(known.firm, match.game.rulebook, REFEREE if self.seat == OVERSEER.id else self.seat, known.secrets)

    @property
    def decision(self) -> Decision | None:
        """The seat's open question, such as its move in a fight."""
        return decision(self._match, self.seat)

    @property
    def modifiers(self) -> Mapping[str, int]:
        """The referee's, to each side's next roll."""
        return self._match.now.tally.nudges

    @property
    def journal(self) -> list[str]:
        return [line.text for line in journal(self._match, self.seat)]

    def actions(self) -> dict[str, Action]:
        """What the seat can do now, by key."""
        asked = self._match.now.prompts.get(self.seat)
        prompt = asked.prompt if asked else None
        if isinstance(prompt, GiveOrders):
            prompt = PartyBusiness(prompt.firm, prompt.rules).prompt
        return prompt.actions() if isinstance(prompt, Act) else {}

    def asides(self) -> dict[str, Action]:
        """What the seat can put in the journal while a scene or a question keeps it from any other action."""
        return {} if self.actions() else {kind.verb: kind(self.desk) for kind in (Say, RollDice, RollOnTable)}

    def fields(self, action: str) -> dict[str, Decision]:
        """An action's fields, with their options and defaults."""
        return {name: describe(field, name) for name, field in self._action(action).fields().items()}

    def answer(self, text: str) -> None:
        self._match.answer(self.seat, text)

    def do(self, action: str, /, **fields: object) -> None:
        """Take an action. A value such as "library:3" brings in that item of the library."""
        self.act(action, {name: _as_text(value) for name, value in fields.items()})

    def act(self, key: str, given: Mapping[str, str], token: str | None = None) -> None:
        """With a `token`, it is refused if the seat has acted since that was read."""
        match = self._match
        if aside := self.asides().get(key):
            return self._remark(aside, given)
        if token not in (None, match.token(self.seat)):
            raise StaleAnswerError("that was already done")
        key = self._action(key).key
        if key == CloseEvening.verb and "recap" not in given:
            given = {**given, "recap": self.draft_recap()}
        return self._send(key, {name: self.brought_in(name, text) for name, text in given.items()})

    def rule(self, values: Mapping[str, object], reason: str = "") -> None:
        """Edit sheets or the scene by a ruling, such as {"a1.xp": 5} or {"scene.end": "the-party-wins"}."""
        if not self.desk.is_referee:
            raise InputError("only the referee makes rulings")
        rule_on(self._match, {key: _as_text(value) for key, value in values.items()}, reason)

    def add_seat(self) -> str:
        """Add an empty seat for a player who joins late, and return its id."""
        if not self.desk.is_referee:
            raise InputError("only the referee adds a seat")
        return add_seat(self._match).id

    def cards(self) -> list[Card]:
        """The party's sheets and kit, the people met, handouts, and for the referee their notes and cast."""
        desk = self.desk
        firm, story, secrets = desk.firm, desk.firm.story, desk.secrets
        kits = [(m.person.name, ", ".join(map(spell_purchase, kit_of(m, desk.rules)))) for m in firm.crew]
        kits.append(
            ("The party's store", ", ".join([*map(spell_purchase, story.stash), *story.vehicles, *story.things]))
        )
        cards = [
            *present_cards(firm),
            Card("Kit", ("Whose", "Items"), tuple(row for row in kits if row[1])),
            Card("People met", ("Name", "Where", "Known"), tuple((e.name, e.where, e.about) for e in story.met)),
            Card("Handouts", ("Title", "Text"), tuple((note.title, note.text) for note in story.handouts)),
            Card("Secret notes", ("Title", "Text"), tuple((note.title, note.text) for note in secrets.notes)),
            Card("Your cast", ("Key", "Name", "Kind"), tuple((cast.cast_key(e), e.name, e.kind) for e in secrets.cast)),
        ]
        return [card for card in cards if card.rows]

    def records(self) -> dict[str, ServiceRecord]:
        """Service records by id, with an empty one for each of the crew who has none yet."""
        blank = {(person := on_record(member)).id: ServiceRecord(person) for member in self.desk.firm.crew}
        return blank | service_records(self._match, self.seat, [Recorded])

    def evening(self, number: int | None = None) -> str:
        """One evening's journal as Markdown, without anyone's secrets. By default, the present one."""
        number = self.desk.firm.story.evening if number is None else number
        return journal_markdown(self._match.setup.title, self._lines_of(number))

    def draft_recap(self) -> str:
        """The present evening's main lines, for the referee to rewrite."""
        lines = self._lines_of(self.desk.firm.story.evening)
        told = [line.text for line in lines if line.weight in (Weight.MAJOR, Weight.CHAPTER) and not line.effects]
        return " ".join(text[:180].rstrip(".") + "." for text in told[-_RECAP_LINES:])

    def keep_character(self, who: str) -> int:
        """Copy a hero to the library as they are now, and return the item's id. A namesake gets a new version."""
        crew = self.desk.firm.crew
        heroes = {name: each for each in crew if each.character for name in (each.person.id, each.person.name)}
        made = CHARACTER.from_data(_as_kept(heroes[find_key("hero", who, heroes)], self.desk.rules))
        namesakes = [each.id for each in Library().items(GAME, "character") if each.title == made.design.name]
        return CHARACTER.keep(made, namesakes[0] if len(namesakes) == 1 else None)

    def close(self) -> None:
        """Let go of the save file."""
        Play(self._match).close()

    def _action(self, key: str) -> Action:
        if not (actions := self.actions()):
            raise InputError(f"{self._match.seat(self.seat).title} cannot act now: a scene or a question comes first")
        return actions.get(key) or actions[find_key("action", key, actions)]

    def _send(self, key: str, given: Mapping[str, str]) -> None:
        in_port = isinstance(self._match.now.prompts[self.seat].prompt, GiveOrders)
        text = command_text(key, given)
        self._match.answer(self.seat, f"{PartyBusiness.verb} {text}" if in_port else text)

    def brought_in(self, field: str, text: str) -> str:
        if not text.startswith(FROM_LIBRARY) or field not in ("design", "foes", "others", "ship", "ally", "table"):
            return text
        with inside(field):
            item = Library().get(convert(text.removeprefix(FROM_LIBRARY), int), GAME)
            data = sheet_of(item).draft if item.kind in KINDS else as_written(design_of(item).design)
        design = msgspec.json.encode(data).decode()
        if field == "design":
            return design
        self._send(self._action(cast.BringIn.verb).key, {"design": design})
        return next(cast.cast_key(e) for e in self.desk.secrets.cast if e.design == msgspec.json.decode(design))

    def _remark(self, aside: Action, given: Mapping[str, str]) -> None:
        """In a scene the rules are busy, so words and dice go straight into the journal."""
        desk, values = aside.desk, aside.read(given)
        if isinstance(aside, RollOnTable):
            text = aside.result(Solitary(randbits(63)), values)
        elif isinstance(aside, Say):
            text = f"{desk.speaker}: {values['text']}"
        else:
            text = spell_roll(desk.speaker, values["dice"], dice.roll(values["dice"]))
        self._match.remark(*((f"In secret: {text}", (REFEREE,)) if values.get("secret") else (text,)))

    def _lines_of(self, evening: int) -> Sequence[JournalLine]:
        if not 1 <= evening <= (latest := self.desk.firm.story.evening):
            raise InputError(f"the evenings so far are 1 to {latest}")
        lines = journal(self._match, WATCHER.id)
        starts = {line.text: at for at, line in enumerate(lines) if line.weight is Weight.PART}
        return lines[starts.get(EVENING.format(evening), 0) : starts.get(EVENING.format(evening + 1))]


def campaign(game: Play | str | Path, seat: str = "referee") -> CampaignSeat:
    """A seat at a campaign that is in play or saved: the referee's, the crew's, or a character's by name."""
    match = game._match if isinstance(game, Play) else open_match(SaveFile(Path(game)))
    match.go_on()
    found = match.seat(seat).id
    if found == OVERSEER.id and REFEREE in match.now.controls.people:
        found = REFEREE
    return CampaignSeat(match, found)


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _as_kept(member: CompanyMember, rules: Rulebook) -> dict[str, Any]:
    """A design has no place for injuries, so they go in its notes."""
    person, character = member.person, member.character
    assert character
    health = ["Dead"] if person.dead else [*([person.condition] if person.prognosis else []), *person.scars]
    notes = [line for line in character.notes.splitlines() if not line.startswith("Health: ")]
    notes += [f"Health: {', '.join(health)}."] if health else []
    trained = built(replace(character, ruled_skills={}), rules).training.skills
    ruled = {
        skill: change for skill, level in trained.items() if (change := person.profile.skills.get(skill, 0) - level)
    }
    return as_written(replace(character, name=person.name, notes="\n".join(notes)[-2000:], ruled_skills=ruled))
