"""Charges and melee (pp. 27-28). Each round is a step, so its exact odds solve as a chain."""

from collections.abc import Sequence
from copy import copy
from functools import cache

from msgspec.structs import replace

from sixfold.dice.rolls import Dice, passes
from sixfold.engine.referees.exact import Exact
from sixfold.engine.rules.events import Event, joined, spell
from sixfold.engine.rules.referee import Against, Modifier, Reason, Referee
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.combat.damage import KILLED, LIGHT, PUT_OUT, DamageResult, take_damage
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.shooting import DEFENSIVE, share_shots, shoot
from sixfold.games.marine.model.figures import Figure, in_sight
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import EXO, GRATH, HISHEN, UP, Attribute, Deed, Race, Status, Weapon

MELEE = Source("Melee", 28)
_MELEE = "Melee"
_BLOW = Source("Melee, won by one", 28, {True: "Rep or more: Out of the Fight", False: "Under Rep: loses Rep"})
_RAGE = (Modifier("Rage", 1, "d6"),)
_MATTERS_IN_MELEE = (Attribute.RAGE, Attribute.RESILIENT, Attribute.HARD_AS_NAILS)


class Charged(Event, tag="Charged"):
    chargers: Sequence[Figure]
    target: Figure

    def text(self) -> str:
        return f"{spell(self.chargers)} {'charges' if len(self.chargers) == 1 else 'charge'} {self.target.name}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.MOVE, self.target.id, charger.id) for charger in self.chargers]


class Clashed(Event, tag="Clashed"):
    charger: Figure
    defender: Figure
    margin: int

    def text(self) -> str:
        winner, loser = (self.charger, self.defender) if self.margin >= 0 else (self.defender, self.charger)
        verb = ("trades blows with", "gets the better of", "overwhelms")[abs(self.margin)]
        return f"{winner.name} {verb} {loser.name}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.CLASH, self.defender.id, self.charger.id)]


def charge(
    ref: Referee, chargers: list[Figure], target: Figure, own: Force, enemy: Force, conditions: Conditions
) -> list[Figure]:
    """The target fires once, and any hit stops a charger (R30). Returns those who reach it."""
    ref.tell(Charged(chargers, target))
    if shots := share_shots(ref, target, chargers, enemy, own, conditions, DEFENSIVE):
        shoot(ref, target, shots, enemy, own, conditions, DEFENSIVE, {})
    return in_sight(chargers)


def melee_roll(ref: Referee, figure: Figure, rep: int, foes: Sequence[Figure]) -> int:
    """One figure's passes in a round, at its current Rep."""
    rage = Attribute.RAGE in figure.attributes
    why: Reason = Against(MELEE, spell(foes)) if ref.listening else MELEE
    return ref.roll(passes(2 + rage, rep, 2), why, figure, _RAGE if rage else ())


@cache
def _blow(rep: int) -> Dice[bool]:
    label, show = f"1d6 against Rep {rep}", {True: "a telling blow", False: "a glancing blow"}.__getitem__
    return Dice(1, lambda faces: faces[0] >= rep, label, show, lambda face: face >= rep)


class Melee(Scene, tag="Melee"):
    """Hand-to-hand combat. `fighters` are the defender and then the chargers; `reps` are their Reps for this melee."""

    fighters: list[Figure]
    reps: list[int]
    conditions: Conditions

    @classmethod
    def between(cls, defender: Figure, chargers: Sequence[Figure], conditions: Conditions) -> "Melee":
        fighters = [defender, *chargers]
        return cls(fighters, [figure.rep for figure in fighters], conditions)

    def step(self, ref: Referee) -> Next:
        fighters = self.fighters
        engaged = [index for index, figure in enumerate(fighters) if figure.status is UP]
        foes = in_sight(fighters[1:]), fighters[:1]
        passed = {index: melee_roll(ref, fighters[index], self.reps[index], foes[index > 0]) for index in engaged}
        losses = dict.fromkeys(engaged, 0)
        harms: dict[int, DamageResult] = {}
        victors: dict[int, Figure] = {}
        for index in engaged[1:]:
            margin = passed[index] - passed[0]
            ref.tell(Clashed(fighters[index], fighters[0], margin))
            if not margin:
                losses[0] += 1
                losses[index] += 1
                continue
            winner, loser = (index, 0) if margin > 0 else (0, index)
            harm, loss = self._beaten(ref, winner, loser, abs(margin))
            losses[loser] += loss
            if harm > harms.get(loser, LIGHT):
                harms[loser], victors[loser] = harm, fighters[winner]
        for index, harm in harms.items():
            if take_damage(ref, fighters[index], harm, self.conditions, _MELEE, victors[index]) is LIGHT:
                losses[index] += 1
        self._lose_rep(ref, {index: loss for index, loss in losses.items() if loss and fighters[index].status is UP})
        if fighters[0].status is UP and in_sight(fighters[1:]):
            return None
        self.reps = [figure.rep for figure in fighters]
        return FINISHED

    def record_results(self) -> None:
        """Count each figure's wins and losses. In `step`, these counts would add states and slow the exact odds."""
        defender, *chargers = self.fighters
        for charger in chargers:
            for winner, loser in ((charger, defender), (defender, charger)):
                if loser.status is not UP and (winner.status is UP or winner is defender):
                    winner.melees_won += 1
                    winner.graths_beaten += loser.race is GRATH
                    if loser.race in (GRATH, Race.XENO):
                        winner.deed = Deed.MONSTER
        for figure in self.fighters:
            figure.melees_lost += figure.status is not UP

    def _beaten(self, ref: Referee, winner: int, loser: int, margin: int) -> tuple[DamageResult, int]:
        """What losing a round costs: a disabling result, or some Rep."""
        figure = self.fighters[loser]
        if margin == 2:
            return KILLED, 0
        if figure.race is GRATH or figure.armor is EXO:
            return LIGHT, 1
        if ref.roll(_blow(self.reps[loser]), Against(_BLOW, figure.name), self.fighters[winner]):
            return PUT_OUT, 0
        return LIGHT, 2 if figure.race is HISHEN else 1

    def _lose_rep(self, ref: Referee, losses: dict[int, int]) -> None:
        spent = [index for index, loss in losses.items() if loss >= self.reps[index]]
        if len(spent) > 1 and 0 in spent:  # opponents who reach Rep 0 together fight the round again (p. 27)
            ref.say("{} are all but spent, and fight on.", [self.fighters[index] for index in spent])
            losses, spent = {index: loss for index, loss in losses.items() if index not in spent}, []
        for index, loss in losses.items():
            self.reps[index] = max(self.reps[index] - loss, 0)
        if losses:
            ref.tell(RepDropped([self.fighters[index] for index in losses], [self.reps[index] for index in losses]))
        for index in spent:
            foe = self.fighters[0] if index else next(iter(in_sight(self.fighters[1:])), self.fighters[1])
            if take_damage(ref, self.fighters[index], PUT_OUT, self.conditions, _MELEE, foe) is LIGHT:
                self.reps[index] = 1  # R31


class RepDropped(Event, tag="Tired"):
    figures: list[Figure]
    reps: list[int]

    def text(self) -> str:
        return joined(f"{f.name} drops to Rep {rep}" for f, rep in zip(self.figures, self.reps, strict=True)) + "."


def statuses_after_melee(
    ref: Exact, charger: Figure, defender: Figure, conditions: Conditions
) -> tuple[Status, Status]:
    """Fight a melee between copies of the two. Returns the charger's status, and then the defender's."""
    ended = ref.play_out(Melee.between(_melee_profile(defender), [_melee_profile(charger)], conditions))
    return ended.fighters[1].status, ended.fighters[0].status


def statuses_after_charge(
    ref: Exact, charger: Figure, target: Figure, own: Force, enemy: Force, conditions: Conditions
) -> tuple[Status, Status]:
    """Charge with copies of the two, including defensive fire. Returns the charger's status, and then the target's."""
    charger, target = copy(charger), copy(target)
    if charge(ref, [charger], target, replace(own, figures=[charger]), enemy, conditions):
        return statuses_after_melee(ref, charger, target, conditions)
    return charger.status, target.status


def _melee_profile(figure: Figure) -> Figure:
    """A copy with only the fields that melee reads, so that similar melees share their cached odds."""
    kept = tuple(a for a in _MATTERS_IN_MELEE if a in figure.attributes and a not in figure.spent)
    return Figure(
        "", "", figure.side, figure.rep, figure.armor, Weapon.NONE, 0, figure.race, kept, shelter=figure.shelter
    )
