"""Search the builder for bargains: build many designs, and rank them by a formula before any game is played.

The formula knows only guns, armor, skill and speed. So squads and variants with other tricks are always played.
"""

from itertools import product
from statistics import fmean

from sixfold.engine.rules.designs import Review
from sixfold.games.gear.battle.bot.estimates import as_attacker, as_target, estimate, repeated, stride
from sixfold.games.gear.catalogue.weapons import Family
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.unit import fresh_unit
from sixfold.games.gear.forces.checks import review_unit

CREWS = ("Rookie", "Qualified", "Veteran")
_RIVALS = ("Jager", "Jager", "Black Mamba", {"chassis": "Jager", "upgrade": "MRP/9"})
_GAPS = (3, 6, 9, 13)  # hexes between two units, before one moves and fires
_FAIR_PRICE, _STEEPNESS = 476, 0.72  # fitted to the prices at which some forty lists broke even in play
_UNCOUNTED = 6  # the fewest rounds that never run out
_SINGLES = 3  # grenades or panzerfausts
_PERKS = (
    {"perk": "Advanced Controls"},
    {"perk": "Automation", "rating": 3},
    {"perk": "Acrobatic Handling", "rating": 2},
    {"perk": "Reinforced Armor", "rating": 4, "facing": "front"},
    {"perk": "Shield", "rating": 8, "facing": "front"},
    {"perk": "Sniper Systems"},
    {"perk": "Weak Facing", "facing": "rear"},
)


class Search:
    def __init__(self, lists):
        self.lists, self.book = lists, lists.book
        self.rivals = [self._unit(rival) for rival in _RIVALS]

    def stock(self):
        return [{"chassis": name, "crew": crew} for name in (*self.book.chassis, *self.book.variants) for crew in CREWS]

    def customs(self):
        """Every chassis with every single weapon. Then the best of those, and two stock Gears, with each refit."""
        armed = [
            {"chassis": name, "weapons": [_least_load(weapon)]}
            for name, weapon in product(self.book.chassis, self.book.weapons.values())
        ]
        starts = [*self.best(armed, len(self.book.chassis)), {"chassis": "Hunter"}, {"chassis": "Jaguar"}]
        return starts + [start | change for start in starts for change in self._changes(start["chassis"])]

    def _changes(self, name):
        chassis = self.book.chassis[name]
        steps = ("armor", 4), ("armor", 1), ("armor", -5), ("maneuver", 1), ("maneuver", -1), ("fire_control", 1)
        yield from ({"refit": {figure: getattr(chassis, figure) + step}} for figure, step in steps)
        for mode, speed in chassis.speeds.items():
            yield {"refit": {mode.value: {"combat": speed.combat + 2, "top": speed.top + 2}}}
        yield from ({"perks": [perk]} for perk in _PERKS)
        yield {"crew": "Rookie"}

    def best(self, units, most):
        """The legal designs with the most merit, no two on one chassis or of equal merit."""
        chosen, merits = {}, set()
        for merit, unit in sorted(((self.merit(unit), unit) for unit in units), key=lambda pair: -pair[0]):
            if merit not in merits and unit["chassis"] not in chosen:
                chosen[unit["chassis"]] = unit
            merits.add(merit)
        return list(chosen.values())[:most]

    def merit(self, entry):
        """A guess at a unit's fair price, over its real one. An illegal design has none."""
        review_unit(review := Review(), self.lists.profile(entry), self.book)
        if review.breaches:
            return 0
        unit = self._unit(entry)
        dealt = fmean(_firepower(unit, rival) for rival in self.rivals)
        taken = fmean(_firepower(rival, unit) for rival in self.rivals)
        return _FAIR_PRICE * (dealt / max(taken, 0.01)) ** _STEEPNESS / unit.profile.tv

    def _unit(self, entry):
        return fresh_unit(self.lists.profile(entry), "", "", "", self.book)


def _least_load(weapon):
    fixed = weapon.family is Family.ROCKETS or not weapon.rounds
    ammo = _SINGLES if weapon.bought_singly else weapon.rounds if fixed else max(_UNCOUNTED, weapon.rof)
    return {"code": weapon.code, "ammo": ammo}


def _firepower(attacker, target):
    odds, move, dodge = estimate(as_attacker(attacker), as_target(target)), stride(attacker), stride(target) * 5 // 6
    ways = (SpeedBand.HALF, move // 2), (SpeedBand.COMBAT, move), (SpeedBand.TOP, 2 * move - 2)

    def best(gap):
        places = ((max(gap - hexes, 0), band) for band, hexes in ways)
        return max(odds[distance, int(distance > 3), False, band, dodge, False] for distance, band in places)

    return fmean(repeated(best(gap), attacker.full_actions) for gap in _GAPS)
