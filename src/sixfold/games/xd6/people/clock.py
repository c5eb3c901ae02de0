"""Game time, counted in six-second rounds."""

from collections.abc import Mapping

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Duration
from sixfold.games.xd6.catalogue.vocabulary import Period

MINUTE, HOUR, DAY, WEEK = 10, 600, 14_400, 100_800
FOREVER = 10**9
NIGHTS_REST = 8 * HOUR
DURATION = Source("Duration")
_ROUNDS = {Period.WEEK: WEEK, Period.DAY: DAY, Period.HOUR: HOUR, Period.MINUTE: MINUTE, Period.ROUND: 1}


def rounds_a(period: Period) -> int:
    return _ROUNDS.get(period, 1)


def spell_time(rounds: int) -> str:
    words = []
    for period, size in _ROUNDS.items():
        whole, rounds = divmod(rounds, size)
        if whole:
            words.append(counted(whole, period.label))
    return " ".join(words) or "no time"


def roll_duration(ref: Referee, span: Duration | None, by: Roller) -> int:
    """The rounds that an effect lasts. One that gives no duration does not end."""
    if span is None:
        return FOREVER
    count = pool(span.count)
    return (ref.roll(count.roll(), DURATION, by) if count.dice else count.plus) * rounds_a(span.unit)


def fixed_rounds(span: Duration) -> int:
    """The rounds of a duration that is not rolled."""
    return round(pool(span.count).mean * rounds_a(span.unit))


def count_down(timers: Mapping[str, int], rounds: int) -> dict[str, int]:
    """The timers that are still running after so many rounds."""
    return {name: left if left == FOREVER else left - rounds for name, left in timers.items() if left > rounds}
