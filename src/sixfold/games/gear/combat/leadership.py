"""What concerns a whole side: its leader's rolls (p. 3), and the score."""

from collections.abc import Iterable, Mapping, Sequence

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW
from sixfold.engine.rules.tables import Source
from sixfold.games.gear.combat.command import NO_COMMANDS, Commands, roll_test
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.combat.unit import AWAY, CombatStatus, Unit
from sixfold.games.gear.forces.profile import Post

COMMAND_POINTS = Source("Command points", 3)
INITIATIVE = Source("Initiative", 4)
_DRAWN_WITHIN = 0.05  # of the agreed Threat Value


def leader_of(units: Sequence[Unit]) -> Unit | None:
    return next(
        (unit for post in Post for unit in units if unit.profile.post is post and unit.fighting and unit.crew), None
    )


def roll_leadership(ref: Referee, units: Sequence[Unit], why: Source, commands: Commands = NO_COMMANDS) -> int:
    """With neither Commander nor Second, a side rolls one die."""
    if not (leader := leader_of(units)):
        return Check(1).roll(ref, why, units[0])
    dice, attribute = leader.skill("leadership")
    return roll_test(ref, leader, Check(dice, (("Attribute", attribute),)), why, commands)


def roll_command_points(ref: Referee, units: Sequence[Unit]) -> int:
    return max(roll_leadership(ref, units, COMMAND_POINTS), 1)


def roll_initiative(ref: Referee, sides: Mapping[str, Sequence[Unit]], commands: Commands) -> str:
    """The winner. A tie is rolled again."""
    while True:
        if (winner := contest_initiative(ref, sides, commands)) is not None:
            return winner


def contest_initiative(
    ref: Referee, sides: Mapping[str, Sequence[Unit]], commands: Commands = NO_COMMANDS
) -> str | None:
    """One roll each: the winner, or None for a tie. A fumble loses."""
    totals = {side: roll_leadership(ref, units, INITIATIVE, commands) for side, units in sides.items()}
    return max(totals, key=totals.__getitem__) if len(set(totals.values())) > 1 else None


def losses(units: Iterable[Unit]) -> int:
    """What the enemy scores: the TV of each unit that is out, and half that of each with Heavy damage or withdrawn."""
    return sum(
        unit.profile.tv // 2 * (unit.crippled or unit.fate is CombatStatus.WITHDRAWN)
        if unit.fighting or unit.fate in AWAY
        else unit.profile.tv
        for unit in units
    )


def on_points(scores: Mapping[str, int], agreed_tv: int) -> str:
    """The winning side, or a draw."""
    behind, ahead = sorted(scores, key=scores.__getitem__)
    lead = scores[ahead] - scores[behind]
    return DRAW if not lead or lead < _DRAWN_WITHIN * agreed_tv else ahead
