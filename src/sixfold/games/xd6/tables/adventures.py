"""The shape of `data/adventures.toml`: what the computer referees a campaign with. All of it is house rules."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from sixfold.engine.rules.tables import RollTable
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators.tables import Data, Shift
from sixfold.games.xd6.tables.trade import Goods, Money, Percent, check_ids
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import Term, fold

BLANK = re.compile(r"\{(\w*)\}")
_BLANKS = ("who", "them", "foe", "world", "result")
Change = Annotated[int, Meta(ge=-100, le=100)]
Count = Annotated[int, Meta(ge=0, le=30)]
Ids = Annotated[tuple[str, ...], Meta(min_length=1, max_length=30)]
Tellings = str | Annotated[tuple[str, ...], Meta(min_length=1, max_length=30)]  # several are used in turn


class TradeDifficulty(Term):
    EASY = "easy", "Easy"
    STANDARD = "standard", "Standard"
    HARD = "hard", "Hard"


class Tie(Term):
    """What someone is to the crew."""

    PATRON = "patron", "Patron"
    RIVAL = "rival", "Rival"
    ENEMY = "enemy", "Enemy"


class Welcome(Term):
    NOTHING = "nothing", "A quiet call"
    LOCAL = "local", "Something from the world's tags"
    REUNION = "reunion", "Someone whom the crew knows"


class Trouble(Term):
    """One of the campaign's own encounters, which an episode can lead to."""

    LAW = "law", "the police"
    MUGGING = "mugging", "an ambush"
    BEAST = "beast", "a wild animal"
    WILDS = "wilds", "a trek in the wilds"
    PATRON = "patron", "an offer of work"


class Outcome(Data, frozen=True):
    """`fee` and `freight` are changes in percent, `edge` is dice on a job's next stage, and `regard` is theirs."""

    cash: Annotated[int, Meta(ge=-(10**9), le=10**9)] = 0
    days: Count = 0
    fee: Change = 0
    edge: Shift = 0
    freight: Change = 0
    regard: Shift = 0
    tip: bool = False
    makes: Tie | None = None
    trouble: Trouble | None = None


class Way(Data, frozen=True):
    """One choice in an episode. With no `skill` it always wins, unless it is `usual`: the throw of the job's kind."""

    label: str
    win: Tellings
    lose: Tellings = "{who} fails."
    skill: Skill | None = None
    topics: tuple[Activity, ...] = ()
    usual: bool = False
    fight: bool = False
    dice: Shift = 0
    gain: Outcome = Outcome()
    loss: Outcome = Outcome()

    def __post_init__(self) -> None:
        _check_blanks(self.label, self.win, self.lose)


class Episode(Data, frozen=True):
    """A situation and its choices. `table` is rolled for {result}. With `anyone`, lots pick who must throw."""

    text: Tellings
    ways: Annotated[tuple[Way, ...], Meta(min_length=1, max_length=8)]
    table: str = ""
    anyone: bool = False

    def __post_init__(self) -> None:
        _check_blanks(self.text)


class Plot(Data, frozen=True):
    """A kind of job. `roll` is its row in the book's table of patrons' jobs; any plot can be posted on a board.

    A stage is an episode's id, or several with "or" between them.
    """

    task: str
    stages: Ids
    roll: str = ""


class TagEffects(Data, frozen=True):
    """Dice on `prices` and on `throws` in episodes, tenths of a hold of `freight`, and the tag's own `episode`."""

    prices: dict[Goods, Shift] = {}
    throws: dict[Skill, Shift] = {}
    freight: Shift = 0
    episode: str = ""


class Start(Data, frozen=True):
    """`dues` are for each space of hold at each call. `glut` is the tenths of freight lost to each recent call."""

    dues: Money
    glut: Count
    fees: Percent
    rivals: Annotated[int, Meta(ge=0, le=6)]


class Helper(Data, frozen=True):
    """A profession that can be hired: the skill that it uses, and the sample NPC whose kit it brings."""

    skill: Skill
    kit: str = ""


class Verdict(Data, frozen=True):
    name: str
    yes: bool
    twist: bool = False


class Oracle(Data, frozen=True):
    answers: RollTable[Verdict]
    likelihoods: Annotated[dict[str, Shift], Meta(min_length=1)]
    twists: Ids

    def __post_init__(self) -> None:
        if not self.answers.dice.endswith("d6"):
            raise InputError("the oracle is rolled on 1d6 to 6d6", ("answers", "dice"))


class Adventures(Data, frozen=True, dict=True):
    remembered_calls: Count
    posted_on: Count
    enemy_on: Count
    fee_a_regard: Percent
    starts: dict[TradeDifficulty, Start]
    oracle: Oracle
    arrival: RollTable[Welcome]
    helpers: dict[str, Helper]
    figures: Annotated[dict[str, tuple[str, ...]], Meta(min_length=1)]
    complications: Ids
    reunions: dict[Tie, Ids]
    plots: dict[str, Plot]
    episodes: dict[str, Episode]
    tags: dict[str, TagEffects]

    def __post_init__(self) -> None:
        self._check_episodes(self.complications, "complications")
        for tie, ids in self.reunions.items():
            self._check_episodes(ids, "reunions", tie.value)
        for id, plot in self.plots.items():
            self._check_episodes((each for stage in plot.stages for each in alternatives(stage)), "plots", id, "stages")
        for name, tag in self.tags.items():
            self._check_episodes(filter(None, [tag.episode]), "tags", name, "episode")

    def _check_episodes(self, ids: Iterable[str], *path: str) -> None:
        with inside(*path):
            check_ids("episode", ids, self.episodes)

    def sample_for(self, words: Iterable[str]) -> str:
        """The sample NPC listed for the first of the words that has one, or else the first sample."""
        listed = {fold(word): sample for sample, words in self.figures.items() for word in words}
        return next((listed[fold(word)] for word in words if fold(word) in listed), next(iter(self.figures)))

    def effects_of(self, tags: Iterable[str]) -> dict[str, TagEffects]:
        return {tag: effects for tag in tags if (effects := self._folded_tags.get(fold(tag)))}

    @cached_property
    def _folded_tags(self) -> dict[str, TagEffects]:
        return {fold(name): effects for name, effects in self.tags.items()}


def alternatives(stage: str) -> list[str]:
    return stage.split(" or ")


def tellings(text: Tellings) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else text


def _check_blanks(*texts: Tellings) -> None:
    for blank in BLANK.findall(" ".join(each for text in texts for each in tellings(text))):
        if blank not in _BLANKS:
            raise InputError(f"{quoted(blank)} cannot go in braces. Use one of: {', '.join(_BLANKS)}")
