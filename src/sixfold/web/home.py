"""The home page, and starting a game."""

import threading

from msgspec.structs import replace
from starlette.responses import Response

from sixfold.api.matches import first_game, for_a_group, seating, start_match
from sixfold.engine.match.record import Controls, DiceMode
from sixfold.engine.registry import game_type, shelved_ids
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import load_plugin
from sixfold.web.library.saves import dated_saves
from sixfold.web.pages import Call, page, route, see
from sixfold.web.table.stints import OPENING_STINT, stint_for

_naming = threading.Lock()


def home(call: Call, status: int = 200, error: str = "") -> Response:
    doors = [(game_type(game_id).title, load_plugin(game_id)) for game_id in shelved_ids()]
    return page("home.html", status, doors=doors, saves=dated_saves(), error=error)


def start(call: Call) -> Response:
    playable = documents.stock_scenario(call.get("scenario"))
    return begin(playable, usual_seating(playable))


def learn(call: Call) -> Response:
    return begin(*first_game(call.get("game")))


def start_with_friends(call: Call) -> Response:
    """People take every seat at first, so that no bot moves before the host has said who plays."""
    playable = for_a_group(documents.stock_scenario(call.get("scenario")))
    table = begin(playable, seating(playable, [seat.id for seat in playable.game.seats(playable.scenario)]))
    return see(f"{table.headers['location']}/seats")


def begin(
    playable: Playable, controls: Controls, seed: int | None = None, ironman: bool = False, played_out: bool = False
) -> Response:
    """Start a saved game, and go to its table. One between bots is watched there, unless it is `played_out` first."""
    stint = None if played_out else OPENING_STINT if controls.people else stint_for(controls)
    with _naming, SaveFile(new_save_path(playable.game.title_of(playable.scenario))) as save:
        start_match(playable, replace(controls, skips_forced=True), seed, save, ironman, stint=stint)
    return see(f"/play/{save.path.stem}")


def open_files(call: Call) -> Response:
    """Check the user's own files, or play the scenario among them with any rules file laid over it."""
    try:
        files = call.files("files")
        if not files:
            raise InputError("choose a file first")
        neighbours = documents.among({file.name: file for file in files})
        if call.get("do") == "check":
            return page("report.html", reports=[(file.name, documents.check(file, neighbours)) for file in files])
        playable = uploaded_scenario(files)
        return begin(playable, usual_seating(playable))
    except InputError as error:
        return home(call, 422, str(error))


def usual_seating(playable: Playable) -> Controls:
    return seating(playable, dice=DiceMode.ALL if playable.scenario.real_dice else DiceMode.COMPUTER)


def uploaded_scenario(files: list[TextFile]) -> Playable:
    neighbours = documents.among({file.name: file for file in files})
    rules = list(filter(documents.is_rules, files))
    scenarios = [file for file in files if file not in rules and not documents.is_table(file)]
    if len(scenarios) > 1:
        scenarios = list(filter(documents.is_scenario, scenarios))
    if len(scenarios) != 1:
        raise InputError(f"choose one scenario file with any files that it names, not {len(scenarios)}")
    return documents.read_scenario(scenarios[0], neighbours, rules)


ROUTES = [
    route("/", home),
    route("/start", start, "POST"),
    route("/learn", learn, "POST"),
    route("/friends", start_with_friends, "POST"),
    route("/open", open_files, "POST"),
]
