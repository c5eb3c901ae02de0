"""A tiny game for the tests alone, with what Star Marine lacks: a hidden unit and simultaneous orders.

A fox hides in one of six dens in a row. Each round the hound digs at one den while the fox moves up to one den.
The hound is always told which half of the row the fox is in. The end dens are deep: there, and only there, the fox
secretly rolls for a tunnel and is secretly asked whether to rest.
"""

from copy import copy

from msgspec import Struct

from sixfold.dice.rolls import D6, chance
from sixfold.engine.registry import register
from sixfold.engine.rules.events import Event, Sentence
from sixfold.engine.rules.game import OVERSEER, Game, Report, Scenario, Seat
from sixfold.engine.rules.prompts import Option, PickNumber, PickOne, PickPath, PickSeveral, WriteText, YesOrNo
from sixfold.engine.rules.scenes import Finished, Scene, Stack
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Board, Counter, Effect, Place, Stroke, box
from sixfold.files.documents import Playable

DENS = range(1, 7)
FOX, HOUND = Seat("fox", "fox", "Fox"), Seat("hound", "hound", "Hound")


class Animal(Struct):
    side: str
    name: str


class Dug(Event):
    den: int

    def text(self):
        return f"The hound digs at den {self.den}."

    def effects(self):
        return [Effect(Stroke.BLAST, str(self.den))]


class Found(Event):
    reveals = True
    den: int

    def text(self):
        return f"The fox is found in den {self.den}."


class Dig(PickOne[int]):
    opens_step = True

    def question(self):
        return "Where do you dig?"

    def choices(self):
        return DENS

    def key(self, choice):
        return str(choice)

    def option(self, choice):
        return Option(f"Den {choice}", points_at=str(choice))


class Sneak(PickPath):
    den: int

    def question(self):
        return "Where do you go?"

    def choices(self):
        here = str(self.den)
        return [(here,), *((here, str(den)) for den in DENS if abs(den - self.den) == 1)]

    def problem(self, answer):
        return "" if tuple(answer) in self.choices() else "the fox moves one den at most"

    def option(self, choice):
        return Option(f"Den {choice[-1]}", points_at=choice[-1])


class Rest(YesOrNo):
    def question(self):
        return "Rest?"

    def option(self, choice):
        return Option("Rest" if choice else "Listen")


class NameHound(WriteText):
    def question(self):
        return "What is the hound called?"

    def default(self):
        return "Rex"


class Rounds(PickNumber):
    def question(self):
        return "How many rounds?"

    def limits(self):
        return 3, 5


class Supplies(PickSeveral[str]):
    def question(self):
        return "What do you bring?"

    def choices(self):
        return ["bone", "lamp", "rope"]

    def limits(self):
        return 1, 2

    def key(self, choice):
        return choice

    def option(self, choice):
        return Option(choice.title())


class Chase(Scene):
    span = "chase"

    den: int
    prepared: bool
    rounds: int = 3
    hound: str = "Rex"
    treats: int = 1

    def step(self, ref):
        if not self.prepared:
            self.hound, self.rounds = ref.ask("hound", NameHound()), ref.ask("hound", Rounds())
            self.treats, self.prepared = len(ref.ask("hound", Supplies())), True
            ref.chapter("{} takes up the chase", self.hound)
            return None
        orders = ref.ask_all({"hound": Dig(), "fox": Sneak(self.den)})
        self.den = int(orders["fox"][-1])
        if self.den in (1, 6):
            tunnel = ref.roll_secretly(D6, Source("Tunnel"), Animal("fox", "Fox"))
            ref.tell(Sentence("The tunnel is {} long.", (tunnel,)), to=["fox"])
            ref.ask("fox", Rest())
        keen = ref.roll_with_second_chance(chance(5), Source("Nose"), Animal("hound", self.hound), (), self._treat)
        ref.tell(Dug(orders["hound"]))
        self.rounds -= 1
        if keen and orders["hound"] == self.den:
            ref.tell(Found(self.den))
            return Finished("hound")
        ref.say("The scent is to the {}.", "left" if self.den <= 3 else "right")
        return None if self.rounds else Finished("fox")

    def _treat(self, keen):
        spend = not keen and self.treats > 0
        self.treats -= spend
        return spend


class HuntView(Struct):
    seat: Seat
    known: Chase  # with the den left at 0 for a seat that may not know it
    left: bool

    def draw(self):
        places = tuple(Place(str(den), box(100 * den - 95, 5, 90, 90), f"Den {den}") for den in DENS)
        fox = Counter("fox", (100 * self.known.den - 50, 55), 1, "Fox", "M10 10H90L50 90Z", 40)
        return Board(f"{self.known.rounds} rounds left", 600, 120, places, counters=(fox,) if self.known.den else ())


class HuntScenario(Scenario, frozen=True, kw_only=True):
    den: int = 5
    prepared: bool = True


class Plodder:
    def decide(self, view, prompt, rng):
        return prompt.default()


class Hunt(Game):
    id = "hunt"
    title = "Hunt"
    scene_types = (Chase,)
    documents = {"chase": HuntScenario}
    stock = ()
    bot = Plodder()

    def seats(self, scenario):
        return [HOUND, FOX]

    def opening(self, scenario):
        return lambda: Chase(scenario.den, scenario.prepared)

    def view(self, stack, seat):
        chase = stack.scenes[0]
        den = chase.den if seat in (FOX, OVERSEER) else 0
        return HuntView(seat, Chase(den, chase.prepared, chase.rounds, chase.hound, chase.treats), chase.den <= 3)

    def imagine(self, view, rng):
        chase = copy(view.known)
        chase.den = chase.den or rng.choice(DENS[:3] if view.left else DENS[3:])
        return Stack([chase])

    def report(self, document):
        return Report("Hunt", [], {})


def hunt(**settings):
    register(Hunt)
    return Playable(Hunt({}), HuntScenario(game="hunt", kind="chase", title="Hunt", **settings))
