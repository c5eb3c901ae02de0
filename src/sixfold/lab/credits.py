"""Who put whom out of the fight, and with what. As in a debrief, a loss goes to the last hit that did harm."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from sixfold.engine.referees.silent import Silent
from sixfold.engine.rules.bots import Bot
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import Game, Seat
from sixfold.engine.rules.referee import Combatant
from sixfold.engine.rules.scenes import Stack

CREDITED_GAMES = 1000  # the first of a run: enough for an average, and a long run is not slowed
OTHER_CAUSE = "Other causes"


class Credit(NamedTuple):
    """How often a side's unit made a kill with a weapon, or was lost to one."""

    side: str
    unit: str
    weapon: str
    times: int


class Credits(Struct, frozen=True):
    """Totals over `games` finished games. A loss that no enemy caused is nobody's kill."""

    games: int = 0
    kills: list[Credit] = []
    losses: list[Credit] = []

    def __add__(self, later: "Credits") -> "Credits":
        return total([self, later]) if later.games else self


class Crediting(Silent):
    """A silent referee that also notes the cause of each loss."""

    crediting = True

    def __init__(self, game: Game[Any, Any], stack: Stack, seed: int, players: Mapping[str, tuple[Seat, Bot]]) -> None:
        super().__init__(game, stack, seed, players)
        self.kills: list[Credit] = []
        self.fallen: list[Credit] = []
        self._last_hit: dict[str, Credit] = {}

    def chapter(self, template: str, *values: object, weight: Weight = Weight.CHAPTER) -> None:
        self._last_hit.clear()  # an old wound is not to blame, and a new fight may give an id to someone else

    def count_hit(self, target: Combatant, weapon: str, by: Combatant | None = None) -> None:
        self._last_hit[target.id] = Credit(by.side, _name(by), weapon, 1) if by else Credit("", "", weapon, 1)

    def count_loss(self, side: str, unit: Combatant | None = None) -> None:
        super().count_loss(side)
        hit = self._last_hit.pop(unit.id, None) if unit else None
        cause = (hit and hit.weapon) or OTHER_CAUSE
        if hit and hit.side == side:
            cause += " (own side)"
        elif hit and hit.side:
            self.kills.append(hit)
        self.fallen.append(Credit(side, _name(unit) if unit else "Unnamed", cause, 1))


def total(parts: Sequence[Credits]) -> Credits:
    kills = _merged(kill for part in parts for kill in part.kills)
    losses = _merged(loss for part in parts for loss in part.losses)
    return Credits(sum(part.games for part in parts), kills, losses)


def _name(unit: Combatant) -> str:
    return getattr(unit, "credited_as", "") or unit.name


def _merged(credits: Iterable[Credit]) -> list[Credit]:
    """Sorted, so that any split of the same games gives the same list."""
    totals: Counter[tuple[str, str, str]] = Counter()
    for side, unit, weapon, times in credits:
        totals[side, unit, weapon] += times
    return [Credit(*key, times) for key, times in sorted(totals.items())]
