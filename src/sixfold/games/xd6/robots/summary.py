"""The figures and tables of a robot's sheet."""

from sixfold.engine.rules.designs import Gauge, Summary
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6 import inventory
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.effects import Strike
from sixfold.games.xd6.designs.base import bill, percent_of
from sixfold.games.xd6.designs.robot import SampleRobot
from sixfold.games.xd6.robots.build import YEARLY_MAINTENANCE, BuiltRobot, build_robot
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill

_DRONE = (
    "It acts only on an operator's orders, with their Technology. One operator runs two for each level, or one at 0."
)


def summarise_robot(machine: BuiltRobot) -> Summary:
    robot, chassis, brain, drive = machine.design, machine.chassis, machine.brain, machine.locomotion
    effects = machine.effects
    blows = ((arm.name, effect) for arm, _ in machine.arms for effect in arm.effects if isinstance(effect, Strike))
    attacks = inventory.kit_attacks(machine.kit, effects) + [
        inventory.strike_attack(name, blow, effects) for name, blow in blows
    ]
    skills = {skill: machine.learning.skills.get(skill, 0) for skill in Skill}
    return Summary(
        title=robot.name or "Unnamed robot",
        subtitle=f"{chassis.name} {'robot' if brain else 'drone'}, {machine.age.label}",
        figures={
            "Price": credits(machine.price),
            "Durability": str(chassis.durability),
            "Protection": str(machine.protection),
            "Load": f"{machine.load:g} of {machine.capacity}",
            "Speed": f"{drive.speed} km/h" if drive else "Immobile",
            "Upkeep a year": credits(YEARLY_MAINTENANCE),
        },
        gauges=[
            Gauge("Skill points", sum(robot.skills.values()), brain.skill_points if brain else 0),
            Gauge("Extra armor", robot.extra_armor, chassis.protection),
            Gauge("Load", machine.load, machine.capacity),
        ],
        cards=[_skills(machine), inventory.attacks_card(attacks), _parts(machine), bill("Price", machine.charges())],
        tracks={"Durability": chassis.durability, "Shut down, until destroyed": chassis.durability},
        review=machine.review,
        notes=robot.notes,
        fields={
            "kind": robot.kind,
            "name": robot.name,
            "price": machine.price,
            "tech_age": machine.age,
            "chassis": chassis.name,
            "locomotion": drive.name if drive else None,
            "brain": brain.name if brain else None,
            "durability": chassis.durability,
            "protection": machine.protection,
            "load": machine.load,
            "capacity": machine.capacity,
            "skills": skills,
            "attacks": attacks,
            "equipment": [line.fields() for line in machine.kit],
            "charges": machine.charges(),
        },
    )


def misprints(sample: SampleRobot, rulebook: Rulebook) -> list[str]:
    """Where the book's figures for a sample differ from what its listed parts give."""
    machine = build_robot(sample.design, rulebook)
    pairs = (
        ("price", credits(sample.printed_price), credits(machine.price)),
        ("Durability", str(sample.printed_durability), str(machine.chassis.durability)),
        ("Protection", str(sample.printed_protection), str(machine.protection)),
        ("age", sample.printed_age.label, machine.age.label),
    )
    return [f"{what} {printed}" for what, printed, worked_out in pairs if printed != worked_out]


def _skills(machine: BuiltRobot) -> Card:
    brain, robot = machine.brain, machine.design
    if brain is None:
        return Card("Skills", ("Skill", "Level"), ())
    unskilled = f"{brain.unskilled:+}D" if brain.unskilled else "0"
    rows = (
        (skill.label, str(machine.learning.skills.get(skill) or ("0" if robot.chips.get(skill) == 0 else unskilled)))
        for skill in Skill
    )
    return Card("Skills", ("Skill", "Level"), tuple(rows))


def _parts(machine: BuiltRobot) -> Card:
    rows = [(part.name, part.text) for part in (machine.locomotion, machine.brain, *machine.brain_mods) if part]
    rows += [] if machine.brain else [("No brain", _DRONE)]
    rows += [(talent.name, talent.entry.text) for talent in machine.learning.talents]
    chips = ", ".join(f"{skill.label} {level}" for skill, level in machine.design.chips.items())
    rows += (
        [("Skill chips", f"{chips}. A level-0 chip removes the unskilled penalty. The rest are spares to swap in.")]
        if chips
        else []
    )
    rows += [(f"{arm.name} ×{count}", arm.text) for arm, count in machine.arms]
    rows += [(pick.name, pick.entry.text) for pick, _ in machine.upgrades if not pick.entry.by_the_point]
    rows += [(line.label, line.item.text) for line in machine.kit]
    percent = credits(percent_of(machine.price, 1))
    repairs = f"Technology, 2d6 rounds and 2d6 × {percent}. If it is shut down, 3d6 hours and ten times the price."
    rows.append(("Repairs", repairs))
    return Card("Parts", ("Part", "What it does"), tuple(rows))
