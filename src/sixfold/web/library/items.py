"""The library's pages. An item opens at its game's own page, and can be read and exported here without it."""

from secrets import token_hex
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.files.library import ConflictError, Item, Library, Listing, NotInLibraryError
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.render.export import as_json, markdown
from sixfold.web.downloads import download_export
from sixfold.web.library.erasing import erase_bin
from sixfold.web.pages import Call, page, route, see

_PAGE_SIZE = 48


class _Page(NamedTuple):
    items: list[Listing]
    total: int
    number: int
    last: int
    address: str  # a page's number completes it


def kept_item(id: str, game: str = "", kind: str = "") -> Item:
    """The item that a URL names."""
    if not (id.isdecimal() and len(id) < 19):
        raise HTTPException(404, "The library numbers its items, and this address holds no such number.")
    try:
        return Library().get(int(id), game, kind)
    except NotInLibraryError as error:
        raise HTTPException(404, str(error).capitalize()) from None


def shelf(call: Call) -> Response:
    library, search, kind = Library(), call.get("search"), call.get("kind")
    everything, removed = library.items(), library.items(removed=True)
    return page(
        "library.html",
        found=_paged(library.items(kind=kind, search=search) if search or kind else everything, call, "page"),
        titles={item.id: item.title for item in (*everything, *removed)},
        kinds=sorted({item.kind for item in everything}),
        bin=_paged(removed, call, "bin_page"),
        bin_open=bool(call.get("bin_page")),
        just_removed=next((item for item in removed if str(item.id) == call.get("removed")), None),
        search=search,
        kind=kind,
    )


def _paged(items: list[Listing], call: Call, field: str) -> _Page:
    last = max(1, -(-len(items) // _PAGE_SIZE))
    number = min(max(1, _number(call, field, "1")), last)
    query = {name: call.get(name) for name in ("search", "kind") if call.get(name)} | {field: ""}
    shown = items[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]
    return _Page(shown, len(items), number, last, f"/library?{urlencode(query)}")


def _number(call: Call, field: str, default: str = "") -> int:
    with inside(field):
        return convert(call.get(field) or default, int)


def item_page(call: Call, error: InputError | None = None) -> Response:
    library, item = Library(), kept_item(call.path("id"))
    revision = _number(call, "version", str(item.revision))
    return page(
        "library-item.html",
        422 if error else 200,
        item=item,
        revision=revision,
        shown=library.version(item.id, revision),
        versions=library.versions(item.id),
        parent=library.get(item.parent) if item.parent else None,
        typed_title=call.get("title") if error else item.title,
        error=error.cause if error and error.path == ("title",) else str(error or ""),
        done=call.get("done"),
        once=token_hex(8),
    )


def rename(call: Call) -> Response:
    id = kept_item(call.path("id")).id
    try:
        Library().rename(id, call.get("title"))
    except InputError as error:
        return item_page(call, error)
    return see(f"/library/{id}?done=renamed")


def duplicate(call: Call) -> Response:
    item = kept_item(call.path("id"))
    try:
        copy = Library().duplicate(item.id, once=call.get("once") and f"{call.get('once')} {item.revision}")
    except ConflictError:  # the page was reached by Back, and its first copy has been changed since
        copy = Library().duplicate(item.id)
    return see(f"/library/{copy.id}?done=duplicated")


def go_back(call: Call) -> Response:
    item = Library().go_back(kept_item(call.path("id")).id, _number(call, "revision"))
    return see(f"/library/{item.id}?done=went-back")


def as_markdown_file(call: Call) -> Response:
    item = kept_item(call.path("id"))
    return download_export(item.title, "markdown", markdown(item.title, item.cards, item.summary))


def as_json_file(call: Call) -> Response:
    item = kept_item(call.path("id"))
    return download_export(item.title, "json", as_json(item.data))


def remove(call: Call) -> Response:
    return see(f"/library?removed={Library().remove(kept_item(call.path('id')).id).id}")


def restore(call: Call) -> Response:
    Library().restore(kept_item(call.path("id")).id)
    return see("/library")


def empty_bin(call: Call) -> Response:
    titles = [item.title for item in Library().items(removed=True)]
    return erase_bin(call, titles, "item", Library().empty_bin, "/library")


ROUTES = [
    route("/library", shelf),
    route("/library/empty-bin", empty_bin, "GET", "POST"),
    route("/library/{id}.md", as_markdown_file),
    route("/library/{id}.json", as_json_file),
    route("/library/{id}", item_page),
    route("/library/{id}/rename", rename, "POST"),
    route("/library/{id}/duplicate", duplicate, "POST"),
    route("/library/{id}/go-back", go_back, "POST"),
    route("/library/{id}/remove", remove, "POST"),
    route("/library/{id}/restore", restore, "POST"),
]
