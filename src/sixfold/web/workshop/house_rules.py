"""The house rules that a game's pages start new things with. They are one file in the data folder."""

from pathlib import Path

from starlette.responses import Response
from starlette.routing import Route

from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.documents import among, check
from sixfold.files.house_rules import put_in_force, rules_file, rules_in_force
from sixfold.files.text import TextFile, read_text
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, download, page, route, see


class RulesInForce:
    """Its page is the game's own `house-rules.html`."""

    def __init__(self, game: str) -> None:
        self._game = game
        self.address = f"/{game}/house-rules"

    def read(self) -> Overrides:
        return rules_in_force(self._game)

    def put(self, file: TextFile) -> Response:
        """A faulty file is refused, and leaves the earlier rules as they were."""
        put_in_force(self._game, file)
        return see(self.address)

    def routes(self) -> list[Route]:
        return [route("/house-rules", self._rules_page, "GET", "POST"), route("/house-rules.toml", self._download)]

    @property
    def _file(self) -> Path:
        return rules_file(self._game)

    def _rules_page(self, call: Call) -> Response:
        if call.request.method != "POST":
            return self._page()
        if call.get("do") == "remove":
            self._file.unlink(missing_ok=True)
            return see(self.address)
        try:
            if not (files := call.files("file")):
                raise InputError("choose a file first")
            return self.put(files[0])
        except InputError as error:
            return self._page(str(error))

    def _download(self, call: Call) -> Response:
        return download(self._file.name, read_text(self._file).text, "application/toml")

    def _page(self, error: str = "") -> Response:
        loaded, cards = self._file.is_file(), []
        try:
            cards = list(check(read_text(self._file), among({})).cards) if loaded else []
        except InputError as fault:
            error = error or str(fault)
        template = f"{self._game}/house-rules.html"
        return page(template, 422 if error else 200, game=self._game, loaded=loaded, cards=cards, error=error)
