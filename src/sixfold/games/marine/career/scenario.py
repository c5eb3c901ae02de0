"""The career as a scenario file."""

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta

from sixfold.engine.rules.events import spell
from sixfold.engine.rules.game import Report, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.engine.view.drawing import Card
from sixfold.games.marine.career.backstory import OLDEST, YOUNGEST
from sixfold.games.marine.career.career import Career
from sixfold.games.marine.career.enlisting import StarPresets
from sixfold.games.marine.career.service import ENEMY, SQUAD, BoardRule, CareerEnding, CareerRules, MedalRule
from sixfold.games.marine.common.scenario import AnyMarineScenario
from sixfold.games.marine.model.terms import Race
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.career import Empire
from sixfold.inputs.errors import InputError


class CareerScenario(AnyMarineScenario, frozen=True, kw_only=True):
    faction: Annotated[Empire | None, Meta(title="Faction")] = None
    race: Annotated[Race | None, Meta(title="Race")] = None
    name: Annotated[str, Meta(title="The Star's name", max_length=24)] = ""
    age: Annotated[Annotated[int, Meta(ge=YOUNGEST, le=OLDEST)] | None, Meta(title="Age on enlisting")] = None
    rep: Annotated[int, Meta(title="Starting Rep", ge=3, le=5)] = 5
    review_board: Annotated[BoardRule, Meta(title="Review Board (p. 13)")] = BoardRule.COMPULSORY
    medals: Annotated[MedalRule, Meta(title="Medals (p. 30)")] = MedalRule.NOMINATED
    backstory: Annotated[bool, Meta(title="Roll a backstory (p. 3)")] = True
    squad_leader: Annotated[bool, Meta(title="Start as Squad Leader (p. 19)")] = False
    xenos: Annotated[bool, Meta(title="Xeno and Bug outbreaks (p. 65)")] = False
    tabletop: Annotated[bool, Meta(title="Ground missions on the tabletop (p. 55)")] = False
    friends: Annotated[int, Meta(ge=0, le=2, title="Friendly squads on the tabletop (p. 60)")] = 0

    def seats(self) -> Sequence[Seat]:
        return Seat(SQUAD, SQUAD, "Your Star"), Seat(ENEMY, ENEMY, "The enemy")

    def results(self) -> Sequence[str]:
        return [ending.value for ending in CareerEnding]

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        serves = [id for id, entry in rulebook.career.empires.items() if self.race in (None, *entry.races)]
        faction = self.faction or (serves[0] if self.race and serves else None)
        if self.race and faction not in serves:
            where = f"only {spell(serves)}" if serves else "no faction that has careers"
            raise InputError(f"a {self.race.label} Star can serve {where}", ("race",))
        wishes = StarPresets(faction, self.race, self.name, self.age or 0, self.rep, self.backstory, self.squad_leader)
        board, medals = self.review_board, self.medals
        if self.options.gentle:
            board, medals = BoardRule.DEFERRABLE, medals if medals is MedalRule.OFF else MedalRule.DEEDS
        ways = CareerRules(self.options.in_force(), board, medals, self.xenos, self.tabletop, self.friends)
        return lambda: Career(wishes, ways)

    def report(self, rulebook: Rulebook) -> Report:
        self.opening(rulebook)
        own = self.__struct_fields__[len(AnyMarineScenario.__struct_fields__) :]
        fields = {name: getattr(self, name) for name in ("kind", "title", *own, "options")}
        rows = tuple((name, "left open" if fields[name] in (None, "") else spell(fields[name])) for name in own)
        return Report(f"{self.title or 'Untitled'} (career)", [Card("Career", ("Key", "Value"), rows)], fields)
