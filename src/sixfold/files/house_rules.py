"""The house rules that a game's pages start new things with. They are one file in the data folder."""

from pathlib import Path

from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.disk import replace_file
from sixfold.files.documents import given_rules, read_rules
from sixfold.files.home import home
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError


def rules_file(game_id: str) -> Path:
    return home() / f"{game_id}-rules.toml"


def rules_in_force(game_id: str) -> Overrides:
    """Empty if the user has loaded none."""
    file = rules_file(game_id)
    try:
        return given_rules(file if file.is_file() else None, game_id)
    except InputError as error:
        raise InputError(f"{error}. Replace or remove these house rules at /{game_id}/house-rules") from None


def put_in_force(game_id: str, file: TextFile) -> None:
    """A faulty file is refused, and leaves the earlier rules as they were."""
    read_rules(file, game_id)
    kept = rules_file(game_id)
    try:
        replace_file(kept, file.text.encode())
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", place=str(kept)) from None
