"""The house rules that the browser's workshop starts new things with. They are one file in the data folder."""

from pathlib import Path

from starlette.responses import Response

from sixfold.api.games.xd6.generators import GAME, house_rules
from sixfold.engine.rulebook import Overrides
from sixfold.files.documents import among, check, read_rules
from sixfold.files.home import home
from sixfold.files.text import TextFile, read_text
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, Link, download, page, route, see

ADDRESS = "/xd6/house-rules"


def in_force() -> Overrides:
    try:
        return house_rules(_file() if _file().is_file() else None)
    except InputError as error:
        raise InputError(f"{error}. Replace or remove these house rules at {ADDRESS}") from None


def put_in_force(file: TextFile) -> Response:
    """A faulty file is refused, and leaves the earlier rules as they were."""
    read_rules(file, GAME)
    draft = _file().with_suffix(".new")
    try:
        home().mkdir(parents=True, exist_ok=True)
        draft.write_text(file.text, encoding="utf-8")
        draft.replace(_file())
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", place=str(_file())) from None
    return see(ADDRESS)


def rules_page(call: Call) -> Response:
    if call.request.method != "POST":
        return _page()
    if call.get("do") == "remove":
        _file().unlink(missing_ok=True)
        return see(ADDRESS)
    try:
        if not (files := call.files("file")):
            raise InputError("choose a file first")
        return put_in_force(files[0])
    except InputError as error:
        return _page(str(error))


def rules_file(call: Call) -> Response:
    return download(_file().name, read_text(_file()).text, "application/toml")


def _page(error: str = "") -> Response:
    loaded, cards = _file().is_file(), []
    try:
        cards = list(check(read_text(_file()), among({})).cards) if loaded else []
    except InputError as fault:
        error = error or str(fault)
    return page("xd6/house-rules.html", 422 if error else 200, loaded=loaded, cards=cards, error=error)


def _file() -> Path:
    return home() / "xd6-rules.toml"


ROUTES = [route("/house-rules", rules_page, "GET", "POST"), route("/house-rules.toml", rules_file)]
LINKS = [Link("House rules", ADDRESS, "Load your own prices, talents, terrains and tables.")]
