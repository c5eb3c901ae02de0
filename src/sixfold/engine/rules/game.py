"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct

from sixfold.dice.stream import Stream
from sixfold.engine.rules.bots import Advice, Bot
from sixfold.engine.rules.events import Event
from sixfold.engine.rules.previews import Pointing, Preview
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Book
from sixfold.engine.rules.rulebook import Overrides
from sixfold.engine.rules.scenes import DRAW, Scene, Stack
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.view.drawing import Board, Card

Name = Annotated[str, Meta(max_length=60)]


class Document(Struct, frozen=True, kw_only=True):
    """A file that a user writes for a game: a scenario, a design."""

    game: str
    kind: str


class Scenario(Document, frozen=True, kw_only=True):
    """A document that can be played. `rules` holds its house rules, so that they travel with every save."""

    real_dice: ClassVar[bool] = False  # it is meant for a real table, so one click starts it with typed dice

    title: Annotated[str, Meta(max_length=120)] = ""
    blurb: Annotated[str, Meta(max_length=400)] = ""
    length: Name = ""
    rules: dict[str, Any] = {}


class Seat(Struct, frozen=True):
    """A place at the table, taken by a person or a bot. A side may have several seats."""

    id: str
    side: str
    title: str


OVERSEER = Seat("referee", "", "Referee")  # decides nothing and sees everything
WATCHER = Seat("*", "*", "Watcher")  # is on no side, and sees only what every side knows


class View(Protocol):
    """All that one seat may know, built by listing what it sees and never by deleting what it must not."""

    @property
    def seat(self) -> Seat: ...
    def draw(self) -> Board: ...


class Report(Struct, frozen=True):
    """What was understood of a file: tables for people, and fields for scripts."""

    title: str
    cards: Sequence[Card]
    fields: Mapping[str, Any]


class Foresight(NamedTuple):
    """The look-ahead bot's budget: games tried for each answer, steps in each, and the least gain that it acts on."""

    trials: int = 32
    horizon: int = 120
    margin: float = 0.1
    effort: int = 4000  # imagined steps and decisions, in all, for one decision


V = TypeVar("V", bound=View)


class Game(ABC, Generic[V, Book]):
    """One instance stands for a game with one set of house rules."""

    id: ClassVar[str]
    title: ClassVar[str]
    shelf: ClassVar[int] = 99  # its place in lists of games
    format: ClassVar[int] = 1  # the version of its scenes and scenarios in saves
    scene_types: ClassVar[Sequence[type[Scene]]]
    documents: ClassVar[Mapping[str, type[Document]]]  # by `kind`
    row_type: ClassVar[type[Struct] | None] = None  # one row of its CSV files
    # Spreadsheets that hold a whole document: a row's struct, and a maker of the data from rows and a title.
    row_documents: ClassVar[Mapping[type[Struct], Callable[[Any, str], dict[str, Any]]]] = {}
    stock: ClassVar[Sequence[str]]  # files in its `scenarios` folder, in the order they are offered
    bot: ClassVar[Bot]  # the `regular` bot
    lucky_dice: ClassVar[str] = "High dice are the lucky ones."  # for the debrief
    life_events: ClassVar[Sequence[type[Event]]] = ()  # `RecordEvent`s, if the debrief is to cover a whole career
    foresight: ClassVar[Foresight] = Foresight()  # of the `veteran` bot
    setting_labels: ClassVar[Mapping[str, str]] = {}  # the lab's names for fields, by "key" or "StructName.key"
    blank_numbers: ClassVar[Mapping[str, range]] = {}  # by key: what the lab tries where a scenario gives no number

    def __init__(self, overrides: Overrides) -> None:
        self.rulebook: Book = self.load_rulebook(overrides)

    def load_rulebook(self, overrides: Overrides) -> Any:
        """The tables that rules reach as `ref.rulebook`."""
        return None

    @classmethod
    def own_files(cls) -> Traversable:
        return resources.files(cls.__module__.rpartition(".")[0])

    @classmethod
    def stock_file(cls, name: str) -> Traversable:
        return cls.own_files() / "scenarios" / f"{name}.toml"

    @classmethod
    def read_other_format(cls, file_name: str, text: str) -> Mapping[str, dict[str, Any]]:
        """The data of each document in another program's file, by the name of its part. Empty for an unknown file."""
        return {}

    @classmethod
    def upgrade(cls, data: dict[str, Any], format: int) -> dict[str, Any]:
        """A saved scene or scenario of that format, as the next format writes it. A scene has the key "scene"."""
        return data

    @abstractmethod
    def seats(self, scenario: Any) -> Sequence[Seat]:
        """In side order. A solo player takes the first."""

    @abstractmethod
    def opening(self, scenario: Any) -> Callable[[], Scene]:
        """Check the scenario, and return a maker of its first scene. Raises `InputError`."""

    @abstractmethod
    def view(self, stack: Stack, seat: Seat) -> V:
        """What the seat knows. It is called in mid-step and for every bot decision, so keep it cheap.

        The seat may be `OVERSEER`, who knows everything, or `WATCHER`, who knows no side's secrets.
        """

    @abstractmethod
    def imagine(self, view: V, rng: Stream) -> Stack:
        """A fresh, whole state that fits what the seat knows, with the unknown parts guessed."""

    @abstractmethod
    def report(self, document: Any) -> Report:
        """Check a document, or the rows of a CSV file, and say what it means. Raises `InputError`."""

    def reference(self) -> Sequence[Card]:
        """The game's tables, each entry with its provenance."""
        return ()

    def levers(self, stack: Stack) -> Iterable[Lever]:
        """What a human referee may change now, with those of one group together."""
        return ()

    def preview(self, view: V, prompt: Prompt[Any], pointing: Pointing) -> Preview:
        """What the seat's open prompt would come to, at the place or counter pointed at. It changes nothing."""
        return Preview()

    def honours(self, view: V) -> Report | None:
        """An entry for the hall of fame, if this finished game has earned one.

        Its `fields` need a "summary". They may have a "score" to rank it by, an "epilogue", and for a portrait a "look"
        with counts of "wounds" and "decorations".
        """
        return None

    def keeps_secrets(self, scenario: Any) -> bool:
        """Whether one side may know what another must not. If so, a shared screen is covered between turns."""
        return True

    def for_a_group(self, scenario: Any) -> Scenario:
        """The scenario with a seat for each of the players' characters, if the game has such."""
        assert isinstance(scenario, Scenario)
        return scenario

    def with_another_seat(self, scenario: Any) -> Scenario | None:
        """The scenario with one more seat, at the end, if a player may join in mid-game. See `Referee.seats`."""
        return None

    def usual_people(self, scenario: Any) -> Sequence[str]:
        """The seats that people take unless they say otherwise: the first side's."""
        seats = self.seats(scenario)
        return [seat.id for seat in seats if seat.side == seats[0].side]

    def title_of(self, scenario: Scenario) -> str:
        """Its own title, or else one that says what kind of game it is."""
        return scenario.title or f"{self.title} {scenario.kind.replace('-', ' ')}"

    def setting_names(self) -> Iterable[tuple[str, Sequence[str]]]:
        """For the lab: each key of a scenario that names an entry of a catalogue, with that catalogue's names."""
        return ()

    def rule_settings(self, scenario: Any) -> Mapping[str, Sequence[str]]:
        """For the lab: the paths of the house rules that are worth varying in this scenario, with their choices."""
        return {}

    def follow_change(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """The lab has changed a setting in a scenario's data, and written it as text. Edit whatever depends on it."""

    def sides(self, scenario: Any) -> Sequence[str]:
        return list(dict.fromkeys(seat.side for seat in self.seats(scenario)))

    def results(self, scenario: Any) -> Sequence[str]:
        """Every way the scenario can end."""
        return [*self.sides(scenario), DRAW]

    def advise(self, view: V, prompt: Prompt[Any], rng: Stream) -> Advice | None:
        """The `veteran` bot's answer, where the game can work out a better one than imagined games would find."""
        return None

    def score(self, stack: Stack, side: str) -> float:
        """How well a side stands, from 0 to 1, for bots that look ahead."""
        return 0.5 if stack.result in (None, DRAW) else float(stack.result == side)
