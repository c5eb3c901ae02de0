"""Attacks on one target: shots, bursts, links, blows, throws and called shots."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.actions.action import ATTACKS, OTHER_ATTACKS, Action, Simple
from sixfold.games.gear.battle.choosing import specify
from sixfold.games.gear.battle.firing import Aim, aim_option
from sixfold.games.gear.battle.signals import open_fire
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.catalogue.perks import System
from sixfold.games.gear.combat.modifiers import hindrance

_MOST_LISTED = 3  # targets, each with its best attack; the rest show on the map


class Attack(Action, frozen=True):
    fixes_speed = True

    aim: Aim

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        return map(cls, turn.aims)

    def key(self, turn: Turn) -> str:
        return self.aim.key(turn.piece)

    def option(self, turn: Turn) -> Option:
        listed = any(aim is self.aim for aim in turn.best_aims[:_MOST_LISTED])
        return aim_option(turn.battle, turn.piece, self.aim, ATTACKS, listed)

    def perform(self, ref: Referee, turn: Turn) -> None:
        open_fire(ref, turn.battle, turn.piece, self.aim)


class CallShot(Simple, frozen=True):
    word = "called-shot"
    fixes_speed = True

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return any(cls._aims(turn))

    @staticmethod
    def _aims(turn: Turn) -> Iterable[Aim]:
        for shot, contact in turn.aims:
            called = shot._replace(called=System.FIRE_CONTROL)
            rolled = not (contact.piece.unit.troopers or contact.piece.unit.simplified)
            if rolled and not hindrance(turn.unit, called, contact.situation):
                yield Aim(shot, contact)

    def option(self, turn: Turn) -> Option:
        return Option("Called shot…", "-1, and you pick the system that is damaged.", group=OTHER_ATTACKS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        battle, piece = turn.battle, turn.piece

        def called(aim: Aim, system: System) -> Aim:
            return Aim(aim.shot._replace(called=system), aim.contact)

        def describe(aim: Aim) -> Option:
            option = aim_option(battle, piece, called(aim, System.FIRE_CONTROL))
            return Option(option.label.rpartition(":")[0], option.detail, option.points_at, option.odds, option.preview)

        aims = {aim.key(piece): aim for aim in self._aims(turn)}
        aim = specify(ref, piece, "Which weapon, and at whom?", aims, describe)
        systems = {system.value: called(aim, system) for system in System}
        open_fire(
            ref,
            battle,
            piece,
            specify(ref, piece, "Which system?", systems, lambda aim: aim_option(battle, piece, aim)),
        )
