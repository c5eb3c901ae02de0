"""The hall of fame's page, for any game that has one."""

from starlette.responses import Response

from sixfold.api.hall_of_fame import hall_of_fame, look_of, save_name
from sixfold.web.pages import page


def hall_page(game: str, sheet: str, empty: str) -> Response:
    """`sheet` is the address of the game's page for one campaign, less the save's name. `empty` says who gets in."""
    heroes = [(entry, look_of(entry), save_name(entry)) for entry in hall_of_fame(game)]
    return page("hall-of-fame.html", heroes=heroes, sheet=sheet, empty=empty)
