"""How careers go under the regular bot: `python -m benchmarks.careers [CAREERS] [FACTION] [OPTION=VALUE...]`."""

import statistics
import sys
from collections import Counter

from msgspec.structs import replace

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import stock_scenario
from sixfold.games.marine.career.campaign import MissionEnded
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Attribute, Rank
from sixfold.games.marine.tables.career import Empire
from sixfold.inputs.convert import convert
from sixfold.lab.simulation import game_seed

BOARD_LIKES = {Attribute.BORN_LEADER, Attribute.CHARISMATIC, Attribute.INITIATIVE}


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
        generals = [service.star.figure for service in services if service.rank is Rank.GENERAL]
        gifted = sum(not BOARD_LIKES.isdisjoint(general.attributes) for general in generals)
        print(f"  Generals with an Attribute that the Review Board likes: {gifted} of {len(generals)}")
        print(
            "  Missions won:", ", ".join(f"{kind} {Clerk.won[kind] / n:.0%}" for kind, n in Clerk.fought.most_common())
        )
