"""The exact odds on an option, from the rules that will be played."""

from collections import defaultdict
from fractions import Fraction
from hashlib import blake2b

from msgspec import json
from msgspec.structs import replace

from sixfold.engine.referees.exact import Exact, exact_odds
from sixfold.engine.referees.pending_modifiers import as_modified, pending_modifiers
from sixfold.engine.rules.prompts import Band
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.people.attack_dice import AttackManner, attack_dice
from sixfold.games.xd6.people.attacks import to_hit
from sixfold.games.xd6.people.hits import Hit, land_hit
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.terms import Skill

KILLED, OUT, WOUNDED = Band(Tone.BEST, "Killed"), Band(Tone.BEST, "Out"), Band(Tone.GOOD, "Wounded")
HURT, AFFECTED = Band(Tone.EVEN, "Hurt"), Band(Tone.GOOD, "Takes effect")
NO_HARM, MISS = Band(Tone.BAD, "No harm"), Band(Tone.WORST, "Miss")
Chances = dict[Band, Fraction]
_MOST_SOLVED = 1024
_solved: dict[bytes, Chances] = {}


def hit_chance(attacker: Person, net: int, manner: AttackManner) -> Fraction:
    dice = as_modified(to_hit(attacker.skill(Skill.COMBAT) * manner.skilled, net))
    return Fraction(sum(ways for aim, ways in dice.weights() if aim), dice.throws)


def after_a_hit(setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> Chances:
    """Solved once for each position, since every manner of attack and the figure on the target all need it."""
    position = blake2b(json.encode((type(setting).__name__, setting, attacker.likeness(), target, arm))).digest()
    if (solved := _solved.get(position)) is None:
        if len(_solved) >= _MOST_SOLVED:
            _solved.clear()
        _solved[position] = solved = _solve_hit(setting, attacker, target, arm)
    return solved


def _solve_hit(setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> Chances:
    if Move.SMOKE in arm.moves:
        return {AFFECTED: Fraction(1)}

    scratch, hit = replace(setting, shaken=[]), Hit.of(setting, attacker, target, arm)

    def rule(ref: Exact) -> Band:
        victim = target.copy()
        scratch.shaken.clear()
        land_hit(ref, scratch, attacker.copy(), victim, hit)
        if not victim.up:
            return KILLED if victim.fate in (Fate.DEAD, Fate.DESTROYED) else OUT
        if victim.wounds > target.wounds:
            return WOUNDED
        if victim.hits > target.hits:
            return HURT
        moved = setting.reach(attacker, victim) is not setting.reach(attacker, target)
        changed = (victim.states, victim.burning) != (target.states, target.burning)
        return AFFECTED if scratch.shaken or moved or changed else NO_HARM

    with pending_modifiers():  # the roll to hit has taken the attacker's
        return exact_odds(rule)


def attack_odds(setting: Setting, attacker: Person, target: Person, arm: AttackMode, manner: AttackManner) -> Chances:
    """One attack roll against its target."""
    net = net_dice(attack_dice(setting, attacker, target, arm, manner))
    hit = hit_chance(attacker, net, manner) if arm.rolls_to_hit and not arm.covers_on_a_miss else Fraction(1)
    odds: Chances = defaultdict(Fraction, {MISS: 1 - hit})
    for band, chance in after_a_hit(setting, attacker, target, arm).items():
        odds[band] += hit * chance
    return {band: chance for band, chance in odds.items() if chance}


def throw_odds(chance: Fraction) -> Chances:
    odds = {Band(Tone.BEST, "Success"): chance, Band(Tone.BAD, "Failure"): 1 - chance}
    return {band: share for band, share in odds.items() if share}
