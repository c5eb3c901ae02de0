"""What each mount may be fired at (sections IV and VIII)."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.attack_rolls import DROP_RANGE, AttackNumbers, attack_on
from sixfold.games.fleet.battle.state import Battle, FireOrder
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.sea import IN_ARC, RANGE, disc, label
from sixfold.games.fleet.units import NOWHERE, Gun, Mount, Unit

MOST_TORPEDO_TARGETS = 2


class FiringOption(Struct, frozen=True):
    """Mounts that can fire together at a `target`, or drop torpedoes in the hex `drop`.

    `distance` is the range to the target, or how far the drop is from a sonar contact.
    """

    mounts: tuple[int, ...]
    distance: int
    target: Unit | None = None
    drop: Cell = NOWHERE

    @property
    def key(self) -> str:
        return self.target.id.lower() if self.target else label(self.drop)

    def order(self, unit: Unit) -> FireOrder:
        return FireOrder(unit.id, self.mounts, self.target.id if self.target else "", self.drop)


def bears(unit: Unit, mount: Mount, cell: Cell) -> bool:
    offset = cell - unit.at
    return RANGE[offset] <= mount.gun.range and IN_ARC[mount.arc][unit.facing][offset]


def ready_mounts(unit: Unit, orders: Sequence[FireOrder]) -> list[int]:
    """The mounts that can still fire this turn, given the unit's orders so far. Under water only tubes can."""
    declared = [number for order in orders for number in order.mounts]
    stock = unit.torpedoes - sum(unit.mounts[number].tube for number in declared) if unit.torpedoes else 0
    ready = []
    for number, mount in enumerate(unit.mounts):
        if mount.wrecked or mount.spent or mount.busy or number in declared:
            continue
        if stock > 0 if mount.tube else not unit.submerged:
            stock -= mount.tube
            ready.append(number)
    return ready


def under_control(rules: Rulebook, battle: Battle, unit: Unit, target: Unit) -> bool:
    """N'Kakk robots attack only near a controller, but ships need none and aircraft need none against ships."""
    if unit.controller or not rules.races[battle.force(unit.side).race].robots or (unit.flies and target.is_ship):
        return True
    controllers = (other for other in battle.of(unit.side) if other.controller and other.exposed)
    return any(RANGE[target.at - other.at] <= rules.combat.control_range for other in controllers)


def can_attack(rules: Rulebook, unit: Unit, mount: Mount, target: Unit) -> bool:
    """A weapon that could not hurt its target on any roll is not offered."""
    if target.element not in mount.gun.targets or not bears(unit, mount, target.at):
        return False
    return attack_on(rules, mount.gun, target, RANGE[target.at - unit.at]).possible


def aims(rules: Rulebook, battle: Battle, unit: Unit, only: int | None = None) -> list[FiringOption]:
    """Every target of a unit that is free to fire, with all the mounts that could fire at it, or `only` one."""
    orders = [order for order in battle.orders if order.unit == unit.id]
    ready = [number for number in ready_mounts(unit, orders) if only in (None, number)]
    if unit.aboard or unit.shaken or not ready:
        return []
    mounts = unit.mounts
    guns = [number for number in ready if not mounts[number].gun.torpedo]
    torpedoed = {(o.target, o.drop) for o in orders if any(mounts[number].gun.torpedo for number in o.mounts)}
    free = len(torpedoed) < MOST_TORPEDO_TARGETS
    farthest = max(mounts[number].gun.range for number in ready)
    found = []
    for target in battle.targets_within(unit, farthest):
        if under_control(rules, battle, unit, target):
            allowed = ready if free or (target.id, NOWHERE) in torpedoed else guns
            if able := tuple([number for number in allowed if can_attack(rules, unit, mounts[number], target)]):
                found.append(FiringOption(able, RANGE[target.at - unit.at], target))
    if len(guns) < len(ready) and battle.hidden_enemies(unit.side):
        torpedoes = [number for number in ready if number not in guns]
        found += [aim for aim in _drops(battle, unit, torpedoes) if free or ("", aim.drop) in torpedoed]
    return found


def _drops(battle: Battle, unit: Unit, torpedoes: Sequence[int]) -> Iterator[FiringOption]:
    """From in or next to a contact's hex, a torpedo goes into the attacker's own hex or the next (section IV-b)."""
    contacts = [cell for cell in battle.contacts(unit.side) if RANGE[cell - unit.at] <= 1]
    for cell in (unit.at + offset for offset in disc(DROP_RANGE) if contacts):
        able = tuple(number for number in torpedoes if bears(unit, unit.mounts[number], cell))
        if able and cell in battle.sea.open_water:
            yield FiringOption(able, min(RANGE[contact - cell] for contact in contacts), drop=cell)


def drop_attack(rules: Rulebook, gun: Gun, submarine: Unit, missed_by: int) -> AttackNumbers | None:
    """One hex off, a torpedo loses its bonus. Any farther, it cannot hit."""
    if missed_by > 1 or TargetType.SUBMARINES not in gun.targets:
        return None
    return attack_on(rules, gun, submarine, DROP_RANGE, bonus=not missed_by)


def batteries(unit: Unit, mounts: Iterable[int]) -> dict[Gun, int]:
    """How many of the mounts hold each kind of weapon."""
    counts: dict[Gun, int] = {}
    for number in mounts:
        gun = unit.mounts[number].gun
        counts[gun] = counts.get(gun, 0) + 1
    return counts
