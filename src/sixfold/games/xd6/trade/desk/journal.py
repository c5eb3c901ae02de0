"""Writing and rolling into the journal, the referee's notes and handouts, and the end of an evening."""

from collections.abc import Iterable
from typing import Self

from sixfold.dice.expression import Rolled, roll_expression
from sixfold.dice.notation import parse
from sixfold.dice.stream import Stream
from sixfold.engine.rules.events import Weight
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.trade.company.crew import refresh_hero_points
from sixfold.games.xd6.trade.company.ledger import date
from sixfold.games.xd6.trade.company.story import Note
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, Values
from sixfold.games.xd6.trade.desk.fields import LONG_TEXT, Switch, Text
from sixfold.inputs.errors import InputError, inside

EVENING = "Evening {}"
_MOST_FACES = 30


def _needs(values: Values, name: str) -> None:
    if not values[name]:
        raise InputError("write something first", (name,))


def spell_roll(who: str, notation: str, rolled: Rolled) -> str:
    faces = f" ({', '.join(map(str, rolled.dice))})" if 1 < len(rolled.dice) <= _MOST_FACES else ""
    return f"{who} rolls {notation}: {rolled.total}{faces}."


class MaybeSecret(Action):
    group = "Journal"

    def _secrecy(self) -> Fields:
        return {"secret": Switch("In secret")} if self.desk.is_referee else {}

    def _write(self, ref: XD6Referee, values: Values, text: str, weight: Weight = Weight.PLAIN) -> None:
        if values.get("secret"):
            self.desk.whisper(ref, "In secret: {}", text)
        else:
            ref.say("{}", text, weight=weight)


class Say(MaybeSecret):
    verb, button = "say", "Write"
    label = "Write in the journal"

    def fields(self) -> Fields:
        return {"text": Text("What is said or done", most=2000), **self._secrecy()}

    def check(self, values: Values) -> None:
        _needs(values, "text")

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        text = values["text"] if self.desk.is_referee else f"{self.desk.speaker}: {values['text']}"
        self._write(ref, values, text, Weight.MAJOR if self.desk.is_referee else Weight.NOTE)


class RollDice(MaybeSecret):
    verb, button = "roll", "Roll"
    label = "Roll dice"

    def fields(self) -> Fields:
        return {"dice": Text("Dice, such as 2d6+1 (+1D)", "2d6"), **self._secrecy()}

    def check(self, values: Values) -> None:
        with inside("dice"):
            roll_expression(parse(values["dice"]), Stream(0).below)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        try:
            rolled = roll_expression(parse(values["dice"]), Stream(ref.draw(2**31)).below)
        except InputError as error:  # such as a division by a roll of nought
            self.desk.whisper(ref, "Those dice give no result: {}.", error.cause)
        else:
            self._write(ref, values, spell_roll(self.desk.speaker, values["dice"], rolled))


class WriteNote(Action):
    verb, group, button = "new-note", "Notes", "Keep it secret"
    label, detail = "Write a note", "Only you see it, until you show it. One of several lines can be rolled as a table."

    def fields(self) -> Fields:
        return {"title": Text("Title"), "text": Text("Text", most=LONG_TEXT)}

    def check(self, values: Values) -> None:
        _needs(values, "title")

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        secrets = self.desk.secrets
        secrets.made += 1
        secrets.notes.append(Note(secrets.made, values["title"], values["text"]))


class _NoteAction(Action):
    group = "Notes"

    note: Note

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        return [cls(desk, note) for note in desk.secrets.notes]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.note.id}"


class EditNote(_NoteAction):
    verb, button = "edit", "Keep it secret"

    @property
    def label(self) -> str:
        return f"Edit the note “{self.note.title}”"

    def fields(self) -> Fields:
        note = self.note
        return {
            "title": Text("Title", note.title),
            "text": Text("Text", note.text, LONG_TEXT),
            "discard": Switch("Throw this note away"),
        }

    def check(self, values: Values) -> None:
        _needs(values, "title")

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        notes = self.desk.secrets.notes
        at = notes.index(self.note)
        notes[at : at + 1] = [] if values["discard"] else [Note(self.note.id, values["title"], values["text"])]


class ShowNote(_NoteAction):
    verb = "show"

    @property
    def label(self) -> str:
        return f"Show “{self.note.title}” to the players"

    @property
    def detail(self) -> str:
        return self.note.text

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        note, handouts = self.note, self.firm.story.handouts
        self.desk.secrets.notes.remove(note)
        handouts.append(Note(len(handouts) + 1, note.title, note.text))  # its own id would count the other secrets
        ref.say("A handout, “{}”: {}", note.title, " ".join(note.text.split()), weight=Weight.MAJOR)


class CloseEvening(Action):
    verb, group = "close", "The campaign"
    label, detail = "Close the evening", "Hero Points, and whatever works once an evening, come back for the next."

    def fields(self) -> Fields:
        return {"recap": Text("The recap, which everyone reads", most=LONG_TEXT)}

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, story = self.firm, self.firm.story
        ref.say("Recap", weight=Weight.HEADING)
        for paragraph in filter(None, values["recap"].splitlines()):
            ref.say("{}", paragraph, weight=Weight.NOTE)
        where = ", ".join(filter(None, (story.place, firm.world.name)))
        ref.say("The evening ends at {} on {}, with {} in hand.", where, date(firm.hour), credits(firm.cash))
        story.evening, story.calls, story.recap = story.evening + 1, [], values["recap"]
        refresh_hero_points(firm)
        ref.chapter(EVENING, story.evening, weight=Weight.PART)
