"""Sheets and the generators' own data, as tables for people and fields for scripts."""

from typing import Any

import msgspec
from msgspec.structs import replace

from sixfold.engine.rules.game import Report
from sixfold.engine.rules.tables import RollTable, tables_by_path
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.generators.drafts import Group, Sheet
from sixfold.games.xd6.generators.kinds import Wilderness
from sixfold.games.xd6.generators.sectors import HEXES, Sector
from sixfold.games.xd6.generators.tables import Described, Pools, Setting

SECTOR_COLUMNS = (
    "Hex",
    "Name",
    "Trade Class",
    "Characteristic",
    "Population",
    "Tech Age",
    "Settlement",
    "Tag 1",
    "Tag 2",
)


def sheet_report(sheet: Sheet[Any]) -> Report:
    """A sheet's report. Its JSON holds both the result and the draft, so it can also be opened again as a sheet."""
    result = sheet.result
    groups = [group for group in sheet.groups.values() if not (group.key and isinstance(result, Sector))]
    cards = [group_card(sheet, group) for group in groups]
    if isinstance(result, Sector):
        rows = [tuple(f"{cell:,}" if isinstance(cell, int) else cell for cell in row) for row in sector_rows(result)]
        cards.append(Card("Worlds", SECTOR_COLUMNS, tuple(row[:-1] for row in rows)))
        if notes := tuple((world.hex, world.name, world.notes) for world in result.worlds if world.notes):
            cards.append(Card("Notes", ("Hex", "Name", "Notes"), notes))
    elif isinstance(result, Wilderness):
        table = result.table.roll_table(sheet.book)
        lines = tuple((row.roll, row.words, row.detail) for row in table.rows)
        cards.insert(1, Card(sheet.title, (table.dice, "Creature or event", "In brief"), lines))
    draft = msgspec.to_builtins(sheet.draft)
    head = {"game": draft["game"], "kind": draft["kind"], "seed": draft["seed"], "title": sheet.title}
    return Report(sheet.title, cards, head | (msgspec.to_builtins(result) or {}) | draft)


def group_card(sheet: Sheet[Any], group: Group) -> Card:
    lines = (line for line in group.lines if line.text and line.key not in HEXES)
    rows = tuple((line.label, line.text, line.note, sheet.source(line)) for line in lines)
    return Card(group.title or sheet.kind.title, ("Field", "Result", "Meaning", "Source"), rows)


def terminal_cards(sheet: Sheet[Any]) -> list[Card]:
    """Narrow enough for 80 columns, and with the keys that commands take."""
    if isinstance(sheet.result, Sector):
        rows = tuple(
            (
                world.hex,
                f"{world.name}\n{world.settlement.label}",
                f"{world.trade_class.label}\n{world.characteristic.label}",
                f"{world.population:,}\n{world.tech_age.label}",
                "\n".join(world.tags),
            )
            for world in sheet.result.worlds
        )
        return [Card("Worlds", ("Hex", "World", "Class, surface", "People, tech", "Tags"), rows)]
    return [
        Card(
            group.title or sheet.kind.title,
            ("Field", "Result", "Source"),
            tuple(
                (
                    line.key or line.label.lower(),
                    f"{line.text}\n{line.note}".strip(),
                    sheet.source(line) + (", locked" if line.key in sheet.draft.locked else ""),
                )
                for line in group.lines
                if line.text
            ),
        )
        for group in sheet.groups.values()
    ]


def sector_rows(sector: Sector) -> list[tuple[str | int, ...]]:
    """Under `SECTOR_COLUMNS`, with one more column for what the referee wrote."""
    return [
        (
            world.hex,
            world.name,
            world.trade_class.label,
            world.characteristic.label,
            world.population,
            world.tech_age.label,
            world.settlement.label,
            *world.tags,
            world.notes,
        )
        for world in sector.worlds
    ]


def readable_tables(book: Setting) -> dict[str, RollTable[Any]]:
    """Every roll table in a rulebook, by its path in the data, with ids and dice pools put into words."""
    tables = dict(tables_by_path(book))
    for id, table in (("features.traits", book.features.traits), ("features.abilities", book.features.abilities)):
        rows = tuple(replace(row, result=book.features.entries[row.result]) for row in table.rows)
        tables[id] = replace(table, rows=rows)
    for id in ("fauna.niche", "fauna.size"):
        rows = tuple(replace(row, result=Described(name=row.words, text=_pools(row.result))) for row in tables[id].rows)
        tables[id] = replace(tables[id], rows=rows)
    return tables


def table_card(table: RollTable[Any]) -> Card:
    card = table.card()
    if not any(row.detail for row in table.rows):
        return card
    rows = tuple(
        (roll, words, row.detail, source) for (roll, words, source), row in zip(card.rows, table.rows, strict=True)
    )
    return Card(card.title, (table.dice, "Result", "Meaning", "Source"), rows)


def reference(book: Setting) -> list[Card]:
    drives = tuple(
        (
            age.label,
            str(drive.parsecs),
            f"{drive.days_a_parsec} a parsec" if drive.days_a_parsec else str(drive.days),
            str(drive.recharge),
            drive.provenance.value,
        )
        for age, drive in book.space.drives.items()
    )
    terrains = tuple(
        (land.name, land.text, f"{land.niche:+}D", f"{land.size:+}D", land.provenance.value)
        for land in book.fauna.terrains.values()
    )
    return [
        Card("FTL drives", ("Tech Age", "Parsecs", "Days in transit", "Days to recharge", "Source"), drives),
        Card("Terrains", ("Terrain", "Description", "Niche", "Size", "Source"), terrains),
        *map(table_card, readable_tables(book).values()),
    ]


def _pools(pools: Pools) -> str:
    return f"Dice: number {pools.number}, Stamina {pools.stamina}, armor {pools.armor}, damage {pools.damage}."
