"""Attacks on a hex or a row of targets: saturation fire, walking fire, and shelling the ground."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.prompts import Option
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import OTHER_ATTACKS, SimpleAction
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.communications import counter_battery
from sixfold.games.gear.battle.firing import (
    AimedShot,
    aim_option,
    bombard,
    caught_in,
    friendly_fire_warning,
    friends_caught,
)
from sixfold.games.gear.battle.follow_up import ask_follow_up
from sixfold.games.gear.battle.sight import Contact, bears, faces_hex, hex_obscurement
from sixfold.games.gear.catalogue.weapons import Weapon
from sixfold.games.gear.combat.attacks import walk_fire
from sixfold.games.gear.combat.modifiers import attack_check, attack_problem, radius_of
from sixfold.games.gear.combat.odds import attack_rolls
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation
from sixfold.games.gear.rulebook import GearReferee

Spot = tuple[Cell, Situation]


class _AtHex(SimpleAction, frozen=True):
    """A hex can be aimed at if it is in line of sight, or holds a unit whose coordinates are known."""

    fixes_speed = True
    fire: ClassVar[FireMode]

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and any(cls._guns(active))

    @classmethod
    def _guns(cls, active: ActiveUnit) -> Iterator[tuple[str, int]]:
        for index, gun in enumerate(active.unit.guns):
            if (gun.bursts or cls.fire is FireMode.SINGLE) and any(cls._spots(active, index)):
                yield gun.key, index

    @classmethod
    def _cells(cls, active: ActiveUnit, gun: int) -> list[Cell]:
        return active.field.within(active.piece.cell, cls.reach(active.unit.guns[gun].weapon))

    @classmethod
    def reach(cls, weapon: Weapon) -> int:
        return weapon.bands[1] if cls.fire is FireMode.SATURATION else weapon.bands[-1] or 1

    @classmethod
    def _spots(cls, active: ActiveUnit, gun: int) -> Iterator[Spot]:
        return cls.spots_among(active, gun, cls._cells(active, gun))

    @classmethod
    def spots_among(cls, active: ActiveUnit, gun: int, cells: Iterable[Cell]) -> Iterator[Spot]:
        battle, piece, shot = active.battle, active.piece, Shot(gun, cls.fire)
        called = {contact.piece.cell: contact.situation for contact in active.targets if contact.situation.indirect}
        for cell in cells:
            if bears(piece, gun, faces_hex(battle, piece, cell), active.field.flank(piece.cell, piece.facing, cell)):
                obscured = hex_obscurement(battle, piece, cell)
                direct = None if obscured is None else Situation(active.field.distance(piece.cell, cell), obscured)
                if (aim := direct or called.get(cell)) and not attack_problem(active.unit, shot, aim):
                    yield cell, aim

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        piece, guns = active.piece, active.unit.guns
        gun = ask_follow_up(
            ref,
            piece,
            "With which weapon?",
            dict(self._guns(active)),
            lambda index: Option(guns[index].name),
            self.opened(active),
        )
        shot = Shot(gun, self.fire)
        ranked = sorted(self._spots(active, gun), key=lambda spot: spot[0] not in active.foe_in)
        spots = {active.field.labels[spot[0]]: spot for spot in ranked}
        cell, aim = ask_follow_up(
            ref, piece, "At which hex?", spots, lambda spot: self._describe(active, shot, *spot), self.opened(active)
        )
        bombard(ref, active.battle, piece, shot, cell, aim, active.battle.pieces.get(active.foe_in.get(cell, "")))
        if aim.indirect:
            counter_battery(ref, active.battle, piece)

    def _describe(self, active: ActiveUnit, shot: Shot, cell: Cell, aim: Situation) -> Option:
        battle, piece, label = active.battle, active.piece, active.field.labels[cell]
        radius = radius_of(active.unit, shot)
        caught, preview = (
            friendly_fire_warning(friends_caught(battle, piece, radius, cell)),
            (Effect(Stroke.AIM, label, piece.id),),
        )
        if radius is not None and (foe := battle.pieces.get(active.foe_in.get(cell, ""))):
            rolls = attack_rolls(active.unit, shot, foe.unit, caught_in(battle, piece, foe, cell, aim))
            return Option(f"{label}, with {foe.name}", f"{rolls}{caught}", label, rolls.odds(), preview)
        detail = f"{active.field.describe(cell)}. Attack {attack_check(active.unit, shot, aim)}.{caught}"
        return Option(label, detail, label, preview=preview, listed=False)


class Saturate(_AtHex, frozen=True):
    word = "saturate"
    fire = FireMode.SATURATION

    def option(self, active: ActiveUnit) -> Option:
        return Option("Saturation fire…", "Hits all who are in one hex, or enter it this round.", group=OTHER_ATTACKS)


class ShellHex(_AtHex, frozen=True):
    """Fire an area-effect weapon at any hex, or any gun at a hex with buildings."""

    word = "shell"
    fire = FireMode.SINGLE

    @classmethod
    def _cells(cls, active: ActiveUnit, gun: int) -> list[Cell]:
        weapon, field = active.unit.guns[gun].weapon, active.field
        if weapon.area is not None:
            return field.within(active.piece.cell, cls.reach(weapon))
        return [] if weapon.physical else field.buildings

    def option(self, active: ActiveUnit) -> Option:
        return Option("Fire at a hex…", "With an area effect, or to bring buildings down.", group=OTHER_ATTACKS)


class WalkFire(SimpleAction, frozen=True):
    """Each target is in or next to the hex of the one before."""

    NO_MORE: ClassVar[str] = "fire"
    word = "walking-fire"
    fixes_speed = True

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return any(cls._starts(active))

    @classmethod
    def _starts(cls, active: ActiveUnit) -> Iterator[AimedShot]:
        bursts = (aim for aim in active.aims if aim.shot.fire is FireMode.BURST)
        return (aim for aim in bursts if any(cls._following(active, aim.shot.gun, [aim.contact])))

    @classmethod
    def _following(cls, active: ActiveUnit, gun: int, chain: list[Contact]) -> Iterator[Contact]:
        for shot, contact in active.aims:
            fresh = all(contact.piece is not other.piece for other in chain)
            if fresh and shot == Shot(gun, FireMode.BURST) and cls.leads_to(active, chain[-1], contact):
                yield contact

    @staticmethod
    def leads_to(active: ActiveUnit, last: Contact, other: Contact) -> bool:
        near = other.piece is not last.piece and active.field.distance(last.piece.cell, other.piece.cell) <= 1
        return near and other.situation.indirect == last.situation.indirect

    def option(self, active: ActiveUnit) -> Option:
        return Option("Walking fire…", "One burst along neighbouring targets.", group=OTHER_ATTACKS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        battle, piece = active.battle, active.piece

        def describe(gun: int, contact: Contact | None, extra: int) -> Option:
            shot = Shot(gun, FireMode.WALKING, extra_targets=extra)
            return aim_option(battle, piece, AimedShot(shot, contact)) if contact else Option("No more: fire")

        starts = {aim.key(piece): aim for aim in self._starts(active)}
        first = ask_follow_up(
            ref,
            piece,
            "Where does it start?",
            starts,
            lambda aim: describe(aim.shot.gun, aim.contact, 1),
            self.opened(active),
        )
        gun, chain = first.shot.gun, [first.contact]
        while len(chain) <= active.unit.guns[gun].weapon.rof:
            offered: dict[str, Contact | None] = {each.piece.id: each for each in self._following(active, gun, chain)}
            if not offered:
                break
            offered |= {self.NO_MORE: None} if len(chain) > 1 else {}
            if not (
                added := ask_follow_up(
                    ref,
                    piece,
                    "Who is next?",
                    offered,
                    lambda each: describe(gun, each, len(chain)),
                    self.opened(active),
                )
            ):
                break
            chain.append(added)
        walk_fire(ref, active.unit, gun, [(each.piece.unit, each.situation) for each in chain], battle.commands)
        if first.contact.situation.indirect:
            counter_battery(ref, battle, piece)
