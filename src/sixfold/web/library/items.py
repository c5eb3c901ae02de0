"""The library's pages. An item opens at its game's own page, and can be read and exported here without it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.files.home import slug
from sixfold.files.library import Item, Library, NotInLibraryError
from sixfold.render.export import as_json, markdown
from sixfold.web.pages import Call, download, page, route, see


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
        items=library.items(kind=kind, search=search) if search or kind else everything,
        titles={item.id: item.title for item in everything},
        kinds=sorted({item.kind for item in everything}),
        removed=removed,
        just_removed=next((item for item in removed if str(item.id) == call.get("removed")), None),
        search=search,
        kind=kind,
    )


def item_page(call: Call) -> Response:
    return page("library-item.html", item=kept_item(call.path("id")))


def as_markdown_file(call: Call) -> Response:
    item = kept_item(call.path("id"))
    return download(f"{slug(item.title)}.md", markdown(item.title, item.cards, item.summary), "text/markdown")


def as_json_file(call: Call) -> Response:
    item = kept_item(call.path("id"))
    return download(f"{slug(item.title)}.json", as_json(item.data), "application/json")


def remove(call: Call) -> Response:
    return see(f"/library?removed={Library().remove(kept_item(call.path('id')).id).id}")


def restore(call: Call) -> Response:
    Library().restore(kept_item(call.path("id")).id)
    return see("/library")


def empty_bin(call: Call) -> Response:
    Library().empty_bin()
    return see("/library")


ROUTES = [
    route("/library", shelf),
    route("/library/empty-bin", empty_bin, "POST"),
    route("/library/{id}.md", as_markdown_file),
    route("/library/{id}.json", as_json_file),
    route("/library/{id}", item_page),
    route("/library/{id}/remove", remove, "POST"),
    route("/library/{id}/restore", restore, "POST"),
]
