"""One page that takes any file and works out what it is, and the download of a whole backup."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple
from urllib.parse import quote

from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from sixfold.api.importing import import_file
from sixfold.api.manage_saves import import_save
from sixfold.engine.rules.game import Report
from sixfold.files import documents
from sixfold.files.backup import SQLITE_HEADER, back_up
from sixfold.files.house_rules import put_in_force
from sixfold.files.restore import is_backup, restore_backup
from sixfold.files.text import MOST_BYTES, TextFile, decode
from sixfold.inputs.errors import InputError
from sixfold.web.home import begin, usual_seating
from sixfold.web.pages import Call, page, route

_MOST_FILES = 20


class Outcome(NamedTuple):
    """What became of one file."""

    name: str
    lines: Sequence[str]
    links: Sequence[tuple[str, str]] = ()  # words and address
    report: Report | None = None
    failed: bool = False


def import_page(call: Call) -> Response:
    return page("import.html", outcomes=[])


async def receive(request: Request) -> Response:
    """A save or a backup may be far larger than any other upload, so it is never held in memory."""
    async with request.form(max_files=_MOST_FILES, max_fields=1) as form:
        sent = [(each.filename, each.file) for each in form.getlist("file") if isinstance(each, UploadFile)]
        return await run_in_threadpool(_import_all, [(name, file) for name, file in sent if name])


def _import_all(sent: Sequence[tuple[str, BinaryIO]]) -> Response:
    """A faulty file is reported in its own row, and spoils no other."""
    outcomes, texts = [], []
    for name, source in sent:
        try:
            if outcome := _import_binary(name, source):
                outcomes.append(outcome)
            else:
                texts.append(decode(name, source.read(MOST_BYTES + 1)))
        except InputError as error:
            outcomes.append(Outcome(name, [str(error)], failed=True))
    for file in texts:
        try:
            outcomes.append(_import_text(file, texts))
        except InputError as error:
            outcomes.append(Outcome(file.name, [str(error), *file.notices], failed=True))
    outcomes = outcomes or [Outcome("No file", ["Choose a file first."], failed=True)]
    return page("import.html", 422 if all(each.failed for each in outcomes) else 200, outcomes=outcomes)


def _import_binary(name: str, source: BinaryIO) -> Outcome | None:
    is_save = source.read(len(SQLITE_HEADER)) == SQLITE_HEADER
    if is_backup(source) and not is_save:
        return Outcome(name, restore_backup(name, source).sentences(), [("Saves", "/saves"), ("Library", "/library")])
    if is_save:
        return Outcome(name, ["A saved game."], [("Go on with it", f"/play/{quote(import_save(name, source).stem)}")])
    return None


def _import_text(file: TextFile, files: Sequence[TextFile]) -> Outcome:
    neighbours = documents.among({each.name: each for each in files})
    if any(_names(other, file) for other in files if other is not file):
        return Outcome(file.name, ["Read as part of the file that names it.", *file.notices])
    if documents.is_rules(file):
        put_in_force(game := documents.game_of(file), file)
        return Outcome(file.name, ["House rules, now in force.", *file.notices], [("See them", f"/{game}/house-rules")])
    if roster_game := documents.roster_game(file):
        lines = ["A roster. It reads cleanly; choose it for a side when you set up a game.", *file.notices]
        return Outcome(
            file.name, lines, [("Set up a game", f"/{roster_game}/setup")], documents.check(file, neighbours)
        )
    if documents.is_scenario(file):
        playable = documents.read_scenario(file, neighbours, _rules_for(file, files))
        table = begin(playable, usual_seating(playable)).headers["location"]
        return Outcome(file.name, ["A scenario. A game of it is ready.", *file.notices], [("Play", table)])
    links = [(item.title, f"/{item.game}/{item.kind}?id={item.id}") for item in import_file(file, neighbours)]
    return Outcome(file.name, ["Now in the library.", *file.notices], links)


def _names(file: TextFile, named: TextFile) -> bool:
    """Whether the other's whole name is a value in it, with or without a folder."""
    pattern = rf"""^[^#\n]*["'/\\]{re.escape(named.name)}["']"""
    return not documents.is_table(file) and bool(re.search(pattern, file.text, re.IGNORECASE | re.MULTILINE))


def _rules_for(scenario: TextFile, files: Sequence[TextFile]) -> list[TextFile]:
    found = []
    for file in files:
        with suppress(InputError):  # a faulty file has a row of its own
            if documents.is_rules(file) and documents.game_of(file) == documents.game_of(scenario):
                found.append(file)
    return found


def download_backup(call: Call) -> Response:
    folder = TemporaryDirectory()
    back_up(archive := Path(folder.name, f"sixfold-{date.today()}.zip"))
    return FileResponse(archive, filename=archive.name, background=BackgroundTask(folder.cleanup))


ROUTES = [route("/import", import_page), Route("/import", receive, methods=["POST"]), route("/backup", download_backup)]
