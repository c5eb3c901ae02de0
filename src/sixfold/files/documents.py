"""Read scenarios, designs, rosters and rules files: from a built-in id, a path, or an upload."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.registry import GameType, game_ids, game_type, load_game, shelved_ids
from sixfold.engine.rules.game import Document, Game, Report, Scenario
from sixfold.engine.rules.rulebook import Overrides, overlay
from sixfold.engine.view.drawing import Card
from sixfold.files import toml, workbooks
from sixfold.files.json_exports import is_json, parse_json
from sixfold.files.rows import find_header, place_in_rows, read_rows
from sixfold.files.text import TextFile, read_text
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import find_key, fold
from sixfold.inputs.titles import title_of_file

RULES = "rules"
HouseRules = str | Path | Overrides | None  # a file, or what one holds
Neighbours = Callable[[str], TextFile]  # opens a file that a document names


class Playable(NamedTuple):
    game: Game[Any, Any]
    scenario: Scenario


ScenarioSource = str | Path | Playable | Mapping[str, Any]


def stock_ids() -> list[str]:
    return [f"{game}/{name}" for game in shelved_ids() for name in game_type(game).stock]


def load_scenario(source: ScenarioSource, rules: Path | None = None) -> Playable:
    """`source` is a built-in id, a file, a file's data, or a scenario that is already set up."""
    rules_files = [read_text(rules)] if rules else []
    if isinstance(source, Playable):
        playable = source
    elif isinstance(source, Mapping):
        playable = build_scenario(source, beside(Path.cwd() / "scenario"))
    elif isinstance(source, Path) or Path(source).is_file() or Path(source).suffix:
        return read_scenario(read_text(Path(source)), beside(Path(source)), rules_files)
    else:
        playable = stock_scenario(source)
    return with_rules(playable, *rules_files) if rules_files else playable


def stock_scenario(name: str) -> Playable:
    game, _, rest = name.partition("/")
    if game in game_ids() and rest in game_type(game).stock:  # so that the other games need not be loaded
        return packaged_scenario(name)
    return packaged_scenario(find_key("scenario", name, stock_ids()))


@cache
def packaged_scenario(id: str) -> Playable:
    return read_scenario(stock_file(id), among({}))


def stock_file(id: str) -> TextFile:
    game, _, name = id.partition("/")
    return TextFile(id, game_type(game).stock_file(name).read_text("utf-8"))


def beside(path: Path) -> Neighbours:
    def neighbour(name: str) -> TextFile:
        wanted = path.parent / name.replace("\\", "/")
        if not wanted.is_file():
            raise InputError(f"names the file {quoted(name)}, and there is no {wanted}")
        return read_text(wanted)

    return neighbour


def among(files: Mapping[str, TextFile]) -> Neighbours:
    """Find the files that an upload refers to among the other uploads, never on disk."""

    def neighbour(name: str) -> TextFile:
        wanted = fold(name.replace("\\", "/").rpartition("/")[2])
        if file := next((file for given, file in files.items() if fold(given) == wanted), None):
            return file
        raise InputError(f"names the file {quoted(name)}; choose that file too")

    return neighbour


def read_scenario(file: TextFile, neighbours: Neighbours, rules_files: Sequence[TextFile] = ()) -> Playable:
    """The house rules are laid over it before it is checked, because it may use what they add."""
    if is_table(file):
        raise InputError("is a table of rows, not a scenario; name it as a side's roster in one", place=file.name)
    with placed_in(file):
        data = parse(file)
        for rules_file in rules_files:
            key = next((name for name in data if fold(name) == RULES), RULES)
            if isinstance(own := data.get(key, {}), Mapping):
                data[key] = overlay(own, read_rules(rules_file, _required(data, "game", game_ids())), mark=False)
        return build_scenario(data, neighbours)


def build_scenario(data: Mapping[str, Any], neighbours: Neighbours) -> Playable:
    """Make a scenario from a file's or a form's data. An error carries a key path, so the caller can locate it."""
    game, document = _document(data, neighbours)
    if not isinstance(document, Scenario):
        raise InputError(f"a {document.kind} file cannot be played", ("kind",))
    game.opening(document)
    return Playable(game, document)


def read_document(file: TextFile, neighbours: Neighbours) -> tuple[Game[Any, Any], Document]:
    """Any kind of document, typed but not yet checked against its game's rules. Of several, it is the first."""
    return next(iter(read_documents(file, neighbours).values()))


def read_documents(file: TextFile, neighbours: Neighbours) -> dict[str, tuple[Game[Any, Any], Document]]:
    """By the name of each one's part. Only another program's file holds more than one."""
    with placed_in(file):
        parts = _other_format(file) or {"": _from_rows(file) if is_table(file) else parse(file)}
        return {part: _document(data, neighbours) for part, data in parts.items()}


def parse(file: TextFile) -> dict[str, Any]:
    """A TOML file's data, or that of the document in a JSON export."""
    return parse_json(file) if is_json(file) else toml.parse_toml(file)


@contextmanager
def placed_in(file: TextFile) -> Iterator[None]:
    """Add the file's name and the line to any `InputError` raised in the block, be the file TOML or a table."""
    with toml.placed_in(file):
        try:
            yield
        except InputError as error:
            if not error.place and is_table(file) and not _other_format(file):
                game, row_type = _best_rows(file)
                if build := game.row_documents.get(row_type):
                    error.place = place_in_rows(file, row_type, lambda rows: build(rows, file.name), error.path)
            raise


def _other_format(file: TextFile) -> Mapping[str, dict[str, Any]]:
    if file.name.lower().endswith(".toml") or is_json(file):
        return {}
    return next(filter(None, (game_type(id).read_other_format(file.name, file.text) for id in game_ids())), {})


def _best_rows(file: TextFile) -> tuple[GameType, type[msgspec.Struct]]:
    """The game and kind of row whose columns the header names most of."""
    rows = [(game, row) for game in map(game_type, game_ids()) for row in (game.row_type, *game.row_documents) if row]
    return max(rows, key=lambda pair: (find_header(file, pair[1]).known, pair[1] is pair[0].row_type))


def _from_rows(file: TextFile) -> dict[str, Any]:
    game, row_type = _best_rows(file)
    rows = read_rows(file, row_type)
    if row_type not in game.row_documents:
        raise InputError(f"is a roster for {game.title}; choose it when you set up a game", place=file.name)
    return game.row_documents[row_type](rows, title_of_file(file.name))


def read_rules(file: TextFile, game_id: str) -> Overrides:
    with placed_in(file):
        game, overrides = _rules(parse(file))
        if game.id != game_id:
            raise InputError(f"these rules are for {game.id}, not {game_id}", ("game",))
    return overrides


def given_rules(rules: HouseRules, game_id: str) -> Overrides:
    if isinstance(rules, Mapping):
        return rules
    return read_rules(read_text(Path(rules)), game_id) if rules else {}


def with_rules(playable: Playable, file: TextFile) -> Playable:
    rules = overlay(playable.scenario.rules, read_rules(file, playable.game.id), mark=False)
    scenario = msgspec.structs.replace(playable.scenario, rules=rules)
    with placed_in(file):
        game = load_game(scenario.game, rules)
    game.opening(scenario)
    return Playable(game, scenario)


def check(file: TextFile, neighbours: Neighbours) -> Report:
    """Read any kind of file, and report what was understood, with any notice about how it was read."""
    notices = list(file.notices)

    def noting(name: str) -> TextFile:
        notices.extend((named := neighbours(name)).notices)
        return named

    report = _report(file, noting)
    if not notices:
        return report
    card = Card("How it was read", ("Notice",), tuple((notice,) for notice in notices))
    return Report(report.title, [card, *report.cards], {**report.fields, "notices": notices})


def roster_game(file: TextFile) -> str | None:
    """The id of the game that this file is a roster for, if it is one."""
    if not is_table(file) or _other_format(file):
        return None
    game, row_type = _best_rows(file)
    return game.id if row_type is game.row_type else None


def game_of(file: TextFile) -> str:
    """The id of the game that a scenario, design or house-rules file is for."""
    with placed_in(file):
        return _required(parse(file), "game", game_ids())


def _report(file: TextFile, neighbours: Neighbours) -> Report:
    if game_id := roster_game(file):
        return load_game(game_id).report(read_rows(file, _best_rows(file)[1]))
    with placed_in(file):
        if is_rules(file):
            game, overrides = _rules(parse(file))
            changes = _leaves(overrides, ())
            card = Card("House rules", ("Entry", "Value"), tuple(changes))
            return Report(f"House rules for {game.title}", [card], {"kind": RULES, "rules": overrides})
        game, document = read_document(file, neighbours)
        return game.report(document)


def is_table(file: TextFile) -> bool:
    suffix = Path(file.name).suffix.lower()
    return suffix in (".csv", ".tsv", *workbooks.SUFFIXES) or (
        suffix == ".txt" and "=" not in file.text.replace("sep=", "")
    )


def is_rules(file: TextFile) -> bool:
    return not (is_table(file) or _other_format(file)) and fold(str(_entry(parse(file), "kind"))) == RULES


def is_scenario(file: TextFile) -> bool:
    """Whether the file's `kind` is a scenario, and not a design that a scenario might refer to."""
    if is_table(file) or _other_format(file):
        return False
    data = parse(file)
    games = [game_type(id) for id in game_ids() if fold(id) == fold(str(_entry(data, "game")))]
    kinds = [fold(kind) for game in games for kind, shape in game.documents.items() if issubclass(shape, Scenario)]
    return fold(str(_entry(data, "kind"))) in kinds


def _entry(data: Mapping[str, Any], key: str) -> Any:
    return next((value for name, value in data.items() if fold(name) == key), None)


def _required(data: Mapping[str, Any], key: str, choices: list[str]) -> str:
    if (value := _entry(data, key)) is None:
        raise InputError(f'"{key}" is missing. Choose from: {", ".join(choices)}')
    with inside(key):
        return find_key(key, str(value), choices)


def _document(data: Mapping[str, Any], neighbours: Neighbours) -> tuple[Game[Any, Any], Document]:
    game_id = _required(data, "game", game_ids())
    kinds = game_type(game_id).documents
    kind = _required(data, "kind", list(kinds))

    def read_file(name: str, converted: Callable[[object], Any]) -> Any:
        file = neighbours(name)
        with placed_in(file):
            return converted(_from_rows(file) if is_table(file) else parse(file))

    document = convert(data, kinds[kind], lambda name, row_type: read_rows(neighbours(name), row_type), read_file)
    with inside(RULES):
        game = load_game(game_id, getattr(document, RULES, None))
    return game, msgspec.structs.replace(document, game=game_id, kind=kind)


def _rules(data: Mapping[str, Any]) -> tuple[Game[Any, Any], Overrides]:
    _required(data, "kind", [RULES])
    overrides = {key: value for key, value in data.items() if fold(key) not in ("game", "kind", "title")}
    return load_game(_required(data, "game", game_ids()), overrides), overrides


def _leaves(value: Any, path: tuple[str, ...]) -> list[tuple[str, str]]:
    if isinstance(value, Mapping):
        return [leaf for key, item in value.items() for leaf in _leaves(item, (*path, key))]
    return [(".".join(path), msgspec.json.encode(value).decode())]
