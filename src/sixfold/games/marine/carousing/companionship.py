"""Companionship (p. 49)."""

from enum import Enum
from functools import partial

from sixfold.dice.rolls import chance, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Against, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.model.figures import Figure

COMPANIONSHIP = Source("Companionship", 49)
_OFFENCE = Source("Companionship: is offence taken?", 49, {True: "A Confrontation", False: "No more comes of it"})


class CompanionshipResult(Enum):
    """Each result has its Fame, its band on an odds bar, and a sentence in which {0} is the Star and {1} the other."""

    WARM = 2, Band(Tone.BEST, "+2"), "{0} and {1} find a quiet corner and a great deal to talk about."
    POLITE = -1, Band(Tone.EVEN, "-1"), "{1} tells {0} that it is a kind thought, and that tomorrow is an early start."
    HUFF = -2, Band(Tone.BAD, "-2"), "{0} misjudges it badly, and {1} leaves."
    OUTRAGE = (
        -2,
        Band(Tone.WORST, "-2 and a brawl"),
        "{0} misjudges it badly. {1} leaves, and turns out to have cousins.",
    )

    def __init__(self, fame: int, band: Band, words: str) -> None:
        self.fame, self.band, self.words = fame, band, words


def seek_companionship(ref: Referee, star: Figure, other: Figure) -> CompanionshipResult:
    margin = _roll(ref, star, other) - _roll(ref, other, star)
    if margin >= 0:
        return CompanionshipResult.WARM if margin else CompanionshipResult.POLITE
    return CompanionshipResult.OUTRAGE if ref.roll(chance(1), _OFFENCE, other) else CompanionshipResult.HUFF


def _roll(ref: Referee, figure: Figure, other: Figure) -> int:
    return ref.roll(passes(2, figure.rep), Against(COMPANIONSHIP, other.name, "with"), figure)


class SeekCompany(YesOrNo, tag="SeekCompany"):
    """Asked after a won Interaction with a civilian, in place of its point of Fame."""

    star: Figure
    other: Figure

    def question(self) -> str:
        return f"{self.other.name} is charmed. Seek companionship?"

    def subject(self) -> str:
        return self.other.id

    def choices(self) -> tuple[bool, bool]:
        return False, True

    def option(self, choice: bool) -> Option:
        if not choice:
            return Option("Leave on a high note", "A sure +1 Fame.", self.star.id)
        odds = Odds("Fame", partial(exact_odds, lambda ref: seek_companionship(ref, self.star, self.other).band))
        return Option(f"Ask {self.other.name} to stay a while", "In place of the +1 Fame.", self.other.id, odds)
