"""Heavy Gear: the charge is one tactic among several, and not the whole game."""

from benchmarks.balance.gear.exploits import Charger
from benchmarks.balance.harness import Match, Verdict, at_least, either_side, play, spell
from sixfold.engine.referees.silent import Silent
from sixfold.engine.rules.bots import REGULAR, VETERAN
from sixfold.files.documents import stock_scenario
from sixfold.games.gear.combat.events import Attacked
from sixfold.games.gear.combat.guns import KICK, PUNCH
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.lab.results import Share

GAMES = 20
PHYSICAL = (
    PUNCH,
    KICK,
    "ram",
    "impact",
    *(code for code, weapon in read_rulebook().weapons.items() if weapon.physical),
)


class Coroner(Silent):
    """Notes, for each loss, whether the latest attack was a physical one."""

    physical, causes = False, ()

    def tell(self, event, to=None):
        if isinstance(event, Attacked):
            self.physical = event.means.split()[-1] in PHYSICAL

    def count_loss(self, side, unit=None):
        self.causes += (self.physical,)


def _causes(task):
    return play(*task, referee=Coroner)[1].causes


def measure(workers):
    patrol = either_side(stock_scenario("gear/patrol").scenario)
    yield at_least(workers, "regular against the charging bot", Match(patrol, REGULAR, Charger()), 0.6)
    games = ((Match(patrol, VETERAN, VETERAN), number) for number in range(GAMES))
    causes = [cause for game in workers.map(_causes, games) for cause in game]
    share = Share(sum(causes), len(causes))
    detail = f"{share.won} of {share.of} in {GAMES} patrols, {spell(share)}; target: under a third"
    yield Verdict("Kills by physical attacks, between veterans", share.rate < 1 / 3, detail)
