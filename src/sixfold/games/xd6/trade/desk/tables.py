"""Rolling a table into the journal: any in the rulebook, an encounter table in the cast, or the lines of a note."""

from typing import Any

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import RollTable, Row
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.basics.triage import TRIAGE
from sixfold.games.xd6.generators.reports import readable_tables
from sixfold.games.xd6.people.person import stand_in
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.trade.company.state import CREW, REFEREE
from sixfold.games.xd6.trade.company.story import Note
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, key_of
from sixfold.games.xd6.trade.desk.journal import MaybeSecret
from sixfold.inputs.errors import InputError

_TRIAGE = RollTable(TRIAGE.name, tuple(Row(str(roll), words) for roll, words in TRIAGE.rows.items()), "2d6")
_OTHER = "Harm"
_SHELVES = {
    "People": ("social", "walks_of_life"),
    "Organizations": ("organizations",),
    "Creatures": ("fauna", "features"),
    "Space and trade": ("space", "trade", "adventures"),
    "Worlds": ("worlds", "world_tags"),
    _OTHER: (),
}


def _lines(note: Note) -> list[str]:
    return [line.strip() for line in note.text.splitlines() if line.strip()]


class RollOnTable(MaybeSecret):
    verb, button = "table", "Roll"
    label, extras = "Roll on a table", ("modifier",)

    def _tables(self) -> dict[str, tuple[Option, RollTable[Any] | Note]]:
        secrets, rules = self.desk.secrets, self.rules
        found: dict[str, tuple[Option, RollTable[Any] | Note]] = {
            f"note-{note.id}": (Option(note.title, "one of its lines", group="Your notes"), note)
            for note in secrets.notes
            if len(_lines(note)) > 1
        }
        for each in (each for each in secrets.cast if each.kind == cast.TABLE):
            table = cast.sheet_of(each.design, rules).result.table.roll_table(rules)
            found[cast.cast_key(each)] = Option(each.name, table.dice, group=cast.YOURS), table
        shelf_of = {root: title for title, roots in _SHELVES.items() for root in roots}
        book = [
            (key_of(path), Option(table.name, table.dice, group=shelf_of.get(path.split(".")[0], _OTHER)), table)
            for path, table in (readable_tables(rules) | {"triage": _TRIAGE}).items()
        ]
        book.sort(key=lambda entry: (list(_SHELVES).index(entry[1].group), entry[1].label))
        return found | {key: (option, table) for key, option, table in book}

    def fields(self) -> Fields:
        offers = {key: option for key, (option, _) in self._tables().items()}
        table = Choose("Table", offers, "social-reaction", [cast.TABLE] if self.desk.is_referee else [])
        return {"table": table, "modifier": Dial("Added to the roll", -12, 12, 0), **self._secrecy()}

    def check(self, values: Values) -> None:
        _, table = self._tables()[values["table"]]
        if values["modifier"] and (isinstance(table, Note) or not table.dice.endswith("d6")):
            raise InputError("only a table that is rolled on a sum of d6 takes a modifier", ("modifier",))

    def result(self, ref: Referee, values: Values) -> str:
        (option, table), speaker = self._tables()[values["table"]], self.desk.speaker
        if isinstance(table, Note):
            return f"{speaker} rolls on {option.label}: {ref.pick(_lines(table)).rstrip('.')}."
        who = stand_in(speaker, REFEREE if self.desk.is_referee else CREW, {})
        who.player, roll = self.desk.seat, ref.roll_secretly if values.get("secret") else ref.roll
        added = [Modifier("Modifier", values["modifier"])] if values["modifier"] else []
        row = table.at(roll(table.pool(values["modifier"]), table, who, added))
        return f"{speaker} rolls on {option.label}: {row.words.rstrip('.')}. {row.detail}".strip()

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self._write(ref, values, self.result(ref, values))
