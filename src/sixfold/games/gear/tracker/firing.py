"""The tracker's menus for one attack: the range, the situation, the odds and the dice."""

from collections.abc import Iterator, Sequence
from functools import partial

from sixfold.games.gear.catalogue.perks import SIDES, Facing, System
from sixfold.games.gear.combat import actions
from sixfold.games.gear.combat.attacks import (
    Target,
    attack,
    attack_area,
    can_fire_charges,
    charges_rolls,
    fire_charges,
    walk_fire,
)
from sixfold.games.gear.combat.cards import called_shot_terms
from sixfold.games.gear.combat.modifiers import attack_problem, link_of, radius_of, shots_at
from sixfold.games.gear.combat.odds import attack_rolls, chances, shot_odds
from sixfold.games.gear.combat.ramming import Approach, can_ram, impact_speed, ram, ramming
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee
from sixfold.games.gear.tracker.distances import measure
from sixfold.games.gear.tracker.electronics import ElectronicsMenu, ask_obscurement
from sixfold.games.gear.tracker.ledger import TABLE, Ledger, SaturatedArea
from sixfold.games.gear.tracker.menus import BACK, MenuEntry, PickUnits, choose

_FLANKS = {None: Facing.LEFT, Facing.LEFT: Facing.RIGHT, Facing.RIGHT: None}  # each with the next
_SITUATION, _WEAPONS, _OTHER = "The situation: pick a line to change it", "Attack with", "Or"


class AttackMenu:
    """Each entry returns True when the attack is made or cancelled. Otherwise the menu is shown again."""

    def __init__(self, ref: GearReferee, ledger: Ledger, unit: Unit, target: Unit) -> None:
        self._ref, self._ledger, self._unit, self._target = ref, ledger, unit, target
        self._situation = ledger.situation(unit, target)

    def run(self) -> None:
        self._ledger.target = self._target.id
        self._set_range()
        while not self._choose():
            pass
        self._ledger.target = ""
        if not self._unit.actions:
            self._ledger.acting = ""

    def _choose(self) -> bool:
        unit, target, situation = self._unit, self._target, self._situation
        shots = list(shots_at(unit, situation)) if unit.actions else []
        best = max(shots, key=lambda shot: chances(unit, shot, target, situation).worth, default=None)
        entries = [*self._circumstances(), *map(self._entry, shots), *self._other_ways(shots)]
        entries.append(MenuEntry("cancel", "Cancel", self._cancel, group=_OTHER))
        asked, more = f"{unit.name} attacks {target.name}", "" if shots else "No weapon can attack at this range."
        return bool(choose(self._ref, asked, entries, target.id, more, self._key(best) if best else "cancel"))

    def _cancel(self) -> bool:
        self._ledger.acting = ""
        return True

    def _circumstances(self) -> Iterator[MenuEntry]:
        situation, target = self._situation, self._target
        line = partial(MenuEntry, group=_SITUATION)
        yield line("range", f'Range {situation.range}"' if situation.range else "Point blank", self._set_range)
        yield line("obscurement", f"Obscurement {situation.obscurement}", self._set_obscurement)
        if not target.infantry:
            arc = "From the rear" if situation.rear else "From the front"
            yield line("arc", arc, partial(self._change, situation._replace(rear=not situation.rear)))
            if target.sided:
                side = f"From its {situation.flank}" if situation.flank else "From neither side"
                yield line("flank", side, partial(self._change, situation._replace(flank=_FLANKS[situation.flank])))
            yield line("moved", f'{target.name} last moved {target.moved}"', self._set_moved)
        if situation.indirect:
            direct = partial(self._change, situation._replace(indirect=False))
            yield line("indirect", "Indirect fire", direct, "Use the observer's Obscurement.")

    def _change(self, situation: Situation) -> None:
        self._situation = situation
        self._ledger.remember(self._unit, self._target, situation)

    def _set_range(self) -> None:
        asked = f"How far is it from {self._unit.name} to {self._target.name}?"
        inches = measure(self._ref, self._ledger, asked, self._situation.range, more="0 is point blank.")
        self._change(self._situation._replace(range=inches))

    def _set_obscurement(self) -> None:
        self._change(self._situation._replace(obscurement=ask_obscurement(self._ref, self._situation.obscurement)))

    def _set_moved(self) -> None:
        target = self._target
        target.moved = measure(self._ref, self._ledger, f"How far did {target.name} move?", target.moved, 99)

    def _key(self, shot: Shot) -> str:
        how = "linked" if shot.linked else shot.called or shot.fire
        return f"{self._unit.guns[shot.gun].key}.{how}"

    def _entry(self, shot: Shot, group: str = _WEAPONS) -> MenuEntry:
        unit, gun = self._unit, self._unit.guns[shot.gun]
        label = " and ".join(unit.guns[index].name for index in link_of(unit, shot.gun)) if shot.linked else gun.name
        if shot.fire is not FireMode.SINGLE:
            label += f": {shot.fire.label.lower()} ({gun.bursts} left)"
        elif shot.called:
            label += f" at {shot.called.label}"
        elif gun.weapon.physical and self._situation.range:
            label += ", thrown"
        rolls = attack_rolls(unit, shot, self._target, self._situation)
        odds = shot_odds(unit, shot, self._target, self._situation)
        return MenuEntry(self._key(shot), label, partial(self._fire, shot), rolls, group, odds=odds)

    def _other_ways(self, shots: Sequence[Shot]) -> Iterator[MenuEntry]:
        ref, unit, target, situation = self._ref, self._unit, self._target, self._situation
        singles = [shot for shot in shots if shot.fire is FireMode.SINGLE and not shot.linked]
        other = partial(MenuEntry, group=_OTHER)
        callable_ = self._allowed([shot._replace(called=System.CREW) for shot in singles])
        if callable_ and not (target.infantry or target.simplified):
            yield other("called", "Called shot", partial(self._call, callable_), called_shot_terms(unit))
        bursts = [shot for shot in shots if shot.fire is FireMode.BURST]
        if zones := self._allowed([shot._replace(fire=FireMode.SATURATION) for shot in bursts]):
            yield other("saturation", "Saturation fire", partial(self._submenu, "Saturate with which?", zones))
        if bursts and len(self._ledger.foes(unit)) > 1:
            walks = [shot._replace(fire=FireMode.WALKING, extra_targets=1) for shot in bursts]
            yield other("walking", "Walking fire", partial(self._submenu, "Walk the fire of which?", walks))
        if not situation.indirect and any(unit.guns[shot.gun].weapon.indirect for shot in shots):
            yield other("indirect", "Fire indirectly", partial(self._change, situation._replace(indirect=True)))
        if unit.actions and not situation.indirect and (rolls := actions.designation(unit, target, situation)):
            detail = f"Attack {rolls.attack}. Defense {rolls.defense}."
            yield other("designate", "Designate", self._designate, detail, odds=actions.designation_odds(rolls))
        if not situation.range and can_ram(unit):
            yield other("ram", "Ram", lambda: choose(ref, "Ram from where?", [*self._rams(), BACK], target.id))
        if not situation.range and can_fire_charges(unit, target):
            rolls = charges_rolls(unit, target)
            yield other("charges", "Anti-personnel charges", self._charges, rolls, odds=rolls.odds())

    def _allowed(self, shots: Sequence[Shot]) -> list[Shot]:
        return [shot for shot in shots if not attack_problem(self._unit, shot, self._situation)]

    def _submenu(self, asked: str, shots: Sequence[Shot]) -> bool:
        return bool(choose(self._ref, asked, [*(self._entry(shot, "") for shot in shots), BACK], self._target.id))

    def _call(self, shots: Sequence[Shot]) -> bool:
        def at(system: System) -> bool:
            return self._submenu("Call the shot with which?", [shot._replace(called=system) for shot in shots])

        entries = [MenuEntry(system, system.label, partial(at, system)) for system in System]
        return bool(choose(self._ref, "Aim at which system?", [*entries, BACK], self._target.id))

    def _fire(self, shot: Shot) -> bool:
        ref, ledger, unit, target, situation = self._ref, self._ledger, self._unit, self._target, self._situation
        radius = radius_of(unit, shot)
        if shot.fire is FireMode.WALKING or radius is not None:
            ledger.target = ""  # others are about to be picked, so everyone is drawn
        if shot.fire is FireMode.WALKING:
            walk_fire(ref, unit, shot.gun, [(target, situation), *self._walked_onto(shot)], ledger.commands)
        elif radius is not None:
            others = [other for other in ledger.in_the_open() if other is not target]
            caught = ref.ask(TABLE, PickUnits(f'Who else is in the area, {2 * radius + 1}" across?', others, 0, 99))
            targets = [(target, situation), *self._as_they_stand([(other, situation) for other in caught])]
            barrage, _ = attack_area(ref, unit, shot, situation, targets, ledger.commands)
            if shot.fire is FireMode.SATURATION and not barrage.fumbled:
                ledger.zones.append(SaturatedArea(barrage, ledger.round))
        else:
            attack(ref, unit, shot, target, situation, ledger.commands)
        if situation.indirect:
            for foe in ledger.foes(unit):
                ElectronicsMenu(ref, ledger, foe).counter_battery(unit)
        return True

    def _walked_onto(self, shot: Shot) -> list[Target]:
        ref, ledger, unit, situation = self._ref, self._ledger, self._unit, self._situation
        weapon, targets = unit.guns[shot.gun].weapon, []
        others = [other for other in ledger.foes(unit) if other is not self._target]
        asked = 'Walk the fire onto whom? Each must be within 1" of another.'
        for other in ref.ask(TABLE, PickUnits(asked, others, 1, weapon.rof)):
            asked = f"How far is it to {other.name}?"
            inches = measure(ref, ledger, asked, situation.range, weapon.bands[-1], weapon.min_range)
            targets.append((other, situation._replace(range=inches)))
        return self._as_they_stand(targets)

    def _as_they_stand(self, targets: Sequence[Target]) -> list[Target]:
        """Each unit that shares an attack meets it with its own cover and facing."""
        ref = self._ref
        targets = [
            (other, at._replace(obscurement=ask_obscurement(ref, at.obscurement, of=other))) for other, at in targets
        ]
        vehicles = [other for other, _ in targets if not other.infantry and other is not self._unit]
        asked = PickUnits(f"Which of them have their backs to {self._unit.name}?", vehicles, 0, 99)
        behind = [other.id for other in ref.ask(TABLE, asked)] if vehicles else []
        return [
            (other, situation._replace(rear=other.id in behind, flank=self._flank_of(other)))
            for other, situation in targets
        ]

    def _flank_of(self, other: Unit) -> Facing | None:
        if not other.sided or other is self._unit:
            return None
        entries = [MenuEntry(side, f"Its {side}", partial(Facing, side)) for side in SIDES]
        flank: Facing | None = choose(
            self._ref, f"Which side of {other.name} is hit?", [MenuEntry("neither", "Neither"), *entries], other.id
        )
        return flank

    def _designate(self) -> bool:
        if actions.designate(self._ref, self._unit, self._target, self._situation, self._ledger.commands):
            ElectronicsMenu(self._ref, self._ledger, self._unit).offer_free_message()
        return True

    def _charges(self) -> bool:
        fire_charges(self._ref, self._unit, self._target, self._ledger.commands)
        return True

    def _rams(self) -> Iterator[MenuEntry]:
        for approach in Approach:
            dealt, taken = ramming(self._unit, self._target, approach, self._situation.flank)
            speed = impact_speed(self._unit, self._target, approach)
            detail = f"Impact speed {speed}. {dealt} The rammer takes x{taken.impact.multiplier}."
            yield MenuEntry(
                approach, approach.label.capitalize(), partial(self._ram, approach), detail, odds=dealt.odds()
            )

    def _ram(self, approach: Approach) -> bool:
        ram(self._ref, self._unit, self._target, approach, self._ledger.commands, self._situation.flank)
        return True
