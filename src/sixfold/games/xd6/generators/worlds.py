"""World generation (Worlds)."""

from collections.abc import Collection
from dataclasses import replace

from msgspec import Struct

from sixfold.dice.rolls import total
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, RollTable, Source
from sixfold.games.xd6.generators.fields import (
    Lookup,
    Notes,
    Number,
    OneOf,
    Words,
    extra_dice,
    labelled,
    setting,
    term_from,
)
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import name_field
from sixfold.games.xd6.generators.tables import Described, Setting, WorldTables
from sixfold.games.xd6.generators.terms import Characteristic, Settlement, TradeClass
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.names import fold

_ROLLED_AGES = tuple(TechAge)[TechAge.EARLY_PRIMITIVE.order : TechAge.COSMIC.order]
_PRIMITIVE = (TechAge.EARLY_PRIMITIVE, TechAge.LATE_PRIMITIVE)  # Agricultural by default
MOST_PEOPLE = 10**16  # more than any Traveller profile gives
_POPULATION = Source("Population")


class World(Struct, frozen=True, kw_only=True):
    hex: str = ""
    name: str
    trade_class: TradeClass
    characteristic: Characteristic
    population: int
    tech_age: TechAge
    settlement: Settlement
    tags: tuple[str, ...]
    notes: str = ""


def roll_world(
    form: Form, region: Settlement | None = None, average: TechAge | None = None, taken: Collection[str] = ()
) -> World:
    """A known `region` sways the Trade Class; otherwise settlement follows from it. `taken` are names in use."""
    tables = form.book.worlds
    name = form.fill("name", name_field(taken))
    known = region and form.fill("settlement", _settlement(tables, region, f"{region.label} region"))
    classes = _trade_class(tables, known)
    trade_class, characteristic, population = _economy(form, classes, known)
    tech_age = form.fill("tech_age", _tech_age(tables, average, population > 0 and known is not Settlement.UNEXPLORED))
    if tech_age in _PRIMITIVE and trade_class is not TradeClass.AGRICULTURAL and form.just_rolled("trade_class"):
        farms = replace(classes, rule=lambda _: TradeClass.AGRICULTURAL)
        trade_class, characteristic, population = _economy(form, farms, known)
    first = form.fill("tag_1", _tag(form.book, "First tag", form.book.world_tags.first))
    second = form.fill("tag_2", _tag(form.book, "Second tag", form.book.world_tags.second))
    implied = Settlement.SETTLED if tables.classes[trade_class].population.dice else Settlement.FRONTIER
    settlement = known or form.fill("settlement", _settlement(tables, implied, "From the Trade Class", trade_class))
    show_context(form, trade_class, settlement)
    return World(
        hex=form.group,
        name=name,
        trade_class=trade_class,
        characteristic=characteristic,
        population=population,
        tech_age=tech_age,
        settlement=settlement,
        tags=(first, second),
        notes=form.fill("notes", Notes()),
    )


def _economy(
    form: Form, classes: OneOf[TradeClass], known: Settlement | None
) -> tuple[TradeClass, Characteristic, int]:
    """Fill the Trade Class and the two fields that follow from it."""
    tables, trade_class = form.book.worlds, form.fill("trade_class", classes)
    lookup = Lookup(tables.classes[trade_class].characteristic)
    field = term_from("Characteristic", lookup, Characteristic, tables.characteristics.__getitem__)
    characteristic = form.fill("characteristic", field)
    return trade_class, characteristic, form.fill("population", _population(tables, trade_class, known))


def lone_world(form: Form) -> World:
    region = form.fill("region", setting("Region", {"Unknown": None, **labelled(Settlement)}, None))
    return roll_world(form, region, average_age(form))


def average_age(form: Form) -> TechAge | None:
    ages = {"Random": None, **{age.label: age for age in _ROLLED_AGES}}
    return form.fill("average_tech", setting("Average Tech Age", ages, None))


def show_context(form: Form, trade_class: TradeClass, settlement: Settlement) -> None:
    """Add the book's note on this Trade Class at this settlement level. It has notes for 28 of the 40 pairs."""
    for context in form.book.worlds.contexts.values():
        if context.trade_class is trade_class and settlement in context.settlements:
            form.show("Context", context.text, provenance=context.provenance)


def tag_names(book: Setting) -> list[str]:
    return sorted(tag.name for tag in _tags(book))


def _tags(book: Setting) -> list[Described]:
    return [row.result for table in (book.world_tags.first, book.world_tags.second) for row in table.rows]


def _settlement(
    tables: WorldTables, level: Settlement, how: str, implied_by: TradeClass | None = None
) -> OneOf[Settlement]:
    return OneOf(
        "Settlement",
        lambda _: level,
        labelled(Settlement),
        how=f"{how}, {implied_by.label}" if implied_by else how,
        provenance=Provenance.HOUSE if implied_by else Provenance.PRINTED,
        explain=lambda settlement: tables.settlements[settlement].text,
    )


def _trade_class(tables: WorldTables, known: Settlement | None) -> OneOf[TradeClass]:
    table = tables.unexplored_trade_class if known is Settlement.UNEXPLORED else tables.trade_class
    lookup = Lookup(table, [extra_dice(known.label, tables.settlements[known].dice)] if known else [])
    return term_from("Trade Class", lookup, TradeClass, lambda trade_class: tables.classes[trade_class].text)


def _population(tables: WorldTables, trade_class: TradeClass, known: Settlement | None) -> Number:
    people = tables.classes[trade_class].population
    if not people.dice or known is Settlement.UNEXPLORED:
        return Number("Population", lambda _: 0, most=MOST_PEOPLE, how="Nobody has settled here")
    dice = total(people.dice, people.plus)
    how = f"({dice.label}) × {people.times:,}" if people.plus else f"{dice.label} × {people.times:,}"
    return Number(
        "Population", lambda ref: max(0, ref.roll(dice, _POPULATION)) * people.times, most=MOST_PEOPLE, how=how
    )


class _TechAge(OneOf[TechAge]):
    table: RollTable[TechAge] | None = None

    def source(self, value: TechAge) -> Provenance:
        rows = self.table.rows if self.table else ()
        return next((row.provenance for row in rows if row.result is value), None) or self.provenance


def _tech_age(tables: WorldTables, average: TechAge | None, inhabited: bool) -> OneOf[TechAge]:
    ages = labelled(TechAge)
    if not inhabited:
        return OneOf("Tech Age", lambda _: TechAge.NONE, ages, how="Empty or unexplored")
    if average is None:
        lookup = Lookup(tables.random_tech)
        field = _TechAge("Tech Age", lookup, ages, how=str(lookup), provenance=lookup.table.provenance)
        field.table = lookup.table
        return field
    steps, start = Lookup(tables.average_tech), _ROLLED_AGES.index(average)

    def near_average(ref: Referee) -> TechAge:
        return _ROLLED_AGES[min(max(start + steps(ref), 0), len(_ROLLED_AGES) - 1)]

    return OneOf("Tech Age", near_average, ages, how=f"{steps}, {average.label}", provenance=steps.table.provenance)


def _tag(book: Setting, label: str, table: RollTable[Described]) -> Words:
    def explain(name: str) -> str:
        tags = _tags(book)
        known = next((tag for tag in tags if tag.name == name), None)
        return known.text if known else next((tag.text for tag in tags if fold(tag.name) == fold(name)), "")

    lookup = Lookup(table)
    return Words(
        label,
        lambda ref: lookup(ref).name,
        lambda: tag_names(book),
        how=str(lookup),
        provenance=table.provenance,
        explain=explain,
    )
