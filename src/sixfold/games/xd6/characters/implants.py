"""Implants, and the Loss that they bring (Cybernetics)."""

from math import ceil

from msgspec import Struct, structs

from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import throw
from sixfold.games.xd6.catalogue.effects import Advantage, Effect
from sixfold.games.xd6.catalogue.entries import LossResult
from sixfold.games.xd6.catalogue.equipment import Implant, Weapon
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.characters.training import train
from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.character import PASSED, Character, Installed
from sixfold.games.xd6.rulebook import Pick, Rulebook, XD6Referee
from sixfold.games.xd6.tables.hazards import Pathogen
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import inside
from sixfold.inputs.names import fold

LOSS = Source("Cybernetic Loss")
DISSOCIATION = Advantage(-1, (Activity.FRIENDLINESS,), skills=(Skill.SOCIAL,))


class FittedImplant(Struct, frozen=True):
    """An implant with its catalogue entry. `owes_check` means that its Social throw for Loss has yet to be made."""

    pick: Pick[Implant]
    weapon: Weapon | None
    passed: bool
    result: LossResult | None
    owes_check: bool
    magazines: int = 0
    poison: Pathogen | None = None

    @property
    def cost(self) -> int:
        price = self.pick.entry.price(self.pick.variety)
        return price + (2 * self.weapon.cost + self.magazines * self.weapon.ammo_cost if self.weapon else 0)

    @property
    def days(self) -> int:
        return ceil(self.pick.entry.loss)

    @property
    def name(self) -> str:
        held = self.weapon or self.poison
        return f"{self.pick.name}: {held.name}" if held else self.pick.name


def loss_threshold(social: int) -> int:
    return 2 + social


def fit_implants(character: Character, social: int, rulebook: Rulebook, review: DesignReview) -> list[FittedImplant]:
    """The implants in the order they were installed."""
    fitted: list[FittedImplant] = []
    loss = 0.0
    for index, installed in enumerate(character.cybernetics):
        path = ("cybernetics", index)
        with inside(*path, "implant"):
            pick = rulebook.pick(rulebook.cybernetics, installed.implant)
        with inside(*path, "weapon"):
            weapon = rulebook.find(rulebook.weapons, installed.weapon) if installed.weapon else None
        passed = fold(installed.check) == PASSED
        with inside(*path, "check"):
            result = rulebook.find(rulebook.loss, installed.check) if installed.check and not passed else None
        loss += pick.entry.loss
        owed = loss > loss_threshold(social) and not installed.check
        text = f"{pick.name} takes Loss to {loss:g}, over {loss_threshold(social)}, so a Social throw is owed."
        review.require(not owed, LOSS.name, text, *path)
        for entry in filter(None, (pick.entry, weapon)):
            review.available(entry, character.tech_age, *path)
        if pick.entry.holds_weapon:
            review.require(weapon and weapon.implantable, pick.name, "It must hold a pistol-sized weapon.", *path)
        else:
            review.require(not (weapon or installed.magazines), pick.name, "It holds no weapon.", *path)
        with inside(*path, "poison"):
            filling = installed.poison or pick.entry.poison
            poison = rulebook.find(rulebook.poisons, filling) if filling else None
        review.require(pick.entry.poison or not poison, pick.name, "It holds no poison.", *path)
        fitted.append(FittedImplant(pick, weapon, passed, result, owed, installed.magazines, poison))
    implants = [each.pick.entry for each in fitted]
    review.once_each([implant.name for implant in implants if not implant.repeatable], "cybernetics")
    review.compatible(implants, "cybernetics")
    return fitted


def implant_effects(fitted: list[FittedImplant]) -> list[Effect]:
    """However many checks were passed, the penalty for passing applies once."""
    effects = [effect for each in fitted for effect in each.pick.effects]
    return [*effects, DISSOCIATION] if any(each.passed for each in fitted) else effects


def settle_loss(ref: XD6Referee, character: Character) -> Character:
    """Make every Social throw that is owed, and record how each went."""
    rulebook = ref.rulebook
    social = train(character, rulebook, DesignReview()).skills[Skill.SOCIAL]

    def checked(installed: Installed) -> Installed:
        return structs.replace(
            installed, check=PASSED if throw(ref, social, LOSS) else ref.consult(rulebook.loss_table)
        )

    pairs = zip(character.cybernetics, fit_implants(character, social, rulebook, DesignReview()), strict=True)
    return structs.replace(character, cybernetics=tuple(checked(line) if f.owes_check else line for line, f in pairs))
