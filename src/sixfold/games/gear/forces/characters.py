"""The melee-scale worksheet (p. 8), which converts a role-playing character. Its rounding is house."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.designs import Review, Summary
from sixfold.engine.rules.game import Name
from sixfold.engine.view.drawing import Card
from sixfold.games.gear.catalogue.melee_scale import MeleeCosts
from sixfold.games.gear.forces.design import Design
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.names import Term

Score = Annotated[int, Meta(ge=-5, le=5)]
Extra = Annotated[int, Meta(ge=0, le=99)]


class Attribute(Term):
    AGI = "agi", "AGI", "Agility"
    BLD = "bld", "BLD", "Build"
    FIT = "fit", "FIT", "Fitness"
    KNO = "kno", "KNO", "Knowledge"
    CRE = "cre", "CRE", "Creativity"
    PER = "per", "PER", "Perception"
    PSY = "psy", "PSY", "Psyche"
    WIL = "wil", "WIL", "Willpower"
    INF = "inf", "INF", "Influence"


ATTRIBUTE_SETS = {
    "Body": (Attribute.AGI, Attribute.BLD, Attribute.FIT),
    "Awareness": (Attribute.KNO, Attribute.CRE, Attribute.PER),
    "Spirit": (Attribute.PSY, Attribute.WIL, Attribute.INF),
}


class MeleeSkill(Term):
    ARCHERY = "archery", "Archery"
    COMBAT_SENSE = "combat-sense", "Combat Sense"
    DEFENSE = "defense", "Defense"
    GUNNERY = "gunnery", "Gunnery"
    HAND_TO_HAND = "hand-to-hand", "Hand-to-Hand"
    HEAVY_WEAPONS = "heavy-weapons", "Heavy Weapons"
    INFORMATION_WARFARE = "information-warfare", "Information Warfare"
    LEADERSHIP = "leadership", "Leadership"
    MEDICINE = "medicine", "Medicine"
    MELEE = "melee", "Melee"
    PILOT = "pilot", "Pilot"
    RIDING = "riding", "Riding"
    SMALL_ARMS = "small-arms", "Small Arms"
    STEALTH = "stealth", "Stealth"
    THROWING = "throwing", "Throwing"


class Training(Struct, frozen=True):
    level: Annotated[int, Meta(ge=0, le=10)] = 0
    cpx: Annotated[int, Meta(ge=1, le=5), also("complexity")] = 1

    @property
    def melee_level(self) -> int:
        return (self.level + self.cpx + 1) // 2 if self.level else 0


class Equipment(Struct, frozen=True):
    item: Annotated[Name, SHORTHAND, also("name")]
    tv: Annotated[int, Meta(ge=0, le=9999)] = 0


class Character(Design, frozen=True, kw_only=True):
    kind: str = "character"
    attributes: dict[Attribute, Score] = {}
    skills: dict[MeleeSkill, Training] = {}
    extra_damage: Extra = 0
    natural_armor: Extra = 0
    extra_move: Extra = 0
    equipment: Annotated[tuple[Equipment, ...], Meta(max_length=40)] = ()


def summarise_character(character: Character, costs: MeleeCosts) -> Summary:
    scores = {
        name: round(sum(character.attributes.get(attribute, 0) for attribute in three) / 3)
        for name, three in ATTRIBUTE_SETS.items()
    }
    body, spirit = scores["Body"], scores["Spirit"]
    heavy = max(2, 5 * (body + spirit) + 25)
    jog = max(1, 4 + body) + character.extra_move
    damage, shock = max(1, 3 + body) + character.extra_damage, max(1, 5 + spirit)
    thresholds, move = [(heavy + 1) // 2, heavy, 2 * heavy], [jog, 2 * jog, 3 * jog]
    levels = {skill: each.melee_level for skill in MeleeSkill if (each := character.skills.get(skill)) and each.level}
    charges = _charges(character, scores, levels, costs)
    tv = max(1, sum(cost for _, _, cost in charges))
    figures = {"TV": str(tv), **{name: f"{score:+}" if score else "0" for name, score in scores.items()}}
    figures |= {"Melee damage": str(damage), "Light / Heavy / Overkill": " / ".join(map(str, thresholds))}
    figures |= {"Natural armor": str(character.natural_armor), "System shock": str(shock)}
    figures |= {"Jog / run / sprint": " / ".join(map(str, move))}
    bill = (*((item, source, str(cost)) for item, source, cost in charges), ("Total", "", str(tv)))
    fields = {
        "kind": character.kind,
        "name": character.name,
        "tv": tv,
        **{name.lower(): n for name, n in scores.items()},
    }
    fields |= {"melee_damage": damage, "thresholds": thresholds, "system_shock": shock, "move": move, "skills": levels}
    return Summary(
        title=character.name or "Character",
        subtitle=f"Melee scale, {tv} TV",
        figures=figures,
        gauges=(),
        cards=[
            Card("Skills", ("Skill", "Level"), tuple((skill.label, str(level)) for skill, level in levels.items())),
            Card("Threat Value", ("Item", "Price is", "Cost"), bill),
        ],
        tracks={"System shock": shock},
        review=Review(),
        notes="",
        fields=fields,
    )


def _charges(
    character: Character, scores: dict[str, int], levels: dict[MeleeSkill, int], costs: MeleeCosts
) -> list[tuple[str, str, int]]:
    counts = [
        *((f"{name} {score:+}", "attribute", score * abs(score)) for name, score in scores.items()),
        (f"Extra damage {character.extra_damage}", "extra_damage", character.extra_damage),
        (f"Natural armor {character.natural_armor}", "natural_armor", character.natural_armor),
        (f"Extra move {character.extra_move}", "extra_move", character.extra_move),
        *((f"{skill.label} {level}", "skill_level", level) for skill, level in levels.items()),
    ]
    charges = [(item, costs.source(rate).value, count * getattr(costs, rate)) for item, rate, count in counts if count]
    return charges + [(each.item, "yours", each.tv) for each in character.equipment]
