"""The shape of `data/career.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import Provenance, RollTable
from sixfold.games.marine.model.terms import Attribute, Calling, Errand, MissionKind, Race, Rank
from sixfold.inputs.names import Term


class Empire(Term):
    """The factions that have a Home Base, and so a career (R9)."""

    GAEA_PRIME = "gaea-prime", "Gaea Prime", "Star Marines"
    HISHEN = "hishen", "Hishen Empire"
    ZHUH_ZHUH = "zhuh-zhuh", "Zhuh-Zhuh"


class EmpireEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """A faction that offers a career. `troops` is the list of its marines, and `unrest` the list of its rebels."""

    name: str
    army: str
    troops: str
    races: Annotated[tuple[Race, ...], Meta(min_length=1)]
    unrest: str
    at_war_with: Annotated[tuple[Empire, ...], Meta(min_length=6, max_length=6)]
    medals: bool
    court_martial: bool
    provenance: Provenance


class Family(Term):
    NONE = "none", "no family"
    PARENTS_3 = "parents-3", "a parent or two"
    PARENTS_4 = "parents-4", "a parent, or perhaps two"
    SIBLING = "sibling", "a sibling"
    SIBLINGS = "siblings", "up to three siblings"
    SPOUSE = "spouse", "a spouse"


class Background(Struct, frozen=True, forbid_unknown_fields=True):
    world: Annotated[int, Meta(ge=1, le=3)]
    social: int
    attribute: Attribute
    profession: str
    calling: Calling
    family: Family
    hacks: bool = False  # the profession is a skill for hacks (H76)

    @property
    def label(self) -> str:
        return f"{self.profession}, {self.attribute.label}, Class {self.world} world, {self.family.label}"


class BigEvent(Term):
    DISASTER = "disaster", "Natural Disaster"
    PIRACY = "piracy", "Piracy"
    UNREST = "unrest", "Unrest"
    WAR = "war", "War"
    OUTBREAK = "outbreak", "Outbreak"
    NONE = "none", "No call comes"


class MissionOrders(Struct, frozen=True, forbid_unknown_fields=True):
    kind: MissionKind
    errand: Errand | None = None
    rebels: bool = False  # it is fought against the faction's own rebels, whoever the campaign is against


class NextMission(MissionOrders, frozen=True, forbid_unknown_fields=True):
    """A row of a Next Mission table. If it has an `otherwise`, that replaces it when a d6 rolls over `holds_on`."""

    holds_on: int = 6
    otherwise: MissionOrders | None = None

    @property
    def label(self) -> str:
        return f"{self.kind.label}: {self.errand.label.lower()}" if self.errand else self.kind.label


class Sentence(Term):
    CLEARED = "cleared", "Cleared"
    DEMOTED = "demoted", "Reduced in rank"
    MOVED = "moved", "Reduced and sent to another unit"
    PRISON = "prison", "Prison"
    EXECUTED = "executed", "Executed"
    BUGS = "bugs", "Sent against the Bugs"


class Deal(Term):
    POLICE = "police", "A police trap"
    DOUBLE_CROSS = "double-cross", "A double-cross"
    DONE = "done", "Done deal"
    NO_BUYER = "no-buyer", "No buyer"


class Retirement(Struct, frozen=True, forbid_unknown_fields=True):
    """The retirement earned by at least this much `fame`. If `social` is 0, a die gives Social Standing 1 or 2."""

    fame: int
    text: str
    social: int = 0


class FactionRings(Struct, frozen=True, forbid_unknown_fields=True):
    primary: tuple[int, ...]
    travelled: tuple[int, ...]


Ring = Annotated[int, Meta(ge=1, le=9)]


class CareerTables(Struct, frozen=True, forbid_unknown_fields=True):
    planets: Annotated[tuple[str, ...], Meta(min_length=1)]
    given_names: Annotated[tuple[str, ...], Meta(min_length=1)]
    empires: dict[Empire, EmpireEntry]
    ranks: dict[Rank, int]
    commands: dict[Rank, str]
    ring_owners: dict[str, FactionRings]
    background: RollTable[Background]
    base_ring: dict[Empire, RollTable[Ring]]
    event_ring: dict[str, RollTable[Ring]]  # by Big Event, and for a war by the enemy (R47)
    big_event: RollTable[BigEvent]
    big_event_with_xenos: RollTable[BigEvent]
    next_mission: dict[BigEvent, RollTable[NextMission]]
    court_martial: RollTable[Sentence]
    summary_justice: RollTable[Sentence]
    recall: RollTable[BigEvent]
    shopping: RollTable[int]
    deal: RollTable[Deal]
    retirement: Annotated[tuple[Retirement, ...], Meta(min_length=1)]
