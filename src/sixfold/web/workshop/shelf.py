"""A game's stock scenarios, each with a picture, for its front page."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from sixfold.api.matches import seating, start_match, viewpoint
from sixfold.engine.registry import game_type
from sixfold.engine.rules.game import Scenario
from sixfold.engine.view.seat_view import Frame, seat_view
from sixfold.files.documents import Playable, stock_scenario
from sixfold.kit.setup_form import SetupForm, form_for
from sixfold.render.svg import board_svg

_PICTURE_SEED = 6


class Shelved(NamedTuple):
    id: str
    scenario: Scenario
    picture: Markup
    setup: SetupForm | None


@cache
def shelf(game_id: str) -> dict[str, Shelved]:
    """By the scenario's name within its game."""
    return {name: _shelved(f"{game_id}/{name}") for name in game_type(game_id).stock}


def _shelved(id: str) -> Shelved:
    playable = stock_scenario(id)
    return Shelved(id, playable.scenario, _picture(playable), form_for(playable.scenario))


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
