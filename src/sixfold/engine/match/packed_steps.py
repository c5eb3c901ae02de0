"""Steps as they are kept. Most hold only what their state changed, so a long match takes little room."""

import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.match.deltas import Delta, applied, delta
from sixfold.engine.match.record import Entry, Step, Tally
from sixfold.engine.rules.scenes import Finished, Snapshot

BATCH = 32  # a batch of this many steps opens with a whole state, so that no step is far from one
_MOST_BYTES = 50_000_000  # unpacked


class PackedStep(Struct, frozen=True):
    number: int
    start: bytes | Delta  # the whole state, compressed; or how it differs from that of the step before
    finished: Finished | None
    tally: Tally
    record: tuple[Entry, ...]
    held: tuple[str, ...]


def batch_of(number: int) -> int:
    """The number of the first step in this one's batch."""
    return number - number % BATCH


def pack(step: Step, before: Snapshot | None) -> PackedStep:
    """`before` is the start of the step before. A step that is kept already needs none: see `spliced`."""
    start: bytes | Delta = []
    if step.number == batch_of(step.number):
        start = zlib.compress(_text(step.start).encode())
    elif before is not None:
        start = delta(_text(before), _text(step.start))
    return PackedStep(step.number, start, step.start.finished, step.tally, step.record, step.held)


def spliced(old: Sequence[PackedStep], new: Sequence[PackedStep]) -> list[PackedStep]:
    """Put `new` in place of one of the `old` steps and all after it. That step's starting state does not change."""
    at = new[0].number - old[0].number
    return [*old[:at], replace(new[0], start=old[at].start), *new[1:]]


def unpack_last(steps: Iterable[PackedStep]) -> Step:
    """The steps are consecutive, and the first holds a whole state."""
    return _step(*deque(_with_texts(steps), maxlen=1).pop())


def unpack_all(steps: Iterable[PackedStep]) -> Iterator[Step]:
    return (_step(*each) for each in _with_texts(steps))


def decompressed(data: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    text = unpacker.decompress(data, _MOST_BYTES)
    if not unpacker.eof:
        raise zlib.error("a part of it is cut short, or far too large")
    return text


def _text(snapshot: Snapshot) -> str:
    """One line for each scene."""
    return b"\n".join(snapshot.scenes).decode()


def _with_texts(steps: Iterable[PackedStep]) -> Iterator[tuple[PackedStep, str]]:
    text = ""
    for step in steps:
        text = decompressed(step.start).decode() if isinstance(step.start, bytes) else applied(text, step.start)
        yield step, text


def _step(packed: PackedStep, text: str) -> Step:
    start = Snapshot(tuple(text.encode().split(b"\n")), packed.finished)
    return Step(packed.number, start, packed.tally, packed.record, packed.held)
