"""The figures and tables of a character's sheet."""

from sixfold.engine.rules.designs import Gauge, Summary
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.characters.build import BuiltCharacter
from sixfold.games.xd6.characters.implants import DISSOCIATION
from sixfold.games.xd6.characters.pets import Pet
from sixfold.games.xd6.inventory import attacks_card, equipment_card


def summarise_character(hero: BuiltCharacter) -> Summary:
    design, training = hero.design, hero.training
    archetypes = [archetype.name for archetype in training.archetypes]
    against_old = (
        f" ({hero.protection(False)} against primitive arms)" if hero.protection(False) != hero.protection() else ""
    )
    skills = Card("Skills", ("Skill", "Level"), tuple((s.label, str(level)) for s, level in training.skills.items()))
    lines = ((line, hero.load_of(line), line.cost) for line in hero.kit)
    package = f", with the {design.package} package (house)" if design.package else ""
    return Summary(
        title=design.name or "Unnamed character",
        subtitle=f"{hero.rank} {training.species.name} {' and '.join(archetypes)}",
        figures={
            "Stamina": str(hero.stamina),
            "Protection": f"{hero.protection()}{against_old}",
            "Load": f"{hero.load:g} of {hero.capacity}",
            "Loss": f"{hero.loss:g} of {hero.loss_threshold}",
            "XP": str(design.xp),
            "Cash": credits(hero.cash),
        },
        gauges=[
            Gauge("Skill points", sum(design.skills.values()), training.allowance.skill_points),
            Gauge("Credits", hero.spent, hero.wealth),
            Gauge("Load", hero.load, hero.capacity),
            Gauge("Loss", hero.loss, hero.loss_threshold),
        ],
        cards=[
            skills,
            attacks_card(hero.attacks),
            _abilities(hero),
            equipment_card(f"Equipment{package}", lines),
            _cybernetics(hero),
            *([_pet(hero.pet)] if hero.pet else []),
        ],
        tracks={"Stamina": hero.stamina, "Wounds": hero.wounds_survived + 1, "Hero Points": hero.hero_points},
        review=hero.review,
        notes=design.notes,
        fields={
            "kind": design.kind,
            "name": design.name,
            "species": training.species.name,
            "archetypes": archetypes,
            "tech_age": design.tech_age,
            "rank": hero.rank,
            "xp": design.xp,
            "skills": training.skills,
            "talents": [talent.name for talent in training.talents],
            "powers": [power.name for power in training.powers],
            "stamina": hero.stamina,
            "protection": hero.protection(),
            "hero_points": hero.hero_points,
            "load": hero.load,
            "capacity": hero.capacity,
            "loss": hero.loss,
            "loss_threshold": hero.loss_threshold,
            "loss_results": [each.result.name for each in hero.implants if each.result],
            "spent": hero.spent,
            "cash": hero.cash,
            "attacks": hero.attacks,
            "equipment": [line.fields() for line in hero.kit],
            "cybernetics": [each.name for each in hero.implants],
        },
    )


def _abilities(hero: BuiltCharacter) -> Card:
    training = hero.training
    rows = [(training.species.name, "Species", training.species.entry.text)] if training.species.entry.text else []
    for archetype in training.archetypes:
        die = "; ".join(str(effect) for effect in archetype.effects if effect.needs_referee)
        rows.append((archetype.name, "Archetype", die + (" (house)" if "effects" in archetype.house else "")))
    rows += [(talent.name, "Talent", talent.entry.text) for talent in training.talents]
    rows += [(power.name, "Power", power.text) for power in training.powers]
    rows += [(each.result.name, "Loss", each.result.text) for each in hero.implants if each.result]
    rows += [("Dissociation", "Loss", str(DISSOCIATION))] if DISSOCIATION in hero.effects else []
    return Card("Abilities", ("Name", "Kind", "What it does"), tuple(rows))


def _cybernetics(hero: BuiltCharacter) -> Card:
    rows = (
        (each.name, each.pick.entry.text, f"{each.pick.entry.loss:g}", str(each.days), credits(each.cost))
        for each in hero.implants
    )
    return Card("Cybernetics", ("Implant", "Use", "Loss", "Days to fit", "Cost"), tuple(rows))


def _pet(pet: Pet) -> Card:
    skills = ", ".join(f"{skill.label} {level}" for skill, level in pet.skills.items())
    return Card("Pet", ("Animal", "Skills", "Talents"), ((pet.name, skills, ", ".join(t.name for t in pet.talents)),))
