"""Exact odds of two vehicles trading shots at a fixed range until one is destroyed, with simplified damage.

Both keep to Combat speed in the open, face to face. The winner of each round's initiative fires first, and every
action goes on the shot that is expected to do most. Nobody reloads or spends a command point.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from sixfold.engine.referees.chains import absorb, mixed, whole_weights
from sixfold.engine.referees.exact import Exact, exact_odds
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.combat.attacks import spend
from sixfold.games.gear.combat.damage import suffer
from sixfold.games.gear.combat.harm import Harm, Payload
from sixfold.games.gear.combat.leadership import contest_initiative
from sixfold.games.gear.combat.modifiers import attack_problem, payload_of, shots_at
from sixfold.games.gear.combat.odds import AttackRolls, attack_rolls
from sixfold.games.gear.combat.situation import Shot, Situation
from sixfold.games.gear.combat.unit import Unit, fresh_unit
from sixfold.games.gear.forces.profile import Post, Profile
from sixfold.games.gear.rulebook import Rulebook

A_WINS, B_WINS, STALEMATE = "a-wins", "b-wins", "stalemate"
_Shape = tuple[bool, int]  # all that simplified damage changes about a target: crippled, and its Shield
_NO_DICE = Exact()  # simplified damage rolls none


def duel_odds(a: Profile, b: Profile, distance: int, rulebook: Rulebook) -> dict[str, Fraction]:
    """It is a stalemate once neither can damage the other."""
    duel = _Duel(a, b, Situation(distance), rulebook)
    endings = absorb(duel.start, duel.steps)
    return {ending: endings[ending] for ending in (A_WINS, B_WINS, STALEMATE) if ending in endings}


def _shape(unit: Unit) -> _Shape:
    return unit.crippled, unit.rating(Perk.SHIELD)


class _DuelAttack:
    """A shot at the other duellist."""

    def __init__(self, shot: Shot, rolls: AttackRolls, payload: Payload) -> None:
        self.shot, self.rolls, self.payload = shot, rolls, payload
        self.worth = rolls.chances().worth

    @cached_property
    def harms(self) -> Mapping[Harm, int]:
        return self.rolls.ways()


class _Duellist:
    """One vehicle in one state of damage and ammunition. Each state recurs many times, so its results are cached."""

    def __init__(self, unit: Unit, others: dict[object, "_Duellist"]) -> None:
        self.unit, self.shape = unit, _shape(unit)
        self._others = others
        self.fires: dict[_Shape, tuple[_DuelAttack, _Duellist] | None] = {}  # by the target's shape
        self.hit_by: dict[_DuelAttack, dict[_Duellist | None, int]] = {}  # None is destroyed

    def becoming(self, unit: Unit) -> "_Duellist":
        key = unit.lights, _shape(unit), *[(gun.shots, gun.bursts, gun.thrown) for gun in unit.guns]
        return self._others.get(key) or self._others.setdefault(key, _Duellist(unit, self._others))

    def facing(self, attack: _DuelAttack) -> dict["_Duellist | None", int]:
        if attack not in self.hit_by:
            fates = self.hit_by[attack] = {}
            for harm, ways in attack.harms.items():
                fate = self._suffering(harm, attack.payload) if harm >= Harm.LIGHT else self
                fates[fate] = fates.get(fate, 0) + ways
        return self.hit_by[attack]

    def _suffering(self, harm: Harm, payload: Payload) -> "_Duellist | None":
        suffer(_NO_DICE, unit := replace(self.unit), harm, payload)
        unit.travel(unit.mode, unit.speed, unit.speeds[unit.mode].combat)
        return self.becoming(unit) if unit.fighting else None


_State = (
    tuple[_Duellist, _Duellist, str] | str
)  # both cards and the sides of the actions left this round, or else the ending


class _Duel:
    def __init__(self, a: Profile, b: Profile, situation: Situation, rulebook: Rulebook) -> None:
        first, second = (
            fresh_unit(replace(profile, post=Post.COMMANDER), side, side, "", rulebook, simplified=True)
            for side, profile in (("a", a), ("b", b))
        )
        self.start: _State = _Duellist(first, {}), _Duellist(second, {}), ""
        self._situation = situation
        self._shots = {unit.side: self._forward_shots(unit) for unit in (first, second)}
        self._ranked: dict[tuple[str, bool, _Shape], list[_DuelAttack]] = {}
        winners = exact_odds(lambda ref: contest_initiative(ref, {"a": [first], "b": [second]}))
        ours, theirs = "a" * first.actions, "b" * second.actions
        orders = {"a": ours + theirs, "b": theirs + ours}
        self._orders = whole_weights({orders[side]: chance for side, chance in winners.items() if side})

    def steps(self, state: _State) -> Mapping[_State, int]:
        if isinstance(state, str):
            return {}
        a, b, turns = state
        if turns:
            return self._act(a, b, turns)
        if not (self._fires(a, b) or self._fires(b, a)):
            return {STALEMATE: 1}
        return mixed([(ways, self._act(a, b, order)) for order, ways in self._orders.items()])

    def _act(self, a: _Duellist, b: _Duellist, turns: str) -> dict[_State, int]:
        by_a, turns = turns[0] == "a", turns[1:]
        if not (fired := self._fires(a, b) if by_a else self._fires(b, a)):
            return {(a, b, turns): 1}
        attack, firer = fired
        if by_a:
            return {(firer, hit, turns) if hit else A_WINS: ways for hit, ways in b.facing(attack).items()}
        return {(hit, firer, turns) if hit else B_WINS: ways for hit, ways in a.facing(attack).items()}

    def _forward_shots(self, unit: Unit) -> list[Shot]:
        return [shot for shot in shots_at(unit, self._situation) if unit.guns[shot.gun].mount.arc is not Arc.REAR]

    def _fires(self, firer: _Duellist, target: _Duellist) -> tuple[_DuelAttack, _Duellist] | None:
        """The best attack that it has the ammunition for, and its card afterwards."""
        if target.shape not in firer.fires:
            firer.fires[target.shape] = None
            for attack in self._best_first(firer.unit, target.unit):
                if not attack_problem(firer.unit, attack.shot, self._situation):
                    spend(unit := replace(firer.unit), attack.shot, self._situation)
                    firer.fires[target.shape] = attack, firer.becoming(unit)
                    break
        return firer.fires[target.shape]

    def _best_first(self, firer: Unit, target: Unit) -> list[_DuelAttack]:
        """The attacks that can do damage, the best first. They change only with a Heavy or a Shield."""
        if (key := (firer.side, firer.crippled, _shape(target))) not in self._ranked:
            situation = self._situation
            attacks = [
                _DuelAttack(shot, attack_rolls(firer, shot, target, situation), payload_of(firer, shot, situation))
                for shot in self._shots[firer.side]
            ]
            self._ranked[key] = sorted([attack for attack in attacks if attack.worth], key=lambda one: -one.worth)
        return self._ranked[key]
