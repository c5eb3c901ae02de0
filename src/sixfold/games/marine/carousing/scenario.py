"""A night out played by itself: its scenario file, and the scene that musters the squad first."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from sixfold.engine.rules.scenes import Next, Scene
from sixfold.games.marine.carousing.outing import ENDINGS, Outing
from sixfold.games.marine.carousing.people import STAR_ARMY
from sixfold.games.marine.common.scenario import MarineScenario
from sixfold.games.marine.model.figures import SQUAD_SIZE
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Attribute
from sixfold.games.marine.rulebook import MarineReferee, Rulebook
from sixfold.games.marine.squads.civilians import roll_gender
from sixfold.games.marine.squads.muster import Army, StarPlace, StartingForce, muster
from sixfold.inputs.errors import InputError


class StandaloneOuting(Scene, kw_only=True, tag="Liberty"):
    """Musters a squad and plays its night out.

    It steps its `outing` itself instead of pushing it as a scene, so that the bar is drawn without an inset.
    """

    span = "night"

    title: str
    army: Army
    draft: StartingForce
    locals: Army
    options: Options
    morale: int
    occupied: bool
    spaceport: bool
    outing: Outing | None = None

    def step(self, ref: MarineReferee) -> Next:
        if self.outing:
            return self.outing.step(ref)
        figures = [figure for squad in muster(ref, self.army, self.draft, self.options) for figure in squad]
        star = next(figure for figure in figures if figure.star)
        if Attribute.STUNNING in star.attributes:  # nothing else looks at the Star's gender
            roll_gender(ref, star)
            ref.say("{} turns heads wherever {} goes.", star, "she" if star.female else "he")
        self.outing = Outing(
            title=self.title,
            star=star,
            squadmates=[figure for figure in figures if not figure.star],
            other_side=self.locals.side,
            morale=self.morale,
            occupied=self.occupied,
            may_meet_board=False,
            spaceport=self.spaceport,
            soldiers=self.locals.troops,
            mustered=True,
            see_gamblers=self.options.see_gamblers,
        )
        return None

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        assert self.outing
        return self.outing.resume(ref, child)


class CarousingScenario(MarineScenario, frozen=True, kw_only=True):
    """The first side is the Star's squad. The second is the town, and its list is that of any soldiers met."""

    occupied: Annotated[bool, Meta(title="The planet is occupied or hostile (p. 51)")] = False
    spaceport: Annotated[bool, Meta(title="The bar is in a spaceport or on a ship (p. 47)")] = False

    def results(self) -> Sequence[str]:
        return ENDINGS

    def line_up(
        self, rulebook: Rulebook, usual: tuple[int, int] = (SQUAD_SIZE, SQUAD_SIZE)
    ) -> list[tuple[Army, StartingForce]]:
        squad, town = self.sides
        if town.count or town.roster or town.figures or town.star is not StarPlace.NONE:
            raise InputError(
                "the people met are rolled as the night goes on; give only a name and a list", ("sides", 1)
            )
        listed = replace(self, sides=(squad, replace(town, troops=town.troops or STAR_ARMY, count=None)))
        ours, (locals, _) = MarineScenario.line_up(listed, rulebook, usual)
        return [ours, (locals, StartingForce())]

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        (army, draft), (locals, _) = self.line_up(rulebook)
        stars = sum(figure.star for figure in draft.named) + (draft.star is not StarPlace.NONE)
        if stars != 1:
            raise InputError(f'a night out needs exactly one "star", and this side has {stars}', ("sides", 0))
        morale = self.morale_of(0, army, rulebook)
        return lambda: StandaloneOuting(
            title=self.title or "Carousing",
            army=copy(army),
            draft=draft,
            locals=copy(locals),
            options=replace(self.options.in_force(), medics=False, drunk_on_duty=True),
            morale=morale,
            occupied=self.occupied,
            spaceport=self.spaceport,
        )
