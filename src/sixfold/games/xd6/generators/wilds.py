"""Encounter tables for a terrain, and meeting what is on them (Xenofauna Encounters)."""

from msgspec import Struct, structs

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, RollTable, Row, Source
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.generators.creatures import Creature, Habitat, roll_creature
from sixfold.games.xd6.generators.fields import FromTable, Lookup, Number, OneOf, YesNo, happens, level, setting
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.reactions import react
from sixfold.games.xd6.generators.tables import Described, Happening, Motive, Setting
from sixfold.games.xd6.generators.terms import Attitude, Niche, Slot

_CHANCE = 3  # in 6, every twelve hours


class Sighting(Struct, frozen=True):
    """An encounter with a creature. `creature` includes any changes that the `reason` makes to it."""

    creature: Creature
    reason: Motive
    number: int
    attitude: Attitude | None = None


class Line(Struct, frozen=True):
    """A row of an encounter table: a creature and what it is likely to be doing, or else an event."""

    roll: str
    creature: Creature | None = None
    reason: Motive | None = None
    event: Happening | None = None

    @property
    def name(self) -> str:
        return next(entry.name for entry in (self.creature, self.event) if entry)

    @property
    def met(self) -> Creature | None:
        return as_met(self.creature, self.reason) if self.creature and self.reason else self.creature


class EncounterTable(Struct, frozen=True):
    name: str
    terrain: str
    dice: str
    lines: tuple[Line, ...]

    def roll_table(self, book: Setting) -> RollTable[Described]:
        rows = tuple(Row(line.roll, Described(name=line.name, text=_describe(line, book))) for line in self.lines)
        return RollTable(self.name, rows, self.dice, provenance=Provenance.HOUSE)


def chosen_habitat(form: Form) -> Habitat:
    terrains = form.book.fauna.terrains
    options = {terrain.name: id for id, terrain in terrains.items()}
    terrain = form.fill("terrain", setting("Terrain", options, "mixed", lambda id: terrains[id].text))
    return Habitat(terrain, form.fill("size_dice", level("Extra size dice", 0, -2, 2)))


def as_met(creature: Creature, reason: Motive) -> Creature:
    """The creature with the armor and damage that its reason for appearing, such as Rogue Bull, gives it."""
    damage = pool(creature.damage)
    changed = str(damage._replace(plus=damage.plus + reason.damage))
    return structs.replace(creature, armor=max(creature.armor + reason.armor, 0), damage=changed)


def sight(form: Form, creature: Creature) -> Sighting:
    """Roll why a creature is met, and how many of it there are."""
    reason = _reason(form)
    if reason.armor or reason.damage:
        creature = as_met(creature, reason)
        form.show("This one has", f"Armor {creature.armor}, damage {creature.damage}")
    appearing = pool(creature.number)

    def count(ref: Referee) -> int:
        if reason.numbers:
            return ref.pick(reason.numbers)
        rolled = ref.roll(appearing.roll(), Source("Number appearing")) if appearing.dice else appearing.plus
        return 1 if reason.alone else max(1, rolled * creature.number_times)

    how = "Alone, for this reason" if reason.alone else " or ".join(map(str, reason.numbers)) or creature.appearing
    met = form.fill("count", Number("Number met", count, least=1, how=how))
    return Sighting(creature, reason, met, react(form, form.book.social.reaction, animal=True).attitude)


def encounter_table(form: Form, habitat: Habitat, layout: str = "bell") -> EncounterTable:
    fauna, lines = form.book.fauna, list[Line]()
    terrain = fauna.terrains[habitat.terrain].name
    for row in fauna.layouts[layout].rows:
        part = form.part(row.roll, f"Roll {row.roll}: {row.words}")
        if row.result is Slot.EVENT:
            events = Lookup(fauna.event, allowed=lambda event: habitat.terrain not in event.not_in)
            events.limit = f"as suits {terrain} (house)"
            lines.append(Line(row.roll, event=part.fill("event", FromTable("Event", events)).result))
        else:
            creature = roll_creature(part, habitat, Niche(row.result.value), [line.name for line in lines])
            lines.append(Line(row.roll, creature, _reason(part)))
    return EncounterTable(f"{terrain} encounters", habitat.terrain, fauna.layouts[layout].dice, tuple(lines))


def anything_met(book: Setting, terrain: str) -> YesNo:
    """The check for an encounter: 3 in 6, or by house rule 1 more or less as the terrain's Niche dice are + or -."""
    lushness = book.fauna.terrains[terrain].niche
    return happens("Anything met", _CHANCE + (lushness > 0) - (lushness < 0), Provenance.HOUSE)


def half_day(form: Form, table: EncounterTable) -> Sighting | Happening | None:
    """Twelve hours in the wild."""
    if not form.fill("met", anything_met(form.book, table.terrain)):
        return None
    lookup = Lookup(table.roll_table(form.book))
    lines = {line.roll: line for line in table.lines}
    field = OneOf("Roll", lambda ref: lines[lookup.row(ref).roll], lines, how=table.dice)
    line = form.fill("roll", field)
    form.show("Met", line.name, _describe(structs.replace(line, reason=None), form.book))  # `sight` rolls its own
    return sight(form, line.creature) if line.creature else line.event


def _reason(form: Form) -> Motive:
    return form.fill("reason", FromTable("Reason", Lookup(form.book.fauna.reason))).result


def _describe(line: Line, book: Setting) -> str:
    if (beast := line.met) is None:
        return line.event.text if line.event else ""
    pierces = f", ignoring {beast.piercing} armor" if beast.piercing else ""
    features = ", ".join(book.features.entries[id].name for id in beast.features)
    reason = f" Reason: {line.reason.name}" if line.reason else ""
    return (
        f"{beast.size} {beast.niche.value}, {beast.appearing} appearing. Stamina {beast.stamina}, armor {beast.armor}, "
        f"damage {beast.damage}{pierces}. {beast.skill_list}. {features}.{reason}"
    )
