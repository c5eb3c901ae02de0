"""A scenario file in the editor. The form holds it in a hidden field, so that what it has no field for is kept."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import DecodeError, json

from sixfold.engine.registry import load_game
from sixfold.engine.rules.designs import written
from sixfold.engine.rules.game import Scenario
from sixfold.files import documents
from sixfold.files.text import TextFile
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError


def read_for_editing(files: Sequence[TextFile], scenario_type: type[Scenario]) -> Scenario:
    """The scenario among these files. It is not checked against the rules, so one with a mistake can be mended."""
    scenarios = list(filter(documents.is_scenario, files))
    if len(scenarios) != 1:
        raise InputError("choose one scenario file, with any files that it names")
    game, scenario = documents.read_document(scenarios[0], documents.among({file.name: file for file in files}))
    if not isinstance(scenario, scenario_type):
        raise InputError(f"this editor opens only its own game's battles, and that is {game.title}'s {scenario.kind}")
    return scenario


def packed(scenario: Scenario) -> str:
    return json.encode(written(scenario)).decode()


@lru_cache(maxsize=4)
def unpacked(text: str, game_id: str, scenario_type: type[Scenario]) -> Scenario:
    try:
        scenario = convert(json.decode(text), scenario_type)
        load_game(game_id, scenario.rules)
    except (DecodeError, RecursionError, InputError):
        raise InputError("the file that was opened has been lost from this form; open it again") from None
    return scenario
