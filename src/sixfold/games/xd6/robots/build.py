"""Work a robot out from its parts: its price, its figures, and every rule that it breaks (Robots)."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

from sixfold.games.xd6 import inventory
from sixfold.games.xd6.catalogue.effects import Effect
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.equipment import Armor, Weapon
from sixfold.games.xd6.catalogue.machines import (
    Arm,
    Brain,
    BrainModification,
    Chassis,
    Link,
    Locomotion,
    OwnedVehicle,
    RobotPart,
    Upgrade,
)
from sixfold.games.xd6.designs.base import Charge, DesignReview, cost_of, percent_of
from sixfold.games.xd6.designs.robot import OwnedRobot, Robot
from sixfold.games.xd6.inventory import OwnedItem
from sixfold.games.xd6.robots.experience import Learning, learn
from sixfold.games.xd6.rulebook import Pick, Rulebook
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.errors import inside
from sixfold.inputs.names import fold

E = TypeVar("E", bound=Entry)

INSTALLED = 2  # equipment costs double when it is built in
IMMOBILE_PERCENT = -30
YEARLY_MAINTENANCE = 1000
_FREE_ARMS = 2


class BuiltRobot(Struct, frozen=True):
    """A robot with its parts looked up. `upgrades` pairs each with its points, or with 1 if it has none."""

    design: Robot
    chassis: Chassis
    locomotion: Locomotion | None
    brain: Brain | None
    brain_mods: list[BrainModification]
    arms: list[tuple[Arm, int]]
    upgrades: list[tuple[Pick[Upgrade], int]]
    kit: list[OwnedItem]
    learning: Learning
    review: DesignReview

    @property
    def link(self) -> Link | None:
        """Its remote control. A drone always has one: radio, unless it is given better."""
        fitted = (pick.entry.links[pick.variety] for pick, _ in self.upgrades if pick.entry.links)
        return next(fitted, None if self.brain else Link.RADIO)

    @property
    def protection(self) -> int:
        return self.chassis.protection + self.design.extra_armor

    @property
    def capacity(self) -> int:
        return self.chassis.durability + 2 * self.learning.skills.get(Skill.PHYSICAL, 0) + self.design.extra_cargo

    @property
    def load(self) -> float:
        return round(sum(map(self.load_of, self.kit)), 2)

    @property
    def price(self) -> int:
        return cost_of(self.charges())

    @property
    def age(self) -> TechAge:
        """The Tech Age of its latest part."""
        return max((age for _, age, _ in self.dated_parts()), key=lambda age: age.order, default=TechAge.NONE)

    @property
    def effects(self) -> list[Effect]:
        """The effects of its body and gear. Those of an arm are left out, since they count only when it is used."""
        parts = filter(None, (self.locomotion, self.brain, *self.brain_mods))
        upgrades = [effect for pick, _ in self.upgrades for effect in pick.effects]
        return [
            *(e for part in parts for e in part.effects),
            *upgrades,
            *(effect for talent in self.learning.talents for effect in talent.effects),
            *inventory.gear_effects(self.kit, None, self.age),
        ]

    def load_of(self, line: OwnedItem) -> float:
        """Each of a robot's reloads counts 1, whatever it would weigh on a person."""
        reloads = line.magazines if isinstance(line.item, Weapon) else 0
        return round(line.item.load(self.age) * line.count + reloads, 2) if line.carried else 0

    def dated_parts(self) -> list[tuple[str, TechAge, str]]:
        """Each part's name and Tech Age, and the field that chose it."""
        chosen: list[tuple[Entry | None, str]] = [
            (self.chassis, "chassis"),
            (self.locomotion, "locomotion"),
            (self.brain, "brain"),
            *((mod, "brain_modifications") for mod in self.brain_mods),
            *((arm, "arms") for arm, _ in self.arms),
            *((entry, "equipment") for line in self.kit for entry in (line.item, *line.accessories)),
        ]
        dated = [(entry.name, entry.age, field) for entry, field in chosen if entry]
        for pick, _ in self.upgrades:
            upgrade = pick.entry
            age = upgrade.ages[pick.variety] if upgrade.ages else upgrade.age
            dated.append((pick.name, age, upgrade.by_the_point or "upgrades"))
        return [(name, age, field) for name, age, field in dated if age]

    def charges(self) -> list[Charge]:
        percent = self.locomotion.percent if self.locomotion else IMMOBILE_PERCENT
        drive = self.locomotion.name if self.locomotion else "No locomotion"
        charges = [
            Charge(f"{self.chassis.name} chassis", self.chassis.cost),
            Charge(drive, percent_of(self.chassis.cost, percent), f"{percent:+}% of the chassis"),
        ]
        if self.brain:
            charges.append(Charge(self.brain.name, self.brain.cost))
        for mod in self.brain_mods:
            charges.append(
                Charge(mod.name, mod.cost + percent_of(self.brain.cost if self.brain else 0, mod.brain_percent))
            )
            chips = [(skill, level) for skill, level in self.design.chips.items() if level < len(mod.chip_prices)]
            charges += [Charge(f"{skill.label} {level} chip", mod.chip_prices[level]) for skill, level in chips]
        for arm, count in self.arms:
            free = _FREE_ARMS if any(pick.entry.free_arms == arm.name for pick, _ in self.upgrades) else 0
            charges.append(
                Charge(f"{arm.name} ×{count}", arm.cost * (count - free), "a pair is included" if free else "")
            )
        for pick, points in self.upgrades:
            upgrade = pick.entry
            each = upgrade.prices[pick.variety] if upgrade.prices else upgrade.cost
            cost = each * points * (self.chassis.durability if upgrade.per_durability else 1)
            charges.append(Charge(f"{pick.name} +{points}" if upgrade.by_the_point else pick.name, cost))
        return charges + [
            Charge(line.label, line.cost, "held in its arms")
            if line.held
            else Charge(line.label, INSTALLED * line.cost, "built in, at twice the price")
            for line in self.kit
        ]


def build_robot(robot: Robot, rulebook: Rulebook) -> BuiltRobot:
    """Raises `InputError` for a name that is in no catalogue. Broken rules go in the result's `review`."""
    review = DesignReview()
    with inside("chassis"):
        chassis = rulebook.find(rulebook.chassis, robot.chassis)
    upgrades = _upgrades(robot, rulebook, review)
    machine = BuiltRobot(
        robot,
        chassis,
        _optional(rulebook, rulebook.locomotions, robot.locomotion, "locomotion"),
        brain := _optional(rulebook, rulebook.brains, robot.brain, "brain"),
        [pick.entry for pick in rulebook.picks(rulebook.brain_mods, robot.brain_modifications, "brain_modifications")],
        _arms(robot, [pick.entry for pick, _ in upgrades], rulebook),
        upgrades,
        inventory.look_up_purchases(robot.equipment, rulebook, None, review),
        learn(robot, brain, rulebook, review),
        review,
    )
    _check_body(machine)
    _check_brain(machine)
    for name, age, field in machine.dated_parts():
        review.dated(name, age, robot.tech_age, field)
    return machine


def _optional(rulebook: Rulebook, catalogue: Mapping[str, E], name: str, field: str) -> E | None:
    with inside(field):
        return None if fold(name) in ("", "none", "drone") else rulebook.find(catalogue, name)


def _upgrades(robot: Robot, rulebook: Rulebook, review: DesignReview) -> list[tuple[Pick[Upgrade], int]]:
    listed = rulebook.picks(rulebook.robot_upgrades, robot.upgrades, "upgrades")
    review.once_each([pick.entry.name for pick in listed], "upgrades")
    points = {"extra_armor": robot.extra_armor, "extra_cargo": robot.extra_cargo}
    for pick in listed:
        field = pick.entry.by_the_point
        review.require(points.get(field, 1), pick.name, f"Say how many points, in {field}.", "upgrades")
    counted = [(Pick(each), points.get(each.by_the_point, 0)) for each in rulebook.robot_upgrades.values()]
    return [pair for pair in counted if pair[1]] + [(pick, 1) for pick in listed if not pick.entry.by_the_point]


def _arms(robot: Robot, upgrades: list[Upgrade], rulebook: Rulebook) -> list[tuple[Arm, int]]:
    counts: dict[str, int] = {}
    for written, count in robot.arms.items():
        with inside("arms", written):
            name = rulebook.find(rulebook.manipulators, written).name
        counts[name] = counts.get(name, 0) + count
    for name in (upgrade.free_arms for upgrade in upgrades if upgrade.free_arms):
        counts[name] = max(counts.get(name, 0), _FREE_ARMS)
    return [(rulebook.find(rulebook.manipulators, name), count) for name, count in counts.items() if count]


def _check_body(machine: BuiltRobot) -> None:
    robot, chassis, review = machine.design, machine.chassis, machine.review
    text = f"Protection is {machine.protection}, and a {chassis.name} chassis takes {2 * chassis.protection} at most."
    review.require(robot.extra_armor <= chassis.protection, "Armor", text, "extra_armor")
    text = f"A {chassis.name} chassis takes {chassis.durability // 2} points at most."
    review.require(robot.extra_cargo <= chassis.durability // 2, "Cargo", text, "extra_cargo")
    parts: list[tuple[RobotPart, str]] = [(arm, "arms") for arm, _ in machine.arms]
    parts += [(pick.entry, "upgrades") for pick, _ in machine.upgrades]
    parts += [(mod, "brain_modifications") for mod in machine.brain_mods]
    for part, field in parts:
        limits = ((part.chassis, chassis), (part.locomotion, machine.locomotion), (part.brains, machine.brain))
        for (allowed, fitted), what in zip(limits, ("chassis", "locomotion", "brain"), strict=True):
            fits = not allowed or (fitted and fitted.name in allowed)
            review.require(fits, part.name, f"Its {what} must be {' or '.join(allowed)}.", field)
    review.remark(sum(count for _, count in machine.arms) == 1, "One arm: -1D on Physical and on melee attacks.")
    for line in machine.kit:
        review.remark(
            isinstance(line.item, Armor), f"{line.item.name} adds no Protection: robots use the Armor upgrade."
        )
        review.remark(not line.item.portable, f"{line.item.name} is too big to count as load: the referee decides.")
        can_hold = machine.arms and line.item.portable
        review.require(can_hold or not line.held, "Arms", f"It cannot hold {line.item.name}.", "equipment")
        heavy = isinstance(line.item, OwnedVehicle | Weapon) and not line.item.portable
        heavy = heavy or isinstance(line.item, OwnedRobot)
        review.require(not heavy, "Equipment", f"{line.item.name} cannot be built into a robot.", "equipment")
    inventory.check_add_ons(machine.kit, review)
    inventory.check_load(machine.load, machine.capacity, review)


def _check_brain(machine: BuiltRobot) -> None:
    robot, brain, review = machine.design, machine.brain, machine.review
    review.once_each([mod.name for mod in machine.brain_mods], "brain_modifications")
    if brain is None:
        review.require(not any(robot.skills.values()), "Drones", "With no brain it has no skills.", "skills")
        review.require(not machine.brain_mods, "Drones", "There is no brain to modify.", "brain_modifications")
    else:
        review.within(sum(robot.skills.values()), brain.skill_points, brain.name, "Skill points", "skills")
        for field, levels in (("skills", robot.skills), ("chips", robot.chips)):
            for skill, level in levels.items():
                text = f"{skill.label} is {level}, and this brain reaches {brain.highest_skill}."
                review.require(level <= brain.highest_skill, brain.name, text, field, skill.value)
    has_board = any(mod.chip_prices for mod in machine.brain_mods)
    review.require(has_board or not robot.chips, "Skill Board", "Chips need a board to go in.", "chips")
