"""Estimate the odds of a whole fight, chase or hack by having bots play it. Exact odds would take too long."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

import msgspec

from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.parts import whole
from sixfold.engine.rules.prompts import Band, Odds, Prompt
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics import hero_points
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.fights import part as fights
from sixfold.games.xd6.hacking import part as hacking
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade.company.state import CREW
from sixfold.games.xd6.vehicles import part as vehicles

S = TypeVar("S", bound=Scene)

TRIALS = 20
_TACTICS = whole(hero_points.PART, fights.PART, vehicles.PART, hacking.PART).tactics
_WON, _HURT = Band(Tone.BEST, "Won"), Band(Tone.GOOD, "Won, with injuries")
_MOURNED, _LOST = Band(Tone.BAD, "Won, with a death"), Band(Tone.WORST, "Lost")


class _TrialReferee(Solitary):
    def ask(self, seat: str, prompt: Prompt[Any]) -> Any:
        tactic = _TACTICS.get(type(prompt))
        return tactic(prompt) if tactic else prompt.default()


def odds_by_trial(rules: Rulebook, stage: Callable[[], S], health: Callable[[S], Sequence[Prognosis | None]]) -> Odds:
    """Odds from `TRIALS` plays of the scene that `stage` makes, with dice that are not the campaign's.

    `health` gives the prognosis of each of the crew in a scene, with Death for the dead.
    """

    def solve() -> dict[Band, Fraction]:
        opening, bands = stage(), Counter[Band]()
        saved = msgspec.json.encode(opening)
        for seed in range(TRIALS):
            scene = msgspec.json.decode(saved, type=type(opening))
            won = Stack([scene]).play_out(_TrialReferee(seed, rules, "rehearsal")) == CREW
            hurt = [now.injury for was, now in zip(health(opening), health(scene), strict=True) if now and now != was]
            bands[_LOST if not won else _MOURNED if Injury.DEATH in hurt else _HURT if hurt else _WON] += 1
        return {band: Fraction(count, TRIALS) for band, count in bands.items()}

    return Odds(f"Roughly, from {TRIALS} trials", solve)


def health(outlook: Prognosis | None, dead: bool) -> Prognosis | None:
    return Prognosis(Injury.DEATH) if dead else outlook
