"""The home page, and starting a game."""

import threading
from functools import cache
from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace
from starlette.responses import Response

from sixfold.api.matches import first_game, for_a_group, seating, start_match, viewpoint
from sixfold.engine.match.record import Controls, DiceMode
from sixfold.engine.registry import game_type, shelved_ids
from sixfold.engine.rules.game import Scenario
from sixfold.engine.view.seat_view import Frame, seat_view
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import GamePages, Link, load_plugin
from sixfold.kit.setup_form import SetupForm, form_for
from sixfold.render.svg import board_svg
from sixfold.web.library.saves import dated_saves
from sixfold.web.pages import Call, page, route, see
from sixfold.web.workshop.links import game_links

_PICTURE_SEED = 6
_naming = threading.Lock()


class Shelf(NamedTuple):
    id: str
    title: str
    pages: GamePages
    scenarios: list[tuple[str, Scenario, Markup, SetupForm | None]]

    @property
    def links(self) -> list[Link]:
        return game_links(load_plugin(self.id))


def home(call: Call, status: int = 200, error: str = "") -> Response:
    return page("home.html", status, shelves=list(map(_shelf, shelved_ids())), saves=dated_saves(), error=error)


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


def begin(playable: Playable, controls: Controls, seed: int | None = None, ironman: bool = False) -> Response:
    """Start a saved game, and go to its table."""
    with _naming, SaveFile(new_save_path(playable.game.title_of(playable.scenario))) as save:
        start_match(playable, replace(controls, skips_forced=True), seed, save, ironman)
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


@cache
def _shelf(game_id: str) -> Shelf:
    game = game_type(game_id)
    stock = {f"{game_id}/{name}": documents.stock_scenario(f"{game_id}/{name}") for name in game.stock}
    scenarios = [(id, each.scenario, _picture(each), form_for(each.scenario)) for id, each in stock.items()]
    return Shelf(game_id, game.title, load_plugin(game_id).pages(), scenarios)


def _picture(playable: Playable) -> Markup:
    """A real moment from the scenario: the first on a map, or else with both sides in action."""
    match = start_match(playable, seating(playable), _PICTURE_SEED)
    for _ in range(6):
        frames = seat_view(match, seat := viewpoint(match)).frames
        lively = list(filter(_worth_showing, frames))
        if lively or match.result:
            break
        match.answer(seat, match.hint(seat))
    frame = (lively or frames)[0]
    return board_svg(frame.board, frame.effects)


def _worth_showing(frame: Frame) -> bool:
    sides = {counter.side for counter in frame.board.counters}
    return bool(sides and len(frame.board.places) > 3) or bool(frame.effects and len(sides) > 1)


ROUTES = [
    route("/", home),
    route("/start", start, "POST"),
    route("/learn", learn, "POST"),
    route("/friends", start_with_friends, "POST"),
    route("/open", open_files, "POST"),
]
