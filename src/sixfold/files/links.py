"""A saved game's links, in a file beside it. They are kept out of the save, so a copy or a save point carries none."""

import hashlib
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct

from sixfold.engine.match.record import Setup
from sixfold.engine.rules.game import OVERSEER
from sixfold.files.disk import replace_file
from sixfold.files.home import LINKS, SUFFIX, saves_folder
from sixfold.files.saves import SaveError

_KEY_BYTES = 16


class UndoRequest(Struct):
    """An undo that waits for people at other screens."""

    seat: str
    answered: int  # the seat's count of answers, so that the request lapses when it plays on
    agreed: list[str]


class Sharing(Struct):
    """Who plays from another screen."""

    game: str = ""  # a digest of its kind and seed, so that a link never opens another game under the same name
    keys: dict[str, str] = {}  # the secret part of each link, by seat
    refereed: list[str] = []  # seats that are played from the referee's link
    undo: UndoRequest | None = None

    def invite(self, seat: str, afresh: bool = False) -> None:
        if afresh or seat not in self.keys:
            self.keys[seat] = secrets.token_urlsafe(_KEY_BYTES)

    def revoke(self, seat: str) -> None:
        self.keys.pop(seat, None)
        if seat == OVERSEER.id:
            self.refereed = []

    def seat_of(self, key: str) -> str | None:
        given = key.encode(errors="replace")
        return next((seat for seat, own in self.keys.items() if secrets.compare_digest(own.encode(), given)), None)

    def is_away(self, seat: str) -> bool:
        return seat in self.keys or seat in self.refereed


def read_sharing(save: Path, setup: Setup) -> Sharing:
    digest = hashlib.blake2b(f"{setup.game} {setup.kind} {setup.seed}".encode(), digest_size=16).hexdigest()
    sharing = _read(_file(save))
    return sharing if sharing.game == digest else Sharing(digest)


def write_sharing(save: Path, sharing: Sharing) -> None:
    """Write the links file atomically, readable by its owner alone."""
    try:
        if not sharing.keys:
            _file(save).unlink(missing_ok=True)
            return
        replace_file(_file(save), msgspec.json.encode(sharing))
    except OSError as error:
        raise SaveError(f"cannot have its links written: {error.strerror}", place=str(save)) from None


def save_for(key: str) -> Path | None:
    """The save that a link belongs to."""
    files = (file for file in saves_folder().glob(f"*{SUFFIX}{LINKS}") if _read(file).seat_of(key))
    saves = (file.with_name(file.name.removesuffix(LINKS)) for file in files)
    return next(filter(Path.is_file, saves), None)


def _file(save: Path) -> Path:
    return save.with_name(save.name + LINKS)


def _read(file: Path) -> Sharing:
    """Read a links file. If it is unreadable, no link works."""
    try:
        return msgspec.json.decode(file.read_bytes(), type=Sharing)
    except (OSError, ValueError):
        return Sharing()
