"""Talking to civilians: those escorted (p. 42), those met on a Raid (p. 45) and survivors of the Xenos (p. 54)."""

from collections.abc import Sequence
from copy import copy
from enum import StrEnum

from msgspec import Struct

from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import RollTable
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.checks.interaction import interact, interaction_odds, standing_with
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.terms import Attribute
from sixfold.games.marine.rulebook import CivilianType, MarineReferee
from sixfold.games.marine.squads.civilians import roll_civilian, roll_gender
from sixfold.games.marine.squads.muster import Army

FAME_PRIZE = 5
_OUTCOMES = {1: ("opens up to", "won over"), 0: ("trades small talk with", "no luck"), -1: ("snubs", "offended")}


class Topic(StrEnum):
    GOODWILL = "goodwill"  # of those escorted: earns Fame
    INTELLIGENCE = "intelligence"  # on a Raid: lowers the enemy's Campaign Morale
    OUTBREAK = "outbreak"  # of the Xenos: does both


class TalkTally(Struct):
    """The Social Standing won over so far in a mission (H25). The goal is to exceed `target`, a Campaign Morale."""

    topic: Topic
    target: int
    total: int = 0  # the Social Standing of all who were won over
    fame: int = 0  # the Star's
    vital: bool = False  # the mission fails unless someone is won over (R16)
    spares_last: bool = False  # the enemy is down to its last point of morale, which an option protects

    @property
    def convinced(self) -> bool:
        return self.total > self.target

    @property
    def morale_lost(self) -> int:
        """The Campaign Morale that the enemy loses by these talks: at most 1 (R60)."""
        return int(self.convinced and self.topic is not Topic.GOODWILL and not self.spares_last)

    @property
    def prize(self) -> str:
        return {
            Topic.GOODWILL: f"earns {FAME_PRIZE} Fame",
            Topic.INTELLIGENCE: "lowers the enemy's morale",
            Topic.OUTBREAK: f"explains the outbreak, lowers the Xenos' morale and earns {FAME_PRIZE} Fame",
        }[self.topic]


def meet_civilians(
    ref: MarineReferee, numbers: range, who: RollTable[CivilianType], own: Army, troops: str = "civilians"
) -> list[Figure]:
    civilians = [roll_civilian(ref, who, own, f"c{number}", troops) for number in numbers]
    for civilian in civilians:
        civilian.name = f"{'Ms' if civilian.female else 'Mr'} {civilian.name}"
    ref.say("They are {}." if civilians[1:] else "It is {}.", civilians)
    return civilians


class Spoke(Event, tag="Spoke"):
    speaker: Figure
    civilian: Figure
    outcome: int

    def text(self) -> str:
        return f"{self.civilian.name} {_OUTCOMES[self.outcome][0]} {self.speaker.name}."

    def effects(self) -> list[Effect]:
        tag = Effect(Stroke.TAG, self.civilian.id, label=_OUTCOMES[self.outcome][1])
        return [Effect(Stroke.MOVE, self.civilian.id, self.speaker.id), tag]


class Questioning(Scene, tag="Questioning"):
    """One Interaction with each civilian (R60). It works on copies, so its parent must read `talks` at the end."""

    span = "talk"

    speaker: Figure
    civilians: list[Figure]
    talks: TalkTally
    outcomes: dict[str, int] = {}

    @classmethod
    def of(cls, ref: Referee, squad: Sequence[Figure], civilians: Sequence[Figure], talks: TalkTally) -> "Questioning":
        """The Star does the talking, or else the Leader (H24). Its gender is rolled if Stunning makes it matter."""
        speaker = next((figure for figure in standing(squad) if figure.star), None) or leader(squad)
        if not speaker.gender_known and any(Attribute.STUNNING in f.attributes for f in (speaker, *civilians)):
            roll_gender(ref, speaker)
        return cls(copy(speaker), list(map(copy, civilians)), copy(talks))

    def step(self, ref: Referee) -> Next:
        waiting = [civilian for civilian in self.civilians if civilian.id not in self.outcomes]
        civilian = ref.ask(self.speaker.side, TalkTo(self.speaker, waiting, self.talks))
        if civilian is None:
            return FINISHED
        talks, already = self.talks, self.talks.convinced
        outcome = self.outcomes[civilian.id] = interact(ref, self.speaker, civilian)
        ref.tell(Spoke(self.speaker, civilian, outcome))
        talks.total += civilian.social_standing if outcome > 0 else 0
        earned = talks.convinced and not already
        if earned:
            ref.say("Social Standing {} is won over, which {}.", talks.total, talks.prize, weight=Weight.MAJOR)
        if self.speaker.star:
            talks.fame += outcome
            if earned and talks.topic is not Topic.INTELLIGENCE:
                talks.fame += FAME_PRIZE
        return None if waiting[1:] else FINISHED


class TalkTo(PickOne[Figure | None], tag="TalkTo"):
    opens_step = True

    speaker: Figure
    civilians: list[Figure]
    talks: TalkTally

    def question(self) -> str:
        return f"Who does {self.speaker.name} {'talk to' if self.talks.topic is Topic.GOODWILL else 'question'}?"

    def detail(self) -> str:
        talks = self.talks
        stake = " Each talk may win or lose a point of Fame." if self.speaker.star else ""
        if talks.convinced:
            return "Enough of them are won over already." + stake
        return f"Winning over {talks.target + 1 - talks.total} more Social Standing {talks.prize}.{stake}"

    def subject(self) -> str:
        return self.speaker.id

    def choices(self) -> Sequence[Figure | None]:
        return [*self.civilians, None]

    def key(self, choice: Figure | None) -> str:
        return choice.id if choice else "done"

    def option(self, choice: Figure | None) -> Option:
        if choice is None:
            unmet = self.talks.vital and not self.talks.total
            return Option("Say no more", "The mission needs someone to talk." if unmet else "")
        detail = f"{occupation(choice)}, Social Standing {choice.social_standing}, Rep {choice.rep}"
        return Option(choice.name, detail, choice.id, interaction_odds(self.speaker, choice))


def occupation(civilian: Figure) -> str:
    return civilian.calling.label if civilian.calling else "Diplomat"


def likeliest_talker(prompt: TalkTo) -> Figure | None:
    """Talk to anyone while the prize is unwon, and afterwards only to those whom the speaker outranks."""
    speaker = prompt.speaker
    if not prompt.talks.convinced:
        return prompt.civilians[0]
    return next((c for c in prompt.civilians if standing_with(speaker, c) >= standing_with(c, speaker)), None)
