"""The Gunner's actions."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from typing import ClassVar

from msgspec import structs

from sixfold.engine.rules.events import Shown, counted
from sixfold.engine.rules.prompts import Band, Odds, Option, PickNumber, ShareOut
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.crews.craft import BANDS, OUT_OF_POSITION, AttackResult, announce_attack, count_blow, odds_of
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.captain import allies_in_contact
from sixfold.games.xd6.space.damage import apply_ship_damage
from sixfold.games.xd6.space.evasion import evades
from sixfold.games.xd6.space.gunnery import GunAttack, torpedo_odds
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station, TorpedoSalvo
from sixfold.games.xd6.space.torpedoes import shoot_down, stop_torpedoes
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill

LEAST_SPLIT = 2


def guns_ready(ship: Starship) -> bool:
    return ship.can_shoot and ship.guns > 0 and not ship.footing.fired


def _spend_aim(ship: Starship) -> None:
    """End all that lasts until a ship's next attack, whether by guns or by torpedoes."""
    ship.first_shot, ship.footing.vector, ship.footing.jammed, ship.footing.aimed_at = 0, 0, 0, {}


def stopped_bands(incoming: int) -> dict[Hashable, Band]:
    tones = {0: Tone.BAD, incoming: Tone.BEST}
    return {count: Band(tones.get(count, Tone.GOOD), f"Stops {count}") for count in range(incoming + 1)}


class GunnerOrder(BridgeOrder):
    station: ClassVar[Station] = Station.GUNNER


class FireGuns(GunnerOrder):
    title = "Fire Guns"
    text = "One attack with every gun."

    share: int = 0  # the dice that it gets, if fire is split
    evaded: bool = True  # the odds assume that a target with evasion dice spends one

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return [cls(sky, ship, hand, foe) for foe in sky.foes(ship) if guns_ready(ship)]

    @property
    def firing(self) -> list[Starship]:
        return [self.ship]

    def shot(self) -> GunAttack:
        foe = self.foe
        spotters = (self.ship, *allies_in_contact(self.sky, self.ship))
        aim = self.throw(
            Skill.COMBAT,
            ("No Position", OUT_OF_POSITION * any(ship.position <= foe.position for ship in self.firing)),
            ("Attack Vector", max(ship.footing.vector for ship in self.firing)),
            ("Lock", any(ship.footing.locks.get(foe.id) == self.sky.turn for ship in spotters)),
            ("Combined", len(self.firing) - 1),
            ("Jammed", -max(ship.footing.jammed for ship in self.firing)),
            ("Evasive Maneuvers", -bool(foe.footing.evasion and self.evaded)),
            activity=Activity.ATTACK,
        )
        guns = [(self.share or ship.guns) + ship.footing.overcharged - foe.shield for ship in self.firing]
        return GunAttack(structs.replace(aim, against=foe.luck), guns, foe.armor, foe.footing.braced, foe.luck)

    def attack(self, ref: Referee) -> AttackResult:
        return self.shot().run(ref)

    def figures(self) -> str:
        return str(self.shot())

    def odds(self) -> Odds:
        return odds_of(self.title, self.shot().run)

    def carry_out(self, ref: XD6Referee) -> None:
        evaded = evades(ref, foe := self.foe, f"the guns of {self.ship.name}")
        blow = structs.replace(self, evaded=evaded).attack(ref)
        chosen = self.ship.footing.aimed_at.get(foe.id)
        self.spend_bonus()
        for ship in self.firing:
            ship.footing.fired, ship.footing.overcharged = True, False
            _spend_aim(ship)
        foe.footing.evasion -= evaded
        announce_attack(ref, self.ship.id, self.ship, foe, blow)
        count_blow(ref, foe, blow, "Guns", self.ship)
        apply_ship_damage(
            ref, foe, blow, self.sky.turn, chosen, any(ship.special(Move.DISINTEGRATE) for ship in self.firing)
        )


class CombineFire(FireGuns, kw_only=True):
    title = "Combine Fire"
    text = "Both Gunners act: the better Combat at +1D, and the higher damage."

    partner: Starship
    second: Person

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        for ally in allies_in_contact(sky, ship) if guns_ready(ship) else ():
            free = [each for each in ally.at(Station.GUNNER) if ally.actions_left(each)]
            if free and ally.id in sky.queue and guns_ready(ally) and abs(ally.guns - ship.guns) <= 1:
                yield from (cls(sky, ship, hand, foe, partner=ally, second=free[0]) for foe in sky.foes(ship))

    @property
    def firing(self) -> list[Starship]:
        return [self.ship, self.partner]

    @property
    def way(self) -> str:
        return f"with {self.partner.name}"

    @property
    def key(self) -> str:
        return f"combine-fire-{self.partner.id}-{self.foe.id}"

    def shot(self) -> GunAttack:
        if self.second.skill(Skill.COMBAT) > self.hand.skill(Skill.COMBAT):
            return structs.replace(self, hand=self.second).shot()
        return FireGuns.shot(self)

    def attack(self, ref: Referee) -> AttackResult:
        contact = self.contact()
        return AttackResult.MISS if contact and not contact.run(ref) else self.shot().run(ref)

    def odds(self) -> Odds:
        return odds_of(self.title, self.attack if self.contact() else self.shot().run)

    def carry_out(self, ref: XD6Referee) -> None:
        self.partner.footing.acted.append(self.second.id)
        mark = Effect(Stroke.AIM, self.foe.id, self.partner.id)
        ref.tell(Shown("{} joins its fire to that of {}.", (self.partner, self.ship), mark))
        FireGuns.carry_out(self, ref)


class ShareGuns(ShareOut[Starship], tag="ShareGuns"):
    order: BridgeOrder

    def question(self) -> str:
        return f"Share {self.amount()} Guns dice among targets, at least {LEAST_SPLIT} to each."

    def subject(self) -> str:
        return self.order.ship.id

    def amount(self) -> int:
        return self.order.ship.guns

    def choices(self) -> Sequence[Starship]:
        return self.order.sky.foes(self.order.ship)

    def default(self) -> Sequence[Starship]:
        return [self.choices()[die % 2] for die in range(self.amount())]

    def problem(self, answer: Sequence[Starship]) -> str:
        fewest = min(Counter(foe.id for foe in answer).values())
        return f"each attack needs at least {LEAST_SPLIT} dice" if fewest < LEAST_SPLIT else ""

    def key(self, choice: Starship) -> str:
        return choice.id

    def option(self, choice: Starship) -> Option:
        half = FireGuns(self.order.sky, self.order.ship, self.order.hand, choice, self.amount() // 2)
        return Option(choice.name, f"With {half.share} dice: {half.figures()}.", choice.id, half.odds())


class SplitFire(GunnerOrder):
    title = "Split Fire"
    text = "Divide the Guns dice among several targets."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        enough = guns_ready(ship) and ship.guns >= 2 * LEAST_SPLIT and len(sky.foes(ship)) > 1
        return [cls(sky, ship, hand)] if enough else []

    def carry_out(self, ref: XD6Referee) -> None:
        for id, share in Counter(foe.id for foe in ref.ask(self.hand.seat, ShareGuns(self))).items():
            FireGuns(self.sky, self.ship, self.hand, self.sky.ship(id), share).carry_out(ref)


class HowManyTorpedoes(PickNumber, tag="HowManyTorpedoes"):
    most: int

    def question(self) -> str:
        return "How many torpedoes?"

    def limits(self) -> tuple[int, int]:
        return 1, self.most

    def default(self) -> int:
        return self.most


class LaunchTorpedoes(GunnerOrder):
    title = "Launch Torpedoes"
    text = "They attack at the end of the next turn, whatever the Position."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        armed = ship.can_shoot and ship.works(System.WEAPONS)
        loaded = armed and ship.tubes and ship.torpedoes and cls.title not in ship.footing.done
        return [cls(sky, ship, hand, foe) for foe in sky.foes(ship) if loaded and foe.id in ship.footing.locks]

    @property
    def most(self) -> int:
        """Half of the full supply, and one from each tube at most."""
        ship = self.ship
        return min(-(-(ship.full_supply or ship.tubes) // 2), ship.tubes, ship.torpedoes)

    @property
    def warhead(self) -> str:
        fitted = self.ship.special(Move.TORPEDOES)
        assert fitted
        return fitted.amount

    def aim(self) -> Throw:
        """A salvo is the Gunner's attack, but neither Position nor a lock changes it."""
        footing = self.ship.footing
        named = ("Attack Vector", footing.vector), ("Jammed", -footing.jammed)
        return self.throw(Skill.COMBAT, *named, activity=Activity.ATTACK)

    def figures(self) -> str:
        return f"{self.aim()}; up to {self.most}, each {self.warhead}"

    def odds(self) -> Odds:
        def solve() -> dict[Band, Fraction]:
            count = pool(self.warhead).dice - self.foe.shield
            odds = torpedo_odds(self.hand.skill(Skill.COMBAT), count, self.foe.armor, self.aim().net)
            return {BANDS[blow]: chance for blow, chance in odds.items()}

        return Odds("Each torpedo, if unopposed", solve)

    def carry_out(self, ref: XD6Referee) -> None:
        count = ref.ask(self.hand.seat, HowManyTorpedoes(self.most)) if self.most > 1 else 1
        self.ship.torpedoes -= count
        aim, due, chosen = self.aim(), self.sky.turn + 1, self.ship.footing.aimed_at.get(self.foe.id)
        salvo = TorpedoSalvo(self.ship.id, self.foe.id, count, aim.level, self.warhead, due, aim.net, chosen)
        self.sky.salvos.append(salvo)
        self.hand.use_up_throw_dice()
        self.spend_bonus()
        _spend_aim(self.ship)
        values = self.ship, counted(count, "torpedo", "torpedoes"), self.foe
        ref.tell(Shown("{} launches {} at {}.", values, Effect(Stroke.AIM, self.foe.id, self.ship.id, "Torpedoes")))


class PointDefense(GunnerOrder):
    title = "Point Defense"
    text = "Each Guns die stops a torpedo on 4+."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        needed = sky.incoming(ship) and not ship.special(Move.FREE_POINT_DEFENSE)
        return [cls(sky, ship, hand)] if needed and guns_ready(ship) else []

    def stops(self, ref: Referee) -> int:
        return shoot_down(ref, self.ship, self.sky.incoming(self.ship))

    def odds(self) -> Odds:
        return odds_of(self.title, self.stops, stopped_bands(self.sky.incoming(self.ship)))

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.fired = True
        stop_torpedoes(ref, self.sky, self.ship, self.stops(ref))
