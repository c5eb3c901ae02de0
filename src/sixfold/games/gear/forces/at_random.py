"""A random legal force that spends nearly all of a budget (house)."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import structs

from sixfold.dice.stream import Stream
from sixfold.games.gear.catalogue.units import Faction, GroupType, Role, StrikeType
from sixfold.games.gear.forces.checks import MOST_IN_GROUP, group_faults
from sixfold.games.gear.forces.design import MOST_BUDGET, MOST_GROUPS, QUALIFIED, ForceDesign, GroupDesign, UnitDesign
from sixfold.games.gear.forces.former_prices import former_book
from sixfold.games.gear.forces.units import build_unit, offers
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.errors import InputError

_DRAWS = 12  # tries at a group that the rest of the budget can pay for
_STRIKE_SHARE = 10  # no more than one part in this many of the budget goes on strikes
_MOST_STRIKES = 6
_INFANTRY_ODDS = 4
Units = tuple[UnitDesign, ...]


def random_force(
    rng: Stream,
    budget: int,
    rulebook: Rulebook,
    faction: Faction | None = None,
    *,
    infantry: bool = True,
    strikes: bool = True,
) -> ForceDesign:
    """Raises `InputError` if the budget buys no legal group."""
    if budget > MOST_BUDGET:
        raise InputError(f"a force costs at most {MOST_BUDGET:,} TV", ("budget",))
    drawn = rng.choice(list(Faction))
    for prices in (rulebook, former_book(rulebook)):  # the smallest budgets buy a group only at the former prices
        recruiter = _Recruiter(rng, budget, prices, faction or drawn, infantry)
        recruiter.raise_groups()
        if recruiter.groups:
            break
    else:
        raise InputError(f"{budget:,} TV is too little for any legal combat group", ("budget",))
    recruiter.spend_the_rest(budget // _STRIKE_SHARE if strikes else 0)
    return ForceDesign(
        faction=recruiter.faction,
        budget=budget,
        current_prices=prices is rulebook,
        strikes=tuple(recruiter.strikes),
        groups=tuple(recruiter.groups),
    )


class _Recruiter:
    def __init__(self, rng: Stream, budget: int, rulebook: Rulebook, faction: Faction, infantry: bool) -> None:
        self.rng, self.left, self.rulebook, self.faction = rng, budget, rulebook, faction
        self.groups: list[GroupDesign] = []
        self.strikes: list[StrikeType] = []
        self.price = cache(lambda unit: build_unit(unit, rulebook).tv)
        self.crews = sorted(rulebook.crews, key=lambda name: rulebook.crews[name].tv_factor)
        self.on_offer = {
            role: [
                name for name, chassis in rulebook.chassis.items() if (chassis.faction, chassis.role) == (faction, role)
            ]
            for role in Role
        }
        self.on_offer[Role.INFANTRY] = list(rulebook.infantry) if infantry else []

    def raise_groups(self) -> None:
        """Buy combat groups. The first is of Gears if the budget allows, even if only with Rookie crews."""
        cheapest = self.crews[0]
        for crew, on_foot in ((QUALIFIED, False), (cheapest, False), (QUALIFIED, True), (cheapest, True)):
            if self._raise_group(crew, on_foot):
                break
        while self.groups and len(self.groups) < MOST_GROUPS:
            on_foot = self.rng.below(_INFANTRY_ODDS) == 0
            if not ((on_foot and self._raise_group(QUALIFIED, True)) or self._raise_group(QUALIFIED, False)):
                break

    def spend_the_rest(self, on_strikes: int) -> None:
        self._improve(self._reinforced)
        self._improve(self._bettered)
        while len(self.groups) < MOST_GROUPS and self._raise_group(QUALIFIED, True):
            self._improve(self._reinforced)
        for strike in [StrikeType.AIR] + [StrikeType.ARTILLERY] * (_MOST_STRIKES - 1):
            if (tv := self.rulebook.strikes[strike].tv) <= min(self.left, on_strikes):
                self.strikes.append(strike)
                self.left, on_strikes = self.left - tv, on_strikes - tv

    def _raise_group(self, crew: str, on_foot: bool) -> bool:
        kinds = [GroupType.CORE] if len(self.groups) % 2 else list(GroupType)
        patterns = [
            (kind, composition)
            for kind in kinds
            for composition in self.rulebook.groups[kind].compositions
            if (Role.INFANTRY in composition) == on_foot
            and all(self.on_offer[role] for role, quota in composition.items() if quota.least)
        ]
        for draw in range(_DRAWS + len(patterns) if patterns else 0):
            thrifty = draw >= _DRAWS  # last of all, the cheapest group of each pattern
            kind, composition = patterns[draw - _DRAWS] if thrifty else self.rng.choice(patterns)
            roles = [role for role, quota in composition.items() for _ in range(quota.least)]
            units = tuple(self._recruit(role, crew, thrifty) for role in roles)
            if units and self._allowed(kind, (), units):
                self.left -= self._cost(units)
                self.groups.append(GroupDesign(type=kind, units=units))
                for _ in range(self.rng.below(4)):
                    self._change(len(self.groups) - 1, self._reinforced(self.groups[-1].units))
                return True
        return False

    def _recruit(self, role: Role, crew: str, thrifty: bool) -> UnitDesign:
        units = [UnitDesign(chassis=name, crew=crew) for name in self.on_offer[role]]
        return min(units, key=self.price) if thrifty else self.rng.choice(units)

    def _improve(self, changes: Callable[[Units], list[Units]]) -> None:
        """Go round the groups, a change to each, until no more can be paid for."""
        waiting = self.rng.shuffled(range(len(self.groups)))
        while waiting:
            waiting = [index for index in waiting if self._change(index, changes(self.groups[index].units))]

    def _change(self, index: int, choices: Sequence[Units]) -> bool:
        group = self.groups[index]
        for units in self.rng.shuffled(choices):
            if self._allowed(group.type, group.units, units):
                self.left -= self._cost(units) - self._cost(group.units)
                self.groups[index] = structs.replace(group, units=units)
                return True
        return False

    def _reinforced(self, units: Units) -> list[Units]:
        names = [name for offered in self.on_offer.values() for name in offered] if len(units) < MOST_IN_GROUP else []
        return [(*units, UnitDesign(chassis=name, crew=units[-1].crew)) for name in names]

    def _bettered(self, units: Units) -> list[Units]:
        return [
            (*units[:index], better, *units[index + 1 :])
            for index, unit in enumerate(units)
            for better in self._betters(unit)
        ]

    def _betters(self, unit: UnitDesign) -> Iterator[UnitDesign]:
        if (level := self.crews.index(unit.crew) + 1) < len(self.crews):
            yield structs.replace(unit, crew=self.crews[level])
        if not unit.upgrade and (chassis := self.rulebook.chassis.get(unit.chassis)):
            upgrades = self.rulebook.upgrades.items()
            yield from (structs.replace(unit, upgrade=name) for name, upgrade in upgrades if offers(upgrade, chassis))

    def _allowed(self, kind: GroupType, before: Units, after: Units) -> bool:
        return self._cost(after) - self._cost(before) <= self.left and not group_faults(kind, after, self.rulebook)

    def _cost(self, units: Units) -> int:
        return sum(map(self.price, units))
