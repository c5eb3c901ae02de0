"""The house rules that a game's pages start new things with. They are one file in the data folder."""

from pathlib import Path

from starlette.responses import Response
from starlette.routing import Route

from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.documents import among, check, given_rules, read_rules
from sixfold.files.home import home
from sixfold.files.text import TextFile, read_text
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, download, page, route, see


class RulesInForce:
    """Its page is the game's own `house-rules.html`."""

    def __init__(self, game: str) -> None:
        self._game = game
        self.address = f"/{game}/house-rules"

    def read(self) -> Overrides:
        try:
            return given_rules(self._file if self._file.is_file() else None, self._game)
        except InputError as error:
            raise InputError(f"{error}. Replace or remove these house rules at {self.address}") from None

    def put(self, file: TextFile) -> Response:
        """A faulty file is refused, and leaves the earlier rules as they were."""
        read_rules(file, self._game)
        draft = self._file.with_suffix(".new")
        try:
            home().mkdir(parents=True, exist_ok=True)
            draft.write_text(file.text, encoding="utf-8")
            draft.replace(self._file)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", place=str(self._file)) from None
        return see(self.address)

    def routes(self) -> list[Route]:
        return [route("/house-rules", self._rules_page, "GET", "POST"), route("/house-rules.toml", self._download)]

    @property
    def _file(self) -> Path:
        return home() / f"{self._game}-rules.toml"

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
