"""The page of saved games."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sixfold.api import manage_saves
from sixfold.files.home import SUFFIX, changed_at, slug
from sixfold.files.saves import SaveFile, SaveSummary, list_saves
from sixfold.inputs.errors import InputError
from sixfold.web.library.erasing import erase_bin
from sixfold.web.pages import Call, download, page, route, see


def dated_saves(folder: Path | None = None) -> list[tuple[str, SaveSummary, datetime]]:
    return [(path.stem, save, datetime.fromtimestamp(changed_at(path))) for path, save in list_saves(folder)]


def _listing(status: int = 200, error: str = "", deleted: str = "", typed: dict[str, str] | None = None) -> Response:
    binned = dated_saves(manage_saves.bin_folder())
    return page("saves.html", status, saves=dated_saves(), binned=binned, deleted=deleted, error=error, typed=typed)


def listing(call: Call) -> Response:
    return _listing(deleted=call.get("deleted"))


def _act(call: Call, action: Callable[[str], str | None]) -> Response:
    try:
        return see(action(call.get("name")) or "/saves")
    except InputError as error:
        return _listing(422, str(error), typed={call.get("name"): call.get("title")})


def rename(call: Call) -> Response:
    return _act(call, lambda name: manage_saves.rename(manage_saves.find_save(name), call.get("title")))


def delete(call: Call) -> Response:
    return _act(call, lambda name: f"/saves?deleted={quote(manage_saves.delete(manage_saves.find_save(name)).stem)}")


def restore(call: Call) -> Response:
    def bring_back(name: str) -> None:
        manage_saves.restore(manage_saves.find_save(name, manage_saves.bin_folder()))

    return _act(call, bring_back)


def empty_bin(call: Call) -> Response:
    titles = [save.title for _, save in list_saves(manage_saves.bin_folder())]
    return erase_bin(call, titles, "game", manage_saves.empty_bin, "/saves")


def export(call: Call) -> Response:
    with SaveFile(manage_saves.find_save(call.get("name"))) as save, TemporaryDirectory() as folder:
        save.copy_to(copy := Path(folder, "copy"))
        return download(slug(save.summary().title) + SUFFIX, copy.read_bytes(), "application/octet-stream")


async def take_in(request: Request) -> Response:
    """A save may be far larger than any other upload, so it is never held in memory."""
    async with request.form(max_files=1, max_fields=1) as form:
        try:
            if not isinstance(file := form.get("file"), UploadFile) or not file.filename:
                raise InputError("choose a file first")
            await run_in_threadpool(manage_saves.import_save, file.filename, file.file)
        except InputError as error:
            return await run_in_threadpool(_listing, 422, str(error))
    return see("/saves")


ROUTES = [
    route("/saves", listing),
    route("/saves/export", export),
    Route("/saves/import", take_in, methods=["POST"]),
    route("/saves/rename", rename, "POST"),
    route("/saves/delete", delete, "POST"),
    route("/saves/restore", restore, "POST"),
    route("/saves/empty-bin", empty_bin, "GET", "POST"),
]
