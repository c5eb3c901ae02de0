"""Heavy Gear's part in an operation (house): what lasts of a unit, and how it is lent to a battle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.board.hexes import Grid
from sixfold.engine.operations.arms import Arms, Condition, Engagement, Recruit, Returned
from sixfold.engine.operations.scenario import Muster, OperationPlan
from sixfold.engine.operations.scene import Operation
from sixfold.engine.operations.tasks import orders_for
from sixfold.engine.rules.designs import Review, Summary
from sixfold.engine.rules.game import Name
from sixfold.engine.rules.parts import Part
from sixfold.engine.rules.scenes import Next, Scene
from sixfold.engine.view.drawing import Ground
from sixfold.games.gear.battle.draw import draw_set_up
from sixfold.games.gear.battle.set_up import BattleSetUp, MapSettings, SidePlan
from sixfold.games.gear.battle.state import Battle
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import Faction, GroupType
from sixfold.games.gear.combat.cards import force_card
from sixfold.games.gear.combat.command import CommandPoints, Spending
from sixfold.games.gear.combat.glyphs import glyph_of
from sixfold.games.gear.combat.unit import CHARGES, CombatStatus, Unit, fresh_unit
from sixfold.games.gear.field.field import terrain_table
from sixfold.games.gear.field.generator import Landscape
from sixfold.games.gear.forces.checks import review_unit
from sixfold.games.gear.forces.design import QUALIFIED, ForceDesign, UnitDesign
from sixfold.games.gear.forces.muster import with_posts
from sixfold.games.gear.forces.profile import CombatGroup, Force, Profile
from sixfold.games.gear.forces.summaries import legal_force
from sixfold.games.gear.forces.threat_value import crewed
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.rulebook import GearReferee, Rulebook
from sixfold.games.gear.tracker.ledger import Ledger, TrackedForce
from sixfold.games.gear.tracker.tracker import Tracker
from sixfold.inputs.convert import OWN_FILE, convert
from sixfold.inputs.errors import inside

_GRID = Grid(20, 14)
_TV_A_SUPPLY = 40
_LIGHT, _HEAVY = 0.15, 0.5  # of a unit, for each such damage
_LOW = 0.5  # the share of a weapon's ammunition at which it needs more
_LASTING = (
    *("guns", "perks", "repeats", "speeds", "armor", "maneuver", "fire_control", "sensors", "comms", "troopers"),
    *("charges", "lights", "heavies", "sensors_destroyed", "comms_destroyed", "immobile", "ruptured"),
)


class Machine(Struct, frozen=True, omit_defaults=True):
    """A vehicle or a squad between battles. It is priced with a Qualified crew, and named after its design."""

    built: Profile
    worn: Unit | None = None  # once it has fought


class LentBattle(BattleSetUp, kw_only=True, tag="LentBattle"):
    """A battle whose units begin as an earlier one left them."""

    worn: list[Unit | None]  # in the order of the forces; emptied once the battle's units are made

    def step(self, ref: GearReferee) -> Next:
        rounds, self.worn = super().step(ref), []
        return rounds

    def muster(self, forces: Sequence[Force], rulebook: Rulebook) -> Battle:
        battle = super().muster(forces, rulebook)
        for piece, worn in zip(battle.pieces.values(), self.worn, strict=True):
            piece.unit = _as_worn(piece.unit, worn)
        return battle


class GearArms(Arms[Machine]):
    officer = "pilot"
    levels = ("Rookie", "Qualified", "Veteran", "Elite", "Legendary")
    ranks = ("Private", "Corporal", "Sergeant", "Lieutenant", "Captain")
    power = (0.55, 1, 1.8, 2.3, 2.7)
    grounds: ClassVar = {
        Landscape.BADLANDS.value: Ground.SAND,
        Landscape.FOREST.value: Ground.WOODS,
        Landscape.JUNGLE.value: Ground.JUNGLE,
        Landscape.VALLEY.value: Ground.FIELD,
        Landscape.CITY.value: Ground.URBAN,
    }
    places: ClassVar = {
        "badlands": ("Flats", "Mesa", "Wells"),
        "forest": ("Wood", "Pines"),
        "jungle": ("Basin", "Thicket"),
        "valley": ("Ford", "Vale"),
        "city": ("Town", "Yards"),
    }
    captures = has_miniatures = True

    def __init__(self, rulebook: Rulebook) -> None:
        self.book = rulebook

    def condition(self, unit: Machine) -> Condition:
        built, worn = unit.built, unit.worn
        fit = any(speed.top for speed in built.speeds.values())
        new = Condition(built.name, built.chassis, built.tv / _TV_A_SUPPLY, glyph_of(built), fit=fit)
        if not worn:
            return new
        damage = _LIGHT * worn.lights + _HEAVY * worn.heavies
        if built.infantry:
            damage = 1 - sum(worn.troopers) / (built.troopers * built.trooper_points)
        fit = worn.can_move and worn.can_attack
        low = [gun for gun in worn.guns if gun.intact and gun.shots is not None and gun.shots <= _LOW * gun.mount.ammo]
        harm = [force_card("", [worn]).rows[0][1]] if damage or not fit else []
        words = ", ".join([*harm, *(f"{gun.name} has {gun.shots} left" for gun in low if gun.shots or not harm)])
        return new._replace(damage=min(damage or (not fit) * _LIGHT, 1), spent=bool(low), words=words, fit=fit)

    def repaired(self, unit: Machine) -> Machine:
        return Machine(unit.built)

    def rearmed(self, unit: Machine) -> Machine:
        if not (worn := unit.worn):
            return unit
        guns, charges = tuple(gun.reloaded() for gun in worn.guns), CHARGES * worn.has(Perk.ANTI_PERSONNEL_CHARGES)
        return Machine(unit.built, replace(worn, guns=guns, charges=charges))

    def design(self, data: object, like: Machine) -> Machine:
        return legal_machine(convert(data, UnitDesign), self.book)

    def battle(self, engagement: Engagement[Machine], miniatures: bool = False) -> Scene:
        forces = [self._force(side, recruits) for side, recruits in engagement.forces.items()]
        mission, worn = engagement.mission, [recruit.unit.worn for recruit in engagement.lent]
        if miniatures:
            return self._tracker(engagement, forces, worn)
        armies = []
        for side, force in enumerate(forces):
            orders = orders_for(mission.task, side, len(engagement.forces[force.name]), _GRID)
            armies.append(SidePlan(force.name, force, force.tv, None, Spending.ASK, orders))
        return LentBattle(
            title=mission.name,
            rows=(),
            survey=MapSettings(Landscape(mission.ground), _GRID, symmetric=True),
            terrain=terrain_table(self.book),
            armies=tuple(armies),
            last_round=engagement.rounds,
            night=False,
            simplified=False,
            worn=worn,
        )

    def _force(self, side: str, recruits: Sequence[Recruit[Machine]]) -> Force:
        crews, units = {crew.level: crew for crew in reversed(self.book.crews.values())}, []
        for name, machine, level in recruits:
            crew = crews.get(level, machine.built.crew)
            units.append(replace(machine.built, name=name, crew=crew, tv=crewed(machine.built.tv, crew)))
        group = CombatGroup(side, GroupType.CORE, tuple(with_posts(units)))
        return Force(name=side, faction=Faction.OTHER, groups=(group,), tv=group.tv)

    def _tracker(self, engagement: Engagement[Machine], forces: Sequence[Force], worn: Iterable[Unit | None]) -> Scene:
        """The first side's seat answers for the whole table."""
        seat, states, armies = forces[0].name, iter(worn), []
        for letter, force in zip("ab", forces, strict=True):
            fresh = (
                fresh_unit(profile, f"{letter}{number}", force.name, force.name, self.book)
                for number, profile in enumerate(force.units(), 1)
            )
            units = [replace(_as_worn(unit, next(states)), seat=seat) for unit in fresh]
            armies.append(TrackedForce(force.name, units, CommandPoints(), [], force.tv))
        return Tracker(engagement.mission.name, Ledger(armies, engagement.rounds), seat)

    def returned(self, battle: Scene, lent: Sequence[Machine]) -> list[Returned[Machine]]:
        if isinstance(battle, Tracker):
            units = list(battle.ledger.units())
        else:
            assert isinstance(battle, LentBattle)
            assert battle.ended
            units = [piece.unit for piece in battle.ended.pieces.values()]
        out = (CombatStatus.DESTROYED, CombatStatus.CREW_LOST)
        kills = Counter((unit.attackers[-1][1], unit.side) for unit in units if unit.fate in out and unit.attackers)
        sides = {unit.side for unit in units}
        return [
            Returned(
                Machine(machine.built, _as_worn(fresh_unit(machine.built, "", "", "", self.book), unit)),
                destroyed=unit.fate is CombatStatus.DESTROYED or (unit.infantry and unit.fate in out),
                crew_hit=unit.fate is CombatStatus.CREW_LOST,
                kills=sum(kills[unit.id, side] for side in sides if side != unit.side),
            )
            for machine, unit in zip(lent, units, strict=True)
        ]


def _as_worn(fresh: Unit, worn: Unit | None) -> Unit:
    """With the damage and ammunition of an earlier battle. A thrown blade has been picked up."""
    if not worn:
        return fresh
    unit = replace(fresh, **{name: getattr(worn, name) for name in _LASTING})
    unit.guns = tuple(replace(gun, thrown=False) for gun in unit.guns)
    unit.moved = unit.speeds[unit.mode].combat if unit.mode in unit.speeds else 0
    return unit


class GearOperation(Operation[Machine], kw_only=True, tag="GearOperation"):
    @classmethod
    def arms(cls, rulebook: Rulebook) -> GearArms:
        return GearArms(rulebook)


class OperationSide(Struct, frozen=True, kw_only=True):
    """`designs` are what it may buy or refit to, besides those in its force."""

    name: Name
    force: Annotated[ForceDesign, OWN_FILE]
    designs: Annotated[tuple[UnitDesign, ...], Meta(max_length=20)] = ()


class GearOperationPlan(OperationPlan, frozen=True, kw_only=True):
    scene: ClassVar[type[Operation[Any]]] = GearOperation

    sides: Annotated[tuple[OperationSide, ...], Meta(min_length=2, max_length=2)]

    def names(self) -> Sequence[str]:
        return [side.name for side in self.sides]

    def muster(self, side: int, rulebook: Rulebook) -> Muster:
        given, designs = self.sides[side], []
        with inside("force"):
            force = legal_force(given.force, rulebook)
        listed = (unit for group in given.force.groups for unit in group.units)
        units = [
            Recruit(profile.name, _machine(design, "", rulebook), min(max(profile.crew.level, 1), 5))
            for profile, design in zip(force.units(), listed, strict=True)
        ]
        for index, design in enumerate(given.designs):
            with inside("designs", index):
                designs.append(legal_machine(design, rulebook))
        return Muster(units, designs)


def legal_machine(design: UnitDesign, rulebook: Rulebook) -> Machine:
    machine = _machine(design, design.whole.name, rulebook)
    review = Review()
    review_unit(review, machine.built, rulebook)
    Summary(title="", review=review).refuse_if_illegal()
    return machine


def _machine(design: UnitDesign, model: str, rulebook: Rulebook) -> Machine:
    """With no `model`, it is named after its chassis and what sets it apart."""
    plain = replace(design.whole, name="", crew=QUALIFIED, post=None)
    built = build_unit(plain, rulebook)
    if plain.upgrade:
        model = model or f"{built.name} with {plain.upgrade}"
    elif plain != UnitDesign(chassis=plain.chassis):
        model = model or f"Custom {built.name} ({built.tv} TV)"
    return Machine(replace(built, name=model or built.name))


PART = Part(
    scenes=(GearOperation, LentBattle),
    documents={"operation": GearOperationPlan},
    stock=("operation",),
    drawers={GearOperation: lambda scene, sight: scene.draw(sight.rulebook), LentBattle: draw_set_up},
    levers={GearOperation: lambda scene, sight: scene.levers()},
)
