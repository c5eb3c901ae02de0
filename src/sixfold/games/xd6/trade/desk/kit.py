"""A hero's kit as it changes in play. Their design is rewritten, so that it can go back to the library."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.equipment import Item
from sixfold.games.xd6.characters.build import BuiltCharacter, build_character
from sixfold.games.xd6.characters.implants import LOSS
from sixfold.games.xd6.crews.hiring import rules_of
from sixfold.games.xd6.designs.base import DesignReview, Purchase
from sixfold.games.xd6.designs.character import Character, Installed
from sixfold.games.xd6.inventory import look_up_purchase
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade.company.crew import rebuild_sheet
from sixfold.games.xd6.trade.company.state import CompanyMember, TradingCompany
from sixfold.inputs.errors import InputError

MOST_A_LINE, _MOST_LINES = 999, 100


def goods_for_sale(rules: Rulebook) -> dict[str, tuple[str, Item]]:
    return {item.name: (shelf, item) for shelf, item in shelved_goods(rules)}


def shelved_goods(rules: Rulebook) -> Iterator[tuple[str, Item]]:
    """Personal equipment, each item with its shelf."""
    shelves: dict[str, Mapping[str, Item]] = {"Weapons": rules.weapons, "Armor": rules.armor, "Gear": rules.gear}
    shelves |= {"Drugs": rules.drugs, "Devices": rules.devices}
    listed = ((title, entry) for title, shelf in shelves.items() for entry in shelf.values())
    return ((title, item) for title, entry in listed for item in entry.versions() if item.for_sale)


def spell_purchase(line: Purchase) -> str:
    extras = [*line.accessories, *([counted(line.magazines, "spare magazine")] if line.magazines else [])]
    return line.item + (f" ×{line.count}" if line.count > 1 else "") + (f" ({', '.join(extras)})" if extras else "")


def with_more(kit: Sequence[Purchase], line: Purchase) -> list[Purchase]:
    for at, held in enumerate(kit):
        if (held.item, held.accessories) == (line.item, line.accessories) and held.count + line.count <= MOST_A_LINE:
            both = replace(held, count=held.count + line.count, magazines=held.magazines + line.magazines)
            return [*kit[:at], both, *kit[at + 1 :]]
    return [*kit, line]


def split(kit: Sequence[Purchase], at: int, count: int) -> tuple[Purchase, list[Purchase]]:
    """Some of one line, and all that is left. Spare magazines go with the last of a weapon."""
    line = kit[at]
    if count > line.count:
        raise InputError(f"there {'is' if line.count == 1 else 'are'} only {line.count}", ("count",))
    rest = [replace(line, count=line.count - count)] if count < line.count else []
    return replace(line, count=count, magazines=0) if rest else line, [*kit[:at], *rest, *kit[at + 1 :]]


def built(character: Character, rules: Rulebook) -> BuiltCharacter:
    return build_character(character, rules_of(character, rules))


def kit_of(member: CompanyMember, rules: Rulebook) -> list[Purchase]:
    """What a hero owns now: their package and purchases, less what they have used up."""
    person, kit = member.person, list[Purchase]()
    for line in built(member.character, rules).kit if member.character else ():
        accessories = tuple(each.name for each in line.accessories)
        kit = with_more(kit, Purchase(line.item.name, line.count, line.magazines, accessories, line.stowed))

    def left(line: Purchase) -> Purchase:
        magazines = min(line.magazines, person.magazines.get(line.item, line.magazines))
        return replace(line, count=min(line.count, person.stock.get(line.item, line.count)), magazines=magazines)

    return [line for line in map(left, kit) if line.count]


def with_kit(
    character: Character, rules: Rulebook, kit: Sequence[Purchase], implant: Installed | None = None
) -> Character:
    """The design with this kit, and as much money of its own as before. Raises `InputError` if it breaks a rule."""
    if len(kit) > _MOST_LINES:
        raise InputError(f"a character owns {_MOST_LINES} kinds of thing at most")
    implants = (*character.cybernetics, *filter(None, [implant]))
    changed = replace(character, package="", equipment=tuple(kit), cybernetics=implants)
    hero = built(changed, rules)
    entries = [*(line.item for line in hero.kit), *(each for line in hero.kit for each in line.accessories)]
    ages = [*(each.age for each in entries), *(each.pick.entry.age for each in hero.implants)]
    ages += [each.weapon.age for each in hero.implants if each.weapon]
    age = max(filter(None, (character.tech_age, *ages)), key=lambda age: age.order)
    changed = replace(changed, tech_age=age, earned=character.earned + built(character, rules).cash - hero.cash)
    for breach in built(changed, rules).review.breaches:
        if breach.rule != LOSS.name:
            raise InputError(str(breach))
    return changed


def equip(member: CompanyMember, character: Character, rules: Rulebook) -> None:
    """Give a member a design that was made from `kit_of`, and so already leaves out what they used up."""
    person = member.person
    person.stock, person.magazines = dict(person.profile.stock), dict(person.profile.magazines)
    member.character = character
    rebuild_sheet(member, rules)


def afford(firm: TradingCompany, cost: int) -> None:
    if cost > max(firm.cash, 0):
        raise InputError(f"that costs {credits(cost)}, and the party has {credits(firm.cash)}")


def price_of(line: Purchase, rules: Rulebook) -> int:
    return look_up_purchase(line, rules, None, DesignReview(), ()).cost
