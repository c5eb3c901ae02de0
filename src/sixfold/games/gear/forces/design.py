"""Units and army lists as users write them."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.game import Document, Name
from sixfold.games.gear.catalogue.units import Faction, GroupType, Load, StrikeType
from sixfold.games.gear.forces.profile import Post
from sixfold.inputs.convert import SHORTHAND, also

DEFAULT_BUDGET = 4000
MOST_BUDGET = 200_000
MOST_GROUPS = 40
Budget = Annotated[int, Meta(ge=1, le=MOST_BUDGET)]


class UnitDesign(Struct, frozen=True, kw_only=True):
    """A vehicle or a squad. The name of a chassis alone stands for a stock one with a Qualified crew."""

    name: Name = ""
    chassis: Annotated[Name, SHORTHAND, also("squad")]
    crew: Name = "Qualified"
    weapons: Annotated[tuple[Load, ...], Meta(max_length=20)] | None = None  # in place of the stock load
    upgrade: Name = ""
    post: Post | None = None


class GroupDesign(Struct, frozen=True, kw_only=True):
    name: Name = ""
    type: Annotated[GroupType, also("kind")] = GroupType.CORE
    units: Annotated[tuple[UnitDesign, ...], Meta(max_length=20)] = ()


class ForceDesign(Struct, frozen=True, kw_only=True):
    """An army list. `game` and `kind` let a scenario name a force's own file, with `OWN_FILE`."""

    game: str = "gear"
    kind: str = "force"
    name: Name = ""
    faction: Annotated[Faction | None, also("side")] = None  # that of its first vehicle, if not given
    budget: Budget | None = None
    agreed: bool = False  # the players have agreed to set the group rules aside
    strikes: Annotated[tuple[StrikeType, ...], Meta(max_length=40)] = ()
    groups: Annotated[tuple[GroupDesign, ...], Meta(max_length=MOST_GROUPS)] = ()


class GearFile(Document, frozen=True, kw_only=True):
    name: Name = ""
    chassis: Name
    crew: Name = "Qualified"
    weapons: Annotated[tuple[Load, ...], Meta(max_length=20)] | None = None

    @property
    def unit(self) -> UnitDesign:
        return UnitDesign(name=self.name, chassis=self.chassis, crew=self.crew, weapons=self.weapons)
