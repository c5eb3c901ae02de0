"""The shape of the generators' data."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import Provenance, RollTable
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.generators.terms import (
    Attitude,
    Characteristic,
    Density,
    Law,
    Niche,
    Settlement,
    Slot,
    Stance,
    TradeClass,
)
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key

Shift = Annotated[int, Meta(ge=-4, le=4)]
Few = Annotated[int, Meta(ge=0, le=12)]
Days = Annotated[int, Meta(ge=0, le=1000)]
Letters = Annotated[tuple[str, ...], Meta(min_length=1)]


class Data(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Described(Data, frozen=True, kw_only=True):
    name: str
    text: str = ""


class Level(Data, frozen=True):
    text: str
    dice: Shift
    street: tuple[Shift, ...]
    provenance: Provenance


class Population(Data, frozen=True):
    dice: Few = 0
    plus: Annotated[int, Meta(ge=-72, le=72)] = 0
    times: Annotated[int, Meta(ge=0, le=10**10)] = 0


class Economy(Data, frozen=True):
    text: str
    population: Population
    characteristic: RollTable[Characteristic]
    traffic: Shift
    street: tuple[Shift, ...]
    provenance: Provenance


class Context(Data, frozen=True):
    trade_class: TradeClass
    settlements: tuple[Settlement, ...]
    text: str
    provenance: Provenance


class WorldTables(Data, frozen=True):
    densities: dict[Density, Annotated[int, Meta(ge=0, le=6)]]
    settlements: dict[Settlement, Level]
    trade_class: RollTable[TradeClass]
    unexplored_trade_class: RollTable[TradeClass]
    classes: dict[TradeClass, Economy]
    characteristics: dict[Characteristic, str]
    random_tech: RollTable[TechAge]
    average_tech: RollTable[int]
    contexts: dict[str, Context]


class TagTables(Data, frozen=True):
    first: RollTable[Described]
    second: RollTable[Described]


class Syllables(Data, frozen=True):
    """A name is an opening, up to two middles and an ending, with a vowel between each pair."""

    openings: Letters
    vowels: Letters
    middles: Letters
    endings: Letters
    avoided: tuple[str, ...]


class Reaction(Data, frozen=True):
    attitude: Attitude
    text: str
    boards: bool = False  # what a patrol ship does

    @property
    def name(self) -> str:
        return self.attitude.label


class SocialTable(RollTable[str], frozen=True, kw_only=True):
    label: str
    leads: dict[str, tuple[str, ...]] = {}
    then: tuple[str, ...] = ()


class SocialTables(Data, frozen=True):
    strict_tags: tuple[str, ...]
    legal: dict[Settlement, RollTable[Law]]
    reaction: RollTable[Reaction]
    tables: dict[str, SocialTable]


class Drive(Data, frozen=True):
    parsecs: Annotated[int, Meta(ge=1, le=50)]
    recharge: Days
    provenance: Provenance
    days: Days = 0
    days_a_parsec: Days = 0

    def transit(self, parsecs: int) -> int:
        return self.days + self.days_a_parsec * parsecs


class Contact(Data, frozen=True):
    ship: str = ""
    stance: Stance | None = None


class Vessel(Described, frozen=True, kw_only=True):
    provenance: Provenance
    design: str = ""
    hull: str = ""


class SpaceTables(Data, frozen=True):
    drives: dict[TechAge, Drive]
    encounters: dict[Settlement, RollTable[Contact]]
    vessels: dict[str, Vessel]
    stances: dict[Stance, str]
    reaction: RollTable[Reaction]

    def __post_init__(self) -> None:
        for settlement, table in self.encounters.items():
            with inside("encounters", settlement.value):
                _check_ids("ship", filter(None, (row.result.ship for row in table.rows)), self.vessels)


class Terrain(Described, frozen=True, kw_only=True):
    niche: Shift
    size: Shift
    provenance: Provenance


class Pools(Data, frozen=True, kw_only=True):
    """Numbers of d6, not advantage dice. A creature rolls those of its size plus those of its niche."""

    number: Annotated[int, Meta(ge=-12, le=12)]
    stamina: Annotated[int, Meta(ge=-12, le=12)]
    armor: Annotated[int, Meta(ge=-12, le=12)]
    damage: Annotated[int, Meta(ge=-12, le=12)]


class NicheRow(Pools, frozen=True, kw_only=True):
    niche: Niche
    size: Shift


class SizeRow(Pools, frozen=True, kw_only=True):
    name: str
    like: str = ""
    free: tuple[str, ...] = ()  # the ids of the features that every animal of this size has


class Happening(Described, frozen=True, kw_only=True):
    """An event or feature. It lasts `rounds`, or else `rounds_dice` d6 rounds; with neither it strikes once."""

    damage: Few = 0
    rounds: Few = 0
    rounds_dice: Few = 0
    fire: bool = False
    meters: int = 0
    escape: Skill | None = None
    not_in: tuple[str, ...] = ()


class Motive(Described, frozen=True, kw_only=True):
    """The reason for an animal encounter. `armor` and `damage` are flat points."""

    alone: bool = False
    numbers: tuple[Annotated[int, Meta(ge=1, le=999)], ...] = ()  # how many may be met, if not the usual number
    armor: int = 0
    damage: int = 0


class FaunaTables(Data, frozen=True):
    terrains: dict[str, Terrain]
    niche: RollTable[NicheRow]
    size: RollTable[SizeRow]
    ability_count: RollTable[Annotated[int, Meta(ge=0, le=6)]]
    leanings: dict[Niche, tuple[Skill, ...]]
    layouts: dict[str, RollTable[Slot]]
    event: RollTable[Happening]
    reason: RollTable[Motive]
    samples: dict[str, dict[str, str]]  # each is the fields of a creature's sheet


class Feature(Entry, frozen=True, kw_only=True):
    """A trait or special ability. Its `effects` work in play; the fields here work when the creature is made."""

    armor_dice: Few = 0
    piercing_dice: Few = 0
    number: Few = 0
    number_times: Few = 1
    skills: dict[Skill, Few] = {}
    replaces: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    suggests: tuple[str, ...] = ()  # features that may be chosen to go with it, in place of a roll


class FeatureTables(Data, frozen=True):
    traits: RollTable[str]
    abilities: RollTable[str]
    entries: dict[str, Feature]

    def __post_init__(self) -> None:
        _check_ids(
            "feature", (row.result for table in (self.traits, self.abilities) for row in table.rows), self.entries
        )
        for id, feature in self.entries.items():
            with inside("entries", id):
                _check_ids("feature", (*feature.replaces, *feature.includes, *feature.suggests), self.entries)


class Setting(Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True):
    """The part of the rulebook that the generators read."""

    worlds: WorldTables
    world_tags: TagTables
    syllables: Syllables
    social: SocialTables
    walks_of_life: dict[str, SocialTable]
    organizations: dict[str, SocialTable]
    space: SpaceTables
    fauna: FaunaTables
    features: FeatureTables

    @cached_property
    def social_tables(self) -> dict[str, SocialTable]:
        return self.social.tables | self.walks_of_life | self.organizations

    def __post_init__(self) -> None:
        for table in self.social_tables.values():
            _check_ids(
                "table", [*table.then, *(led for ids in table.leads.values() for led in ids)], self.social_tables
            )


def _check_ids(what: str, ids: Iterable[str], known: Mapping[str, object]) -> None:
    for id in ids:
        if id not in known:
            raise InputError(f'write this {what} as its id, "{find_key(what, id, known)}"')
