"""Who someone is, in terms that name no game."""

from enum import StrEnum

from msgspec import Struct


class Species(StrEnum):
    """The kinds of face that a portrait can have."""

    HUMAN = "human"
    GREY = "grey"  # a great bald head, and black eyes
    APE = "ape"
    BRUTE = "brute"  # plated and tusked
    CRESTED = "crested"
    VIVID = "vivid"  # nearly human, with green or blue skin
    ROBOT = "robot"


class Outfit(StrEnum):
    PLAIN = "plain"
    UNIFORM = "uniform"
    ARMOR = "armor"
    HEAVY_ARMOR = "heavy-armor"


class Look(Struct, frozen=True, omit_defaults=True):
    """What a portrait is made from. One `seed` always gives one face, whatever its outfit, age and scars."""

    seed: str
    species: Species = Species.HUMAN
    outfit: Outfit = Outfit.UNIFORM
    female: bool | None = None  # None leaves it to the seed
    age: int = 0  # in years; 0 if it is not known


class Person(Struct, frozen=True):
    """`id` stays the same for life. `title` is the name with any rank, as it stands now."""

    id: str
    name: str
    title: str
    look: Look
