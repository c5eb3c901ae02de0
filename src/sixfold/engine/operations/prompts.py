"""The decisions before a battle."""

from collections.abc import Sequence
from typing import Any

from sixfold.engine.operations.arms import Arms
from sixfold.engine.operations.roster import Army, Member, crew_of, estimate, state_of
from sixfold.engine.operations.state import Campaign
from sixfold.engine.operations.theatre import MissionEntry
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne, PickSeveral, YesOrNo
from sixfold.inputs.names import Term

_SUPPLY_A_POINT = 6  # how the bot weighs the stakes


class Way(Term):
    MAP = "map", "Play it on the map"
    BOTS = "bots", "Leave it to the bots"
    MINIATURES = "miniatures", "Fight it with miniatures"


_ABOUT = {
    Way.MAP: "You can still hand the rest of it to the bot at any time.",
    Way.BOTS: "The regular bot plays both sides, and you get the result at once.",
    Way.MINIATURES: "The tracker keeps the cards while you move both forces on a real table. Only losses score.",
}


def odds_of(arms: Arms[Any], campaign: Campaign[Any], mission: MissionEntry) -> int:
    """The first side's, if each sends its best."""
    ours, theirs = (army.best(arms, most) for army, most in zip(campaign.armies, campaign.limits(mission), strict=True))
    return estimate(arms, ours, theirs)


def stakes(mission: MissionEntry) -> str:
    return counted(mission.points, "point") + (f" and {mission.supply} supply" if mission.supply else "")


class ChooseMission(PickOne[str], tag="ChooseMission"):
    rule_of_thumb = "Fight for the most where your odds are good. If they are all poor, risk the least."

    arms: Arms[Any]
    campaign: Campaign[Any]

    def question(self) -> str:
        return "Choose the next mission"

    def detail(self) -> str:
        return "The winner takes the stakes. The odds are a rough estimate from each side's units, crews and damage."

    def choices(self) -> Sequence[str]:
        return self.campaign.open

    def default(self) -> str:
        def gain(name: str) -> tuple[float, int]:
            mission = self.campaign.theatre.mission(name)
            edge = odds_of(self.arms, self.campaign, mission) - 50
            return edge * (mission.points + mission.supply / _SUPPLY_A_POINT), mission.points

        return max(self.choices(), key=gain)

    def key(self, choice: str) -> str:
        return self.campaign.theatre.id_of(choice)

    def option(self, choice: str) -> Option:
        campaign, mission = self.campaign, self.campaign.theatre.mission(choice)
        last = len(campaign.fought) + 1 >= campaign.most_battles or not (mission.won or mission.lost)
        won, lost = (" or ".join(names) or "the end" for names in (mission.won, mission.lost))
        ours, theirs = campaign.limits(mission)
        lines = (
            mission.briefing,
            f"{mission.task.label} ({mission.ground}), up to {ours} units against {theirs}.",
            f"Stakes: {stakes(mission)}. Estimated odds: about {odds_of(self.arms, campaign, mission)}%.",
            "It is the last battle." if last else f"A win leads to {won}; anything else to {lost}.",
        )
        return Option(choice, " ".join(filter(None, lines)), self.key(choice))


class ChooseSortie(PickSeveral[Member[Any]], tag="ChooseSortie"):
    rule_of_thumb = "Send as many as the mission allows, the strongest first, with one that can lead."

    arms: Arms[Any]
    army: Army[Any]
    mission: str
    most: int

    def question(self) -> str:
        return f"Who goes to {self.mission}?"

    def detail(self) -> str:
        return f"Send up to {self.most}. The rest sit it out, safe, and are rearmed."

    def choices(self) -> Sequence[Member[Any]]:
        return self.army.ready(self.arms)

    def limits(self) -> tuple[int, int]:
        return 1, min(self.most, len(self.choices()))

    def default(self) -> Sequence[Member[Any]]:
        return self.army.best(self.arms, self.most)

    def problem(self, answer: Sequence[Member[Any]]) -> str:
        leaders = [member for member in self.choices() if self.arms.condition(member.unit).leads]
        if any(member in leaders for member in answer):
            return ""
        return f"these cannot fight alone; send {' or '.join(member.name for member in leaders)} too"

    def key(self, choice: Member[Any]) -> str:
        return choice.id

    def option(self, choice: Member[Any]) -> Option:
        about = self.arms.condition(choice.unit).model, crew_of(self.arms, choice), state_of(self.arms, choice)
        return Option(choice.name, ". ".join(about) + ".", choice.id)


class ChooseWay(PickOne[Way], tag="ChooseWay"):
    rule_of_thumb = "On the map, your own decisions can beat the estimated odds."

    mission: str
    odds: int
    miniatures: bool

    def question(self) -> str:
        return f"How will {self.mission} be fought?"

    def detail(self) -> str:
        return f"With these forces, your odds are estimated at about {self.odds}%."

    def choices(self) -> Sequence[Way]:
        return [way for way in Way if self.miniatures or way is not Way.MINIATURES]

    def key(self, choice: Way) -> str:
        return choice.value

    def option(self, choice: Way) -> Option:
        return Option(choice.label, _ABOUT[choice])


class AgreeToWay(YesOrNo, tag="AgreeToWay"):
    side: str
    way: Way

    def question(self) -> str:
        return f"{self.side} would {self.way.label.lower()}. Do you agree?"

    def option(self, choice: bool) -> Option:
        return Option("Agree", _ABOUT[self.way]) if choice else Option(Way.MAP.label)
