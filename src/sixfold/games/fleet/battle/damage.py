"""What damage does (section IV)."""

from collections.abc import Sequence

from sixfold.engine.objectives.mission import Fate
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.games.fleet.battle.events import Damaged, Destroyed
from sixfold.games.fleet.battle.state import Battle, ClueKind
from sixfold.games.fleet.rulebook import Damage, WeaponLoss
from sixfold.games.fleet.units import Unit


class WreckMount(PickOne[int], tag="WreckMount"):
    """Which weapon a ship loses. The chooser's best choice is listed first."""

    reaction = "Choose a wrecked weapon"
    ship: str
    ship_name: str
    mounts: dict[int, str]

    def question(self) -> str:
        return f"Which weapon does {self.ship_name} lose?"

    def subject(self) -> str:
        return self.ship

    def choices(self) -> Sequence[int]:
        return list(self.mounts)

    def key(self, choice: int) -> str:
        return str(choice + 1)

    def option(self, choice: int) -> Option:
        return Option(self.mounts[choice])


def chosen_mount(ref: Referee, ship: Unit, chooser: str) -> int:
    """Ask which mount is wrecked. Identical mounts are one option, and a single option is taken without asking."""
    kinds = {(ship.mounts[number].gun, ship.mounts[number].arc): number for number in reversed(ship.working())}
    strength = {number: (gun.range * (gun.power + 1), -number) for (gun, _), number in kinds.items()}
    numbers = sorted(strength, key=strength.__getitem__, reverse=chooser != ship.side)
    if len(numbers) == 1:
        return numbers[0]
    return ref.ask(chooser, WreckMount(ship.id, ship.name, {number: ship.mount_name(number) for number in numbers}))


def wreck(unit: Unit, number: int) -> str:
    """A doubled weapon is one mount, so both barrels go together."""
    unit.mounts[number].wrecked, unit.mounts[number].watching = True, False
    return unit.mount_name(number)


def count_hit(ref: Referee, battle: Battle, unit: Unit, weapon: str, by: Unit) -> None:
    """Whatever sinks a ship is also credited with all that is aboard it."""
    for each in (unit, *battle.passengers(unit)) if ref.crediting else ():
        ref.count_hit(each, weapon, by)


def suffer(ref: Referee, battle: Battle, unit: Unit, damage: Damage, attacker: str) -> None:
    losses = [counted(damage.hits, "hit")] if damage.hits else []
    afloat = unit.hits > damage.hits
    if afloat and damage.weapon is not WeaponLoss.NONE and (working := unit.working()):
        aimed = damage.weapon is WeaponLoss.CHOSEN and not unit.submerged
        losses.append(wreck(unit, chosen_mount(ref, unit, attacker) if aimed else ref.pick(working)))
    if afloat and (slowed := min(damage.speed, unit.engines - 1)) > 0:
        unit.engines -= slowed
        losses.append(f"{slowed} speed")
    unit.hits = max(unit.hits - damage.hits, 0)
    unit.bloodied |= unit.morale and damage.hits > 0
    if unit.modular:
        for number in range(len(unit.mounts) * unit.hits // unit.full_hits, len(unit.mounts)):
            wreck(unit, number)
    ref.tell(Damaged(unit, damage.name, losses))
    if not afloat:
        destroy(ref, battle, unit)


def destroy(ref: Referee, battle: Battle, unit: Unit) -> None:
    """Aircraft on deck and cargo go down with their ship. The wreck of a submarine shows where it was."""
    passengers = battle.passengers(unit)
    if unit.submerged:
        unit.submerged, unit.wake = False, ()
        battle.learn(ClueKind.WRECK, battle.enemy(unit.side), unit.at)
    for lost in (unit, *passengers):
        lost.hits, lost.fate = 0, Fate.DESTROYED
        ref.count_loss(lost.side, lost)
    ref.tell(Destroyed(unit, passengers))
