"""Sea battles with objectives are fair, and a bot that ignores the objectives loses them."""

from benchmarks.balance.harness import Match, Verdict, at_least, either_side, scenario, tally
from sixfold.engine.rules.bots import VETERAN
from sixfold.files.documents import stock_scenario
from sixfold.games.fleet.bot.regular import FleetBot

FAIR = 0.35, 0.65
FLEET = {"ships": ["Heavy Cruiser", "Light Cruiser", "Destroyer", "Destroyer", "Frigate", "Transport"]}
DECIDED = ("convoy", "submarine-hunt", "landing")  # by an objective alone
FIGHT = 30  # points for sinking the whole enemy fleet
STOCK = ("action", "convoy", "submarine-hunt", "carrier-strike", "landing")


def mirrored(objectives):
    """Equal fleets. `objectives(edge)` gives those of the side that faces the edge."""
    sides = [
        {
            "name": name,
            "fleet": FLEET,
            "withdraw": home,
            "objectives": [*objectives(far), {"goal": "attrition", "points": FIGHT}],
        }
        for name, home, far in (("blue", "west", "east"), ("orange", "east", "west"))
    ]
    return scenario({"game": "fleet", "kind": "battle", "sides": sides})


BATTLES = {
    "hold": lambda _: [{"goal": "hold", "hexes": ["1202"], "within": 1, "rounds": 2, "points": 60}],
    "scout": lambda _: [{"goal": "scout", "hexes": ["1200", "1115"], "points": 60}],
    "break through": lambda edge: [{"goal": "break through", "edge": edge, "points": 60}],
    "destroy": lambda _: [{"goal": "destroy", "units": ["Transport"], "points": 60}],
}


def measure(workers):
    for name in STOCK:
        counted = tally(workers, Match(((stock_scenario(f"fleet/{name}").scenario, 0),)), 200)
        fair = FAIR[0] <= counted.share.rate <= FAIR[1]
        yield Verdict(f"The first side of fleet/{name}", fair, f"{counted}; target: {FAIR[0]:.0%} to {FAIR[1]:.0%}")
    ignoring, title = FleetBot(heeds_objectives=False), "Regular against a bot that ignores the objectives"
    for name in DECIDED:
        match = Match(either_side(stock_scenario(f"fleet/{name}").scenario), rival=ignoring)
        yield at_least(workers, f"{title}, in fleet/{name}", match, 0.7, most=100)
    # Here the winner of the gunfight takes most, and the other bot follows its enemy to every place.
    for name, objectives in BATTLES.items():
        match = Match(either_side(mirrored(objectives)), rival=ignoring)
        yield at_least(workers, f"{title}, in a gunfight with points for the goal {name}", match, 0.5, most=100)
    match = Match(either_side(*(mirrored(objectives) for objectives in BATTLES.values())), VETERAN)
    yield at_least(workers, "Veteran against regular, in gunfights with points for each goal", match, 0.7)
