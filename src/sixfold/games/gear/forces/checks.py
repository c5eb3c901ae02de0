"""The rules that a custom Gear (p. 7) and an army list (p. 1) must keep."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from sixfold.engine.rules.designs import Review
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.former_prices import price_rise
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import Chassis, GroupType, Quota, Refit, Role, StrikeType, Variant
from sixfold.games.gear.catalogue.weapons import Family, Mount
from sixfold.games.gear.forces.design import ForceDesign, UnitDesign
from sixfold.games.gear.forces.former_prices import fits_budget
from sixfold.games.gear.forces.names import find_body, find_model
from sixfold.games.gear.forces.profile import Force, Post, Profile
from sixfold.games.gear.forces.refit_checks import review_refit
from sixfold.games.gear.rulebook import Rulebook

MOST_IN_GROUP = 6
_STABILIZED = 2  # how many sizes too large a weapon on a Stabilizer Mount may be
Fault = tuple[str, str]  # the rule, and how it is broken


def largest_weapon(size: int, stabilized: bool) -> int:
    return size + _STABILIZED * stabilized


def review_unit(review: Review, unit: Profile, rulebook: Rulebook, *path: str | int) -> None:
    chassis = find_body(unit.chassis, rulebook)
    if not isinstance(chassis, Chassis):
        return
    review_refit(review, unit, chassis, rulebook, *path)
    for index, mount in enumerate(unit.mounts):
        for rule, text in _mount_faults(mount, unit, chassis):
            review.require(False, rule, text, *path, "weapons", index)
    reinforced = sum(mount.weapon.family is Family.REINFORCEMENT for mount in unit.mounts)
    review.require(reinforced <= 1, "Reinforcement", "A chassis is reinforced only once.", *path, "weapons")
    review.remark(not unit.mounts, f"{unit.name} carries no weapons.")


def _mount_faults(mount: Mount, unit: Profile, chassis: Chassis) -> Iterator[Fault]:
    weapon, least = mount.weapon, max(1, mount.weapon.rof)
    if weapon.min_size > largest_weapon(unit.size, unit.has(Perk.STABILIZER_MOUNT)):
        yield "Minimum size", f"The {weapon.code} needs Size {weapon.min_size}, and the {chassis.name} is {unit.size}."
    if not weapon.rounds and mount.ammo:
        yield "Ammunition", f"The {weapon.code} takes none. For two of them, list it twice."
    elif weapon.family is Family.ROCKETS and mount.ammo != weapon.rounds:
        yield "Ammunition", f"The {weapon.code} holds exactly {weapon.rounds} rockets, not {mount.ammo}."
    elif weapon.rounds and mount.ammo < least:
        yield "Ammunition", f"The {weapon.code} needs at least {counted(least, 'round')}."
    if mount.link and not unit.has(Perk.WEAPON_LINK):
        yield "Weapon Link", f"The {weapon.code} cannot be linked without that perk."


def review_force(design: ForceDesign, force: Force, rulebook: Rulebook) -> Review:
    review = Review()
    review.require(force.groups, "Combat groups", "A force needs at least one.", "groups")
    for index, (listed, group) in enumerate(zip(design.groups, force.groups, strict=True)):
        review.require(group.units, "Group size", f"{group.name} has no units.", "groups", index)
        for number, unit in enumerate(group.units):
            if _is_custom(listed.units[number].whole, rulebook):
                review_unit(review, unit, rulebook, "groups", index, "units", number)
        if not design.agreed:
            for rule, text in group_faults(group.type, listed.units, rulebook) if group.units else ():
                review.require(False, rule, f"{group.name} {text}", "groups", index)
            text = f"Every second group must be Core, and group {index + 1} is {group.type.label}."
            review.require(index % 2 == 0 or group.type is GroupType.CORE, "Core groups", text, "groups", index)
    if not design.agreed:
        _review_faction(review, force, rulebook)
    for post in Post:
        holders = [unit.name for unit in force.units() if unit.post is post]
        review.require(
            len(holders) <= 1, "Command", f"Only one unit can be {post.label}: {', '.join(holders)}.", "groups"
        )
    uplink = any(unit.has(Perk.SATELLITE_UPLINK) for unit in force.units())
    text = "An orbital strike needs a unit with a Satellite Uplink."
    review.require(uplink or StrikeType.ORBITAL not in force.strikes, "Strikes", text, "strikes")
    if design.budget and (excess := force.tv - design.budget) > 0:
        fitted = fits_budget(design, force, design.budget, rulebook)
        review.require(fitted, "Budget", f"The force costs {force.tv:,} TV, which is {excess:,} too much.", "budget")
        review.remark(fitted, price_rise("The force", f"{excess:,} TV"))
    review.remark(design.agreed, "The group rules are set aside by agreement.")
    return review


def _is_custom(design: UnitDesign, rulebook: Rulebook) -> bool:
    changed = design.weapons is not None or design.perks is not None or design.refit != Refit()
    return changed or isinstance(find_model(design.chassis, rulebook), Variant)


def _review_faction(review: Review, force: Force, rulebook: Rulebook) -> None:
    for name in dict.fromkeys(unit.chassis for unit in force.units()):
        if isinstance(chassis := find_body(name, rulebook), Chassis):
            text = f"The {name} belongs to {chassis.faction.label}, and this force is {force.faction.label}."
            review.require(chassis.faction is force.faction, "One side's chassis", text, "faction")


def group_faults(kind: GroupType, units: Sequence[UnitDesign], rulebook: Rulebook) -> list[Fault]:
    """The rules that a combat group breaks. Each text is written to follow the group's name."""
    rule, bodies = rulebook.groups[kind], [find_body(unit.whole.chassis, rulebook) for unit in units]
    roles = Counter(body.role if isinstance(body, Chassis) else Role.INFANTRY for body in bodies)
    nearest = min(rule.compositions, key=lambda composition: _distance_from(composition, roles))
    faults = [(f"{kind.label} group", text) for text in _quota_faults(nearest, roles)]
    if len(units) > MOST_IN_GROUP:
        faults.append(("Group size", f"has {len(units)} units, and {MOST_IN_GROUP} is the most."))
    if (upgrades := sum(bool(unit.upgrade) for unit in units)) > rule.upgrades:
        faults.append(("Upgrades", f"has {counted(upgrades, 'upgrade')}, and may have {rule.upgrades or 'none'}."))
    barred = dict.fromkeys(body.name for body in bodies if isinstance(body, Chassis) and kind in body.barred_from)
    return faults + [(f"{kind.label} group", f"may not hold a {name}.") for name in barred]


def _distance_from(composition: Mapping[Role, Quota], roles: Counter[Role]) -> tuple[int, int]:
    return sum(count for role, count in roles.items() if role not in composition), len(
        _quota_faults(composition, roles)
    )


def _quota_faults(composition: Mapping[Role, Quota], roles: Counter[Role]) -> list[str]:
    texts = []
    for role in Role:
        quota, held = composition.get(role, Quota(0, 0)), counted(roles[role], f"{role.label} unit")
        if roles[role] < quota.least:
            texts.append(f"has {held}, and needs at least {quota.least}.")
        elif roles[role] > quota.most:
            texts.append(f"has {held}, and may have {quota.most or 'none'}.")
    return texts


def spell_composition(kind: GroupType, rulebook: Rulebook) -> str:
    return "; or ".join(
        ", ".join(f"{quota.least}-{quota.most} {role.label}" for role, quota in composition.items())
        for composition in rulebook.groups[kind].compositions
    )
