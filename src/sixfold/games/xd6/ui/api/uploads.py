"""Opening a file of something rolled, such as a sector."""

from pathlib import Path
from typing import Any

from sixfold.engine.registry import load_game
from sixfold.files.documents import beside, placed_in, read_documents
from sixfold.files.library import Work
from sixfold.files.text import read_text
from sixfold.games.xd6.generators.drafts import Draft, Sheet, reopen
from sixfold.games.xd6.ui.api.generators import as_work
from sixfold.inputs.errors import InputError, quoted


def draft_as_work(draft: Draft) -> Work:
    game = load_game("xd6", draft.rules)
    game.report(draft)  # which refuses a faulty one
    return as_work(reopen(game.rulebook, draft))


def read_sector(path: Path, subsector: str = "") -> tuple[Sheet[Any], list[str]]:
    """The sector in a file, and the letters of the file's other subsectors. With none named, it is the first."""
    file = read_text(path)
    parts = read_documents(file, beside(path))
    if (letter := subsector.strip().upper() or next(iter(parts))) not in parts:
        has = f"its worlds are in {', '.join(parts)}" if any(parts) else "only a Traveller Map file has subsectors"
        raise InputError(f"has no subsector {quoted(subsector)}: {has}", place=file.name)
    game, draft = parts[letter]
    with placed_in(file):
        if not isinstance(draft, Draft) or draft.kind != "sector":
            raise InputError(f"is a {draft.kind}, not a sector; add it with `sixfold library import`", ("kind",))
        return reopen(game.rulebook, draft), [other for other in parts if other != letter]
