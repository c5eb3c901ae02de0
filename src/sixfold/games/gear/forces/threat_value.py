"""A vehicle's Threat Value: the sheet's sum of chassis and weapons (p. 7), and house prices for all other changes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.games.gear.catalogue.perks import Facing, Fitted, Perk
from sixfold.games.gear.catalogue.prices import Cost, RefitRule
from sixfold.games.gear.catalogue.units import REFIT_FIGURES, Chassis, Crew, Speed
from sixfold.games.gear.catalogue.weapons import Arc, Family, Mount
from sixfold.games.gear.forces.balanced_loads import Armament, best_firepower, correction
from sixfold.games.gear.forces.names import mounts_of, pintle_mounts
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.rulebook import Rulebook


class Charge(NamedTuple):
    """A line of the bill, before the division by 3. A refund is negative."""

    item: str
    amount: Fraction


class _Change(NamedTuple):
    item: str
    cost: Cost
    steps: int = 1  # a refund if negative
    share: Fraction = Fraction(1)  # of the cost, for each step


def mount_tv(mount: Mount, size: int) -> Fraction:
    weapon = mount.weapon
    if weapon.family is Family.REINFORCEMENT:
        return Fraction(weapon.tv or size)
    if weapon.bought_singly:
        return Fraction(weapon.tv * mount.ammo)
    return weapon.tv + mount.ammo * Fraction(str(weapon.ammo_tv))


def load_tv(mounts: Iterable[Mount], size: int) -> Fraction:
    return sum((mount_tv(mount, size) for mount in mounts), Fraction())


def subtotal(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Fraction:
    changes = sum(charge.amount for charge in refit_charges(unit, chassis, rulebook))
    return chassis.subtotal + load_tv(unit.mounts, unit.size) + changes


def crewed(tv: int, crew: Crew) -> int:
    return int(tv * Fraction(str(crew.tv_factor)))


def refit_charges(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> list[Charge]:
    """The house lines of the bill. Fixed prices come first, then percentages, which compound, then refunds."""
    changes = [*_figures(unit, chassis, rulebook), *_speeds(unit, chassis, rulebook), *_arms(unit, chassis, rulebook)]
    changes += _perks(unit, chassis, rulebook)
    charges = _load(unit, chassis, rulebook)
    if not changes:
        return charges
    guns = load_tv((mount for mount in unit.mounts if not mount.weapon.physical), unit.size)

    def fixed(change: _Change) -> Fraction:
        return (change.cost.tv + guns * change.cost.guns / 100) * change.steps * change.share

    bought = [change for change in changes if change.steps > 0]
    total = chassis.subtotal + load_tv(unit.mounts, unit.size) + sum(map(fixed, bought))
    total += sum(charge.amount for charge in charges)
    for change in bought:
        added = total * ((1 + change.share * change.cost.percent / 100) ** change.steps - 1)
        charges.append(Charge(change.item, fixed(change) + added))
        total += added
    refunds = [
        Charge(change.item, fixed(change) + total * change.steps * change.share * change.cost.percent / 100)
        for change in changes
        if change.steps < 0
    ]
    most = rulebook.refit_terms.most_refund
    if (excess := -sum(refund.amount for refund in refunds) - total * most / 100) > 0:
        refunds.append(Charge(f"Refunds stop at {most}%", excess))
    return charges + refunds


def stock_perks(chassis: Chassis) -> tuple[Fitted, ...]:
    return (*chassis.perks, *arms_of(chassis))


def arms_of(chassis: Chassis) -> tuple[Fitted, ...]:
    return (Fitted(Perk.MANIPULATOR_ARM, chassis.arms),) if chassis.arms else ()


def perks_of(unit: Profile, chassis: Chassis) -> list[Fitted]:
    """Its perks and flaws as a design would list them, which is without the chassis's arms."""
    return list(unit.perks[: len(unit.perks) - len(arms_of(chassis))])


def best_speed(speeds: Iterable[Speed]) -> Speed:
    return max(speeds, key=lambda speed: (speed.combat, speed.top), default=Speed(0, 0))


def _stepped(item: str, rule: RefitRule, steps: int) -> Iterator[_Change]:
    if steps:
        yield _Change(f"{item} {steps:+}", rule.price if steps > 0 else rule.refund, steps)


def _figures(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Iterator[_Change]:
    for field in REFIT_FIGURES:
        rule: RefitRule = getattr(rulebook.refits, field)
        yield from _stepped(rule.name, rule, getattr(unit, field) - getattr(chassis, field))


def _speeds(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Iterator[_Change]:
    """A new mode is priced from the best stock speed. Only a fall in the best speed of all is refunded."""
    refits, stock = rulebook.refits, chassis.speeds
    if unit.speeds == stock:
        return
    best = best_speed(stock.values())
    for mode, speed in unit.speeds.items():
        if mode not in stock:
            yield _Change(f"{mode.label} movement", rulebook.refit_terms.new_mode)
        before = stock.get(mode, best)
        yield from _stepped(f"{mode.label} Combat MP", refits.combat_mp, max(speed.combat - before.combat, 0))
        yield from _stepped(f"{mode.label} Top MP", refits.top_mp, max(speed.top - before.top, 0))
    now = best_speed(unit.speeds.values())
    yield from _stepped("Best Combat MP", refits.combat_mp, min(now.combat - best.combat, 0))
    yield from _stepped("Best Top MP", refits.top_mp, min(now.top - best.top, 0))


def _arms(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Iterator[_Change]:
    """Turrets, unless the chassis comes with one, and the weapons on new Pintle Mounts."""
    turret = rulebook.refit_terms.turret
    if all(load.arc is not Arc.TURRET for load in chassis.weapons):
        for mount in (mount for mount in unit.mounts if mount.arc is Arc.TURRET):
            price = turret.tv + mount_tv(mount, unit.size) * turret.percent // 100
            yield _Change(f"Turret for the {mount.weapon.code}", Cost(price))
    for mount in pintle_mounts((fitted for fitted in unit.perks if fitted not in chassis.perks), rulebook):
        yield _Change(f"{mount.weapon.name} on a pintle", Cost(mount.weapon.tv))


def _load(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> list[Charge]:
    if not rulebook.refit_terms.balanced_loads:
        return []
    loads = unit.mounts, mounts_of(chassis.weapons, rulebook)
    own, stock = (Armament(mounts, load_tv(mounts, unit.size)) for mounts in loads)
    amount = correction(chassis.subtotal, own, stock, rulebook.refit_terms)
    item = f"Least price at Firepower {best_firepower(unit.mounts)}%" if amount > 0 else "Discount on spare weapons"
    return [Charge(item, Fraction(amount))] if amount else []


def _perks(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Iterator[_Change]:
    terms, stock = rulebook.refit_terms, stock_perks(chassis)
    if unit.perks == stock:
        return
    points = _points(unit.perks)
    points.subtract(_points(stock))
    for fitted, gained in points.items():
        entry = rulebook.perks[fitted.perk]
        share = Fraction({Facing.REAR: terms.rear, None: 100, Facing.FRONT: 100}.get(fitted.facing, terms.side), 100)
        if gained < 0:
            share *= Fraction(terms.repair if entry.flaw else terms.resale, 100)
        elif entry.flaw and _avoidable(fitted, unit):
            share = Fraction()
        if gained:
            item = f"{fitted.label} {gained:+}" if entry.asks("rating") else fitted.label + " removed" * (gained < 0)
            yield _Change(item, entry.price, -gained if entry.flaw else gained, share)
    before = replace(unit, perks=stock)
    if (actions := unit.actions - before.actions) > 0:
        yield _Change(f"Actions {actions:+}", terms.action, actions)


def _points(perks: Iterable[Fitted]) -> Counter[Fitted]:
    points: Counter[Fitted] = Counter()
    for fitted in perks:
        points[replace(fitted, rating=0)] += max(fitted.rating, 1)
    return points


def _avoidable(flaw: Fitted, unit: Profile) -> bool:
    """A flaw that the vehicle need never feel refunds nothing."""
    best = best_speed(unit.speeds.values())
    if flaw.mode:
        return any(speed.combat >= best.combat for mode, speed in unit.speeds.items() if mode is not flaw.mode)
    if flaw.perk is Perk.UNSTABLE:
        return all(speed.top <= speed.combat for speed in unit.speeds.values())
    return False
