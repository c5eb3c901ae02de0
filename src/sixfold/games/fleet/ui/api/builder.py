"""Fleets. Each comes as a `Build`: priced and checked, whether or not it is legal."""

from typing import Any, NamedTuple

from msgspec import structs

from sixfold.dice.stream import Stream, fresh_seed
from sixfold.engine.rules.designs import Summary, written
from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.documents import HouseRules, given_rules
from sixfold.games.fleet.fleets import at_random
from sixfold.games.fleet.fleets.cards import summarise
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.fleets.shorthand import shortened
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.games.fleet.ui.api.printing import printed_fleet
from sixfold.inputs.names import find_key
from sixfold.kit import builder
from sixfold.kit.builder import Builder, Builders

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
        return builder.fields_of(self)


def _mustered(fleet: Fleet, book: Rulebook) -> Build:
    muster = Muster(fleet, book)
    return Build(muster, summarise(muster))


FLEET: Builder[Build] = Builder(
    Fleet,
    _mustered,
    title="Fleet list",
    blurb="Hulls, weapons, aircraft and troops, checked against your race's limits as you go.",
    blank={"points": USUAL_POINTS},
    sheet=lambda made, served: printed_fleet(made.muster, served),
)
BUILDERS = Builders(FLEET, called="a StarMarines: Ships fleet")

build, from_data, export_design = FLEET.build, FLEET.from_data, BUILDERS.export_design
load_design, read_fleet = BUILDERS.load_design, BUILDERS.read_design
keep_design, open_design = BUILDERS.keep_design, BUILDERS.open_design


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
    return FLEET.checked(structs.replace(shortened(fleet, book), rules=dict(overrides)))


def rulebook(overrides: Overrides | None = None) -> Rulebook:
    book: Rulebook = builder.rulebook(GAME, overrides)
    return book
