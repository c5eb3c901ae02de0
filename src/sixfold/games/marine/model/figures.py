"""A character on a mission. The plain loops here are on purpose: see docs/performance.md."""

from collections.abc import Callable, Iterable
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name
from sixfold.games.marine.model.terms import (
    ALIEN_ATTRIBUTES,
    COMMAND,
    DUCKED,
    EXO,
    GRATH,
    MENTAL_BLAST,
    OUT,
    RANK_STANDING,
    SHOTS,
    SOFT,
    UP,
    Armor,
    Attribute,
    Calling,
    Deed,
    Kit,
    Race,
    Rank,
    Status,
    Weapon,
)
from sixfold.inputs.convert import also

SQUAD_SIZE = 6
BLAST_TARGETS = 3
_SERGEANT = Rank.SERGEANT
_TOP_SENIORITY = {rank: 10_000 * level for rank, level in COMMAND.items()}  # nobody of the rank reaches it
Rep = Annotated[int, Meta(ge=1, le=6)]


class FigureProfile(Struct, frozen=True, kw_only=True):
    """A figure as a user writes it: one row of a roster."""

    name: Annotated[Name, also("character", "figure", "marine")] = ""
    rep: Annotated[Rep, also("reputation")]
    armor: Annotated[Armor | None, also("armour")] = None
    weapon: Annotated[Weapon | None, also("weapons", "gun")] = None
    race: Annotated[Race, also("species")] = Race.BASIC
    attributes: Annotated[tuple[Attribute, ...], also("attribute", "traits")] = ()
    rank: Rank | None = None
    star: Annotated[bool, also("is star", "player")] = False
    notes: Annotated[str, also("note", "remarks", "comments", "comment")] = ""  # the user's own; no rule reads it
    kit: tuple[Kit, ...] = ()


class Figure(Struct, eq=False, gc=False, omit_defaults=True):
    """One soldier, civilian or creature.

    Two figures are equal only if they are the same object; after loading a save, match them by `id`. Saves omit fields
    at their default, so changing a default needs a migration.
    """

    id: str
    name: str
    side: str
    rep: int
    armor: Armor
    weapon: Weapon
    shots: int  # how many it fires at once, with its weapon or a Mental Blast
    race: Race
    attributes: tuple[Attribute, ...]
    troops: str = ""  # the list that it came from
    suited: bool = True
    rank: Rank = Rank.PRIVATE
    section: int = 1  # 1 and 2 make the first squad, 3 and 4 the second
    star: bool = False
    star_dice: int = 0
    medic: bool = False
    drunk_as: Attribute | None = None
    status: Status = Status.UP
    spent: tuple[Attribute, ...] = ()  # once-a-mission Attributes that it has used
    treated: bool = False  # a Medic has tried already, and may not try again
    patched: bool = False  # treated by a Medic, and ducked until its side is next active
    carried: bool = False
    shelter: Armor | None = None  # inside a Structure: the better of its armor and the figure's own (R67)
    female: bool = False
    civilian: bool = False
    calling: Calling | None = None  # a civilian's class, or a soldier's before enlisting
    social: int = 0  # a civilian's Social Standing
    gender_known: bool = False  # it is rolled only once a rule needs it
    kit: tuple[Kit, ...] = ()
    fixed_name: bool = False  # it has this name in every game of its scenario
    by_the_rules: bool = False  # a friend whom the player's Star does not command (p. 60)
    # What happened to it in the mission, whatever its status is now:
    shot_down: int = 0
    melees_won: int = 0
    graths_beaten: int = 0
    melees_lost: int = 0
    deed: Deed | None = None
    went_down: bool = False
    used_star_power: bool = False
    ran: bool = False  # left a fight at some time without being ordered to
    ordered_off: bool = False  # the last time that it left a fight, it was ordered to
    left_table: bool = False  # left a fight at some time, with orders or without
    captured_as: Status | None = None  # its status when it was taken prisoner
    freed: bool = False  # was a prisoner until its side kept the ship
    took_command: bool = False

    @property
    def social_standing(self) -> int:
        return self.social or RANK_STANDING[self.rank]

    @property
    def squad(self) -> int:
        return (self.section + 1) // 2

    @property
    def survives_vacuum(self) -> bool:
        return self.suited or self.armor is EXO or self.race is GRATH

    @property
    def arms(self) -> str:
        return MENTAL_BLAST.label if MENTAL_BLAST in self.attributes else self.weapon.label

    @property
    def credited_as(self) -> str:
        """A figure rolled from a list differs from game to game, so the lab counts it with others of its kind."""
        if self.fixed_name:
            return self.name
        return "The Star" if self.star else f"{self.race.label}, Rep {self.rep}"


copy_figure: Callable[[Figure], Figure] = Figure.__copy__  # type: ignore[attr-defined]


def new_figure(
    id: str,
    name: str,
    side: str,
    rep: int,
    armor: Armor,
    weapon: Weapon,
    race: Race,
    own: tuple[Attribute, ...] = (),
    troops: str = "",
) -> Figure:
    """A figure with its race's Attributes (p. 11) as well as its own."""
    attributes = tuple(dict.fromkeys(ALIEN_ATTRIBUTES[race] + own)) if own else ALIEN_ATTRIBUTES[race]
    shots = BLAST_TARGETS if MENTAL_BLAST in attributes else SHOTS[weapon]
    return Figure(id, name, side, rep, armor, weapon, shots, race, attributes, troops)


def from_profile(profile: FigureProfile, id: str, side: str) -> Figure:
    """Make a figure from a roster row. Missing kit follows its race: Exo-Armor for a Grath, no gun for a Razor."""
    armor = profile.armor or (EXO if profile.race is GRATH else SOFT)
    weapon = profile.weapon or (Weapon.NONE if profile.race is Race.RAZOR else Weapon.AUTO_3)
    figure = new_figure(id, profile.name, side, profile.rep, armor, weapon, profile.race, profile.attributes)
    figure.rank, figure.kit, figure.fixed_name = profile.rank or Rank.PRIVATE, profile.kit, bool(profile.name)
    if profile.star:
        make_star(figure)
    return figure


def make_star(figure: Figure) -> None:
    figure.star, figure.star_dice = True, figure.rep


def take_prisoner(figure: Figure, how: Status = Status.CAPTURED) -> None:
    figure.captured_as, figure.status, figure.carried = figure.status, how, False


def set_free(figure: Figure) -> None:
    """A prisoner goes back to its side, still wounded if it was taken so."""
    wounded = figure.captured_as is OUT if figure.captured_as else figure.went_down
    figure.status, figure.carried, figure.freed = OUT if wounded else UP, wounded, True


def standing(figures: Iterable[Figure]) -> list[Figure]:
    """Those still in the fight, whether or not they are ducked back."""
    found = []
    for figure in figures:
        if figure.status is UP or figure.status is DUCKED:
            found.append(figure)
    return found


def any_standing(figures: Iterable[Figure]) -> bool:
    for figure in figures:  # noqa: SIM110
        if figure.status is UP or figure.status is DUCKED:
            return True
    return False


def in_sight(figures: Iterable[Figure]) -> list[Figure]:
    """Those who are on their feet and not ducked back, and so can shoot and be shot at."""
    found = []
    for figure in figures:
        if figure.status is UP:
            found.append(figure)
    return found


def seniority(figure: Figure) -> int:
    """A score for who assumes command (p. 22): rank counts first, then Rep. A Medic is last within its rank.

    Of the Squad Leaders, the 1st Squad's comes first whatever its Rep.
    """
    if figure.rank is _SERGEANT:
        return _TOP_SENIORITY[_SERGEANT] - 10 * ((figure.section + 1) // 2) - 10 + figure.rep
    return _TOP_SENIORITY[figure.rank] - (20 if figure.medic else 10) + figure.rep


def leader(figures: Iterable[Figure]) -> Figure:
    """The most senior figure still standing. At least one must be."""
    chief, highest = None, -1
    for figure in figures:
        if _TOP_SENIORITY[figure.rank] <= highest:
            continue
        if (figure.status is UP or figure.status is DUCKED) and (level := seniority(figure)) > highest:
            chief, highest = figure, level
    assert chief
    return chief
