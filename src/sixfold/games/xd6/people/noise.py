"""A silencer muffles single shots and one burst in a round, but no more."""

from sixfold.games.xd6.catalogue.vocabulary import Situation
from sixfold.games.xd6.people.attack_dice import BURST, BURST_SHOTS
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode, SourcedEffect
from sixfold.games.xd6.people.setting import Setting


def silencers(arm: AttackMode) -> list[str]:
    return [knack.source for knack in arm.knacks if Situation.ONE_BURST in knack.effect.when]


def too_loud_for(shooter: Person, knack: SourcedEffect) -> bool:
    return Situation.ONE_BURST in knack.effect.when and shooter.this_round.count(BURST) > 1


def count_bursts(setting: Setting, shooter: Person, arm: AttackMode, shots: int) -> None:
    """Tally a silenced weapon's bursts. A second takes back the dice that the referee has given for the silencer."""
    if shots >= BURST_SHOTS and (fitted := silencers(arm)):
        shooter.this_round += [BURST] * (shots // BURST_SHOTS)
        for foe in setting.foes(shooter) if shooter.this_round.count(BURST) > 1 else ():
            foe.passing = [each for each in foe.passing if each.knack.source not in fitted]
