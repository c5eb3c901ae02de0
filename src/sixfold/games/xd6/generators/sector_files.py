"""Make a sector's draft from a spreadsheet or a Traveller Map file. What the file does not give is rolled."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from sixfold.games.xd6.generators.fields import Number
from sixfold.games.xd6.generators.sectors import HEXES
from sixfold.games.xd6.generators.t5_files import is_t5, read_t5
from sixfold.games.xd6.generators.t5_worlds import world_fields
from sixfold.games.xd6.generators.terms import Characteristic, Settlement, TradeClass
from sixfold.games.xd6.generators.worlds import MOST_PEOPLE
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.convert import PARAGRAPHS
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import Term
from sixfold.inputs.titles import title_of_file


class WorldRow(Struct, frozen=True):
    """A row of a sector's CSV file."""

    hex: str
    name: str = ""
    trade_class: TradeClass | None = None
    characteristic: Characteristic | None = None
    population: str = ""
    tech_age: TechAge | None = None
    settlement: Settlement | None = None
    tag_1: str = ""
    tag_2: str = ""
    notes: Annotated[str, Meta(max_length=2000), PARAGRAPHS] = ""

    def __post_init__(self) -> None:
        if self.hex.zfill(4) not in HEXES:
            raise InputError(f"{quoted(self.hex)} is not a hex; they run from 0101 to 0810", ("hex",))
        with inside("population"):
            Number("Population", lambda _: 0, most=MOST_PEOPLE).read(self.population or "0")


def sector_from_rows(rows: Sequence[WorldRow], title: str) -> dict[str, Any]:
    worlds: dict[str, dict[str, object]] = {}
    for row in rows:
        if (hex := row.hex.zfill(4)) in worlds:
            raise InputError(f"hex {hex} is listed twice")
        worlds[hex] = {name: value for name, value in structs.asdict(row).items() if value and name != "hex"}
    return _draft(title, worlds)


def sectors_from_t5(file_name: str, text: str) -> dict[str, dict[str, Any]]:
    """A draft for each subsector, by its letter; none if this is no T5 file."""
    subsectors = read_t5(file_name, text) if is_t5(text) else {}
    return {
        letter: _draft(
            f"{title_of_file(file_name)} {letter}" if len(subsectors) > 1 else title_of_file(file_name),
            {system.hex: world_fields(system) for system in systems},
        )
        for letter, systems in subsectors.items()
    }


def _draft(title: str, worlds: Mapping[str, Mapping[str, object]]) -> dict[str, Any]:
    """The given values are locked. The seed comes from the stars' hexes, so a file always gets the same rolls."""
    given = {
        f"{hex}.{name}": value.label if isinstance(value, Term) else str(value)
        for hex, fields in sorted(worlds.items())
        for name, value in fields.items()
    }
    stars = {hex: "Yes" if hex in worlds else "No" for hex in HEXES}
    return {
        "game": "xd6",
        "kind": "sector",
        "seed": zlib.crc32(repr(sorted(worlds)).encode()),
        "fields": {"name": title, **stars, **given},
        "locked": ["name", *stars, *given],
        "edited": [key for key in ("name", *given) if not key.endswith(".notes")],
    }
