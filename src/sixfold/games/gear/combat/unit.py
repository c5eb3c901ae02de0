"""A unit in battle: its card as damage has left it, and what it has done this round."""

from copy import copy
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sixfold.games.gear.catalogue.perks import SIDES, Fitted, Mode, Perk
from sixfold.games.gear.catalogue.units import Skill, Speed
from sixfold.games.gear.combat.guns import Gun, guns_of
from sixfold.games.gear.combat.options import Departure
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.forces.names import pintle_mounts
from sixfold.games.gear.forces.profile import Profile, actions_for
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.names import Term

SkillName = Literal["piloting", "gunnery", "ew", "leadership"]
MOST_EXTRA_ACTIONS = 2
CHARGES = 30
NO_FIRE_CONTROL = -5


class CombatStatus(Term):
    FIGHTING = "fighting", "Fighting"
    DESTROYED = "destroyed", "Destroyed"
    CREW_LOST = "crew-lost", "Crew lost"
    GONE = "gone", "Gone"
    RESERVE = "reserve", "In reserve"
    THROUGH = "through", "Got through"
    WITHDRAWN = "withdrawn", "Withdrawn"


AWAY = (CombatStatus.RESERVE, CombatStatus.THROUGH, CombatStatus.WITHDRAWN)  # off the map, and not lost


class Unit(Struct, kw_only=True, omit_defaults=True, gc=False):
    """A vehicle or squad. Rules replace its fields and never change one in place, so a shallow `copy` is safe."""

    id: str
    side: str
    group: str
    seat: str = ""  # who decides for it, if not its side
    profile: Profile  # as built, less the weapons and perks, which are in `guns` and `perks`
    simplified: bool = False  # it takes simplified damage
    departures: tuple[Departure, ...] = ()
    fate: CombatStatus = CombatStatus.FIGHTING

    guns: tuple[Gun, ...]
    perks: dict[Perk, Fitted]  # those not yet used up or destroyed
    repeats: tuple[Fitted, ...] = ()  # further fittings of those perks, on other facings, systems or modes
    speeds: dict[Mode, Speed]
    armor: int
    maneuver: int
    fire_control: int  # `NO_FIRE_CONTROL` once it is destroyed
    sensors: int
    comms: int
    crew: int
    crew_out: int = 0  # those who have got out, and may get back in
    troopers: tuple[int, ...] = ()  # the damage points left to each one standing
    charges: int = 0
    passengers: int = 0
    aboard: str = ""  # the id of the vehicle that a squad rides in
    lights: int = 0
    heavies: int = 0
    sensors_destroyed: bool = False
    comms_destroyed: bool = False
    immobile: bool = False
    ruptured: bool = False  # its ammunition and fuel, so that it can neither move nor fire
    stuns: int = 0  # actions still to be lost
    burning: tuple[int, ...] = ()
    entangled: tuple[str, int] | None = None  # by whom, and the total to beat

    mode: Mode  # `mode`, `speed` and `moved` describe its latest move
    speed: SpeedBand = SpeedBand.COMBAT
    moved: int
    stabilized: bool = False

    actions: int = 0
    extra_actions: int = 0
    evading: bool = False
    focused: bool = False  # through an Advanced Neural Net
    fired: int = 0
    tagged: bool = False
    attackers: tuple[tuple[str, str], ...] = ()  # this round's, each as its combat group and its id
    charged: tuple[str, ...] = ()  # the enemies that its anti-personnel charges have fired at this round

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def infantry(self) -> bool:
        return self.profile.troopers > 0

    @property
    def fighting(self) -> bool:
        return self.fate is CombatStatus.FIGHTING

    @property
    def blinded(self) -> bool:
        """Sensor Dependent, with its sensors hit."""
        return Perk.SENSOR_DEPENDENT in self.perks and (self.sensors_destroyed or self.sensors < self.profile.sensors)

    @property
    def fire_control_destroyed(self) -> bool:
        return self.fire_control == NO_FIRE_CONTROL != self.profile.fire_control

    @property
    def remote(self) -> bool:
        """With Automation and no crew aboard, it is run by radio (p. 2)."""
        return not self.crew and Perk.AUTOMATION in self.perks and not self.comms_destroyed

    @property
    def controlled(self) -> bool:
        """By a crew or by radio, and not just by an Autopilot."""
        return self.crew > 0 or self.remote

    @property
    def sided(self) -> bool:
        """Whether it matters which side an attack comes from."""
        return any(fitted.facing in SIDES for fitted in (*self.perks.values(), *self.repeats))

    @property
    def can_evade(self) -> bool:
        """Evasion costs a whole round's actions, so a stunned unit cannot pay for it."""
        return self.actions >= self.full_actions > 0 and not (self.evading or self.extra_actions)

    @property
    def can_move(self) -> bool:
        stuck = self.immobile or self.ruptured or self.entangled or self.blinded
        return self.fighting and not stuck and any(speed.top for speed in self.speeds.values())

    @property
    def can_fire(self) -> bool:
        return self.fate is CombatStatus.FIGHTING and self.controlled and not (self.ruptured or self.blinded)

    @property
    def can_attack(self) -> bool:
        """Now, or after reloading or getting back in. A side with no such unit has lost."""
        manned = self.can_fire or (self.crew_out > 0 and self.fighting and not (self.ruptured or self.blinded))
        return manned and any(gun.ready or gun.reloadable for gun in self.guns)

    @property
    def crippled(self) -> bool:
        """It has taken Heavy damage, or as a squad lost half its troopers."""
        return 2 * len(self.troopers) <= self.profile.troopers if self.infantry else self.heavies > 0

    @property
    def full_actions(self) -> int:
        if not self.controlled:
            return 0
        return actions_for(self.crew, self.rating(Perk.AUTOMATION), self.has(Perk.ADVANCED_CONTROLS))

    def copy(self) -> "Unit":
        return copy(self)

    def has(self, perk: Perk) -> bool:
        return perk in self.perks

    def rating(self, perk: Perk) -> int:
        fitted = self.perks.get(perk)
        return fitted.rating if fitted else 0

    def fittings(self, perk: Perk) -> list[Fitted]:
        """Each facing, system or mode that has the perk."""
        if perk not in self.perks:
            return []
        return [*(fitted for fitted in self.repeats if fitted.perk is perk), self.perks[perk]]

    def lose(self, perk: Perk) -> bool:
        """Use a perk up, and say whether it was there."""
        if perk not in self.perks:
            return False
        self.perks = {other: fitted for other, fitted in self.perks.items() if other is not perk}
        self.repeats = tuple(fitted for fitted in self.repeats if fitted.perk is not perk)
        return True

    def rerate(self, perk: Perk, rating: int) -> None:
        self.perks = {**self.perks, perk: replace(self.perks[perk], rating=max(rating, 0))}

    def halve(self, perk: Perk) -> None:
        """Halve the rating of each fitting."""
        self.rerate(perk, self.rating(perk) // 2)
        self.repeats = tuple(replace(f, rating=f.rating // 2) if f.perk is perk else f for f in self.repeats)

    def refit(self, index: int, gun: Gun) -> None:
        self.guns = (*self.guns[:index], gun, *self.guns[index + 1 :])

    def obscured(self, obscurement: int) -> int:
        """A Low Profile adds 1 to an Obscurement of 2 or more, which hull down always is."""
        return obscurement + (obscurement >= 2 and Perk.LOW_PROFILE in self.perks)

    def handling(self, close: bool = False) -> int:
        """Maneuver, with every modifier that applies now."""
        maneuver, perks = self.maneuver + self.focused, self.perks
        if close and Perk.ACROBATIC_HANDLING in perks:
            maneuver += perks[Perk.ACROBATIC_HANDLING].rating
        if Perk.DECREASED_MANEUVER in perks:
            flaws = self.fittings(Perk.DECREASED_MANEUVER)
            maneuver -= max((flaw.rating for flaw in flaws if flaw.mode in (None, self.mode)), default=0)
        return maneuver - (self.speed is SpeedBand.TOP and Perk.UNSTABLE in perks)

    def skill(self, name: SkillName) -> tuple[int, int]:
        """Dice and attribute. A squad has one level for everything, and a vehicle with no crew has level 1."""
        if self.profile.troopers:
            return self.profile.crew.level, 0
        skill: Skill = getattr(self.profile.crew, name)
        return (skill.dice, skill.bonus) if self.crew else (1, 0)

    def check(self, name: SkillName, *items: tuple[str, int], defective: int = 0) -> Check:
        """A roll for an action, which takes the penalty for extra actions."""
        dice, attribute = self.skill(name)
        return Check(dice, (("Attribute", attribute), *items, ("Extra actions", -self.extra_actions)), defective)

    def new_round(self) -> None:
        """Let all that lasts a round expire, and take a fresh set of actions."""
        self.extra_actions = self.fired = 0
        self.evading = self.focused = self.tagged = False
        self.charged = ()
        if self.fighting:  # a wreck remembers who made it
            self.attackers = ()
        self.actions = 0
        self.gain_actions(self.full_actions if self.fighting else 0)

    def gain_actions(self, actions: int) -> None:
        lost = min(self.stuns, actions)
        self.actions, self.stuns = self.actions + actions - lost, self.stuns - lost

    def declare(self, extra_actions: int = 0, evading: bool = False) -> None:
        """Step 1 of the round, after `new_round`."""
        if evading:
            self.actions, self.evading = 0, True
        else:
            self.extra_actions += extra_actions
            self.gain_actions(extra_actions)

    def spend_action(self) -> None:
        self.actions = max(self.actions - 1, 0)

    def travel(self, mode: Mode, speed: SpeedBand, hexes: int) -> None:
        self.mode, self.speed, self.moved = mode, speed, hexes
        self.stabilized &= speed is SpeedBand.STATIONARY


def fresh_unit(
    profile: Profile,
    id: str,
    side: str,
    group: str,
    rulebook: Rulebook,
    simplified: bool = False,
    departures: tuple[Departure, ...] = (),
) -> Unit:
    """An undamaged unit. Until it first moves, it counts as having gone at Combat speed in its first mode."""
    perks = {fitted.perk: fitted for fitted in profile.perks}
    for fitted in profile.perks:  # of a perk that is given twice, the higher rating leads
        if fitted.rating > perks[fitted.perk].rating:
            perks[fitted.perk] = fitted
    mode = next(iter(profile.speeds), Mode.GROUND)
    return Unit(
        id=id,
        side=side,
        group=group,
        profile=replace(profile, mounts=(), perks=(), crew=replace(profile.crew, printed=(), restored=())),
        simplified=simplified,
        departures=departures,
        guns=guns_of(profile, pintle_mounts(profile.perks, rulebook)),
        perks=perks,
        repeats=tuple(fitted for fitted in profile.perks if fitted != perks[fitted.perk]),
        speeds=profile.speeds,
        armor=profile.armor,
        maneuver=profile.maneuver,
        fire_control=profile.fire_control,
        sensors=profile.sensors,
        comms=profile.comms,
        crew=profile.crew_size,
        troopers=(profile.trooper_points,) * profile.troopers,
        charges=CHARGES * profile.has(Perk.ANTI_PERSONNEL_CHARGES),
        mode=mode,
        moved=profile.speeds[mode].combat if profile.speeds else 0,
        actions=profile.actions,
    )
