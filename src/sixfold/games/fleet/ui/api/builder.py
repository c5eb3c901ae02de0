"""Fleets. Each comes as a `Build`: priced and checked, whether or not it is legal."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from sixfold.api import designs
from sixfold.dice.stream import Stream, fresh_seed
from sixfold.engine.rules.designs import Summary, written
from sixfold.engine.rules.rulebook import Overrides, overlay
from sixfold.files.documents import HouseRules, among, given_rules
from sixfold.files.library import Item, Library
from sixfold.files.text import TextFile, read_text
from sixfold.games.fleet.fleets import at_random
from sixfold.games.fleet.fleets.cards import summarise
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.fleets.shorthand import shortened
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.games.fleet.ui.api.printing import printed_fleet
from sixfold.inputs.convert import convert, field_names
from sixfold.inputs.names import find_key

GAME = KIND = "fleet"
USUAL_POINTS = 150
ROLES = ("battle", "invasion", "garrison")


class Build(NamedTuple):
    muster: Muster
    summary: Summary

    @property
    def design(self) -> Fleet:
        return self.muster.fleet

    @property
    def legal(self) -> bool:
        return self.summary.legal

    @property
    def cost(self) -> int:
        return self.muster.cost

    @property
    def as_written(self) -> dict[str, Any]:
        """What its file holds."""
        return {"game": GAME, "kind": KIND, **written(self.design), "race": self.muster.race_name}

    @property
    def fields(self) -> dict[str, Any]:
        """What `sixfold check --json` prints, with the fleet itself under "design"."""
        return designs.fields(self.summary, self.as_written)


def build(start: Build | None = None, /, *, rules: HouseRules = None, **choices: object) -> Build:
    """Build a fleet from the fields of its file. They replace those of `start`."""
    data = start.as_written if start else {}
    data |= {field_names(Fleet).find(field).name: value for field, value in choices.items()}
    return from_data(data | {"rules": overlay(data.get("rules", {}), given_rules(rules, GAME), mark=False)})


def random_fleet(
    points: int = USUAL_POINTS, race: str = "", seed: int | None = None, role: str = "", *, rules: HouseRules = None
) -> Build:
    """A legal fleet for a "battle", an "invasion" or a "garrison". A race with no ships gets a garrison."""
    overrides, rng = given_rules(rules, GAME), Stream(fresh_seed() if seed is None else seed, "fleet")
    book = rulebook(overrides)
    race = key_of("race", book.races, race or Fleet().race)
    role = find_key("role", role or ("battle" if book.ships_of(race) else "garrison"), ROLES)
    if role == "garrison":
        fleet = at_random.random_garrison(book, race, points, rng)
    else:
        fleet = at_random.random_fleet(book, race, points, rng, invading=role == "invasion")
    return _worked_out(structs.replace(shortened(fleet, book), rules=dict(overrides)))


def load_design(path: str | Path) -> Build:
    return read_fleet(read_text(Path(path)))


def export_design(made: Build, format: str) -> str:
    """As "toml", "markdown", "json", or "html" for cards and counters to print."""
    return designs.export(made, format, lambda: printed_fleet(made.muster))


def keep_design(made: Build, id: int | None = None, revision: int | None = None) -> int:
    """Put a fleet in the library, in place of item `id` if one is given. Returns its id."""
    return designs.keep(made, id, revision)


def open_design(id: int) -> Build:
    """A fleet from the library."""
    return fleet_of(Library().get(id, GAME, KIND))


def fleet_of(item: Item) -> Build:
    return from_data(designs.kept_design(item, [KIND]))


def read_fleet(file: TextFile) -> Build:
    return designs.read(file, among({}), Fleet, "a StarMarines: Ships fleet", _worked_out)


def from_data(data: Mapping[str, Any]) -> Build:
    return _worked_out(structs.replace(convert(data, Fleet), game=GAME, kind=KIND))


def _worked_out(fleet: Fleet) -> Build:
    muster = Muster(fleet, rulebook(fleet.rules))
    return Build(muster, summarise(muster))


def rulebook(overrides: Overrides | None = None) -> Rulebook:
    book: Rulebook = designs.rulebook(GAME, overrides)
    return book
