"""Attacks in a chase that take no action: a second burst, Frenzy, Two-Fisted, Whirlwind and Quick Draw."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.people.advantage import Hindrance
from sixfold.games.xd6.people.attack_dice import BURST_SHOTS
from sixfold.games.xd6.people.costs import pay, usable
from sixfold.games.xd6.people.extra_attacks import (
    FRENZY,
    FROM_THE_HIP,
    OFF_HAND,
    SECOND_BURST,
    count_frenzy,
    fits_off_hand,
    may_frenzy,
    quick_to_draw,
)
from sixfold.games.xd6.people.noise import silencers
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles.kit import GoTwice
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.shooting import AttackOrder, AttackPerson, FireAtVehicle
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle


class ExtraShot(PickOne[AttackOrder | None], tag="ExtraShot"):
    why: str
    shots: Sequence[AttackOrder]
    usual: AttackOrder | None = None

    def question(self) -> str:
        return f"{self.why}: does {self.shots[0].hand.name} attack?"

    def subject(self) -> str:
        return self.shots[0].ride.id

    def choices(self) -> Sequence[AttackOrder | None]:
        return [*self.shots, None]

    def default(self) -> AttackOrder | None:
        return self.usual

    def key(self, choice: AttackOrder | None) -> str:
        return choice.key if choice else "pass"

    def option(self, choice: AttackOrder | None) -> Option:
        return choice.option() if choice else Option("No")


def _single_shots(road: ChaseState, ride: CrewedVehicle, hand: Person) -> list[AttackOrder]:
    if not ride.may_act(hand):
        return []
    kinds = (AttackPerson,) if hand.id in ride.away else (FireAtVehicle, AttackPerson)
    orders = (order for kind in kinds for order in kind.offers(road, ride, hand))
    return [order for order in orders if isinstance(order, AttackOrder) and not order.burst]


def _carried(
    road: ChaseState, ride: CrewedVehicle, hand: Person, fits: Callable[[AttackMode], bool], *penalties: Hindrance
) -> list[AttackOrder]:
    """One roll with any of the person's own weapons that `fits`."""
    shots = _single_shots(road, ride, hand)
    return [replace(shot, lone=penalties) for shot in shots if not shot.gun.mounted and fits(shot.gun.arm)]


def _again(order: AttackOrder, penalties: tuple[Hindrance, ...]) -> list[AttackOrder]:
    """One more roll with the same weapon, fired in the same way."""
    loaded = order.gun.ready(BURST_SHOTS if order.burst else 1)
    shots = _single_shots(order.road, order.ride, order.hand) if loaded else ()
    return [replace(shot, burst=order.burst, lone=penalties) for shot in shots if shot.gun.id == order.gun.id]


def _offer(
    ref: XD6Referee, why: str, shots: Sequence[AttackOrder], usual: AttackOrder | None = None
) -> AttackOrder | None:
    if shots and (shot := ref.ask(shots[0].hand.seat, ExtraShot(why, shots, usual))):
        ref.say("{} makes an extra attack ({}).", shot.hand, why)
        return shot
    return None


def _strike(ref: XD6Referee, order: AttackOrder) -> None:
    """Make one roll. If a carried weapon puts a foe out, offer the extra attack of a Frenzy."""
    hand, arm = order.hand, order.gun.arm
    foes = order.setting.foes(hand) if isinstance(order, AttackPerson) and not order.gun.mounted else []
    order.carry_out(ref)
    if not all(foe.up for foe in foes) and may_frenzy(hand, arm):
        hip = () if arm.melee else tuple(dict.fromkeys((*order.haste, FROM_THE_HIP)))
        if shot := _offer(ref, FRENZY, _again(order, hip)):
            count_frenzy(hand, arm)
            _strike(ref, shot)


def attack_action(ref: XD6Referee, order: AttackOrder) -> None:
    """An attack, with all the extra ones that can follow it."""
    road, ride, hand, arm = order.road, order.ride, order.hand, order.gun.arm
    first = replace(order, lone=order.haste)
    _strike(ref, first)
    if order.burst:
        shots = _again(first, first.haste)
        same = next((shot for shot in shots if shot.key == order.key), None)
        others = any(type(shot) is type(order) and shot.key != order.key for shot in shots)
        if shot := same if same and not (others or silencers(arm)) else _offer(ref, SECOND_BURST, shots, same):
            _strike(ref, shot)
    for knack, _ in hand.having(Move.TWO_WEAPONS) if arm.one_handed and not order.gun.mounted else ():
        held = _carried(road, ride, hand, lambda other: fits_off_hand(hand, other, arm), OFF_HAND)
        if usable(road.setting, hand, knack) and (shot := _offer(ref, knack.source, held)):
            pay(ref, road.setting, hand, knack)
            _strike(ref, shot)


def quick_draws(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    for hand in ride.able:
        for knack, _ in hand.having(Move.QUICK_DRAW):
            if shot := _offer(ref, knack.source, _carried(road, ride, hand, quick_to_draw, (None, knack.source, 1))):
                _strike(ref, shot)
    ride.doings.attacked = []  # the turn's first attack is still to come


class Whirlwind(GoTwice, kw_only=True):
    title = "Another melee attack"
    text = "It costs a Hero Point, and takes no action."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        paid = (knack for knack, _ in hand.having(Move.EXTRA_MELEE) if usable(road.setting, hand, knack))
        return [order for knack in paid if (order := cls(road, ride, hand, knack=knack)).blows()]

    def blows(self) -> list[AttackOrder]:
        return _carried(self.road, self.ride, self.hand, lambda arm: arm.melee)

    def carry_out(self, ref: XD6Referee) -> None:
        if blow := _offer(ref, self.knack.source, self.blows()):
            pay(ref, self.road.setting, self.hand, self.knack)
            _strike(ref, blow)
