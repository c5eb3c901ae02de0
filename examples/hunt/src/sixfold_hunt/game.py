"""Hunt's scenario file, its bot, and the `Game` that ties it all together."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Annotated, Any

from msgspec import Meta

from sixfold.dice.stream import Stream
from sixfold.engine.rules.game import OVERSEER, Game, Report, Scenario, Seat
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.rulebook import Overrides, load_rulebook
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.inputs.errors import inside
from sixfold_hunt.chase import Chase
from sixfold_hunt.hounds import Hound, check_hound
from sixfold_hunt.prompts import DENS
from sixfold_hunt.rulebook import Rulebook
from sixfold_hunt.view import HIDDEN, HuntView

FOX, HOUND = Seat("fox", "fox", "Fox"), Seat("hound", "hound", "Hound")


class HuntScenario(Scenario, frozen=True, kw_only=True):
    den: Annotated[int, Meta(title="The fox's den", ge=1, le=6)] = 5
    prepared: bool = True  # if not, the hound's player first names it and packs for the chase
    hound: Annotated[Hound, Meta(extra={"own_file": True})] = Hound()  # a table, or the name of a hound's file


class Plodder:
    """The `regular` bot. The `veteran` needs no code: it looks ahead from `imagine`."""

    def decide(self, view: HuntView, prompt: Prompt[Any], rng: Stream) -> Any:
        return prompt.default()


class Hunt(Game[HuntView, Rulebook]):
    id = "hunt"
    title = "Hunt"
    scene_types = (Chase,)
    documents = {"chase": HuntScenario, "hound": Hound}
    stock = ("chase",)
    bot = Plodder()

    def load_rulebook(self, overrides: Overrides) -> Rulebook:
        return load_rulebook("sixfold_hunt", Rulebook, overrides)

    def seats(self, scenario: HuntScenario) -> Sequence[Seat]:
        return [HOUND, FOX]

    def opening(self, scenario: HuntScenario) -> Callable[[], Scene]:
        hound = scenario.hound
        with inside("hound"):
            check_hound(hound, self.rulebook).refuse_if_illegal()
        return lambda: Chase(scenario.den, scenario.prepared, hound=hound.name, treats=hound.treats, nose=hound.nose)

    def view(self, stack: Stack, seat: Seat) -> HuntView:
        chase = stack.scenes[0]
        assert isinstance(chase, Chase)
        den = chase.den if seat in (FOX, OVERSEER) else HIDDEN
        known = Chase(den, chase.prepared, chase.rounds, chase.hound, chase.treats, chase.nose)
        return HuntView(seat, known, chase.fox_is_left)

    def imagine(self, view: HuntView, rng: Stream) -> Stack:
        chase = copy(view.known)
        if chase.den == HIDDEN:
            chase.den = rng.choice(DENS[:3] if view.fox_is_left else DENS[3:])
        return Stack([chase])

    def report(self, document: HuntScenario | Hound) -> Report:
        hound = document if isinstance(document, Hound) else document.hound
        summary = check_hound(hound, self.rulebook)
        summary.refuse_if_illegal()
        return summary.report()
