"""What all scenario files share: the sides, and the options."""

import re
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct, field

from sixfold.engine.rules.game import OVERSEER, Name, Report, Scenario, Seat
from sixfold.engine.rules.scenes import DRAW, Scene
from sixfold.games.marine.common.reports import sides_report
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure, FigureProfile, from_profile, make_star, seniority
from sixfold.games.marine.model.options import Conditions, Options
from sixfold.games.marine.model.terms import Role
from sixfold.games.marine.rulebook import Morale, Rulebook
from sixfold.games.marine.squads.muster import Army, StarPlace, StartingForce
from sixfold.inputs.convert import ROWS_FILE, also
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import fold

MOST_FIGURES = 120
_USUAL_MORALE = 4  # of a side that has no list


class Side(Struct, frozen=True, kw_only=True):
    """A side in a scenario file. It gets the `roster`, then the `figures`, then `count` more rolled from its list."""

    name: Name
    role: Role | None = None
    troops: Annotated[Name, also("faction")] = field(default="", name="list")
    count: Annotated[int, Meta(ge=0, le=MOST_FIGURES)] | None = None
    roster: Annotated[tuple[FigureProfile, ...], ROWS_FILE] = ()
    figures: tuple[FigureProfile, ...] = ()
    star: StarPlace = StarPlace.NONE
    suits: Annotated[bool, also("spacesuits")] = True
    morale: Morale | None = None

    @property
    def title(self) -> str:
        return re.sub(r"(^|-)(.)", lambda start: start[0].upper(), self.name)

    @property
    def gives_figures(self) -> bool:
        """Whether the file sets this side's figures, rather than leaving them to the mission."""
        return bool(self.count or self.roster or self.figures or self.star is not StarPlace.NONE)


class AnyMarineScenario(Scenario, frozen=True, kw_only=True):
    options: Options = Options()

    @abstractmethod
    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        """Check the scenario, and return a function that makes its first scene."""

    @abstractmethod
    def seats(self) -> Sequence[Seat]:
        """The seats, with the player's first."""

    @abstractmethod
    def results(self) -> Sequence[str]:
        """Every way that it can end."""

    @abstractmethod
    def report(self, rulebook: Rulebook) -> Report:
        """Check the scenario, and summarize it for the user."""


class MarineScenario(AnyMarineScenario, frozen=True, kw_only=True):
    """One battle or encounter between two sides."""

    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]
    zero_g: Annotated[bool, also("zero gravity"), Meta(title="Zero-G")] = False
    vacuum: Annotated[bool, Meta(title="Vacuum")] = False
    dark: Annotated[bool, Meta(title="Dark")] = False

    def seats(self) -> Sequence[Seat]:
        return [Seat(side.name, side.name, side.title) for side in self.sides]

    def results(self) -> Sequence[str]:
        return [*(side.name for side in self.sides), DRAW]

    def report(self, rulebook: Rulebook) -> Report:
        self.opening(rulebook)
        fields = {"kind": self.kind, "title": self.title, "options": self.options}
        title = f"{self.title or 'Untitled'} ({self.kind})"
        return sides_report(title, self.line_up(rulebook), self.attacker, fields, rulebook)

    @property
    def attacker(self) -> int:
        first, second = (side.role for side in self.sides)
        if first and first is second:
            raise InputError(f"both sides are {first.value}s; one must attack and one defend", ("sides", 1, "role"))
        return int(first is Role.DEFENDER or second is Role.ATTACKER)

    def line_up(
        self, rulebook: Rulebook, usual: tuple[int, int] = (SQUAD_SIZE, SQUAD_SIZE)
    ) -> list[tuple[Army, StartingForce]]:
        """The sides in the order written. One that names no figures and no count gets the `usual` number."""
        if fold(self.sides[0].name) == fold(self.sides[1].name):
            raise InputError("the two sides need different names", ("sides", 1, "name"))
        lined_up = []
        for index, side in enumerate(self.sides):
            with inside("sides", index):
                lined_up.append(_read_side(side, index == 0, usual[index], rulebook))
                if self.vacuum and not side.suits:
                    raise InputError("a side cannot fight in a vacuum without suits", ("suits",))
        return lined_up

    def morale_of(self, index: int, army: Army, rulebook: Rulebook) -> int:
        return self.sides[index].morale or (rulebook.faction_of(army.troops).morale if army.troops else _USUAL_MORALE)

    def conditions(self, aboard: bool = False) -> Conditions:
        return Conditions(self.options.in_force(), self.zero_g, self.dark, self.vacuum, aboard)


def _read_side(side: Side, players: bool, usual: int, rulebook: Rulebook) -> tuple[Army, StartingForce]:
    if fold(side.name) in ("", DRAW, OVERSEER.id):
        raise InputError(f"a side cannot be called {quoted(side.name)}", ("name",))
    profiles = side.roster + side.figures
    count = (0 if profiles else usual) if side.count is None else side.count
    with inside("list"):
        troops = side.troops and rulebook.list_names.find(side.troops)
    if count and not troops:
        raise InputError("needs a faction list to roll its figures from, or else named figures and no count")
    if not 0 < len(profiles) + count <= MOST_FIGURES:
        raise InputError(f"needs from 1 to {MOST_FIGURES} figures, and has {len(profiles) + count}")
    named = tuple(from_profile(profile, "", side.name) for profile in profiles)
    for figure in named:
        figure.troops = troops
    if side.star is not StarPlace.NONE and not count and not any(figure.star for figure in named):
        make_star(_star_among(named[:SQUAD_SIZE], side.star))
    draft = StartingForce(named, count, side.star, ranked=any(profile.rank for profile in profiles))
    return Army(side.name, side.title, troops, players, side.suits), draft


def _star_among(squad: Sequence[Figure], place: StarPlace) -> Figure:
    """With nobody rolled, the Star is the first squad's most senior figure, or as a Private its most junior."""
    return max(squad, key=seniority) if place is StarPlace.LEADER else min(reversed(squad), key=seniority)
