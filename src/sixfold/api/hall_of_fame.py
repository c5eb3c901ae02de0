"""The hall of fame: finished games that their game thinks worth remembering, kept in the library."""

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.files.library import Item, Library, Work

KIND = "hall-of-fame"


def add_finished_game(match: Match) -> None:
    """Add a finished game, if a person played in it. Finishing it again after an undo replaces its entry."""
    if match.result is None or not (match.now.tally.answered or match.now.controls.people):
        return
    report = match.game.honours(match.game.view(match.now.stack, match.seats[0]))
    if report is None:
        return
    library, key = Library(), f"{match.setup.seed} {report.fields.get('name', '')}"
    work = Work(match.game.id, KIND, report.title, dict(report.fields), report.fields["summary"], report.cards)
    if listed := next((item for item in library.items(match.game.id, KIND) if item.place == key), None):
        if title := library.get(listed.id).data.get("title"):  # only a renamed entry has one
            work = replace(work, title=title, data=work.data | {"title": title})
        library.update(listed.id, work)
    else:
        library.add(work, place=key)


def hall_of_fame(game: str) -> list[Item]:
    """Highest `score` first."""
    library = Library()
    items = [library.get(listed.id) for listed in library.items(game, KIND)]
    return sorted(items, key=lambda item: -item.data.get("score", 0))
