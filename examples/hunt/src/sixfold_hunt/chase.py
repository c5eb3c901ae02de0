"""The rules: one scene, whose step is a round."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from sixfold.dice.rolls import D6, chance
from sixfold.engine.rules.events import Event, Sentence
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold_hunt.prompts import Dig, NameHound, Rest, Rounds, Sneak, Supplies

DEEP_DENS = (1, 6)


class Animal(Struct):
    """Whose roll it is."""

    side: str
    name: str


class Dug(Event, tag="Dug"):
    den: int

    def text(self) -> str:
        return f"The hound digs at den {self.den}."

    def effects(self) -> Sequence[Effect]:
        return [Effect(Stroke.BLAST, str(self.den))]


class Found(Event, tag="Found"):
    reveals = True
    den: int

    def text(self) -> str:
        return f"The fox is found in den {self.den}."


class Chase(Scene, tag="Chase"):
    span = "chase"

    den: int
    prepared: bool
    rounds: int = 3
    hound: str = "Rex"
    treats: int = 1
    nose: int = 5

    @property
    def fox_is_left(self) -> bool:
        return self.den <= 3

    def step(self, ref: Referee) -> Next:
        if self.prepared:
            return self._round(ref)
        self.hound, self.rounds = ref.ask("hound", NameHound()), ref.ask("hound", Rounds())
        self.treats, self.prepared = len(ref.ask("hound", Supplies())), True
        ref.chapter("{} takes up the chase", self.hound)
        return None

    def _round(self, ref: Referee) -> Next:
        prompts: dict[str, Prompt[Any]] = {"hound": Dig(), "fox": Sneak(self.den)}
        orders = ref.ask_all(prompts)
        self.den = int(orders["fox"][-1])
        if self.den in DEEP_DENS:
            tunnel = ref.roll_secretly(D6, Source("Tunnel"), Animal("fox", "Fox"))
            ref.tell(Sentence("The tunnel is {} long.", (tunnel,)), to=["fox"])
            ref.ask("fox", Rest())
        hound = Animal("hound", self.hound)
        keen = ref.roll_with_second_chance(chance(self.nose), Source("Nose"), hound, (), self._spend_treat)
        ref.tell(Dug(orders["hound"]))
        self.rounds -= 1
        if keen and orders["hound"] == self.den:
            ref.tell(Found(self.den))
            return Finished("hound")
        ref.say("The scent is to the {}.", "left" if self.fox_is_left else "right")
        return None if self.rounds else Finished("fox")

    def _spend_treat(self, keen: bool) -> bool:
        if keen or not self.treats:
            return False
        self.treats -= 1
        return True
