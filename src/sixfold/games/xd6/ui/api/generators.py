"""Sectors, worlds, encounters and creatures. Each comes as a `Sheet`, which can be rerolled, locked and edited."""

from typing import Any

from sixfold.dice.stream import fresh_seed
from sixfold.engine.registry import load_game
from sixfold.engine.rules.rulebook import Overrides
from sixfold.files import documents
from sixfold.files.library import Item, Library, Work
from sixfold.games.xd6.generators import drafts, travel
from sixfold.games.xd6.generators.drafts import Draft, Sheet
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.generators.reports import sheet_report
from sixfold.games.xd6.generators.sectors import Sector
from sixfold.games.xd6.generators.social import locale_settings
from sixfold.games.xd6.generators.tables import Setting
from sixfold.games.xd6.generators.travel import Leg, Route
from sixfold.games.xd6.generators.worlds import World
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside

GAME = "xd6"
STANDARD_DRIVE = "late-space"
HouseRules = documents.HouseRules


def generate(
    kind: str, seed: int | None = None, *, on: World | None = None, rules: HouseRules = None, **fields: object
) -> Sheet[Any]:
    """Roll a generator. `on` applies a world's modifiers, `rules` is a house-rules file, and `fields` are edits."""
    overrides = house_rules(rules)
    with inside("seed"):
        seed = fresh_seed() if seed is None else convert(seed, int)
    sheet = drafts.generate(setting(overrides), kind, seed, overrides)
    return (placed(sheet, on) if on else sheet).edit(fields)


def sector(seed: int | None = None, *, rules: HouseRules = None, **fields: object) -> Sheet[Sector]:
    """Roll a sector. Its settings are `density`, `region` and `average_tech`."""
    return generate("sector", seed, on=None, rules=rules, **fields)


def reach(sheet: Sheet[Sector], start: str, drive: str = STANDARD_DRIVE) -> list[Leg]:
    """Every single transit from a world, given by its hex or its name."""
    engine = sheet.book.space.drives[travel.drive_age(sheet.book, drive)]
    return travel.in_reach(sheet.result, sheet.result.world(start), engine)


def route(sheet: Sheet[Sector], start: str, end: str, drive: str = STANDARD_DRIVE) -> Route | None:
    """The fastest way between two worlds, or None if the drive cannot bridge a gap."""
    engine = sheet.book.space.drives[travel.drive_age(sheet.book, drive)]
    return travel.fastest_route(sheet.result, sheet.result.world(start), sheet.result.world(end), engine)


def keep_sheet(sheet: Sheet[Any], id: int | None = None) -> int:
    """Put a sheet in the library, in place of item `id` if one is given. Returns its id."""
    return (Library().add(as_work(sheet)) if id is None else Library().update(id, as_work(sheet))).id


def open_sheet(id: int) -> Sheet[Any]:
    """A sheet from the library."""
    return sheet_of(Library().get(id, GAME))


def sheet_of(item: Item) -> Sheet[Any]:
    if item.kind not in KINDS:
        raise InputError(f"is a {item.kind}, which no generator makes", place=f"library item {item.id}")
    draft = item.read(Draft)
    return drafts.reopen(setting(draft.rules), draft)


def as_work(sheet: Sheet[Any]) -> Work:
    report = sheet_report(sheet)
    return Work(GAME, sheet.kind.id, sheet.title, report.fields, sheet.summary, report.cards)


def placed(sheet: Sheet[Any], world: World) -> Sheet[Any]:
    if "world" not in sheet.lines:
        raise InputError(f"a {sheet.kind.id} cannot be rolled on a world")
    settings = locale_settings(world)
    if terrain := sheet.book.fauna.terrains.get(world.characteristic):  # an Ocean or Desert world is all one terrain
        settings["terrain"] = terrain.name
    return sheet.edit({key: text for key, text in settings.items() if key in sheet.lines})


def house_rules(rules: HouseRules) -> Overrides:
    return documents.given_rules(rules, GAME)


def setting(overrides: Overrides | None = None) -> Setting:
    book: Setting = load_game(GAME, overrides).rulebook
    return book
