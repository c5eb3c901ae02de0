"""The decisions that the hound and the fox make. Each tag is its name in saves."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Option, PickNumber, PickOne, PickPath, PickSeveral, WriteText, YesOrNo

DENS = range(1, 7)


class Dig(PickOne[int], tag="Dig"):
    opens_step = True

    def question(self) -> str:
        return "Where do you dig?"

    def choices(self) -> Sequence[int]:
        return DENS

    def key(self, choice: int) -> str:
        return str(choice)

    def option(self, choice: int) -> Option:
        return Option(f"Den {choice}", points_at=str(choice))


class Sneak(PickPath, tag="Sneak"):
    den: int

    def question(self) -> str:
        return "Where do you go?"

    def choices(self) -> Sequence[Sequence[str]]:
        here = str(self.den)
        return [(here,), *((here, str(den)) for den in DENS if abs(den - self.den) == 1)]

    def problem(self, answer: Sequence[str]) -> str:
        return "" if tuple(answer) in self.choices() else "the fox moves one den at most"

    def option(self, choice: Sequence[str]) -> Option:
        return Option(f"Den {choice[-1]}", points_at=choice[-1])


class Rest(YesOrNo, tag="Rest"):
    def question(self) -> str:
        return "Rest?"

    def option(self, choice: bool) -> Option:
        return Option("Rest" if choice else "Listen")


class NameHound(WriteText, tag="NameHound"):
    def question(self) -> str:
        return "What is the hound called?"

    def default(self) -> str:
        return "Rex"


class Rounds(PickNumber, tag="Rounds"):
    def question(self) -> str:
        return "How many rounds?"

    def limits(self) -> tuple[int, int]:
        return 3, 5


class Supplies(PickSeveral[str], tag="Supplies"):
    def question(self) -> str:
        return "What do you bring?"

    def choices(self) -> Sequence[str]:
        return ["bone", "lamp", "rope"]

    def limits(self) -> tuple[int, int]:
        return 1, 2

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        return Option(choice.title())
