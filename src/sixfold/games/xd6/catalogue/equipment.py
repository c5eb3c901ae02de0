"""Things that people buy, carry, wear and have implanted."""

from typing import Annotated, Self

from msgspec import Meta, Struct, structs

from sixfold.games.xd6.catalogue.amounts import Count, Credits, check_pools
from sixfold.games.xd6.catalogue.effects import Effect
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.vocabulary import Aspect, Reach
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.names import Term


class Model(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Another version of an item, or an `add_on` that needs the item. A field left as None keeps the item's value."""

    name: str
    cost: Credits
    text: str | None = None
    age: TechAge | None = None
    encumbrance: float | None = None
    effects: tuple[Effect, ...] | None = None
    add_on: bool = False


class WeaponModel(Model, frozen=True, kw_only=True):
    av: str | None = None
    aspects: tuple[Aspect, ...] | None = None
    magazine: Count | None = None
    ammo_cost: Credits | None = None
    belt: str | None = None

    def __post_init__(self) -> None:
        check_pools(self, "av")


class Item(Entry, frozen=True, kw_only=True):
    """`lighter` gives the encumbrance of later models. What is not `portable` is never part of a load."""

    noun = "item"

    cost: Credits
    encumbrance: float = 1
    lighter: dict[TechAge, float] = {}
    portable: bool = True
    for_sale: bool = True
    tool: bool = False  # for repairs, and so made either for human hands or for a robot's
    models: tuple[Model, ...] = ()

    def versions(self) -> list[Self]:
        """Itself, and each of its models as an item with the model's name in brackets."""
        return [self, *map(self._version, self.models)]

    def _version(self, model: Model) -> Self:
        given = {field: value for field, value in structs.asdict(model).items() if value is not None}
        needs = (self.name,) if given.pop("add_on") else ()
        given |= {"name": f"{self.name} ({model.name})", "needs": needs, "also": (), "models": ()}
        return structs.replace(self, **given)

    def load(self, age: TechAge | None) -> float:
        return min([self.encumbrance, *(load for later, load in self.lighter.items() if age and age.has(later))])


class Armor(Item, frozen=True, kw_only=True):
    """`against_modern` is its Protection from weapons of the Early Mechanical age on, if that is less."""

    protection: Count
    against_modern: Count | None = None
    worn_encumbrance: float | None = None
    over_armor: bool = False

    @property
    def modern_protection(self) -> int:
        return self.protection if self.against_modern is None else self.against_modern


class WeaponGroup(Term):
    MELEE = "melee", "Melee"
    PROJECTILE = "projectile", "Projectile"
    ENERGY = "energy", "Energy"
    HEAVY = "heavy", "Heavy"
    GRENADE = "grenade", "Grenade"
    VEHICLE = "vehicle", "Vehicle"


class RangeClass(Term):
    MELEE = "melee", "Melee"
    THROWN = "thrown", "Thrown"
    HANDGUN = "handgun", "Handgun"
    ASSAULT = "assault", "Assault"
    RIFLE = "rifle", "Rifle"
    HEAVY = "heavy", "Heavy"


class Weapon(Item, frozen=True, kw_only=True):
    """`ammo_cost` buys one magazine. A launcher has no damage or ammunition of its own: it fires grenades."""

    noun = "weapon"

    group: WeaponGroup
    range: RangeClass
    damage: str = ""
    av: str = ""
    magazine: Count = 0
    ammo_cost: Credits = 0
    ammo_encumbrance: float = 0
    aspects: tuple[Aspect, ...] = ()
    fitted: tuple[str, ...] = ()
    nearest: Reach = Reach.CLOSE
    farthest: Reach = Reach.DISTANT
    quiver: Count = 0  # the shots that `ammo_cost` buys, if not one magazine
    fires_grenades: bool = False
    belt: str = "Anti-Armor Grenade"  # what a launcher is loaded with when it is mounted (house)
    under_barrel: bool = False
    implantable: bool = False
    beam: bool = False  # when mounted, it draws on the vehicle's power plant
    guided: bool = False  # when mounted, it needs the vehicle's electronics
    artillery: bool = False
    models: tuple[WeaponModel, ...] = ()

    def __post_init__(self) -> None:
        check_pools(self, "damage", "av")

    @property
    def long_gun(self) -> bool:
        """Whether it is a two-handed firearm."""
        firearm = self.group in (WeaponGroup.PROJECTILE, WeaponGroup.ENERGY) and not self.quiver
        return firearm and self.encumbrance >= 2

    @property
    def traits(self) -> list[str]:
        return [*(aspect.label for aspect in self.aspects), *self.fitted, *([f"AV {self.av}"] if self.av else [])]


class Accessory(Item, frozen=True, kw_only=True):
    """It fits weapons of the listed groups and range classes. An empty list is no limit."""

    noun = "accessory"

    groups: tuple[WeaponGroup, ...] = ()
    ranges: tuple[RangeClass, ...] = ()

    def fits(self, weapon: Weapon) -> bool:
        suits = weapon.group in (self.groups or WeaponGroup) and weapon.range in (self.ranges or RangeClass)
        return suits and not weapon.needs  # a "weapon" that needs another is only its ammunition


class Implant(Entry, frozen=True, kw_only=True):
    """`prices` has one for each variety. One that `holds_weapon` adds twice the weapon's cost."""

    noun = "implant"

    cost: Credits
    loss: float
    prices: Annotated[tuple[Credits, ...], Meta(max_length=10)] = ()
    holds_weapon: bool = False
    poison: str = ""  # what it is filled with, unless its owner chooses another
    repeatable: bool = False
    restores: tuple[str, ...] = ()  # a word from each kind of permanent damage that it can make good

    def price(self, variety: int) -> int:
        return self.prices[variety] if self.prices else self.cost
