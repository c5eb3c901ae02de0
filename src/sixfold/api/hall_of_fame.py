"""The hall of fame: finished games that their game thinks worth remembering, kept in the library."""

from pathlib import Path

from msgspec import convert
from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.people.person import Look
from sixfold.files.home import saves_folder
from sixfold.files.library import Item, Library, Listing, Work
from sixfold.files.saves import SaveError, SaveFile

KIND = "hall-of-fame"


def update_hall_of_fame(match: Match) -> None:
    """List a finished game that a person played in. One that has been taken back from its end is struck off."""
    library = Library()
    if match.result is None:
        for listed in _entries_of(match, library) if library.path.exists() else ():
            library.remove(listed.id)
        return
    report = match.game.honours(match.game.view(match.now.stack, match.seats[0]))
    if report is None or not (match.now.tally.answered or match.now.controls.people):
        return
    save = str(match.store.path.resolve()) if isinstance(match.store, SaveFile) else ""
    data = {**report.fields, "save": save}
    work = Work(match.game.id, KIND, report.title, data, report.fields["summary"], report.cards)
    if entries := _entries_of(match, library) or _entries_of(match, library, removed=True):
        if title := library.get(entries[0].id).data.get("title"):  # only a renamed entry has one
            work = replace(work, title=title, data=work.data | {"title": title})
        library.update(entries[0].id, work)
    else:
        library.add(work, place=match.setup.id or f"{match.setup.seed} {report.fields.get('name', '')}")


def _entries_of(match: Match, library: Library, removed: bool = False) -> list[Listing]:
    """A game that was begun before games had ids goes by its seed."""
    key = match.setup.id or str(match.setup.seed)
    return [item for item in library.items(match.game.id, KIND, removed=removed) if item.place.split(" ")[0] == key]


def hall_of_fame(game: str) -> list[Item]:
    """Highest `score` first."""
    library = Library()
    items = [library.get(listed.id) for listed in library.items(game, KIND)]
    return sorted(items, key=lambda item: -item.data.get("score", 0))


def look_of(entry: Item) -> Look | None:
    return convert(entry.data["look"], Look) if "look" in entry.data else None


def save_of(entry: Item) -> Path | None:
    """The entry's game, if its file is still there and has not been given to another."""
    path = Path(entry.data.get("save", ""))
    if not path.is_file():
        return None
    try:
        with SaveFile(path) as save:
            setup = save.setup()
    except SaveError:
        return None
    return path if entry.place.split(" ")[0] == (setup.id or str(setup.seed)) else None


def save_name(entry: Item) -> str:
    """The name by which the browser opens the entry's game, if it can."""
    path = save_of(entry)
    return path.stem if path and path.parent == saves_folder().resolve() else ""
