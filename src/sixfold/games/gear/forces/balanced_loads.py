"""A house correction to the sheet's sum (p. 7).

The sum pays for every weapon alike, but a vehicle fires one at a time, and its whole chassis serves that one. So by
the sum alone one good gun is a bargain, and a rack of them is a waste.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sixfold.games.gear.catalogue.prices import RefitTerms
from sixfold.games.gear.catalogue.weapons import Mount, Weapon

# Fitted to games between bots, and then made steeper, so that an error makes a gun too dear and not a bargain.
_SCALE, _DAMAGE_POWER, _RANGE_POWER = 22.3, 0.6, 0.1
_FOR_ACCURACY = 1.35
_FOR_A_LINK, _MOST_LINKED = 1.15, 4


class Armament(NamedTuple):
    mounts: Sequence[Mount]
    tv: Fraction


def firepower(weapon: Weapon) -> int:
    """A percentage. The MAC has 105, and a physical weapon has none."""
    if weapon.physical:
        return 0
    damage, reach = weapon.dm + weapon.rof, max(weapon.br, 0.5)
    return round(_SCALE * float(damage**_DAMAGE_POWER * reach**_RANGE_POWER * _FOR_ACCURACY**weapon.acc))


def best_firepower(mounts: Sequence[Mount]) -> int:
    linked = Counter(mount.link for mount in mounts if mount.link)
    others = {link: min(count, _MOST_LINKED) - 1 for link, count in linked.items()}
    return max((round(firepower(each.weapon) * _FOR_A_LINK ** others.get(each.link, 0)) for each in mounts), default=0)


def correction(chassis: int, load: Armament, stock: Armament, terms: RefitTerms) -> int:
    """What to add to the sum of a chassis subtotal and a load. It is negative for a discount."""
    power, total = best_firepower(load.mounts), chassis + load.tv
    least = (chassis + terms.least_load) * Fraction(power, 100)
    if stock_power := best_firepower(stock.mounts):  # so that a stock vehicle never pays more than its sum
        least = min(least, (chassis + stock.tv) * Fraction(power, stock_power))
    least = max(least, chassis + min(stock.tv, Fraction(terms.least_load)))
    if total < least:
        return -((total - least) // 1)
    if any(mount.link for mount in load.mounts):
        return 0
    return -(max(total - least - terms.spare_load, Fraction()) * terms.spare_discount // 100)
