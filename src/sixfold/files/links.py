"""A saved game's links, in a file beside it. They are kept out of the save, so a copy or a save point carries none."""

import hashlib
import secrets
from functools import lru_cache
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


class Ping(Struct, frozen=True):
    """Where someone last pointed on the board."""

    by: str
    side: str  # that is shown it, or nothing for everyone
    x: int
    y: int
    when: int  # in milliseconds; a count would give away the other side's pings


class Sharing(Struct):
    """Who plays from another screen."""

    game: str = ""  # a digest of its kind and seed, so that a link never opens another game under the same name
    keys: dict[str, str] = {}  # the secret part of each link, by seat
    refereed: list[str] = []  # seats that are played from the referee's link
    undo: UndoRequest | None = None
    alerts: dict[str, str] = {}  # an apprise URL, by seat
    pings: list[Ping] = []
    own_designs: bool = False  # guests may bring their own character or force

    def invite(self, seat: str, afresh: bool = False) -> None:
        if afresh or seat not in self.keys:
            self.keys[seat] = secrets.token_urlsafe(_KEY_BYTES)

    def revoke(self, seat: str) -> None:
        if self.keys.pop(seat, None):
            self.alerts.pop(seat, None)
        if seat == OVERSEER.id:
            self.refereed = []

    def seat_of(self, key: str) -> str | None:
        given = key.encode(errors="replace")
        return next((seat for seat, own in self.keys.items() if secrets.compare_digest(own.encode(), given)), None)

    def is_away(self, seat: str) -> bool:
        return seat in self.keys or seat in self.refereed


def read_sharing(save: Path, setup: Setup) -> Sharing:
    digest = hashlib.blake2b(f"{setup.game} {setup.kind} {setup.seed}".encode(), digest_size=16).hexdigest()
    sharing = _read(links_file(save))
    return sharing if sharing.game == digest else Sharing(digest)


def write_sharing(save: Path, sharing: Sharing) -> None:
    """Write the links file atomically, readable by its owner alone."""
    try:
        if not sharing.keys and not sharing.alerts:
            links_file(save).unlink(missing_ok=True)
            return
        replace_file(links_file(save), msgspec.json.encode(sharing))
    except OSError as error:
        raise SaveError(f"cannot have its links written: {error.strerror}", place=str(save)) from None
    finally:
        _index.cache_clear()


def save_for(key: str) -> Path | None:
    """The save that a link belongs to."""
    folder = saves_folder()
    return _index(folder, folder.stat().st_mtime_ns).get(_hashed(key)) if folder.is_dir() else None


@lru_cache(maxsize=1)
def _index(folder: Path, changed: int) -> dict[bytes, Path]:
    """Each link's save. It is read again only when the folder has changed, so a wrong key costs next to nothing."""
    saves = (file.with_name(file.name.removesuffix(LINKS)) for file in folder.glob(f"*{SUFFIX}{LINKS}"))
    return {_hashed(key): save for save in saves if save.is_file() for key in _read(links_file(save)).keys.values()}


def _hashed(key: str) -> bytes:
    """So that the time of a look-up says nothing about a key."""
    return hashlib.sha256(key.encode(errors="replace")).digest()


def links_file(save: Path) -> Path:
    return save.with_name(save.name + LINKS)


def _read(file: Path) -> Sharing:
    """Read a links file. If it is unreadable, no link works."""
    try:
        return msgspec.json.decode(file.read_bytes(), type=Sharing)
    except (OSError, ValueError):
        return Sharing()
