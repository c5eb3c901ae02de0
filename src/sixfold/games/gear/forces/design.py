"""Units and army lists as users write them."""

from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from sixfold.engine.rules.game import Document, Name
from sixfold.games.gear.catalogue.perks import Fitted
from sixfold.games.gear.catalogue.units import Faction, GroupType, Load, Refit, StrikeType
from sixfold.games.gear.forces.profile import Post
from sixfold.inputs.convert import OWN_FILE, SHORTHAND, also

QUALIFIED = "Qualified"
DEFAULT_BUDGET = 4000
MOST_BUDGET = 200_000
MOST_GROUPS = 40
Budget = Annotated[int, Meta(ge=1, le=MOST_BUDGET)]


Loads = Annotated[tuple[Load, ...], Meta(max_length=20)]
Perks = Annotated[tuple[Fitted, ...], Meta(max_length=100)]


class Design(Document, frozen=True, kw_only=True):
    """`rules` holds house rules, so that they travel with the design."""

    game: str = "gear"
    name: Name = ""
    rules: dict[str, Any] = {}


class GearFile(Design, frozen=True, kw_only=True):
    kind: str = "gear"
    chassis: Name
    crew: Name = QUALIFIED
    weapons: Loads | None = None
    perks: Perks | None = None
    refit: Refit = Refit()

    @property
    def unit(self) -> "UnitDesign":
        return UnitDesign(
            name=self.name,
            chassis=self.chassis,
            crew=self.crew,
            weapons=self.weapons,
            perks=self.perks,
            refit=self.refit,
        )


class UnitDesign(Struct, frozen=True, kw_only=True):
    """A vehicle or a squad. The name of a chassis alone stands for a stock one with a Qualified crew."""

    name: Name = ""
    chassis: Annotated[Name, SHORTHAND, also("squad")] = ""
    crew: Name = QUALIFIED
    weapons: Loads | None = None  # in place of the stock load
    perks: Perks | None = None  # in place of the stock perks and flaws; its arms stay
    refit: Refit = Refit()
    upgrade: Name = ""
    post: Post | None = None
    file: Annotated[GearFile | None, OWN_FILE] = None  # a custom Gear's own file, in place of `chassis`

    @property
    def whole(self) -> "UnitDesign":
        """This design with the contents of its `file` filled in."""
        if not self.file:
            return self
        given = {name: value for name, value in structs.asdict(self).items() if value != getattr(_BLANK, name)}
        return structs.replace(self.file.unit, **given | {"file": None})


_BLANK = UnitDesign()


class GroupDesign(Struct, frozen=True, kw_only=True):
    name: Name = ""
    type: Annotated[GroupType, also("kind")] = GroupType.CORE
    units: Annotated[tuple[UnitDesign, ...], Meta(max_length=20)] = ()


class ForceDesign(Design, frozen=True, kw_only=True):
    """An army list."""

    kind: str = "force"
    faction: Annotated[Faction | None, also("side")] = None  # that of its first vehicle, if not given
    budget: Budget | None = None
    agreed: bool = False  # the players have agreed to set the group rules aside
    current_prices: bool = False  # the builders set it on a new list, which then cannot plead the former prices
    strikes: Annotated[tuple[StrikeType, ...], Meta(max_length=40)] = ()
    groups: Annotated[tuple[GroupDesign, ...], Meta(max_length=MOST_GROUPS)] = ()
