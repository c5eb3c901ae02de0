"""What every mission has in common, so that a career can send a squad on any of them."""

from abc import abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Scene
from sixfold.games.marine.figures import Figure, new_figure
from sixfold.games.marine.muster import Army, Draft, enlist, roll_squad
from sixfold.games.marine.options import Conditions, Options
from sixfold.games.marine.rulebook import Rulebook, book
from sixfold.games.marine.terms import Errand, Gravity, MissionKind, Race


class Briefing(Struct, frozen=True):
    """The orders for a mission, and the campaign around it."""

    kind: MissionKind
    errand: Errand | None = None
    own_morale: int = 5
    enemy_morale: int = 5
    enemy_controls: bool = True  # the planet; otherwise the enemy is contesting it (p. 36)
    planet_class: int = 1
    gravity: Gravity = Gravity.NORMAL


class Debrief(Struct, frozen=True):
    """How a mission went for the player's side.

    `figures` are all who were sent. One who is Out of the Fight was recovered only if it is `carried`.
    """

    won: bool
    figures: Sequence[Figure]
    fame: int = 0  # the Star's, from talking to civilians
    enemy_morale_lost: int = 0


class Mission(Scene, kw_only=True, tag="Mission"):
    """`armies` and `drafts` are the attacker's and the defender's aboard ship, and elsewhere the player's first.

    It finishes with the winning side's name.
    """

    span = "mission"

    title: str
    armies: tuple[Army, Army]
    drafts: tuple[Draft, Draft]
    conditions: Conditions

    @abstractmethod
    def debrief(self) -> Debrief:
        """Asked once the scene has finished."""


def roll_ground_squad(ref: Referee, enemy: Army, count: int, options: Options, controls: bool) -> list[Figure]:
    """A squad met on a planet. A `mixed` army first rolls which of its faction's lists it is from (p. 59)."""
    if is_xeno(book(ref), enemy):
        return spawn(ref, enemy, count)
    types = book(ref).squad_types.get(book(ref).faction_of(enemy.troops).empire) if enemy.mixed else None
    if types:
        enemy.troops = ref.consult(types.controlling if controls else types.contesting, enemy)
    return roll_squad(ref, enemy, count, options)


def is_xeno(rulebook: Rulebook, army: Army) -> bool:
    """Bugs are Xenos too (R65)."""
    return bool(army.troops) and rulebook.lists[army.troops].race is Race.XENO


def spawn(ref: Referee, enemy: Army, count: int) -> list[Figure]:
    """A pack of Xenos (p. 54). They all have the first profile on their list, and no ranks (H30)."""
    troops = book(ref).lists[enemy.troops]
    enemy.squads += 1
    pack = []
    for place in range(count):
        xeno = new_figure("", "", enemy.side, troops.rep[0], troops.armor[0], troops.weapon[0], troops.race)
        xeno.troops, xeno.section = enemy.troops, 2 * enemy.squads - 1 + place % 2
        pack.append(xeno)
    enlist(ref, enemy, pack)
    return pack
