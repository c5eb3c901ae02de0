"""Heavy Gear's battles with objectives are fair, and a bot that ignores the objectives loses them."""

from benchmarks.balance.harness import Match, Verdict, at_least, either_side, tally
from sixfold.files.documents import stock_scenario
from sixfold.games.gear.game import HeavyGear

FAIR = 0.35, 0.65
STOCK = ("hold", "breakthrough", "convoy")


class Heedless:
    """The `regular` bot, shown each battle as a plain fight."""

    def decide(self, view, prompt, rng):
        battle = getattr(getattr(prompt, "active", None) or getattr(prompt, "order", None) or prompt, "battle", None)
        if not battle:
            return HeavyGear.bot.decide(view, prompt, rng)
        mission, battle.mission = battle.mission, battle.mission.ignored()
        try:
            return HeavyGear.bot.decide(view, prompt, rng)
        finally:
            battle.mission = mission


def measure(workers):
    for name in STOCK:
        battle = stock_scenario(f"gear/{name}").scenario
        counted = tally(workers, Match(((battle, 0),)), 200)
        fair = FAIR[0] <= counted.share.rate <= FAIR[1]
        yield Verdict(f"The first side of gear/{name}", fair, f"{counted}; target: {FAIR[0]:.0%} to {FAIR[1]:.0%}")
        title = f"Regular against a bot that ignores the objectives, in gear/{name}"
        yield at_least(workers, title, Match(either_side(battle), rival=Heedless()), 0.7, most=200)
