"""The scenario editor of a hex game: a set-up form with a map to paint. A game supplies its terrain and its forces."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar

from msgspec import DecodeError, Meta, json
from msgspec.structs import replace

from sixfold.board.packing import PackedGrid
from sixfold.board.regions import MapError
from sixfold.engine.rules.designs import written
from sixfold.engine.rules.game import Scenario
from sixfold.engine.rules.rulebook import overlay
from sixfold.engine.view.drawing import Board, Ground, HexMap, Tone, Zone
from sixfold.files.documents import Playable
from sixfold.files.library import Library
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.kit.builder import kept_design
from sixfold.kit.editor_files import packed, read_for_editing, unpacked
from sixfold.kit.editor_places import as_region, as_typed, hexes_in, marked
from sixfold.kit.editor_rows import OBJECTIVES, PLACE, REINFORCEMENTS
from sixfold.kit.setup_fields import Choices, Field, Input, Section, at_field, menu, number, text
from sixfold.kit.setup_form import Answers, Canvas, Data, Preview, Sent, SetupForm, Tool

Tiles = list[list[str]]  # by row, each hex in the game's own notation
_SIDES = (0, 1)
_RANDOM, _OPENED = "random:", "opened"
_MOST_UNDONE = 20


class ScenarioEditor(SetupForm, ABC):
    """Its hidden "map" holds the tiles, and "past" each stroke's field with the value that it had before.

    It edits a stock scenario, or the file that is packed in "opened". What it has no field for is left as it was.
    """

    force_key: ClassVar[str]  # a side's field for its own force, and the library's kind for one
    faction_key: ClassVar[str]  # what a random force is
    budget_key: ClassVar[str]
    rounds_key: ClassVar[str]
    blank_tile: ClassVar[str]
    sizes: ClassVar[Mapping[str, tuple[int, int]]]  # the least and most "columns" and "rows"
    starts: ClassVar[Mapping[str, str]] = {"start": "Start area"}

    @abstractmethod
    def editable(self, scenario: Any) -> Any:
        """The same battle, in the terms that the editor has fields for."""

    @abstractmethod
    def brushes(self) -> Sequence[tuple[str, str, Ground | None]]:
        """Each tool that paints, with its label and its ground."""

    @abstractmethod
    def tiles_of(self, scenario: Any) -> Tiles: ...

    @abstractmethod
    def painted(self, tiles: Tiles, brush: str, labels: Sequence[str]) -> Tiles: ...

    @abstractmethod
    def ground(self, tiles: Tiles, answers: Answers) -> tuple[PackedGrid, HexMap]: ...

    @abstractmethod
    def map_entry(self, tiles: Tiles) -> object:
        """The map as a scenario file holds it."""

    @abstractmethod
    def start_of(self, scenario: Any, side: int, key: str) -> str: ...

    @abstractmethod
    def start_entry(self, board: PackedGrid, typed: str) -> object: ...

    @abstractmethod
    def factions(self, answers: Answers) -> Choices:
        """What a random force can be."""

    def side_extras(self, answers: Answers, side: Data) -> Data:
        """What the game adds to a side, once it has a force or a faction."""
        return {}

    def sections(self, answers: Answers) -> Sequence[Section]:
        forces = [
            (id, title, "In the file" if id.startswith(_OPENED) else "Stock")
            for id, (title, _) in self._written_forces(answers).items()
        ]
        forces += [
            (str(i.id), f"{i.title}: {i.summary}", "Library") for i in Library().items(self.game_id, self.force_key)
        ]
        forces += [(_RANDOM + key, label, "At random") for key, label, *_ in self.factions(answers)]
        battle = [
            *(number(name, name.capitalize(), fills=f"map.{name}") for name in self.sizes),
            number(self.rounds_key, self.rounds_key.capitalize()),
            text("blurb", "A line about it"),
            *(Field(name, "", Input.HIDDEN) for name in ("map", "past", _OPENED)),
        ]
        return [*(self._side_section(answers, at, forces) for at in _SIDES), Section("The battle", battle)]

    def _side_section(self, answers: Answers, at: int, forces: Choices) -> Section:
        path = f"sides.{at}"
        fields = [
            text(f"name-{at}", "Name", fills=f"{path}.name"),
            menu(f"force-{at}", "Force", forces, f"{path}.{self.force_key}"),
            number(f"budget-{at}", "Budget", "No limit", f"{path}.{self.budget_key}"),
            *(text(f"{key}-{at}", label, "The usual", f"{path}.{key}") for key, label in self.starts.items()),
            text(f"withdraw-{at}", "Withdraws from", "An edge, or hexes", f"{path}.withdraw"),
        ]
        rows = [*OBJECTIVES.sections(answers, at), *REINFORCEMENTS.sections(answers, at)]
        return Section(_side_name(answers, at), fields, side=at, rows=rows, more="Check, and add rows")

    def _original(self, answers: Answers) -> Any:
        """The scenario that is being edited."""
        if opened := answers.get(_OPENED):
            return unpacked(opened, self.game_id, self.scenario_type)
        return self.editable(answers.stock.scenario)

    def _written_forces(self, answers: Answers) -> dict[str, tuple[str, Data]]:
        """Those of the opened file and of the stock scenarios, each with a title."""
        scenarios: dict[str, Any] = {}
        with suppress(InputError):  # `receive` reports it
            scenarios |= {_OPENED: self._original(answers)} if answers.get(_OPENED) else {}
        scenarios |= {id: stock.scenario for id, stock in self.stocks().items()}
        return {
            f"{id}:{at}": (f"{side.name or at + 1}, of {scenario.title or 'the file'}", written(force))
            for id, scenario in scenarios.items()
            for at, side in enumerate(scenario.sides)
            if (force := getattr(side, self.force_key))
        }

    def opening(self, stock: Playable) -> Mapping[str, str]:
        id = next(id for id, each in self.stocks().items() if each.scenario == stock.scenario)
        return self._answers_for(self.editable(stock.scenario), id)

    def _answers_for(self, scenario: Any, id: str) -> dict[str, str]:
        tiles = self.tiles_of(scenario)
        answers = {"map": _as_text(tiles), **_size(tiles), self.rounds_key: str(getattr(scenario, self.rounds_key))}
        for at, side in enumerate(scenario.sides):
            answers |= {
                f"name-{at}": side.name,
                f"force-{at}": self._force_choice(side, id, at),
                f"budget-{at}": str(getattr(side, self.budget_key) or ""),
                f"withdraw-{at}": as_typed(side.withdraw),
            }
            answers |= {f"{key}-{at}": self.start_of(scenario, at, key) for key in self.starts}
            for rows in (OBJECTIVES, REINFORCEMENTS):
                rows.write(answers, at, rows.of(scenario, at))
        return answers

    def _force_choice(self, side: Any, id: str, at: int) -> str:
        return f"{id}:{at}" if getattr(side, self.force_key) else f"{_RANDOM}{getattr(side, self.faction_key) or ''}"

    def receive(self, answers: Answers, sent: Sent) -> None:
        with at_field("file"):
            if files := answers.uploads(sent, "file"):
                self._open(answers, self.editable(read_for_editing(files, self.scenario_type)))
            answers.rules = overlay(self._original(answers).rules, answers.rules, mark=False)
        action, _, stroke = answers.get("do", "").partition(":")
        if action == "undo" and (past := _past(answers)):
            answers.update(past.pop(), past=json.encode(past).decode())
        self._resize(answers)
        if action == "paint":
            tool, _, labels = stroke.partition(":")
            _change(answers, self._stroke(answers, tool, labels.split()))
        for at in _SIDES:
            for rows in (OBJECTIVES, REINFORCEMENTS):
                rows.write(answers, at, rows.read(answers, at))

    def _open(self, answers: Answers, scenario: Scenario) -> None:
        answers.update(self._answers_for(scenario, _OPENED), title=scenario.title, blurb=scenario.blurb, past="")
        answers[_OPENED] = packed(scenario)
        for at in _SIDES:  # the rows of the scenario before may outnumber these
            for rows in (OBJECTIVES, REINFORCEMENTS):
                rows.write(answers, at, rows.of(scenario, at))

    def _resize(self, answers: Answers) -> None:
        size, tiles = dict[str, int](), self._tiles(answers)
        for name, (least, most) in self.sizes.items():
            with at_field(name):
                size[name] = convert(answers.get(name, ""), Annotated[int, Meta(ge=least, le=most)])  # type: ignore[arg-type]
        rows = [*tiles, *[[]] * size["rows"]][: size["rows"]]
        resized = [[*row, *[self.blank_tile] * size["columns"]][: size["columns"]] for row in rows]
        if resized != tiles:
            answers.update(_size(tiles))  # so that Undo brings back what is cut off
            _change(answers, {"map": _as_text(resized), **_size(resized)})

    def _stroke(self, answers: Answers, tool: str, labels: Sequence[str]) -> dict[str, str]:
        """The fields that it changes. A start area is replaced, and any other place is added to."""
        tiles, places = self._tiles(answers), [each.value for each in self._place_tools(answers)]
        if tool not in places:
            brush = find_key("tool", tool, [value for value, *_ in self.brushes()])
            return {"map": _as_text(self.painted(tiles, brush, labels)), **_size(tiles)}
        key = tool.partition("-")[0]
        changes = {
            tool: marked(self.ground(tiles, answers)[0], "" if key in self.starts else answers.get(tool, ""), labels)
        }
        for rows in (OBJECTIVES, REINFORCEMENTS):
            if key == rows.key and not answers.get(lead := tool.removesuffix(PLACE) + rows.fields[0].name):
                changes[lead] = rows.first_choice
        return changes

    def _tiles(self, answers: Answers) -> Tiles:
        return [row.split() for row in answers.get("map", "").split("/")]

    def _place_tools(self, answers: Answers) -> Iterator[Tool]:
        for at in _SIDES:
            for key, label in {**self.starts, "withdraw": "Withdrawal"}.items():
                yield Tool(f"{key}-{at}", label, _side_name(answers, at), side=at)
            for rows in (OBJECTIVES, REINFORCEMENTS):
                for name, label in rows.places(answers, at):
                    yield Tool(name, label, _side_name(answers, at), side=at)

    def document(self, answers: Answers) -> Data:
        tiles, original = self._tiles(answers), self._original(answers)
        sides = [self._side(answers, at, original.sides[at], self.ground(tiles, answers)[0]) for at in _SIDES]
        rules: Data = next(filter(None, (side.get(self.force_key, {}).get("rules") for side in sides)), {})
        edited = {self.rounds_key: answers.get(self.rounds_key), "map": self.map_entry(tiles), "sides": sides}
        return {**written(original), "rules": rules, **edited}

    def _side(self, answers: Answers, at: int, original: Any, board: PackedGrid) -> Data:
        choice, forces = answers.get(f"force-{at}", _RANDOM), self._written_forces(answers)
        source = _OPENED if answers.get(_OPENED) else answers.stock_id
        # The side's other settings, such as a limit on submarines, go with its force.
        side: Data = written(original) if choice == self._force_choice(original, source, at) else {}
        side |= {"name": answers.get(f"name-{at}"), self.budget_key: answers.get(f"budget-{at}")}
        with at_field(f"force-{at}"):
            if choice in forces:
                side[self.force_key] = forces[choice][1]
            elif choice.startswith(_RANDOM):
                side[self.faction_key] = choice.removeprefix(_RANDOM)
            else:
                item = Library().get(convert(choice, int), self.game_id, self.force_key)
                side[self.force_key] = kept_design(item, [self.force_key])
            side |= self.side_extras(answers, side)
        for key in self.starts:
            with at_field(f"{key}-{at}"):
                side[key] = (typed := answers.get(f"{key}-{at}")) and self.start_entry(board, typed)
        side["withdraw"] = as_region(answers.get(f"withdraw-{at}", ""))
        side |= {rows.key: rows.entries(answers, at) for rows in (OBJECTIVES, REINFORCEMENTS)}
        return {key: value for key, value in side.items() if value not in (None, "", [], {})}

    def build(self, answers: Answers) -> Playable:
        game, scenario = super().build(answers)
        blurb = convert({"game": self.game_id, "kind": scenario.kind, "blurb": answers.get("blurb")}, Scenario).blurb
        return Playable(game, replace(scenario, blurb=blurb))

    def default_title(self, answers: Answers, playable: Playable) -> str:
        return " against ".join(_side_name(answers, at) for at in _SIDES)

    def preview(self, playable: Playable, answers: Answers) -> Preview:
        return Preview([card for card in playable.game.report(playable.scenario).cards if card.rows])

    def canvas(self, answers: Answers, error: InputError | None) -> Canvas | None:
        try:
            board, picture = self.ground(self._tiles(answers), answers)
        except InputError:
            return None
        places, zones = list(self._place_tools(answers)), []
        for tool in places:
            hexes, label = tuple(hexes_in(board, answers.get(tool.value, ""))), f"{tool.group}: {tool.label}"
            if tool.value.startswith(OBJECTIVES.key):
                zones.append(Zone(label, hexes, Tone.BEST))
            else:
                zones.append(Zone(label, hexes, side=tool.side, filled=tool.value.startswith("start")))
        if isinstance(error, MapError):
            zones.append(Zone("The mistake", tuple(hexes_in(board, ",".join(dict.fromkeys(error.hexes)))), Tone.WORST))
        brushes = [Tool(value, label, "Paint with", ground) for value, label, ground in self.brushes()]
        drawn = Board("The map", *picture.size, hexes=picture, zones=tuple(zone for zone in zones if zone.hexes))
        return Canvas(drawn, [*brushes, *places], bool(_past(answers)))


def _side_name(answers: Answers, at: int) -> str:
    return answers.get(f"name-{at}") or f"Side {at + 1}"


def _as_text(tiles: Tiles) -> str:
    return "/".join(" ".join(row) for row in tiles)


def _size(tiles: Tiles) -> dict[str, str]:
    return {"columns": str(len(tiles[0])), "rows": str(len(tiles))}


def _past(answers: Answers) -> list[dict[str, str]]:
    try:
        return json.decode(answers.get("past", ""), type=list[dict[str, str]])
    except DecodeError:
        return []


def _change(answers: Answers, changes: Mapping[str, str]) -> None:
    before = {name: answers.get(name, "") for name in changes}
    if before != changes:
        answers.update(changes, past=json.encode([*_past(answers), before][-_MOST_UNDONE:]).decode())


def editor_of(kind: type[ScenarioEditor], game_id: str, scenario_type: Any, usual: str) -> ScenarioEditor:
    return kind(
        game_id,
        scenario_type,
        slug="editor",
        heading="Scenario editor",
        blurb="Paint a map, mark start areas and objectives, and choose the forces.",
        usual=usual,
        start_label="Start the battle",
        trial_label="Is it fair?",
        previews=True,
    )
