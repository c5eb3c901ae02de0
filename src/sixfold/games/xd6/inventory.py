"""Equipment that a character or a robot owns: its price, its weight and the attacks it gives (Equipment)."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.effects import Bonus, Effect, Strike, advantage_dice, figure, in_age, special
from sixfold.games.xd6.catalogue.equipment import Accessory, Armor, Item, RangeClass, Weapon
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Situation, Stat
from sixfold.games.xd6.designs.base import DesignReview, Purchase
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.errors import KeyPath, inside


class OwnedItem(Struct, frozen=True):
    """A line of equipment with its catalogue entry. Each weapon comes with one magazine and all the `accessories`."""

    item: Item
    count: int = 1
    magazines: int = 0
    accessories: tuple[Accessory, ...] = ()
    stowed: bool = False
    packed: bool = False
    held: bool = False
    adapted: bool = False

    @property
    def carried(self) -> bool:
        return self.item.portable and not self.stowed

    @property
    def cost(self) -> int:
        ammunition = self.item.ammo_cost * self.magazines if isinstance(self.item, Weapon) else 0
        return self.count * (self.item.cost + sum(accessory.cost for accessory in self.accessories)) + ammunition

    @property
    def label(self) -> str:
        extras = [accessory.name for accessory in self.accessories]
        if self.adapted:
            extras.append("adapted for robots")
        if self.magazines:
            extras.append(counted(self.magazines, "spare magazine"))
        return self.item.name + (f" ×{self.count}" if self.count > 1 else "") + "".join(f", {e}" for e in extras)

    def load(self, age: TechAge | None, effects: Sequence[Effect] = (), worn: bool = False) -> float:
        """Its encumbrance. `worn` says that one of these suits of armor is being worn, and the rest carried."""
        item = self.item
        if not self.carried:
            return 0
        each = item.load(age) + sum(accessory.load(age) for accessory in self.accessories)
        if isinstance(item, Weapon):
            return each * self.count + item.ammo_encumbrance * self.magazines
        if isinstance(item, Armor):
            eased = figure(Stat.ARMOR_LOAD, 0, effects)
            first = item.worn_encumbrance if worn and item.worn_encumbrance is not None else each
            return max(first + eased, 0) + max(each + eased, 0) * (self.count - 1)
        return round(each * self.count, 2)

    def fields(self) -> dict[str, Any]:
        accessories = [accessory.name for accessory in self.accessories]
        counts = {"count": self.count, "magazines": self.magazines}
        return {"item": self.item.name, **counts, "accessories": accessories, "carried": self.carried}


class SheetAttack(Struct, frozen=True):
    """A row of a sheet's attack table. `advantage` is the net dice that the owner always has on its damage."""

    name: str
    range: str
    damage: str
    advantage: int = 0
    magazine: int = 0
    traits: tuple[str, ...] = ()


def look_up_purchase(
    purchase: Purchase, rulebook: Rulebook, age: TechAge | None, review: DesignReview, path: KeyPath
) -> OwnedItem:
    with inside(*path, "item"):
        item = rulebook.find(rulebook.goods, purchase.item)
    accessories = [
        pick.entry for pick in rulebook.picks(rulebook.attachments, purchase.accessories, *path, "accessories")
    ]
    for entry in (item, *accessories):
        review.available(entry, age, *path)
    review.require(item.for_sale, "Equipment", f"{item.name} is not sold as personal equipment.", *path)
    takes_magazines = isinstance(item, Weapon) and item.ammo_cost
    review.require(takes_magazines or not purchase.magazines, "Ammunition", f"{item.name} has no magazines.", *path)
    for accessory in accessories:
        fits = isinstance(item, Weapon) and accessory.fits(item)
        review.require(fits, "Accessories", f"{accessory.name} does not fit {item.name}.", *path)
    fitted = item.fitted if isinstance(item, Weapon) else ()
    review.once_each([*fitted, *(accessory.name for accessory in accessories)], *path)
    review.compatible(accessories, *path, "accessories")
    review.require(item.tool or not purchase.adapted, "Adapted tools", f"{item.name} is not a tool.", *path)
    how = purchase.stowed, purchase.packed, purchase.held, purchase.adapted
    return OwnedItem(item, purchase.count, purchase.magazines, tuple(accessories), *how)


def look_up_purchases(
    purchases: Sequence[Purchase], rulebook: Rulebook, age: TechAge | None, review: DesignReview
) -> list[OwnedItem]:
    return [
        look_up_purchase(purchase, rulebook, age, review, ("equipment", index))
        for index, purchase in enumerate(purchases)
    ]


def check_add_ons(kit: Sequence[OwnedItem], review: DesignReview) -> None:
    names = [line.item.name for line in kit]
    for item in (line.item for line in kit if line.item.needs):
        text = f"It needs {' or '.join(item.needs)}."
        review.require(any(name in names for name in item.needs), item.name, text, "equipment")
    review.require(
        "Backpack" in names or not any(line.packed for line in kit),
        "Backpack",
        "There is none to pack things in.",
        "equipment",
    )
    weapons = [line.item for line in kit if isinstance(line.item, Weapon)]
    shells = any(special(weapon.effects, Move.LAUNCHER_ONLY) for weapon in weapons)
    for weapon in weapons:
        hosted = not weapon.under_barrel or any(each.long_gun for each in weapons)
        review.remark(not hosted, f"{weapon.name} cannot be fired without a two-handed gun to go beneath.")
        advice = f'{weapon.name} has nothing to fire. Buy rounds such as "Smoke Grenade (launcher)".'
        review.remark(weapon.fires_grenades and weapon.portable and not shells, advice)


def gear_effects(kit: Iterable[OwnedItem], worn: Item | None, age: TechAge | None) -> list[Effect]:
    """The effects of carried gear and worn armor, counting each item once. A weapon's effects go with its attacks."""
    items = {line.item.name: line.item for line in kit if line.carried}.values()
    unworn = [item for item in items if isinstance(item, Armor) and not (item is worn or item.over_armor)]
    active = [item for item in items if not isinstance(item, Weapon) and item not in unworn]
    return in_age((effect for item in active for effect in item.effects), age)


def best_protection(effects: Iterable[Effect]) -> int:
    """Of several implants that protect, only the better counts."""
    return max((e.plus for e in effects if isinstance(e, Bonus) and e.stat is Stat.PROTECTION), default=0)


def check_load(load: float, capacity: int, review: DesignReview) -> None:
    text = f"The load is {load:g}, and no one carries more than twice their capacity of {capacity}."
    review.require(load <= 2 * capacity, "Encumbrance", text, "equipment")
    review.remark(capacity < load <= 2 * capacity, "Encumbered: -1D on physical tasks.")


def weapon_attack(weapon: Weapon, effects: Sequence[Effect], accessories: Iterable[Accessory] = ()) -> SheetAttack:
    situations = [Situation.MELEE if weapon.range is RangeClass.MELEE else Situation.RANGED]
    damage = weapon.damage or ("by grenade" if weapon.fires_grenades else "none")
    traits = (*weapon.traits, *(accessory.name for accessory in accessories))
    dice = advantage_dice(effects, None, Activity.DAMAGE, situations)
    return SheetAttack(weapon.name, weapon.range.label, damage, dice, weapon.magazine, traits)


def strike_attack(name: str, strike: Strike, effects: Sequence[Effect]) -> SheetAttack:
    situations = [Situation.MELEE, *([Situation.UNARMED] if strike.unarmed else [])]
    traits = (*(aspect.label for aspect in strike.aspects), *([f"AV {strike.av}"] if strike.av else []))
    dice = advantage_dice(effects, None, Activity.DAMAGE, situations)
    return SheetAttack(name, RangeClass.MELEE.label, strike.damage, dice, traits=traits)


def kit_attacks(kit: Iterable[OwnedItem], effects: Sequence[Effect]) -> list[SheetAttack]:
    attacks = []
    for line in (line for line in kit if line.carried):
        if isinstance(line.item, Weapon):
            attacks.append(weapon_attack(line.item, effects, line.accessories))
        for tool in line.accessories if isinstance(line.item, Weapon) else [line.item]:
            attacks += [strike_attack(tool.name, e, effects) for e in tool.effects if isinstance(e, Strike)]
    return attacks


def attacks_card(attacks: Iterable[SheetAttack]) -> Card:
    rows = (
        (
            attack.name,
            attack.range,
            attack.damage + (f" at {attack.advantage:+}D" if attack.advantage else ""),
            str(attack.magazine or ""),
            ", ".join(attack.traits),
        )
        for attack in attacks
    )
    return Card("Attacks", ("Weapon", "Range", "Damage", "Shots", "Aspects"), tuple(rows))


def equipment_card(title: str, lines: Iterable[tuple[OwnedItem, float, int]]) -> Card:
    """A table of equipment. `lines` holds each item with its load and its cost."""
    rows = (
        (
            line.label,
            line.item.text,
            f"{load:g}" if line.carried else ("stowed" if line.item.portable else ""),
            credits(cost),
        )
        for line, load, cost in lines
    )
    return Card(title, ("Item", "Use", "Load", "Cost"), tuple(rows))
