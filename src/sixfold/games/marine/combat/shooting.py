"""Shooting and return fire (pp. 24-25)."""

from collections.abc import Sequence
from copy import copy
from enum import Enum
from functools import partial

from sixfold.dice.rolls import chance, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Event, counted, joined, spell
from sixfold.engine.rules.prompts import Band, Odds, Option, ShareOut
from sixfold.engine.rules.referee import Against, Modifier, Reason, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.combat.damage import TARGET_BANDS, wound
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions, ReturnFire
from sixfold.games.marine.model.terms import (
    CRACK_SHOT,
    DUCKED,
    EXO,
    GRATH,
    MENTAL_BLAST,
    SLOW_TO_REACT,
    UNLUCKY,
    UP,
    Status,
)

SHOOTING = Source(
    "Shooting",
    24,
    {
        2: "Every shot hits",
        1: "The first shot hits, unless in Zero-G or the dark, when charged, or at cover or Exo-Armor",
        0: "Every shot misses",
    },
)
_BAD_LUCK = Source("Unlucky", 11, {True: "Takes the hit instead", False: "Is spared"})
_CRACK_SHOT, _SLOW_TO_REACT = (Modifier("Crack Shot", 1, "d6"),), (Modifier("Slow to React", -1, " Rep"),)
_THIRD = chance(2)
_MOST_VOLLEYS = 200  # R25
_ONE_REPLY = ReturnFire.ONE_REPLY

RepliesOwed = dict[Figure, list[Figure]]  # each figure that was missed, and the shooters at whom it fires back
_HOW_OFTEN = {1: "", 2: " (twice)"}


class FireKind(Enum):
    ACTIVE = "fires"
    REPLY = "fires back"
    DEFENSIVE = "fires at the charge"
    LAST = "is not quite dead, and fires"
    BLAST = "goes off"  # a mine or a bomb
    STRIKE = "strikes"  # a barrage or a swarm


ACTIVE, REPLY, DEFENSIVE, LAST = FireKind.ACTIVE, FireKind.REPLY, FireKind.DEFENSIVE, FireKind.LAST


class FigureFired(Event, tag="Fired"):
    shooter: Figure
    fire: FireKind
    hits: dict[Figure, int]

    def text(self) -> str:
        verb = self.fire.value
        if MENTAL_BLAST in self.shooter.attributes:
            verb = verb.replace("fires", "blasts")
        struck = [f.name + _HOW_OFTEN.get(hits, f" ({hits} times)") for f, hits in self.hits.items() if hits]
        missed = [figure.name for figure, hits in self.hits.items() if not hits]
        parts = [f"{word} {joined(names)}" for word, names in (("hits", struck), ("misses", missed)) if names]
        if self.fire in (FireKind.BLAST, FireKind.STRIKE):
            return f"{self.shooter.name} {verb}, {'and' if struck else 'but'} {', but '.join(parts)}."
        return f"{self.shooter.name} {verb}: {'; '.join(parts)}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.HIT if hits else Stroke.MISS, f.id, self.shooter.id) for f, hits in self.hits.items()]

    def facts(self) -> dict[str, object]:
        hits = {figure.id: hits for figure, hits in self.hits.items()}
        return {"shooter": self.shooter.id, "fire": self.fire.name.lower(), "hits": hits}


def can_shoot_at(shooter: Figure, target: Figure) -> bool:
    return target.race is not GRATH or MENTAL_BLAST not in shooter.attributes


def shooting_roll(ref: Referee, shooter: Figure, won_action: bool, conditions: Conditions, why: Reason) -> int:
    """Passes on the Shooting table. In Zero-G (p. 25) or the dark (p. 39), pass 1 is worth nothing."""
    dice, rep = 2, shooter.rep
    modifiers: tuple[Modifier, ...] = ()
    if CRACK_SHOT in shooter.attributes:
        dice, modifiers = 3, _CRACK_SHOT
    if won_action and SLOW_TO_REACT in shooter.attributes:
        rep, modifiers = rep - 1, modifiers + _SLOW_TO_REACT
    passed = ref.roll(passes(dice, rep, 2), why, shooter, modifiers)
    return 0 if passed == 1 and (conditions.zero_g or conditions.dark) else passed


def roll_hits(
    ref: Referee,
    shooter: Figure,
    targets: Sequence[Figure],
    own: Force,
    cover: bool,
    conditions: Conditions,
    fire: FireKind,
) -> dict[Figure, int]:
    """One roll for all the shots, listed in `targets`. Returns the hits on each target that is still in sight."""
    hits: dict[Figure, int] = {}
    for target in targets:
        if target.status is UP:
            hits[target] = 0
    if not hits:
        return hits
    why: Reason = Against(SHOOTING, spell(list(hits))) if ref.listening else SHOOTING
    passed = shooting_roll(ref, shooter, own.won_action, conditions, why)
    if passed == 1 and fire is DEFENSIVE:
        return hits
    if passed == 2 or (passed and MENTAL_BLAST in shooter.attributes):
        for target in targets:
            if target.status is UP:
                hits[target] += 1
    elif passed and not cover and (first := targets[0]) in hits and (first.armor is not EXO or shooter.race is GRATH):
        hits[first] = 1
    return hits


def shoot(
    ref: Referee,
    shooter: Figure,
    targets: Sequence[Figure],
    own: Force,
    enemy: Force,
    conditions: Conditions,
    fire: FireKind,
    missed: RepliesOwed,
) -> None:
    """Fire, roll the damage, and note in `missed` who may reply."""
    cover = enemy.covers(targets[0], shooter) if targets and fire is not LAST else False
    hits = roll_hits(ref, shooter, targets, own, cover, conditions, fire)
    if ref.listening and hits:
        ref.tell(FigureFired(shooter, fire, hits))
    for target, count in hits.items():
        if not count:
            missed.setdefault(target, []).append(shooter)
        elif target.status is UP:
            struck = _who_takes_it(ref, shooter, target, enemy) if enemy.may_have_unlucky else target
            wound(ref, struck, count, shooter, conditions)
            if struck.status is not DUCKED:
                shooter.shot_down += 1


def _who_takes_it(ref: Referee, shooter: Figure, target: Figure, force: Force) -> Figure:
    """An Unlucky friend within 3" may take the hit (p. 11)."""
    for friend in force.figures:
        if UNLUCKY in friend.attributes and _is_near(friend, target, shooter, force):
            if ref.roll(_THIRD, Against(_BAD_LUCK, target.name, "for the hit on"), friend):
                ref.say("{} is Unlucky, and takes the hit meant for {}.", friend, target)
                return friend
            ref.say("{} is Unlucky, but escapes the hit meant for {}.", friend, target)
    return target


def _is_near(friend: Figure, target: Figure, shooter: Figure, force: Force) -> bool:
    beside = friend is not target and force.close_together(friend, target)
    return beside and friend.status is UP and can_shoot_at(shooter, friend)


def return_fire(ref: Referee, missed: RepliesOwed, own: Force, enemy: Force, conditions: Conditions) -> None:
    """Those of `own` who were missed fire back, and those whom they miss do too, wave after wave (R25, R26)."""
    volleys = 0
    while missed and volleys < _MOST_VOLLEYS:
        wave, missed = missed, {}
        for figure, shooters in wave.items():
            if figure.status is UP and (targets := share_shots(ref, figure, shooters, own, enemy, conditions, REPLY)):
                shoot(ref, figure, targets, own, enemy, conditions, REPLY, missed)
                volleys += 1
        if conditions.options.return_fire is _ONE_REPLY:
            return
        own, enemy = enemy, own


def share_shots(
    ref: Referee, figure: Figure, among: list[Figure], own: Force, enemy: Force, conditions: Conditions, fire: FireKind
) -> Sequence[Figure]:
    targets = []
    for target in among:
        if target.status is UP and (target.race is not GRATH or can_shoot_at(figure, target)):
            targets.append(target)
    if len(targets) < 2 or not figure.shots:
        return targets * figure.shots
    prompt = ShareReturnFire(figure, targets, own, enemy, conditions, fire)
    return ref.ask(figure.side, prompt) if own.obeys(figure) else prompt.default()


def status_after_shot(
    ref: Referee,
    shooter: Figure,
    target: Figure,
    own: Force,
    cover: bool,
    conditions: Conditions,
    fire: FireKind = ACTIVE,
) -> Status:
    """What one first shot would do to a copy of the target, before any reply."""
    target = copy(target)
    if can_shoot_at(shooter, target) and roll_hits(ref, shooter, [target], own, cover, conditions, fire)[target]:
        wound(ref, target, 1, shooter, conditions)
    return target.status


def first_shot_odds(
    shooter: Figure, target: Figure, own: Force, cover: bool, conditions: Conditions, fire: FireKind = ACTIVE
) -> Odds:
    def rule(ref: Referee) -> Band:
        return TARGET_BANDS[status_after_shot(ref, shooter, target, own, cover, conditions, fire)]

    return Odds("First shot", partial(exact_odds, rule))


def describe_figure(figure: Figure) -> str:
    return ", ".join([f"Rep {figure.rep}", figure.armor.label, figure.arms])


class ShareReturnFire(ShareOut[Figure], tag="ShareReply"):
    reaction = "Share out return fire"
    shooter: Figure
    targets: list[Figure]
    own: Force
    enemy: Force
    conditions: Conditions
    fire: FireKind

    def question(self) -> str:
        return f"{self.shooter.name} {self.fire.value}: share {counted(self.shooter.shots, 'shot')}"

    def subject(self) -> str:
        return self.shooter.id

    def routine(self) -> bool:
        return True

    def amount(self) -> int:
        return self.shooter.shots

    def choices(self) -> Sequence[Figure]:
        return self.targets

    def key(self, choice: Figure) -> str:
        return choice.id

    def option(self, choice: Figure) -> Option:
        cover = self.enemy.covers(choice, self.shooter)
        odds = first_shot_odds(self.shooter, choice, self.own, cover, self.conditions, self.fire)
        return Option(
            choice.name, describe_figure(choice), choice.id, odds, [Effect(Stroke.AIM, choice.id, self.shooter.id)]
        )
