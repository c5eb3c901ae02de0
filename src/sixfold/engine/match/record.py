"""What a match stores: its set-up and, for each step, the starting state and every answer, roll and ruling."""

from copy import copy

from msgspec import Raw, Struct
from msgspec.structs import astuple

from sixfold.dice.stream import Faces
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.scenes import Snapshot
from sixfold.inputs.names import Term

OPEN_STREAM = "dice"  # bots' streams count their turns from 1, so no seat's name can collide with this


def secret_stream(side: str) -> str:
    return f"secret {side}"


class Setup(Struct, frozen=True):
    """What never changes in a match."""

    game: str
    format: int
    kind: str
    title: str
    scenario: Raw
    seed: int
    ironman: bool = False
    id: str = ""  # tells apart two games with one seed; save points and exported copies share it


class Pace(Term):
    EVERY = "every", "Every decision"
    KEY = "key", "Key decisions"


class DiceMode(Term):
    COMPUTER = "computer", "Computer rolls"
    MINE = "mine", "I roll my own"
    ALL = "all", "I roll everything"


class StandingOrder(Term):
    NONE = "none", "No order"
    BOT = "bot", "The bot decides"
    YES = "yes", "Always"
    NO = "no", "Never"


class Control(Struct, frozen=True):
    """Who plays a seat: the named bot, or a person at some pace."""

    bot: str | None = None
    pace: Pace = Pace.KEY
    finishing: int = 0  # the bot stands in until the scene at this depth of the stack ends
    orders: dict[str, StandingOrder] = {}  # by the tag of a reaction's prompt


class Controls(Struct, frozen=True):
    """What players may change in mid-game."""

    seats: dict[str, Control]
    dice: DiceMode = DiceMode.COMPUTER
    screened: tuple[str, ...] = ()  # sides whose dice only they and the referee are shown
    guided: bool = False
    skips_forced: bool = False  # a question with one answer is not put; programs are always asked

    @property
    def people(self) -> list[str]:
        return [seat for seat, control in self.seats.items() if control.bot is None]

    def shown_dice_of(self, side: str) -> tuple[str, ...] | None:
        """Who is shown a side's open rolls: None for everyone."""
        return (side,) if side in self.screened else None


class AnswerEntry(Struct, frozen=True, tag="answer", omit_defaults=True):
    fingerprint: str
    seat: str
    text: str
    by_person: bool = False


class RollEntry(Struct, frozen=True, tag="roll", omit_defaults=True):
    """A roll. `seat` names the person who was asked for it, and `faces` are those typed, if any."""

    fingerprint: str
    seat: str = ""
    faces: Faces = ()
    ruling: str = ""  # the reading that a human referee put in its place


class Remark(Struct, frozen=True, tag="remark"):
    """A journal line that no rule wrote: a player's note, or a notice from the engine."""

    text: str
    weight: Weight = Weight.NOTICE
    to: tuple[str, ...] | None = None


class Edit(Struct, frozen=True, omit_defaults=True):
    """A new value for one lever, with the referee's reason for it."""

    lever: str
    text: str
    reason: str = ""


class RulingEntry(Struct, frozen=True, tag="decree"):
    """A human referee's ruling: one edit or several, made and undone together."""

    lever: str
    text: str
    restarts: bool = False  # the step ends here, and the next begins from the change
    reason: str = ""
    more: tuple[Edit, ...] = ()
    said: tuple[str, ...] = ()  # its sentences, for the journal to quote if it is taken back
    once: str = ""  # names the request, so that a repeat of it is ignored
    first: bool = False  # it applies before the step begins, because it changed a question that the step had asked
    redone: int = 0  # answers that were given before it, and stand after it in the record
    replaced: "Records" = ()

    @property
    def edits(self) -> tuple[Edit, ...]:
        return Edit(self.lever, self.text, self.reason), *self.more


class OverruleEntry(Struct, frozen=True, tag="overrule"):
    """A human referee overruled the roll that follows in the record."""

    said: tuple[str, ...]
    to: tuple[str, ...] | None
    replaced: "Records"
    once: str = ""


Entry = AnswerEntry | RollEntry | Remark | RulingEntry | OverruleEntry
# What a ruling displaced, for Undo to put back: the rest of its own step's record, then each later step's.
Records = tuple[tuple[Entry, ...], ...]


def is_note(entry: Entry) -> bool:
    """Whether it is a player's own note, which outlives whatever is taken back around it."""
    return isinstance(entry, Remark) and entry.weight is Weight.NOTE


def is_persons(entry: Entry) -> bool:
    """Whether it is an answer or a roll that a person gave."""
    return (isinstance(entry, AnswerEntry) and entry.by_person) or (isinstance(entry, RollEntry) and bool(entry.seat))


class LastAnswer(Struct, frozen=True):
    """Where a person last answered."""

    step: int
    entry: int
    lines: int  # journal lines that the seat had by then
    shown: int
    undoable: bool = True


class LastRuling(Struct, frozen=True):
    """Where the latest ruling stands in the record, and how many answers people had given when it was made."""

    step: int
    entry: int
    answers: int
    shown: int
    this_chapter: bool = True


class Tally(Struct):
    """A match's running counts. They are kept for each seat, so that a gap in the numbers reveals no secret."""

    drawn: dict[str, int] = {}  # numbers taken from each random stream
    asked: dict[str, int] = {}  # decisions put to each seat
    answered: dict[str, int] = {}  # answers and rolls given by each person
    lines: dict[str, int] = {}
    marks: dict[str, LastAnswer] = {}
    shown: int = 0  # open rolls and revealed secrets
    nudges: dict[str, int] = {}  # a human referee's modifier to each side's next roll
    last_ruling: LastRuling | None = None

    def copy(self) -> "Tally":
        return Tally(*map(copy, astuple(self)))


class Step(Struct, frozen=True):
    number: int
    start: Snapshot
    tally: Tally
    record: tuple[Entry, ...] = ()
    held: tuple[str, ...] = ()  # fingerprints of the prompts that wait for a person
