"""How careers go under the regular bot: `python -m benchmarks.careers [CAREERS] [FACTION] [OPTION=VALUE...]`."""

import statistics
import sys
from collections import Counter

from msgspec.structs import replace

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import stock_scenario
from sixfold.games.marine.career.campaign import MissionEnded
from sixfold.games.marine.career.promotion import ATTRIBUTE_DICE
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Rank
from sixfold.games.marine.tables.career import Empire
from sixfold.inputs.convert import convert
from sixfold.lab.simulation import game_seed

BOARDS = 9  # from Corporal to General


class Clerk(Silent):
    """Counts missions as they end."""

    fought, won = Counter(), Counter()

    def tell(self, event, to=None):
        if type(event) is MissionEnded:
            self.fought[event.kind.label] += 1
            self.won[event.kind.label] += event.won


def careers(count, faction, options):
    game, scenario = stock_scenario("marine/career")
    scenario = replace(scenario, faction=faction, options=options)
    players = seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), game.bot))
    for index in range(count):
        stack = Stack([game.opening(scenario)()])
        stack.play_out(Clerk(game, stack, game_seed(1, index), players))
        yield stack.scenes[0].service


def board_dice(service):
    """The dice that a Star's Attributes give it at the Review Board. Fewer than two can never pass."""
    return max(2 + sum(ATTRIBUTE_DICE.get(attribute, 0) for attribute in service.star.figure.attributes), 1)


def passes_boards(dice, boards=BOARDS):
    """The chance for a Rep 5 Star with all the time in the world. One pass costs a die for good; none ends it."""
    if dice < 2 or not boards:
        return float(not boards)
    none, one = (1 / 6) ** dice, dice * (5 / 6) * (1 / 6) ** (dice - 1)
    return (1 - none - one) * passes_boards(dice, boards - 1) + one * passes_boards(dice - 1, boards)


def shares(counts, order):
    return ", ".join(f"{key.label} {counts[key] / counts.total():.0%}" for key in order if counts[key])


def quartiles(values):
    return " / ".join(f"{value:g}" for value in statistics.quantiles(values, n=4))


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    options = convert(dict(word.split("=") for word in sys.argv[3:]), Options)
    for faction in [Empire.named(sys.argv[2])] if len(sys.argv) > 2 else Empire:
        Clerk.fought, Clerk.won = Counter(), Counter()
        services = list(careers(count, faction, options))
        endings, months = Counter(service.ending for service in services), [service.served for service in services]
        print(f"{faction.label}, {count:,} careers")
        print("  Endings:", shares(endings, dict(endings.most_common())))
        print("  Months served, quartiles:", quartiles(months), f"; longest {max(months)}")
        print(f"  Over within a year: {sum(month < 12 for month in months) / count:.0%}")
        print("  Missions, quartiles:", quartiles([service.star.missions for service in services]))
        print("  Fame, quartiles:", quartiles([service.fame for service in services]))
        print("  Last rank:", shares(Counter(service.rank for service in services), Rank))
        generals = Counter(board_dice(service) for service in services if service.rank is Rank.GENERAL)
        for dice, stars in sorted(Counter(map(board_dice, services)).items()):
            by_table = f"the table alone gives {passes_boards(dice):.0%}"
            print(f"  With {dice}d6 at the Review Board: {generals[dice]} Generals of {stars} Stars; {by_table}")
        print(
            "  Missions won:", ", ".join(f"{kind} {Clerk.won[kind] / n:.0%}" for kind, n in Clerk.fought.most_common())
        )
