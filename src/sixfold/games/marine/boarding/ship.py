"""A ship under attack: the state of each section, and the ways between them."""

from collections.abc import Callable, Collection

from msgspec import Struct

from sixfold.dice.rolls import D6
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Roller
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.rulebook import Faction, MarineReferee, Rulebook
from sixfold.games.marine.tables.deck_plans import BRIDGE, DeckPlan, SectionKind

_WHICH_SHIP = Source("Which ship", 37)


class ShipSection(Struct, omit_defaults=True):
    kind: SectionKind
    doors: list[str]
    visited: bool = False
    lock: int = 0  # turns of work needed to open it
    dark: bool = False
    vacuum: bool = False
    exploded: bool = False
    searched: bool = False  # for an escape pod
    defenders: list[Figure] = []
    captives: list[Figure] = []

    def admits(self, figures: Collection[Figure]) -> bool:
        return not self.exploded and (not self.vacuum or all(figure.survives_vacuum for figure in figures))


class ShipInterior(Struct):
    model: str
    sections: dict[str, ShipSection]
    entries: list[str] = []  # where boarders came in, and so can get out

    @classmethod
    def of(cls, rulebook: Rulebook, model: str) -> "ShipInterior":
        return cls.from_plan(rulebook.ships[model], model)

    @classmethod
    def from_plan(cls, plan: DeckPlan, model: str = "") -> "ShipInterior":
        return cls(model, {id: ShipSection(part.kind, plan.neighbours[id]) for id, part in plan.sections.items()})

    def name(self, id: str) -> str:
        return "the Bridge" if id == BRIDGE else f"{self.sections[id].kind.label} {id}"

    def route(
        self, start: str, goals: Collection[str], passable: Callable[[ShipSection], bool] = lambda _: True
    ) -> list[str] | None:
        """The sections to walk through to the nearest goal, taking the lowest number where ways are equal."""
        routes: dict[str, list[str]] = {start: []}
        for id in (reached := [start]):
            if id in goals:
                return routes[id]
            for door in self.sections[id].doors:
                if door not in routes and not self.sections[door].exploded and passable(self.sections[door]):
                    routes[door] = [*routes[id], door]
                    reached.append(door)
        return None

    def towards_bridge(self, start: str, figures: Collection[Figure] = ()) -> str | None:
        """The next section on a way that these figures can survive."""
        return self.towards(start, [BRIDGE], figures)

    def towards(self, start: str, goals: Collection[str], figures: Collection[Figure]) -> str | None:
        return next(iter(self.route(start, goals, lambda section: section.admits(figures)) or ()), None)

    def way_back(self, start: str, goals: Collection[str], figures: Collection[Figure]) -> str | None:
        """The next section for figures who fall back. They cannot pass sealed doors."""
        around = self.route(start, goals, lambda section: not section.lock and section.admits(figures))
        to = around[0] if around else self.towards(start, goals, figures)
        return None if to is None or self.sections[to].lock else to

    def moves_to_bridge(self, start: str) -> int:
        route = self.route(start, [BRIDGE])
        return len(self.sections) if route is None else len(route)

    def conditions(self, id: str, base: Conditions) -> Conditions:
        section = self.sections[id]
        return Conditions(base.options, base.zero_g, base.dark or section.dark, base.vacuum or section.vacuum, True)


def roll_model(ref: MarineReferee, faction: Faction, owner: Roller) -> str:
    varies = len(set(faction.ships)) > 1
    return faction.ships[ref.roll(D6, _WHICH_SHIP, owner) - 1 if varies else 0]


def roll_ship(ref: MarineReferee, model: str, faction: Faction, owner: Roller) -> ShipInterior:
    """Set up a ship of the class `model`. If that is empty, roll one of the faction's classes (p. 37)."""
    model = model or roll_model(ref, faction, owner)
    ref.say("The {} are aboard a {}-class ship.", owner, ref.rulebook.ships[model], weight=Weight.MAJOR)
    return ShipInterior.of(ref.rulebook, model)
