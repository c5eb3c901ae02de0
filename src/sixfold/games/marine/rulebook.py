"""The shape of the files in `data`, which a user's house rules may overlay."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.dice.rolls import halved
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, RollTable
from sixfold.games.marine.model.figures import Rep
from sixfold.games.marine.model.terms import Armor, Attribute, Calling, Race, Weapon
from sixfold.games.marine.tables.career import CareerTables
from sixfold.games.marine.tables.carousing import CarousingTables
from sixfold.games.marine.tables.deck_plans import DeckPlan, SectionKind
from sixfold.games.marine.tables.missions import MissionsTables
from sixfold.games.marine.tables.tabletop import TabletopTables
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Names, Term, find_key

_ONE_A_FACE = Meta(min_length=6, max_length=6)
Morale = Annotated[int, Meta(ge=1, le=5)]


class MedicRule(Term):
    NONE = "none", "None"
    PLATOON = "platoon", "One to a platoon"
    SCARCE = "scarce", "One to six squads"


class Faction(Struct, frozen=True, forbid_unknown_fields=True):
    """A faction's morale, ships and customs. `house` lists the fields whose values are ours, not the book's."""

    name: str
    morale: Morale
    ships: Annotated[tuple[str, ...], _ONE_A_FACE]
    provenance: Provenance
    empire: str = ""  # the empire whose squad types, careers and medals it uses
    medics: MedicRule = MedicRule.NONE
    recovers_wounded: bool = True
    destroys_grath: bool = False
    hishen: bool = False
    house: tuple[str, ...] = ()


class Recruit(Term):
    """Where an alien in another race's squad gets its figures."""

    SAME = "same", "as rolled"
    NEW_REP = "new-rep", "with a new Rep"
    OWN_LIST = "own-list", "from its own list"


class TroopList(Struct, frozen=True, forbid_unknown_fields=True):
    """A list to roll Grunts on (pp. 19-22). `rep`, `armor` and `weapon` have an entry for each face of a die.

    `aliens` names the lists of the aliens who may turn up on a Rep die of 6.
    """

    name: str
    noun: str
    faction: str
    rep: Annotated[tuple[Rep, ...], _ONE_A_FACE]
    armor: Annotated[tuple[Armor, ...], _ONE_A_FACE]
    weapon: Annotated[tuple[Weapon, ...], _ONE_A_FACE]
    provenance: Provenance
    page: int = 0
    race: Race = Race.BASIC
    most_of_best_rep: Annotated[int, Meta(ge=0)] | None = None
    most_of_best_weapon: Annotated[int, Meta(ge=0)] | None = None
    aliens: Annotated[tuple[str, ...], Meta(max_length=6)] = ()
    aliens_join: Recruit = Recruit.SAME
    also: tuple[str, ...] = ()


class ShipClass(DeckPlan, frozen=True, dict=True, forbid_unknown_fields=True):
    thrust: int
    firepower: int
    hull: int
    detachments: Annotated[int, Meta(ge=1, le=4)]
    provenance: Provenance
    military: bool = True
    captives: bool = False
    razor: bool = False
    house: tuple[str, ...] = ()


class Contact(Term):
    NOTHING = "nothing", "Nothing"
    AMBUSH = "ambush", "An ambush by six"
    SIX = "six", "A squad of six"
    FIVE = "five", "A squad of five"
    FOUR = "four", "A squad of four"
    MEASURES = "measures", "Anti-Boarding Measures"


class Measure(Term):
    LOCK_DOWN = "lock-down", "Lock Down"
    POWER_DOWN = "power-down", "Power Down"
    SHAKE_N_BAKE = "shake-n-bake", "Shake 'n Bake"
    VENT_SECTION = "vent-section", "Depressurize the section"
    VENT_SHIP = "vent-ship", "Depressurize the ship"
    SELF_DESTRUCT = "self-destruct", "Self-Destruct"


class Explosion(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of the Self-Destruct table: the kinds of section that blow up `first`, or `otherwise` if none is left.

    An empty list of kinds means the whole ship.
    """

    first: tuple[SectionKind, ...] = ()
    otherwise: tuple[SectionKind, ...] = ()


class AttributeEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """Where the Attribute stands on the three tables (pp. 10-11), and what it does."""

    text: str
    table: Annotated[int, Meta(ge=0, le=3)] = 0
    row: Annotated[int, Meta(ge=0, le=6)] = 0


class CivilianType(Struct, frozen=True, forbid_unknown_fields=True):
    calling: Calling
    social: Annotated[int, Meta(ge=1, le=5)]

    @property
    def label(self) -> str:
        return f"{self.calling.label}, Social Standing {self.social}"


class WhoAreThey(Struct, frozen=True, forbid_unknown_fields=True):
    occupied: RollTable[CivilianType]
    elsewhere: RollTable[CivilianType]
    spaceport: RollTable[CivilianType]
    lab: RollTable[CivilianType]


class SquadTypes(Struct, frozen=True, forbid_unknown_fields=True):
    controlling: RollTable[str]
    contesting: RollTable[str]


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    boarding_contact_2: RollTable[Contact]
    boarding_contact_1: RollTable[Contact]
    measures: RollTable[Measure]
    self_destruct: RollTable[Explosion]
    captives: RollTable[int]
    drunk: RollTable[Attribute]


class Rulebook(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    factions: dict[str, Faction]
    lists: dict[str, TroopList]
    ships: dict[str, ShipClass]
    attributes: dict[Attribute, AttributeEntry]
    tables: Tables
    who: WhoAreThey
    squad_types: dict[str, SquadTypes]
    career: CareerTables
    missions: MissionsTables
    carousing: CarousingTables
    tabletop: TabletopTables
    names: dict[Race, Annotated[tuple[str, ...], Meta(min_length=1)]]

    def __post_init__(self) -> None:
        for id, faction in self.factions.items():
            with inside("factions", id, "ships"):
                _check_ids("ship", faction.ships, self.ships)
        for id, troops in self.lists.items():
            with inside("lists", id, "faction"):
                _check_ids("faction", [troops.faction], self.factions)
            with inside("lists", id, "aliens"):
                _check_ids("list", troops.aliens, self.lists)
                if len(troops.aliens) not in (0, 1, 6):
                    raise InputError("name one list, or one for each face of a die")
        for id, types in self.squad_types.items():
            with inside("squad_types", id):
                _check_ids("list", [row.result for row in types.controlling.rows + types.contesting.rows], self.lists)
        for id, ship in self.ships.items():
            with inside("ships", id):
                ship.check()

    @cached_property
    def list_names(self) -> Names[str]:
        return Names("list", ((id, (troops.name, id, *troops.also)) for id, troops in self.lists.items()))

    @cached_property
    def ship_names(self) -> Names[str]:
        return Names("ship", ((id, (ship.name, id)) for id, ship in self.ships.items()))

    @cached_property
    def attribute_at(self) -> dict[tuple[int, int], Attribute]:
        return {(entry.table, entry.row): name for name, entry in self.attributes.items() if entry.table}

    @cached_property
    def attribute_by_faces(self) -> list[list[Attribute | None]]:
        """The Attribute for each pair of dice, indexed by the table's die and then the row's, counting from 0."""
        return [[self.attribute_at.get((halved(table), row)) for row in range(1, 7)] for table in range(1, 7)]

    def faction_of(self, troops: str) -> Faction:
        return self.factions[self.lists[troops].faction]

    def detachments(self, troops: str) -> int:
        """The most Detachments that a ship of the list's faction carries (p. 40); with no list, that any ship does."""
        models = self.faction_of(troops).ships if troops else self.ships
        return max(self.ships[model].detachments for model in models)


MarineReferee = Referee[Rulebook]  # for a rule that reads the tables; the others take a plain `Referee`


def _check_ids(what: str, ids: Iterable[str], known: Mapping[str, object]) -> None:
    for id in ids:
        if id not in known:
            raise InputError(f'write this {what} as its id, "{find_key(what, id, known)}"')
