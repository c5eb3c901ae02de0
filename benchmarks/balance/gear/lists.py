"""One-type lists, and the mixed force that each must face. A unit is given as its entry in a force's file."""

from itertools import combinations

from benchmarks.balance.harness import Match, at_most, scenario, swapped
from sixfold.engine.rules.bots import REGULAR, VETERAN
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.inputs.convert import convert

MOST_WINS = 0.75
MOST_GAMES = 60
BUDGET = 3200
MAPS = ("oasis", "timberline", "old-quarter")
_ALWAYS = ("Jager Command", "Black Mamba", *({"chassis": "Jager", "upgrade": gun} for gun in ("MAC", "MRP/9")))
_TO_MAKE_UP = ("Jager", "Jager", "Jager", "Iguana", "Warrior", "Ferret")


class Lists:
    """The lists that can be bought under some house rules."""

    def __init__(self, rules=None):
        self.rules, self.book = rules or {}, read_rulebook(rules)

    def profile(self, unit):
        return build_unit(convert(unit, UnitDesign), self.book)

    def mixed_force(self, tv):
        """Four different Gears, and whichever others bring the cost nearest to `tv`."""
        prices = {unit: self.profile(unit).tv for unit in _TO_MAKE_UP}
        short = tv - sum(self.profile(unit).tv for unit in _ALWAYS)
        extras = (each for count in range(len(_TO_MAKE_UP) + 1) for each in combinations(_TO_MAKE_UP, count))
        return [*_ALWAYS, *min(extras, key=lambda units: abs(sum(map(prices.get, units)) - short))]

    def against_mixed(self, unit, bot):
        """As many of one unit as come nearest to the budget, against a mixed force of the same cost."""
        tv = self.profile(unit).tv
        count = max(round(BUDGET / tv), 1)

        def on(map):
            battle = {"game": "gear", "kind": "battle", "map": map, "rules": self.rules}
            return lambda *forces: scenario(battle | {"sides": [{"force": _force(units)} for units in forces]})

        seatings = (swapped(on(map), [unit] * count, self.mixed_force(count * tv)) for map in MAPS)
        return Match(sum(seatings, ()), bot, bot)

    def judge(self, workers, unit, note=""):
        name = f"{describe(unit)}, {self.profile(unit).tv} TV{note}"
        for bot in (REGULAR, VETERAN):
            yield at_most(workers, f"{name}, under {bot}", self.against_mixed(unit, bot), MOST_WINS, MOST_GAMES)


def describe(unit):
    parts = [load["code"] for load in unit.get("weapons", ())] + [perk["perk"] for perk in unit.get("perks", ())]
    parts += [f"{figure} {value}" for figure, value in unit.get("refit", {}).items()]
    return f"{unit.get('crew', '')} {unit['chassis']}".strip() + (f" with {', '.join(parts)}" if parts else "")


def _force(units):
    """In groups of up to five. The group rules are set aside, so that any chassis can be massed."""
    groups = min(max(2, -(-len(units) // 5)), len(units))
    return {"agreed": True, "groups": [{"units": units[start::groups]} for start in range(groups)]}
