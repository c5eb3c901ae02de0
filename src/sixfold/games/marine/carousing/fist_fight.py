"""The Fist Fight (p. 50). Each round is a step, so its exact odds solve as a chain."""

from functools import cache, partial

from sixfold.dice.rolls import Dice, passes
from sixfold.engine.referees.exact import Exact, exact_odds
from sixfold.engine.rules.events import Event
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Against, Referee
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.combat.damage import LIGHT, PUT_OUT, take_damage
from sixfold.games.marine.combat.melee import RepDropped
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import SOFT, UP, Attribute, Race, Weapon

FIST_FIGHT = Source("Fist Fight", 50)
_PUNCH = Source("Fist Fight, won by one", 50, {True: "Over Rep: Out of the Fight", False: "Rep or under: -1 Rep"})
_MATTERS = (Attribute.RESILIENT,)  # H45
_STREET = Conditions()


class PunchThrown(Event, tag="Swung"):
    first: Figure
    second: Figure
    margin: int

    def text(self) -> str:
        winner, loser = self._by_result()
        verb = ("swaps punches with", "lands one on", "flattens")[abs(self.margin)]
        return f"{winner.name} {verb} {loser.name}."

    def effects(self) -> list[Effect]:
        winner, loser = self._by_result()
        return [Effect(Stroke.HIT if self.margin else Stroke.CLASH, loser.id, winner.id)]

    def _by_result(self) -> tuple[Figure, Figure]:
        return (self.first, self.second) if self.margin >= 0 else (self.second, self.first)


@cache
def _punch(rep: int) -> Dice[bool]:
    label, show = f"1d6 to beat Rep {rep}", {True: "a knockout", False: "a bruise"}.__getitem__
    return Dice(1, lambda faces: faces[0] > rep, label, show, lambda face: face > rep)


class FistFight(Scene, tag="FistFight"):
    """Two figures, until one is Out of the Fight. `reps` are their current Reps."""

    fighters: list[Figure]
    reps: list[int]

    def step(self, ref: Referee) -> Next:
        ref.count_round()
        first, second = self.fighters
        margin = self._roll(ref, 0) - self._roll(ref, 1)
        ref.tell(PunchThrown(first, second, margin))
        if margin:
            self._beaten(ref, int(margin > 0), abs(margin))
        elif self.reps == [1, 1]:  # as in melee (p. 27), they cannot both drop
            ref.say("{} hold each other up, and go again.", self.fighters)
        else:
            self._tire(ref, 0, 1)
        return None if first.status is UP and second.status is UP else FINISHED

    def _roll(self, ref: Referee, index: int) -> int:
        why = Against(FIST_FIGHT, self.fighters[1 - index].name)
        return ref.roll(passes(2, self.reps[index]), why, self.fighters[index])

    def _beaten(self, ref: Referee, loser: int, margin: int) -> None:
        why = Against(_PUNCH, self.fighters[loser].name)
        knockout = margin == 2 or ref.roll(_punch(self.reps[loser]), why, self.fighters[1 - loser])
        if not knockout or take_damage(ref, self.fighters[loser], PUT_OUT, _STREET, FIST_FIGHT.name) is LIGHT:
            self._tire(ref, loser)

    def _tire(self, ref: Referee, *indices: int) -> None:
        for index in indices:
            self.reps[index] -= 1
        ref.tell(RepDropped([self.fighters[index] for index in indices], [self.reps[index] for index in indices]))
        for index in indices:
            if (
                not self.reps[index]
                and take_damage(ref, self.fighters[index], PUT_OUT, _STREET, FIST_FIGHT.name) is LIGHT
            ):
                self.reps[index] = 1  # as in melee (R31)


def wins_fist_fight(ref: Exact, figure: Figure, other: Figure, reps: tuple[int, int]) -> bool:
    """Whether a copy of the figure is the one left standing, with no Star Power spent."""
    return (
        ref.play_out(FistFight([_fist_fight_profile(figure), _fist_fight_profile(other)], list(reps)))
        .fighters[0]
        .status
        is UP
    )


def fist_fight_odds(friend: Figure, foe: Figure, reps: tuple[int, int]) -> Odds:
    bands = Band(Tone.WORST, "Knocked out"), Band(Tone.BEST, "Wins")
    return Odds(friend.name, partial(exact_odds, lambda ref: bands[wins_fist_fight(ref, friend, foe, reps)]))


def _fist_fight_profile(figure: Figure) -> Figure:
    """A copy with only the fields that a Fist Fight reads, so that similar fights share their cached odds."""
    kept = tuple(a for a in _MATTERS if a in figure.attributes and a not in figure.spent)
    return Figure("", "", "", 1, SOFT, Weapon.NONE, 0, Race.BASIC, kept)
