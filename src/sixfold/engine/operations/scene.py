"""The parent scene. It owns both forces, lends their units to each battle, and takes them back."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any, Generic

from sixfold.engine.operations.aftermath import settle
from sixfold.engine.operations.arms import Arms, Engagement, U
from sixfold.engine.operations.depot import visit
from sixfold.engine.operations.draw import theatre_board
from sixfold.engine.operations.history import history, honours
from sixfold.engine.operations.prompts import AgreeToWay, ChooseMission, ChooseSortie, ChooseWay, Way, stakes
from sixfold.engine.operations.roster import estimate
from sixfold.engine.operations.state import Campaign, Phase
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.registry import load_game
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import Report, Seat
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene, Stack
from sixfold.engine.rulings.levers import Lever, dial
from sixfold.engine.view.drawing import Board

HOUSE_NOTICE = "No rulebook has operations, so all that happens between battles is a house rule."
_SEEDS = 10**9


class Operation(Scene, Generic[U], kw_only=True):
    """A game subclasses this with a tag and its `arms`."""

    span = "operation"

    campaign: Campaign[U]
    levels: list[int]  # of the crews that begin it, unit by unit; emptied once they have names
    game: str  # with `rules`, to find the bots for a battle that is left to them
    rules: dict[str, Any] = {}
    result: str = ""  # of the battle that has just ended

    @classmethod
    @abstractmethod
    def arms(cls, rulebook: Any) -> Arms[U]: ...

    def step(self, ref: Referee[Any]) -> Next:
        arms, campaign = self.arms(ref.rulebook), self.campaign
        match campaign.phase:
            case Phase.OPENING:
                self._open(ref, arms)
            case Phase.CHOICE:
                self._choose(ref, arms)
            case Phase.SORTIE:
                return self._set_out(ref, arms)
            case Phase.LEFT_TO_BOTS:
                return self.resume(ref, self._fought_by_bots(ref, arms))
            case _:
                side = campaign.waiting[0]
                wanted = max(campaign.limits(mission)[side] for mission in map(campaign.theatre.mission, campaign.open))
                if visit(ref, arms, campaign, campaign.armies[side], wanted):
                    del campaign.waiting[0]
                    campaign.phase = Phase.DEPOT if campaign.waiting else Phase.CHOICE
        return None

    def take_result(self, result: str) -> None:
        self.result = result

    def resume(self, ref: Referee[Any], child: Scene) -> Next:
        arms, campaign = self.arms(ref.rulebook), self.campaign
        mission, lent = campaign.mission, [member.unit for army in campaign.armies for member in army.sent()]
        settle(ref, arms, campaign, self.result, arms.returned(child, lent))
        campaign.open = mission.won if self.result == campaign.armies[0].name else mission.lost
        if not campaign.open or len(campaign.fought) >= campaign.most_battles:
            return self._close(ref, arms)
        for army in campaign.armies:
            campaign.assign(ref, arms, army)
        campaign.phase, campaign.waiting = Phase.DEPOT, [0, 1]
        return None

    def _open(self, ref: Referee, arms: Arms[U]) -> None:
        campaign, levels = self.campaign, iter(self.levels)
        ref.chapter("{}", campaign.title, weight=Weight.PART)
        ref.say("{}", HOUSE_NOTICE, weight=Weight.NOTICE)
        for army in campaign.armies:
            campaign.muster(ref, arms, army, levels)
        ref.say("Each battle is worth points, and the side with more at the end wins.", weight=Weight.MAJOR)
        self.levels, campaign.open, campaign.phase = [], campaign.theatre.first, Phase.CHOICE
        if any(army.supply for army in campaign.armies):
            campaign.phase, campaign.waiting = Phase.DEPOT, [0, 1]

    def _choose(self, ref: Referee, arms: Arms[U]) -> None:
        campaign = self.campaign
        if len(campaign.open) > 1:
            campaign.open = (ref.ask(campaign.armies[0].name, ChooseMission(arms, campaign)),)
        mission, campaign.phase = campaign.mission, Phase.SORTIE
        ref.say("{}: {}", campaign.when, mission.name, weight=Weight.PART)
        ref.say("{}", f"{mission.briefing} At stake: {stakes(mission)}.".lstrip(), weight=Weight.MAJOR)

    def _set_out(self, ref: Referee, arms: Arms[U]) -> Next:
        campaign, mission = self.campaign, self.campaign.mission
        first, second = campaign.armies
        asked = zip(campaign.armies, campaign.limits(mission), strict=True)
        sorties = ref.ask_all({army.name: ChooseSortie(arms, army, mission.name, most) for army, most in asked})
        for army in campaign.armies:
            army.sortie = [member.id for member in sorties[army.name]]
            crews = [f"{each.name} ({each.officer.name})" for each in army.sent() if each.officer]
            ref.say("{} sends {}.", army.name, crews)
        odds = estimate(arms, first.sent(), second.sent())
        way = ref.ask(first.name, ChooseWay(mission.name, odds, arms.has_miniatures))
        if way is not Way.MAP and not ref.ask(second.name, AgreeToWay(first.name, way)):
            way = Way.MAP
        campaign.phase = Phase.LEFT_TO_BOTS if way is Way.BOTS else Phase.BATTLE
        return None if way is Way.BOTS else arms.battle(self._engagement(ref), way is Way.MINIATURES)

    def _engagement(self, ref: Referee) -> Engagement[U]:
        campaign, mission = self.campaign, self.campaign.mission
        forces = {army.name: [member.recruit() for member in army.sent()] for army in campaign.armies}
        return Engagement(mission, mission.rounds or campaign.rounds, ref.draw(_SEEDS), forces)

    def _fought_by_bots(self, ref: Referee, arms: Arms[U]) -> Scene:
        """By the same rules as on the map, but in one step and with no journal."""
        game, stack = load_game(self.game, self.rules), Stack([arms.battle(self._engagement(ref))])
        seats = [Seat(army.name, army.name, army.name) for army in self.campaign.armies]
        players = seated(seats, {seat.side: game.bot for seat in seats})
        self.result = stack.play_out(Silent(game, stack, ref.draw(_SEEDS), players))
        return stack.scenes[0]

    def _close(self, ref: Referee, arms: Arms[U]) -> Finished:
        campaign = self.campaign
        campaign.phase, campaign.open = Phase.OVER, ()
        ref.chapter("The history of {}", campaign.title, weight=Weight.PART)
        for paragraph in history(arms, campaign) if ref.listening else ():
            ref.say("{}", paragraph, weight=Weight.MAJOR)
        return Finished(campaign.leader)

    def draw(self, rulebook: Any) -> Board:
        return theatre_board(self.arms(rulebook), self.campaign)

    def honours(self, rulebook: Any) -> Report | None:
        return honours(self.arms(rulebook), self.campaign) if self.campaign.phase is Phase.OVER else None

    def levers(self) -> Iterator[Lever]:
        for number, army in enumerate(self.campaign.armies):
            yield dial(f"army-{number}", f"{army.name}'s operation", f"{army.name}: supply", army, "supply", 0, 9999)
            yield dial(f"army-{number}", f"{army.name}'s operation", f"{army.name}: points", army, "points", 0, 999)
