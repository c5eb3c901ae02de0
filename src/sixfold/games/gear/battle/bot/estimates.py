"""The odds of one unit's best attack on another, from places that they have not yet moved to.

Every figure comes from the attack rule, and is remembered for all pairs of units that are in the same condition.
"""

from bisect import bisect_left
from functools import lru_cache
from heapq import nlargest

from msgspec import Struct
from msgspec.msgpack import encode
from msgspec.structs import replace

from sixfold.games.gear.catalogue.perks import Perk, System
from sixfold.games.gear.combat.guns import Gun
from sixfold.games.gear.combat.modifiers import attack_problem, group_key, shots_at
from sixfold.games.gear.combat.odds import chances
from sixfold.games.gear.combat.ramming import Approach, can_ram, ramming
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation, SpeedBand, movement_modifier
from sixfold.games.gear.combat.unit import Unit

_SHOTS_WEIGHED = 2  # at each range: the best ones against a target in the open
_HOPELESS = 7  # Obscurement
_USUAL_MOVE = 5  # hexes

# The range, the Obscurement, whether it is from the rear, the attacker's speed, the target's move, and if indirect.
Place = tuple[int, int, bool, SpeedBand, int, bool]


class Estimate(dict[Place, float]):
    """The share of the target that the best attack can expect to destroy, from each `Place`."""

    def __init__(self, attacker: Unit, target: Unit) -> None:
        self._attacker, self._target = attacker, target
        weapons = [gun.weapon for gun in attacker.guns if gun.ready]
        self._edges = sorted({0, 1, *(end for weapon in weapons for end in (*weapon.bands, weapon.min_range - 1))})
        self.after_moving: dict[object, float] = {}  # what `Striker` has worked out from these
        self._shots: dict[tuple[int, bool], list[Shot]] = {}

    def __missing__(self, place: Place) -> float:
        distance, obscurement, rear, speed, moved, indirect = place
        if distance > self._edges[-1] or obscurement >= _HOPELESS:
            worth = 0.0
        else:
            band_end = self._edges[bisect_left(self._edges, distance)]
            alike = band_end, obscurement, rear, speed, _shortest_move_like(moved), indirect
            worth = self._work_out(place) if alike == place else self[alike]
        self[place] = worth
        return worth

    def _work_out(self, place: Place) -> float:
        distance, obscurement, rear, speed, moved, indirect = place
        if (distance, indirect) not in self._shots:
            in_the_open = Situation(distance, indirect=indirect, target_moved=_USUAL_MOVE)
            shots = every_shot(self._attacker, self._target, in_the_open)
            self._shots[distance, indirect] = nlargest(_SHOTS_WEIGHED, shots, lambda s: self._worth(s, in_the_open))
        situation = Situation(distance, obscurement, rear=rear, indirect=indirect, speed=speed, target_moved=moved)
        best = max([self._worth(shot, situation) for shot in self._shots[distance, indirect]], default=0.0)
        return best if distance or indirect else max(best, self._ram(speed, moved))

    def _worth(self, shot: Shot, situation: Situation) -> float:
        return chances(self._attacker, shot, self._target, situation).worth

    def _ram(self, speed: SpeedBand, moved: int) -> float:
        """From the side, after a run of its Combat MP, less the harm to itself."""
        run = stride(self._attacker) if speed in (SpeedBand.COMBAT, SpeedBand.TOP) else 0
        rammer = replace(self._attacker, speed=speed, moved=run, actions=1)
        if not can_ram(rammer):
            return 0
        dealt, taken = ramming(rammer, replace(self._target, moved=moved), Approach.SIDE)
        return dealt.chances().worth - taken.chances().worth


def every_shot(attacker: Unit, target: Unit, situation: Situation) -> list[Shot]:
    """The shots and blows that could be the best at one target: saturation and calls at a Weak Point too."""
    shots = list(shots_at(attacker, situation))
    others = [shot._replace(fire=FireMode.SATURATION) for shot in shots if shot.fire is FireMode.BURST]
    return (
        shots
        + [shot for shot in others if not attack_problem(attacker, shot, situation)]
        + [called for shot in shots for called in called_shots(attacker, shot, target, situation)]
    )


def called_shots(attacker: Unit, shot: Shot, target: Unit, situation: Situation) -> list[Shot]:
    """The ways to call a shot, if the target has a Weak Point. Against any other, a call is not worth its -1."""
    calls = [shot._replace(called=system) for system in System] if target.has(Perk.WEAK_POINT) else []
    return [call for call in calls if not (target.simplified or attack_problem(attacker, call, situation))]


@lru_cache(maxsize=256)
def _shortest_move_like(hexes: int) -> int:
    return next(fewer for fewer in range(hexes + 1) if movement_modifier(fewer) == movement_modifier(hexes))


class Condition(Struct, frozen=True):
    """A unit without what cannot change an attack, such as its name. Two that are alike compare as equal."""

    unit: Unit
    key: bytes

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Condition) and self.key == other.key


def as_attacker(unit: Unit) -> Condition:
    profile = unit.profile
    guns = tuple([_loaded_or_not(gun) for gun in unit.guns])
    plain = replace(_anonymous(unit), guns=guns, armor=profile.armor, evading=False, tagged=False)
    return Condition(plain, encode(plain))


def as_target(unit: Unit, crowding: int = 0) -> Condition:
    """`crowding` is the multiple attacker penalty that it is to take."""
    plain = replace(_anonymous(unit), guns=(), fire_control=0, extra_actions=0)
    plain.attackers = ((group_key(plain), "another"),) * crowding
    return Condition(plain, encode(plain))


def _anonymous(unit: Unit) -> Unit:
    profile = replace(unit.profile, name="", chassis="", tv=0, post=None)
    return replace(
        unit,
        id="",
        side="",
        group="",
        seat="",
        profile=profile,
        speeds=profile.speeds,
        mode=next(iter(profile.speeds), unit.mode),
        speed=SpeedBand.COMBAT,
        moved=0,
        actions=0,
        fired=0,
        attackers=(),
        charged=(),
        charges=0,
        lights=0,
        heavies=unit.heavies if unit.simplified else 0,
        stuns=0,
        burning=(),
        comms=0,
        comms_destroyed=False,
        immobile=False,
    )


def _loaded_or_not(gun: Gun) -> Gun:
    return replace(gun, bursts=gun.bursts and 1, shots=gun.shots and 1)


@lru_cache(maxsize=2048)
def estimate(attacker: Condition, target: Condition) -> Estimate:
    return Estimate(attacker.unit, target.unit)


def target_value(unit: Unit) -> float:
    """What destroying a unit is worth. A crippled one has already yielded half its points, but can still shoot."""
    return unit.profile.tv * (0.75 if unit.crippled else 1) * (1 if unit.can_fire else 0.7)


def stride(unit: Unit) -> int:
    """The most hexes that it can cover at Combat speed."""
    return max([speed.combat for speed in unit.speeds.values()], default=0) if unit.can_move else 0


def repeated(share: float, attacks: float) -> float:
    """The share of a target that several such attacks destroy."""
    return float(1 - (1 - share) ** attacks)
