"""A set-up form: the choices that turn a stock scenario into a user's own, in the browser, the terminal or Python."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from sixfold.dice.stream import fresh_seed
from sixfold.engine.registry import game_type, load_game
from sixfold.engine.rules.game import Scenario
from sixfold.engine.rules.rulebook import Overrides, overlay
from sixfold.engine.view.drawing import Board, Card, Ground
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.text import TextFile
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.kit.plugin import Link, load_plugin
from sixfold.kit.setup_fields import (
    Field,
    Input,
    Section,
    as_settings,
    at_field,
    fields_in,
    struct_fields,
    struct_values,
    text,
)
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.settings import changed

Data = dict[str, Any]
PERSON = "person"  # plays a seat, where a bot might
TITLE = text("title", "Title", "Named after who is in it")
_LONGEST_TITLE = 120


class Sent(Protocol):
    """What came with a request or a command, including repeated fields and files."""

    def all(self, name: str) -> list[str]: ...
    def files(self, name: str) -> list[TextFile]: ...


class Answers(dict[str, str]):
    """A form's values as typed, by field name, with the stock scenario and the house rules that they start from."""

    def __init__(self, stock_id: str, stock: Playable, rules: Overrides) -> None:
        self.stock_id, self.stock = stock_id, stock
        self.rules = overlay(stock.scenario.rules, rules, mark=False)
        self.notices: list[str] = []  # about how uploaded files were read
        self.document: Data = {}  # the scenario as last written from them, in which an error's path finds names

    @property
    def rulebook(self) -> Any:
        return load_game(self.stock.game.id, self.rules).rulebook

    def given(self, prefix: str, *names: str) -> dict[str, str]:
        """Those of the fields that are filled in, without the prefix."""
        return {name: value for name in names if (value := self.get(prefix + name))}

    def keep_draw(self) -> None:
        """What was made at random stays as previewed, until a new draw is asked for. The field `draw` has its seed."""
        if self.get("do") == "draw" or not self.get("draw"):
            self["draw"] = str(fresh_seed())

    def uploads(self, sent: Sent, name: str) -> list[TextFile]:
        """The files chosen for a field. The page shows any notice about them before a game starts."""
        files = sent.files(name)
        self.notices += (notice for file in files for notice in file.notices)
        return files

    def take_upload(self, sent: Sent, name: str) -> None:
        """A file chosen for a `text_file` moves into its box, and so survives a refusal."""
        with at_field(f"{name}.file"):
            for file in self.uploads(sent, f"{name}.file"):
                self[name], self[f"{name}.name"] = file.text, file.name

    def typed_file(self, name: str, title: str) -> TextFile | None:
        written = self.get(name, "").replace("\r\n", "\n")
        return TextFile(self.get(f"{name}.name") or title, written) if written.strip() else None


class Preview(NamedTuple):
    cards: Sequence[Card] = ()
    board: Board | None = None
    drawn: bool = False  # part of it was drawn at random, so the page offers to draw again


class Tool(NamedTuple):
    """What a drag on a `Canvas` does. A side's tool marks out a block of hexes, and any other paints."""

    value: str
    label: str
    group: str
    ground: Ground | None = None
    side: int | None = None


class Canvas(NamedTuple):
    board: Board
    tools: Sequence[Tool]
    can_undo: bool


@dataclass(frozen=True)
class SetupForm:
    """Sets up the scenarios of one struct. As it stands, it has a field for each of the struct's plain values.

    For other fields, override `sections`, `opening` and `document` together.
    With no stock scenario to start from, every field of the struct needs a default.
    """

    game_id: str
    scenario_type: type[Scenario]
    _: KW_ONLY
    slug: str = "setup"  # its page is /GAME/SLUG
    heading: str = "Set up a game"
    blurb: str = "A scenario with your own choices."
    see_also: Sequence[Link] = ()
    usual: str = ""  # the stock scenario that it opens with, if not the first
    start_label: str = "Play"
    trial_label: str = "Try it between bots"
    player_field: str = "player-{}"  # by side; with none, people take the first side and there is no trial
    unsent: Mapping[str, str] = field(default_factory=dict)  # what a request means by leaving these fields out
    carried: Sequence[str] = ()  # fields that keep their values when another stock scenario is chosen
    quick_trial: bool = False  # its games are short enough to wait for, so a trial needs no run in the lab
    previews: bool = False  # the page always shows `preview`; otherwise only a quick trial does
    print_label: str = ""  # of the button for `printed`

    def sections(self, answers: Answers) -> Sequence[Section]:
        """The title, players, dice, seed and house rules are added to these."""
        by_parent: dict[str, list[Field]] = {}
        for each in struct_fields(answers.stock.scenario):
            by_parent.setdefault(each.name.rpartition(".")[0], []).append(each)
        return [Section(_words(parent) or "The scenario", fields) for parent, fields in by_parent.items()]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        """The answers that give the stock scenario. A menu that is left out has its first choice."""
        return struct_values(stock.scenario)

    def document(self, answers: Answers) -> Data:
        """The answers as a scenario file's fields. Its "rules" count only if the user has no house rules."""
        return changed(answers.stock.scenario, as_settings(struct_fields(answers.stock.scenario), answers))

    def receive(self, answers: Answers, sent: Sent) -> None:
        """Turn uploads and repeated fields into answers."""

    def neighbours(self, answers: Answers) -> documents.Neighbours:
        """The files that `document` names."""
        return documents.among({})

    def build(self, answers: Answers) -> Playable:
        data = self.document(answers)
        heading = {"game": self.game_id, "kind": answers.stock.scenario.kind, "blurb": "", "length": ""}
        answers.document = data | heading | {"rules": answers.rules or data.get("rules", {})}
        return documents.build_scenario(answers.document, self.neighbours(answers))

    def default_title(self, answers: Answers, playable: Playable) -> str:
        """For a scenario that has been changed and given no title."""
        return versus(playable.game.title_of(answers.stock.scenario), *side_titles(playable))

    def own_players(self, answers: Answers, playable: Playable) -> Mapping[str, str]:
        """Who plays each seat that is not played by its side's player."""
        return {}

    def trial_games(self, playable: Playable) -> int:
        return 100

    def preview(self, playable: Playable, answers: Answers) -> Preview:
        return Preview()

    def canvas(self, answers: Answers, error: InputError | None) -> Canvas | None:
        """A map to paint on. A stroke comes to `receive` as a "do" of "paint:TOOL:HEXES"."""
        return None

    def printed(self, playable: Playable) -> str:
        """A page to print, for a form that has a `print_label`."""
        raise NotImplementedError

    @property
    def address(self) -> str:
        return f"/{self.game_id}/{self.slug}"

    def stocks(self) -> dict[str, Playable]:
        """The scenarios that it can start from, by id."""
        game = game_type(self.game_id)
        stock = {id: documents.stock_scenario(id) for id in (f"{game.id}/{name}" for name in game.stock)}
        if own := {id: each for id, each in stock.items() if isinstance(each.scenario, self.scenario_type)}:
            return own
        kind = next(kind for kind, shape in game.documents.items() if shape is self.scenario_type)
        return {f"{game.id}/{kind}": Playable(load_game(game.id), self.scenario_type(game=game.id, kind=kind))}

    def blank(self, stock_id: str, rules: Overrides) -> Answers:
        stocks = self.stocks()
        id = find_key("scenario", stock_id or self.usual or next(iter(stocks)), stocks)
        return Answers(id, stocks[id], rules)

    def opened(self, stock_id: str, rules: Overrides) -> Answers:
        """The form as it is first shown."""
        answers = self.blank(stock_id, rules)
        answers.update(self.opening(answers.stock))
        for each in fields_in(self.sections(answers)):
            if each.input is Input.MENU and each.choices:
                answers.setdefault(each.name, each.choices[0][0])
        return answers

    def arrange(self, answers: Answers) -> Playable:
        """The checked scenario, with its title."""
        with at_field("rules"):
            if file := answers.typed_file("rules", "House rules"):
                answers.rules = overlay(answers.rules, documents.read_rules(file, self.game_id), mark=False)
        title = convert({"game": self.game_id, "kind": "any", "title": answers.get("title")}, Scenario).title
        playable = self.build(answers)
        if not title:
            stock = self.keeps_stock_title(answers)
            title = answers.stock.scenario.title if stock else self.default_title(answers, playable)
        return Playable(playable.game, replace(playable.scenario, title=title[:_LONGEST_TITLE]))

    def keeps_stock_title(self, answers: Answers) -> bool:
        """It does while the form is as it opened."""
        first = self.opened(answers.stock_id, {})
        shown = (each.name for each in fields_in(self.sections(answers)) if each.input is not Input.HIDDEN)
        return all(answers.get(name, "").split() == first.get(name, "").split() for name in shown)


def versus(stem: str, *names: str) -> str:
    """Such as "Dogfight: Wren against Gunship"."""
    return f"{stem}: {' against '.join(filter(None, names))}" if any(names) else stem


def side_titles(playable: Playable) -> list[str]:
    """Each side goes by the title of its first seat."""
    titles: dict[str, str] = {}
    for seat in playable.game.seats(playable.scenario):
        titles.setdefault(seat.side, seat.title)
    return list(titles.values())


def player_choices(playable: Playable) -> list[tuple[str, str]]:
    return [(PERSON, "A person"), *((name, f"Bot: {name}") for name in stock_bots(*playable))]


def form_for(scenario: Scenario) -> SetupForm | None:
    forms = load_plugin(scenario.game).setup_forms()
    return next((form for form in forms if isinstance(scenario, form.scenario_type)), None)


def _words(path: str) -> str:
    return path.replace(".", " ").replace("_", " ").capitalize()
