"""Attacks from a vehicle: AV dice against another, or a weapon's damage against the people on it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping

from sixfold.dice.rolls import D6
from sixfold.engine.rules.events import Shown
from sixfold.engine.rules.prompts import Band
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.xd6.basics.hero_points import HeroPointPurse
from sixfold.games.xd6.basics.targets import SKILLED_TARGET, is_skilled_target
from sixfold.games.xd6.catalogue.amounts import DiceAmount, pool
from sixfold.games.xd6.catalogue.effects import advantage_dice
from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Reach, Situation
from sixfold.games.xd6.crews.craft import BANDS, OUT_OF_POSITION, AttackResult, announce_attack, roll_against_armor
from sixfold.games.xd6.crews.injury import hurt
from sixfold.games.xd6.crews.members import CrewMember, CrewThrow, named_dice, special
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.tables.ranges import REACHES, range_dice
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.damage import apply_vehicle_damage, check_driver, ignite
from sixfold.games.xd6.vehicles.orders import OrderRoll, VehicleOrder
from sixfold.games.xd6.vehicles.state import WRECKED, ChaseState, CrewedVehicle, VehicleWeapon, reach

BURST = 5  # shots for each of the two rolls
COVER = -2
DAMAGE = Source("Damage")
CLINGING = Source("Clinging on, hit on 1-2")
_INCENDIARY = {**BANDS, AttackResult.NO_DAMAGE: Band(Tone.GOOD, "Only sets it alight")}
_ON_PEOPLE: Mapping[Hashable, Band] = {
    AttackResult.CRITICAL: Band(Tone.BEST, "Wounded"),
    AttackResult.REGULAR: Band(Tone.GOOD, "Hurt"),
    AttackResult.NO_DAMAGE: Band(Tone.EVEN, "Armor holds"),
    AttackResult.MISS: Band(Tone.BAD, "Miss"),
}


def shoot(
    ref: Referee, aim: CrewThrow, av: DiceAmount, armor: tuple[int, ...], victim: HeroPointPurse | None = None
) -> AttackResult:
    return roll_against_armor(ref, aim, av.dice, av.plus, armor, (), victim) if aim.run(ref) else AttackResult.MISS


def shoot_twice(ref: Referee, aim: CrewThrow, av: DiceAmount, armor: tuple[int, ...]) -> AttackResult:
    """The better of a burst's two rolls."""
    return max(shoot(ref, aim, av, armor), shoot(ref, aim, av, armor), key=lambda blow: blow.order)


def shoot_person(ref: Referee, aim: CrewThrow, damage: DiceAmount, protection: int) -> int | None:
    """The damage through armor, or None for a miss."""
    return max(ref.roll(damage.roll(), DAMAGE, aim.hand) - protection, 0) if aim.run(ref) else None


def _person_blow(ref: Referee, aim: CrewThrow, damage: DiceAmount, protection: int, stamina: int) -> AttackResult:
    through = shoot_person(ref, aim, damage, protection)
    if not through:
        return AttackResult.MISS if through is None else AttackResult.NO_DAMAGE
    return AttackResult.CRITICAL if through >= stamina else AttackResult.REGULAR


def guns_to_hand(ride: CrewedVehicle, hand: CrewMember) -> Iterator[VehicleWeapon]:
    """The weapons that a crew member can use: their own unless the vehicle is closed, and any free, working mount."""
    power, away = ride.state(Harm.POWER_PLANT), hand.id in ride.away
    for gun in ride.guns:
        if gun.holder:
            if gun.holder == hand.id and (away or not ride.closed):
                yield gun
        elif not (away or ride.state(gun.id) or power >= WRECKED or (power and gun.energy)):
            blind = gun.guided and ride.state(Harm.ELECTRONICS) >= WRECKED
            if not blind and ride.doings.manned.get(gun.id, hand.id) == hand.id:
                yield gun


def carries_to(gun: VehicleWeapon, distance: Reach) -> bool:
    within = REACHES.index(gun.nearest) <= REACHES.index(distance) <= REACHES.index(gun.farthest)
    return within and range_dice(gun.range, distance) is not None


class AttackOrder(VehicleOrder, kw_only=True):
    group = "Attack"

    gun: VehicleWeapon

    @property
    def distance(self) -> Reach | None:
        """None in a chase, where Position stands for range."""
        return reach(self.ride, self.foe) if self.road.bands else None

    def possible(self) -> bool:
        gun, distance = self.gun, self.distance
        ready = gun.loaded > 0 or not gun.magazine
        return ready and (carries_to(gun, distance) if distance else gun.range is not RangeClass.MELEE)

    def aim(self, *named: tuple[str, int], burst: bool = False) -> CrewThrow:
        road, ride, hand, gun, distance = self.road, self.ride, self.hand, self.gun, self.distance
        melee = gun.range is RangeClass.MELEE
        now = [Situation.MELEE if melee else Situation.RANGED, Situation.AGAINST_VEHICLE]
        if gun.heavy:
            now.append(Situation.HEAVY_WEAPON)
        if gun.holder:
            now.append(Situation.UNBRACED)
        if distance in (Reach.CLOSE, Reach.NEAR):
            now.append(Situation.WITHIN_NEAR)
        modifiers = named_dice(
            ("No Position", OUT_OF_POSITION * (not distance and not road.has_position(ride, self.foe))),
            (f"{distance.label} range", range_dice(gun.range, distance) or 0) if distance else ("", 0),
            ("Electronics", -2 * (not gun.holder and ride.state(Harm.ELECTRONICS) > 0)),
            ("On fire", -bool(ride.flames and hand.id not in ride.away)),
            ("Automatic fire", -burst),
            ("Second attack", -(hand.id in ride.doings.attacked and not melee)),
            ("Aimed", hand.id in ride.aiming and not burst),
            (gun.name, advantage_dice(gun.effects, Skill.COMBAT, Activity.ATTACK, now)),
            *named,
        )
        edge = hand.edge(Skill.COMBAT, Activity.ATTACK, now)
        return CrewThrow(hand, Skill.COMBAT, Source(gun.name), [*edge, *modifiers], group=ride.group)

    def fired(self, shots: int) -> None:
        ride, gun = self.ride, self.gun
        gun.loaded -= min(shots, gun.loaded)
        ride.doings.attacked.append(self.hand.id)
        ride.doings.manned[gun.id] = self.hand.id
        ride.lose_aim(self.hand)


def open_to_fire(road: ChaseState, ride: CrewedVehicle) -> list[CrewedVehicle]:
    return [] if ride.doings.stunted else [foe for foe in road.foes(ride) if ride.id not in foe.edge.evades]


class FireAtVehicle(AttackOrder, kw_only=True):
    title = "Fire"

    burst: bool = False

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: CrewMember) -> Iterable[VehicleOrder]:
        guns = [gun for gun in guns_to_hand(ride, hand) if gun.av or gun.can(Move.IGNITE)]
        shots = (
            cls(road, ride, hand, foe, gun=gun, burst=burst)
            for gun in guns
            for foe in open_to_fire(road, ride)
            for burst in (False, True)
            if (foe.wired or not gun.can(Move.MACHINES_ONLY))
            and (not burst or (gun.can(Move.AUTOMATIC) and gun.loaded >= 2 * BURST))
        )
        return [shot for shot in shots if shot.possible()]

    @property
    def way(self) -> str:
        return f"{self.gun.id} {'burst' if self.burst else ''}"

    @property
    def av(self) -> DiceAmount:
        anti_air = None if self.foe.flies else special(self.gun.effects, Move.ANTI_AIR)
        av = pool(anti_air.amount if anti_air else self.gun.av or "0")
        return av._replace(dice=max(av.dice - self.foe.shield, 0))

    def label(self) -> str:
        return f"{self.gun.name}{', burst,' if self.burst else ''} at {self.foe.name}"

    def detail(self) -> str:
        punch = f"; AV {self.av} against {self.foe.armor[0]}/{self.foe.armor[1]}" if self.gun.av else ""
        rolls = " Two rolls; the odds are for the better." if self.burst else ""
        fire = " Incendiary." if self.gun.can(Move.IGNITE) else ""
        return f"{self.aim(burst=self.burst)}{punch}.{rolls}{fire}"

    def trial(self) -> OrderRoll:
        terms = self.aim(burst=self.burst), self.av, self.foe.armor
        return OrderRoll(
            shoot_twice if self.burst else shoot, terms, _INCENDIARY if self.gun.can(Move.IGNITE) else BANDS
        )

    def carry_out(self, ref: XD6Referee) -> None:
        road, foe, aim = self.road, self.foe, self.aim(burst=self.burst)
        for _ in range(1 + self.burst):
            if foe.running:
                self.fired(BURST if self.burst else 1)
                blow = shoot(ref, aim, self.av, foe.armor, foe.luck)
                announce_attack(ref, self.ride.id, self.hand, foe, blow)
                for home, boarder in road.clinging_to(foe) if blow is not AttackResult.MISS else ():
                    if ref.roll(D6, CLINGING, boarder) <= 2:
                        damage = ref.roll(pool(self.gun.damage).roll(), DAMAGE, self.hand)
                        hurt(ref, boarder, home.group, damage - boarder.protection)
                apply_vehicle_damage(ref, road, foe, blow)
                if blow is not AttackResult.MISS and foe.running and self.gun.can(Move.IGNITE):
                    ignite(ref, road, foe)


class AttackPerson(AttackOrder, kw_only=True):
    """An attack on a driver through the window, or between a boarder and the crew. `target` is the victim's vehicle."""

    title = "Strike"

    victim: CrewMember
    hand_to_hand: bool = False

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: CrewMember) -> Iterable[VehicleOrder]:
        if hand.id in ride.away:
            host = road.ride(ride.away[hand.id])
            marks = [(host, host.driver, True)]
        else:
            marks = [(foe, foe.driver, False) for foe in open_to_fire(road, ride) if not (foe.closed or foe.shield)]
            marks += [(home, boarder, True) for home, boarder in road.clinging_to(ride) if not ride.doings.stunted]
        arms = [gun for gun in guns_to_hand(ride, hand) if gun.holder and not gun.can(Move.MACHINES_ONLY)]
        strikes = (
            cls(road, ride, hand, foe, gun=gun, victim=victim, hand_to_hand=close)
            for gun in arms
            for foe, victim, close in marks
            if not (gun.heavy or gun.range is RangeClass.THROWN or gun.can(Move.BLAST))
            if not (gun.can(Move.STOPPED_BY_ARMOR) and victim.protection)
        )
        return [strike for strike in strikes if strike.possible()]

    @property
    def distance(self) -> Reach | None:
        return Reach.CLOSE if self.hand_to_hand else super().distance

    @property
    def way(self) -> str:
        return f"{self.gun.id} {self.victim.id} of"

    def label(self) -> str:
        return f"{self.gun.name} at {self.victim.name}" + ("" if self.hand_to_hand else f", driving {self.foe.name}")

    def terms(self) -> tuple[CrewThrow, DiceAmount, int]:
        armor = self.victim.protection * (2 if self.gun.can(Move.SCATTER) else 1)
        wary = is_skilled_target(self.victim.skill(Skill.COMBAT))
        return (
            self.aim(("Cover", COVER * (not self.hand_to_hand)), (SKILLED_TARGET, -wary)),
            pool(self.gun.damage),
            armor,
        )

    def detail(self) -> str:
        return "{}; {} against Protection {} and Stamina {}.".format(*self.terms(), self.victim.stamina)

    def trial(self) -> OrderRoll:
        return OrderRoll(_person_blow, (*self.terms(), self.victim.stamina), _ON_PEOPLE)

    def carry_out(self, ref: XD6Referee) -> None:
        victim, through = self.victim, shoot_person(ref, *self.terms())
        self.fired(1)
        words = "{} misses {}." if through is None else "{} hits {}." if through else "{} hits {}, whose armor holds."
        mark = Effect(Stroke.MISS if through is None else Stroke.HIT, self.foe.id, self.ride.id)
        ref.tell(Shown(words, (self.hand, victim), mark))
        if through:
            self.foe.lose_aim(victim)
        if through and self.gun.can(Move.STUN) and through >= victim.stamina:
            victim.stamina, victim.out = 0, True
            ref.say("{} is out cold.", victim)
        else:
            hurt(ref, victim, self.foe.group, through or 0)
        check_driver(ref, self.road, self.foe)


class TakeAim(VehicleOrder):
    title = "Aim"
    group = "Attack"
    text = "+1D on the next single shot."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: CrewMember) -> Iterable[VehicleOrder]:
        armed = road.bands and any(gun.loaded for gun in guns_to_hand(ride, hand))
        return [cls(road, ride, hand)] if armed and hand.id not in ride.aiming else []

    def carry_out(self, ref: XD6Referee) -> None:
        self.ride.aiming.append(self.hand.id)
        ref.say("{} takes aim.", self.hand)


class ReloadWeapon(VehicleOrder, kw_only=True):
    title = "Reload"
    group = "Attack"

    gun: VehicleWeapon

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: CrewMember) -> Iterable[VehicleOrder]:
        low = (
            g for g in guns_to_hand(ride, hand) if g.spare and g.loaded < (2 * BURST if g.can(Move.AUTOMATIC) else 1)
        )
        return [cls(road, ride, hand, gun=gun) for gun in low]

    @property
    def way(self) -> str:
        return self.gun.id

    def label(self) -> str:
        return f"Reload the {self.gun.name}"

    def carry_out(self, ref: XD6Referee) -> None:
        self.gun.loaded, self.gun.spare = self.gun.magazine, self.gun.spare - 1
        ref.say("{} reloads the {}.", self.hand, self.gun)
