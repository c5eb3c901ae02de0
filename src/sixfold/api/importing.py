"""Put a user's file in the library: a design, map or sector of any game, in any format that Sixfold reads."""

from sixfold.engine.rules.game import Document, Scenario
from sixfold.files.documents import Neighbours, placed_in, read_documents
from sixfold.files.library import Item, Work
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import keep_once
from sixfold.kit.plugin import load_plugin


def import_file(file: TextFile, neighbours: Neighbours, game_id: str = "") -> list[Item]:
    """One item, or several from a file with parts. All are checked first, and one already there is not added again."""
    documents = read_documents(file, neighbours).values()
    with placed_in(file):
        works = [_as_work(document, game_id) for _, document in documents]
    return list(map(keep_once, works))


def _as_work(document: Document, game_id: str) -> Work:
    if game_id and document.game != game_id:
        raise InputError(f"is for {document.game}, not {game_id}; open it at /{document.game}/", ("game",))
    if work := load_plugin(document.game).as_work(document):
        return work
    advice = "; play it from the home page, or with `sixfold play`" if isinstance(document, Scenario) else ""
    raise InputError(f"is a {document.kind}, which no builder opens{advice}", ("kind",))
