"""Attacks on one target: shots, bursts, links, blows, throws and called shots."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.prompts import Option
from sixfold.games.gear.battle.actions.action import ATTACKS, OTHER_ATTACKS, Action, SimpleAction
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.communications import open_fire
from sixfold.games.gear.battle.firing import AimedShot, aim_option
from sixfold.games.gear.battle.follow_up import ask_follow_up
from sixfold.games.gear.catalogue.perks import System
from sixfold.games.gear.combat.cards import called_shot_terms
from sixfold.games.gear.combat.modifiers import attack_problem
from sixfold.games.gear.rulebook import GearReferee

MOST_LISTED = 3  # targets, each with its best attack; the rest show on the map


class AttackTarget(Action, frozen=True):
    fixes_speed = True

    aim: AimedShot

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        return map(cls, active.aims)

    def key(self, active: ActiveUnit) -> str:
        return self.aim.key(active.piece)

    def option(self, active: ActiveUnit) -> Option:
        return aim_option(active.battle, active.piece, self.aim, ATTACKS, self.is_listed(active))

    def is_listed(self, active: ActiveUnit) -> bool:
        return any(aim is self.aim for aim in active.best_aims[:MOST_LISTED])

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        open_fire(ref, active.battle, active.piece, self.aim)


class CallShot(SimpleAction, frozen=True):
    word = "called-shot"
    fixes_speed = True

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return any(cls._aims(active))

    @staticmethod
    def _aims(active: ActiveUnit) -> Iterable[AimedShot]:
        for shot, contact in active.aims:
            called = shot._replace(called=System.FIRE_CONTROL)
            rolled = not (contact.piece.unit.troopers or contact.piece.unit.simplified)
            if rolled and not attack_problem(active.unit, called, contact.situation):
                yield AimedShot(shot, contact)

    def option(self, active: ActiveUnit) -> Option:
        return Option("Called shot…", called_shot_terms(active.unit), group=OTHER_ATTACKS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        battle, piece = active.battle, active.piece

        def called(aim: AimedShot, system: System) -> AimedShot:
            return AimedShot(aim.shot._replace(called=system), aim.contact)

        def describe(aim: AimedShot) -> Option:
            option = aim_option(battle, piece, called(aim, System.FIRE_CONTROL))
            return Option(option.label.rpartition(":")[0], option.detail, option.points_at, option.odds, option.preview)

        aims = {aim.key(piece): aim for aim in self._aims(active)}
        aim = ask_follow_up(ref, piece, "Which weapon, and at whom?", aims, describe, self.opened(active))
        systems = {system.value: called(aim, system) for system in System}
        open_fire(
            ref,
            battle,
            piece,
            ask_follow_up(
                ref, piece, "Which system?", systems, lambda aim: aim_option(battle, piece, aim), self.opened(active)
            ),
        )
