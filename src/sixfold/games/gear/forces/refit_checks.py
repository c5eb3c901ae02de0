"""The limits on a custom Gear's figures, perks and flaws (house). What a chassis comes with is always legal."""

from collections.abc import Iterator, Sequence

from sixfold.engine.rules.designs import Review
from sixfold.games.gear.catalogue.perks import PLACES, Fitted, Perk, PerkEntry
from sixfold.games.gear.catalogue.prices import RefitRule
from sixfold.games.gear.catalogue.units import REFIT_FIGURES, Chassis
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.threat_value import best_speed, perks_of
from sixfold.games.gear.rulebook import Rulebook


def limits(rule: RefitRule, stock: int) -> tuple[int, int]:
    return stock - rule.fall, max(min(stock + rule.rise, rule.highest), stock)


def review_refit(review: Review, unit: Profile, chassis: Chassis, rulebook: Rulebook, *path: str | int) -> None:
    for field in REFIT_FIGURES:
        rule: RefitRule = getattr(rulebook.refits, field)
        least, most = limits(rule, getattr(chassis, field))
        text = f"A {chassis.name} may have from {least} to {most}, not {getattr(unit, field)}."
        review.require(least <= getattr(unit, field) <= most, rule.name, text, *path, "refit", field)
    if unit.speeds != chassis.speeds:
        for text in _speed_faults(unit, chassis, rulebook):
            review.require(False, "Movement", text, *path, "refit")
    perks = perks_of(unit, chassis)
    for index, fitted in enumerate(perks):
        if perks.count(fitted) > chassis.perks.count(fitted):
            entry = rulebook.perks[fitted.perk]
            faults = [*_detail_faults(fitted, entry), *_clashes(fitted, entry, perks, index, unit, chassis)]
            for text in faults:
                review.require(False, entry.name, text, *path, "perks", index)
            review.remark(not entry.in_battle, f"{entry.name} has no effect in battle.")
    linked = [mount.link for mount in unit.mounts if mount.link]
    idle = unit.has(Perk.WEAPON_LINK) and len(set(linked)) == len(linked)
    review.remark(idle, f"{unit.name} links nothing: give two weapons the same link number.")
    seats, squad = unit.rating(Perk.PASSENGER_SEATING), min(each.troopers for each in rulebook.infantry.values())
    review.remark(0 < seats < squad, f"{unit.name} has too few seats for a whole squad of {squad}.")


def _speed_faults(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Iterator[str]:
    if not any(speed.combat for speed in unit.speeds.values()):
        yield "It needs a Combat speed of 1 or more in some mode."
    for mode, speed in unit.speeds.items():
        stock = chassis.speeds.get(mode) or best_speed(chassis.speeds.values())
        if speed.top < speed.combat:
            yield f"Its {mode.label} Top speed is below its Combat speed."
        refits = rulebook.refits
        for rule, mp, before in ((refits.combat_mp, speed.combat, stock.combat), (refits.top_mp, speed.top, stock.top)):
            least, most = limits(rule, before)
            if not least <= mp <= most:
                yield f"Its {mode.label} {rule.name} may be from {max(least, 0)} to {most}, not {mp}."


def _detail_faults(fitted: Fitted, entry: PerkEntry) -> Iterator[str]:
    for field in ("rating", "weapon", *PLACES):
        value = getattr(fitted, field)
        if value and not entry.asks(field):
            yield f"It takes no {field}."
        elif not value and field in entry.needs:
            yield f"It needs a {field}."
        elif value and field in PLACES and value not in entry.choices(field):
            yield f"Its {field} is one of: {', '.join(term.label.lower() for term in entry.choices(field))}."
    if entry.asks("rating") and fitted.rating > entry.most:
        yield f"Its rating may be at most {entry.most}."


def _clashes(
    fitted: Fitted, entry: PerkEntry, perks: Sequence[Fitted], index: int, unit: Profile, chassis: Chassis
) -> Iterator[str]:
    """A pair that clashes is named once: at the later one, or at the new one if the other is stock."""
    others = [other for at, other in enumerate(perks) if at < index or (other in chassis.perks and other != fitted)]
    twins = [other for other in others if other.perk is fitted.perk]
    if twins and not entry.repeats:
        yield "It can be fitted only once."
    elif any(other.place == fitted.place for other in twins):
        yield f"It is fitted twice to the same {next(filter(entry.asks, PLACES), 'place')}."
    yield from (f"It cannot go with {other.perk.label}." for other in others if other.perk in entry.excludes)
    if fitted.mode and fitted.mode not in unit.speeds:
        yield f"The vehicle has no {fitted.mode.label} movement."
