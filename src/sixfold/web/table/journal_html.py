"""The journal's lines as HTML. An answer may bring fifty rolls, which a template sets slowly. Escape all text."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import repeat

from markupsafe import Markup, escape

from sixfold.engine.match.journal import JournalLine, RollNote
from sixfold.engine.rules.events import counted

_MOST_DICE = 7  # beside a closed line


@cache
def die(face: int, lit: bool = False) -> Markup:
    return Markup('<span class="die die-{0}{1}" role="img" aria-label="{0}"></span>').format(face, " lit" * lit)


def journal_lines(lines: Iterable[JournalLine], fresh_after: int | None = None) -> Markup:
    return Markup("".join(_line(line, fresh_after is not None and line.number > fresh_after) for line in lines))


def _line(line: JournalLine, fresh: bool) -> str:
    told = _with_rolls(line.text, line.rolls) if line.rolls else escape(line.text)
    return f'<li class="line {line.weight}{" fresh" * fresh}" data-line="{line.number}">\n{told}</li>\n'


@lru_cache(maxsize=1024)
def _with_rolls(text: str, rolls: tuple[RollNote, ...]) -> str:
    dice = list(map(_dice, rolls))
    few = sum(len(roll.faces) for roll in rolls) <= _MOST_DICE
    rolled = "".join(dice) if few else f'<span class="more">{counted(len(rolls), "roll")}</span>'
    summary = f'<summary><span>{escape(text)}</span> <span class="rolled">{rolled}</span></summary>'
    return f"<details>{summary}\n{''.join(map(_roll, rolls, dice))}</details>\n"


def _dice(roll: RollNote) -> str:
    return f'<span class="dice">{"".join(map(die, roll.faces, roll.lit or repeat(False)))}</span>'


def _roll(roll: RollNote, dice: str) -> str:
    test, row = ", ".join([roll.test, *roll.modifiers]), f" {escape(roll.row)}." if roll.row else ""
    source = f"{escape(roll.provenance.cite(roll.page))}{'; your dice' * roll.typed}"
    return (
        f'<p class="roll"><b>{escape(roll.title)}</b> {dice} {escape(test)}: <b>{escape(roll.reading)}</b>.{row} '
        f"<cite>{source}</cite></p>\n"
    )
