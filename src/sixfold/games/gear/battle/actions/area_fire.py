"""Attacks on a hex or a row of targets: saturation fire, walking fire, and shelling the ground."""

from collections.abc import Iterator
from typing import ClassVar

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.actions.action import OTHER_ATTACKS, Simple
from sixfold.games.gear.battle.actions.moving import lie_of_land
from sixfold.games.gear.battle.choosing import specify
from sixfold.games.gear.battle.firing import Aim, aim_option, bombard, friends_caught, warning
from sixfold.games.gear.battle.sight import Contact, bears, faces_hex, hex_obscurement, situation_of
from sixfold.games.gear.battle.signals import trace_back
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.combat.attacks import walk_fire
from sixfold.games.gear.combat.modifiers import attack_check, hindrance
from sixfold.games.gear.combat.odds import exchange
from sixfold.games.gear.combat.situation import Fire, Shot, Situation
from sixfold.games.gear.field.field import Cell

Spot = tuple[Cell, Situation]


class _AtHex(Simple, frozen=True):
    """A hex can be aimed at if it is in line of sight, or holds a unit whose coordinates are known."""

    fixes_speed = True
    fire: ClassVar[Fire]

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and any(cls._guns(turn))

    @classmethod
    def _guns(cls, turn: Turn) -> Iterator[tuple[str, int]]:
        for index, gun in enumerate(turn.unit.guns):
            if (gun.bursts or cls.fire is Fire.SINGLE) and any(cls._spots(turn, index)):
                yield gun.key, index

    @classmethod
    def _cells(cls, turn: Turn, gun: int) -> list[Cell]:
        return turn.field.within(turn.piece.cell, turn.unit.guns[gun].weapon.bands[1])

    @classmethod
    def _spots(cls, turn: Turn, gun: int) -> Iterator[Spot]:
        battle, piece, shot = turn.battle, turn.piece, Shot(gun, cls.fire)
        called = {contact.piece.cell: contact.situation for contact in turn.targets if contact.situation.indirect}
        for cell in cls._cells(turn, gun):
            if bears(piece, gun, faces_hex(battle, piece, cell)):
                obscured = hex_obscurement(battle, piece, cell)
                direct = None if obscured is None else Situation(turn.field.distance(piece.cell, cell), obscured)
                if (aim := direct or called.get(cell)) and not hindrance(turn.unit, shot, aim):
                    yield cell, aim

    def perform(self, ref: Referee, turn: Turn) -> None:
        piece, guns = turn.piece, turn.unit.guns
        gun = specify(ref, piece, "With which weapon?", dict(self._guns(turn)), lambda index: Option(guns[index].name))
        shot = Shot(gun, self.fire)
        ranked = sorted(self._spots(turn, gun), key=lambda spot: spot[0] not in turn.foe_in)
        spots = {turn.field.labels[spot[0]]: spot for spot in ranked}
        cell, aim = specify(ref, piece, "At which hex?", spots, lambda spot: self._describe(turn, shot, *spot))
        bombard(ref, turn.battle, piece, shot, cell, aim, turn.battle.pieces.get(turn.foe_in.get(cell, "")))
        if aim.indirect:
            trace_back(ref, turn.battle, piece)

    def _describe(self, turn: Turn, shot: Shot, cell: Cell, aim: Situation) -> Option:
        battle, piece, label = turn.battle, turn.piece, turn.field.labels[cell]
        area = turn.unit.guns[shot.gun].weapon.area
        radius = area or 0 if self.fire is Fire.SATURATION else area
        caught, preview = warning(friends_caught(battle, piece, radius, cell)), (Effect(Stroke.AIM, label, piece.id),)
        if radius is not None and (foe := battle.pieces.get(turn.foe_in.get(cell, ""))):
            rolls = exchange(turn.unit, shot, foe.unit, situation_of(battle, piece, foe, aim.obscurement, aim.indirect))
            return Option(f"{label}, with {foe.name}", f"{rolls}{caught}", label, rolls.odds(), preview)
        detail = f"{lie_of_land(turn.field, cell)}. Attack {attack_check(turn.unit, shot, aim)}.{caught}"
        return Option(label, detail, label, preview=preview, listed=False)


class Saturate(_AtHex, frozen=True):
    word = "saturate"
    fire = Fire.SATURATION

    def option(self, turn: Turn) -> Option:
        return Option("Saturation fire…", "Hits all who are in one hex, or enter it this round.", group=OTHER_ATTACKS)


class ShellHex(_AtHex, frozen=True):
    """An area effect at any hex, or any gun at buildings."""

    word = "shell"
    fire = Fire.SINGLE

    @classmethod
    def _cells(cls, turn: Turn, gun: int) -> list[Cell]:
        weapon, field = turn.unit.guns[gun].weapon, turn.field
        if weapon.area is not None:
            return field.within(turn.piece.cell, weapon.bands[-1] or 1)
        return [] if weapon.physical else field.buildings

    def option(self, turn: Turn) -> Option:
        return Option("Fire at a hex…", "With an area effect, or to bring buildings down.", group=OTHER_ATTACKS)


class WalkFire(Simple, frozen=True):
    """Each target is in or next to the hex of the one before."""

    word = "walking-fire"
    fixes_speed = True

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return any(cls._starts(turn))

    @classmethod
    def _starts(cls, turn: Turn) -> Iterator[Aim]:
        bursts = (aim for aim in turn.aims if aim.shot.fire is Fire.BURST)
        return (aim for aim in bursts if any(cls._following(turn, aim.shot.gun, [aim.contact])))

    @staticmethod
    def _following(turn: Turn, gun: int, chain: list[Contact]) -> Iterator[Contact]:
        last = chain[-1]
        for shot, contact in turn.aims:
            if shot.gun == gun and shot.fire is Fire.BURST and contact.situation.indirect == last.situation.indirect:
                near = turn.field.distance(last.piece.cell, contact.piece.cell) <= 1
                if near and all(contact.piece is not other.piece for other in chain):
                    yield contact

    def option(self, turn: Turn) -> Option:
        return Option("Walking fire…", "One burst along neighbouring targets.", group=OTHER_ATTACKS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        battle, piece = turn.battle, turn.piece

        def describe(gun: int, contact: Contact | None, extra: int) -> Option:
            shot = Shot(gun, Fire.WALKING, extra_targets=extra)
            return aim_option(battle, piece, Aim(shot, contact)) if contact else Option("No more: fire")

        starts = {aim.key(piece): aim for aim in self._starts(turn)}
        first = specify(ref, piece, "Where does it start?", starts, lambda aim: describe(aim.shot.gun, aim.contact, 1))
        gun, chain = first.shot.gun, [first.contact]
        while len(chain) <= turn.unit.guns[gun].weapon.rof:
            offered: dict[str, Contact | None] = {each.piece.id: each for each in self._following(turn, gun, chain)}
            if not offered:
                break
            offered |= {"fire": None} if len(chain) > 1 else {}
            if not (
                added := specify(ref, piece, "Who is next?", offered, lambda each: describe(gun, each, len(chain)))
            ):
                break
            chain.append(added)
        walk_fire(ref, turn.unit, gun, [(each.piece.unit, each.situation) for each in chain], battle.commands)
        if first.contact.situation.indirect:
            trace_back(ref, battle, piece)
