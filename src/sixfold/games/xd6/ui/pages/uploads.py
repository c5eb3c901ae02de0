"""Opening a file of something rolled, such as a sector."""

from sixfold.engine.registry import load_game
from sixfold.files.library import Work
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.ui.api.generators import as_work


def draft_as_work(draft: Draft) -> Work:
    game = load_game("xd6", draft.rules)
    game.report(draft)  # which refuses a faulty one
    return as_work(reopen(game.rulebook, draft))
