"""Work a character out from its choices: every figure on the sheet, and every rule that it breaks."""

from collections.abc import Collection

from msgspec import Struct, structs

from sixfold.games.xd6 import inventory
from sixfold.games.xd6.catalogue.amounts import credits, pool
from sixfold.games.xd6.catalogue.effects import Effect, Grants, Strike, advantage_dice, figure
from sixfold.games.xd6.catalogue.equipment import Armor
from sixfold.games.xd6.catalogue.vocabulary import Activity, Situation, Stat
from sixfold.games.xd6.characters.implants import FittedImplant, fit_implants, implant_effects, loss_threshold
from sixfold.games.xd6.characters.pets import Pet, raise_pet
from sixfold.games.xd6.characters.training import RANKS, Training, ranks_gained, train
from sixfold.games.xd6.designs.base import DesignReview, Purchase
from sixfold.games.xd6.designs.character import PACKAGE_BUDGET, Character
from sixfold.games.xd6.inventory import OwnedItem, SheetAttack
from sixfold.games.xd6.rulebook import Pick, Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import inside

CREDITS_A_PIP = 1000
_STARTING_FUNDS = range(2 * CREDITS_A_PIP, 12 * CREDITS_A_PIP + 1, CREDITS_A_PIP)


class BuiltCharacter(Struct, frozen=True):
    """A character with every figure worked out from its design.

    `effects` are those always in force. They leave out powers, which must be used, and archetypes, which do not stack.
    """

    design: Character
    training: Training
    implants: list[FittedImplant]
    kit: list[OwnedItem]
    worn: OwnedItem | None
    effects: list[Effect]
    attacks: list[SheetAttack]
    review: DesignReview
    pet: Pet | None = None

    @property
    def rank(self) -> str:
        return RANKS[ranks_gained(self.design.xp)]

    @property
    def stamina(self) -> int:
        return stamina(self.training.skills[Skill.PHYSICAL], self.effects)

    @property
    def capacity(self) -> int:
        return figure(Stat.CAPACITY, 10 + 2 * self.training.skills[Skill.PHYSICAL], self.effects)

    @property
    def hero_points(self) -> int:
        return figure(Stat.HERO_POINTS, 2, self.effects)

    @property
    def wounds_survived(self) -> int:
        return figure(Stat.WOUND_LIMIT, 3, self.effects)

    @property
    def load(self) -> float:
        return round(sum(map(self.load_of, self.kit)), 2)

    @property
    def loss(self) -> float:
        return sum(each.pick.entry.loss for each in self.implants)

    @property
    def loss_threshold(self) -> int:
        return loss_threshold(self.training.skills[Skill.SOCIAL])

    @property
    def wealth(self) -> int:
        return self.design.funds + self.design.earned

    @property
    def spent(self) -> int:
        return sum(line.cost for line in self.kit) + sum(each.cost for each in self.implants)

    @property
    def cash(self) -> int:
        return self.wealth - self.spent

    def load_of(self, line: OwnedItem) -> float:
        return line.load(self.design.tech_age, self.effects, line is self.worn)

    def protection(self, modern: bool = True) -> int:
        """That of the worn suit plus the best implant. `modern` weapons are of the Early Mechanical age or later."""
        suit = _suit_protection(self.worn, modern) if self.worn else 0
        return suit + inventory.best_protection(self.effects)

    def advantage(self, skill: Skill | None, activity: Activity | None, situations: Collection[Situation] = ()) -> int:
        """The net advantage dice on a roll, counting only those that cost nothing and need no referee."""
        archetype = (advantage_dice(each.effects, skill, activity, situations) for each in self.training.archetypes)
        standing = advantage_dice(self.effects, skill, activity, situations)
        return standing + (0 if skill is Skill.COMBAT or activity is Activity.POSITION else max(archetype))


def stamina(physical: int, effects: Collection[Effect] = ()) -> int:
    return figure(Stat.STAMINA, 14 + 3 * physical, effects)


def build_character(character: Character, rulebook: Rulebook) -> BuiltCharacter:
    """Raises `InputError` for a name that is in no catalogue. Broken rules go in the result's `review`."""
    review = DesignReview()
    training = train(character, rulebook, review)
    implants = fit_implants(character, training.skills[Skill.SOCIAL], rulebook, review)
    _add_granted_talents(training, implant_effects(implants), rulebook)
    owned = _package(character, rulebook, review) + inventory.look_up_purchases(
        character.equipment, rulebook, character.tech_age, review
    )
    suits = [line for line in owned if line.carried and isinstance(line.item, Armor) and not line.item.over_armor]
    worn = max(suits, key=lambda line: (_suit_protection(line, True), _suit_protection(line, False)), default=None)
    effects = [
        *training.species.effects,
        *(effect for talent in training.talents for effect in talent.effects),
        *implant_effects(implants),
        *inventory.gear_effects(owned, worn.item if worn else None, character.tech_age),
    ]
    attacks = inventory.kit_attacks(owned, effects) + _body_attacks(implants, effects, rulebook)
    pet = raise_pet(character, training, rulebook, review)
    hero = BuiltCharacter(character, training, implants, owned, worn, effects, attacks, review, pet)
    text = f"The starting roll is 2d6 × 1,000, so not {credits(character.funds)}. Other money is earned."
    review.require(character.funds in _STARTING_FUNDS, "Starting money", text, "funds")
    review.require(hero.cash >= 0, "Money", f"It costs {credits(-hero.cash)} more than there is to spend.", "equipment")
    inventory.check_add_ons(owned, review)
    inventory.check_load(hero.load, hero.capacity, review)
    return hero


def _package(character: Character, rulebook: Rulebook, review: DesignReview) -> list[OwnedItem]:
    if not character.package:
        return []
    with inside("package"):
        package = rulebook.find(rulebook.packages, character.package)
    text = f"A package replaces the roll for money, so funds must be {credits(PACKAGE_BUDGET)}."
    review.require(character.funds == PACKAGE_BUDGET, "Equipment Packages", text, "funds")
    return [
        inventory.look_up_purchase(Purchase(name), rulebook, character.tech_age, review, ("package",))
        for name in package.contents
    ]


def _add_granted_talents(training: Training, effects: list[Effect], rulebook: Rulebook) -> None:
    for grant in (effect for effect in effects if isinstance(effect, Grants)):
        if (talent := Pick(rulebook.find(rulebook.talents, grant.talent))) not in training.talents:
            training.talents.append(talent)


def _suit_protection(line: OwnedItem, modern: bool) -> int:
    suit = line.item
    assert isinstance(suit, Armor)
    return suit.modern_protection if modern else suit.protection


def _body_attacks(implants: list[FittedImplant], effects: list[Effect], rulebook: Rulebook) -> list[SheetAttack]:
    attacks = []
    for each in implants:
        if each.weapon:
            attack = inventory.weapon_attack(each.weapon, effects)
            attacks.append(structs.replace(attack, name=f"Internal {attack.name}", magazine=attack.magazine // 2))
        blades = (effect for effect in each.pick.effects if isinstance(effect, Strike) and not effect.unarmed)
        attacks += [inventory.strike_attack(each.name, blade, effects) for blade in blades]
    hands = rulebook.weapons["unarmed"]
    blows = [Strike(hands.damage, unarmed=True), *(e for e in effects if isinstance(e, Strike) and e.unarmed)]
    return [*attacks, inventory.strike_attack(hands.name, max(blows, key=lambda blow: pool(blow.damage).mean), effects)]
