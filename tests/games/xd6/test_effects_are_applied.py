"""Every effect in every catalogue is applied by a rule, or is marked as the referee's."""

import ast
from pathlib import Path

import msgspec

from sixfold.games.xd6 import catalogue
from sixfold.games.xd6.catalogue.effects import Conditional, Inflicts, Strike
from sixfold.games.xd6.catalogue.vocabulary import (
    JUDGED,
    Activity,
    Cost,
    Hazard,
    Move,
    Penalty,
    Situation,
    Stat,
    State,
    Who,
)
from sixfold.games.xd6.fights.arms import special_arms
from sixfold.games.xd6.fights.calls import open_calls
from sixfold.games.xd6.fights.profiles import Knack
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import Arena, hero, person

VOCABULARY = (Activity, Cost, Hazard, Move, Penalty, Situation, Stat, State, Who)
CATALOGUE = Path(catalogue.__file__).parent


def parts_of(value, owner=""):
    """Each effect and each word of the vocabulary outside one, with the name of the entry that holds it."""
    if isinstance(value, (Conditional, *VOCABULARY)):
        yield owner, value
    elif isinstance(value, msgspec.Struct):
        yield from parts_of(msgspec.structs.astuple(value), getattr(value, "name", owner))
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from parts_of(item, owner)


def spelled(word):
    return f"{type(word).__name__}.{word.name}"


def words_that_rules_read():
    """Those that a rule's code names, or that a table of the rules does."""
    rules = [path for path in CATALOGUE.parent.rglob("*.py") if path.parent != CATALOGUE]
    nodes = (node for path in rules for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    named = {f"{n.value.id}.{n.attr}" for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.value, ast.Name)}
    return named | {spelled(part) for _, part in parts_of(BOOK) if isinstance(part, VOCABULARY)}


EFFECTS = [(owner, part) for owner, part in parts_of(BOOK) if isinstance(part, Conditional)]


def unapplied(read):
    """Each entry with a word that no rule reads, and that does not mark its effect as the referee's."""
    return [
        (owner, spelled(word))
        for owner, effect in EFFECTS
        for _, word in parts_of(msgspec.structs.astuple(effect))
        if spelled(word) not in read and not (effect.needs_referee and word in JUDGED)
    ]


def test_every_word_of_every_effect_is_read_by_a_rule_or_left_to_the_referee():
    read = words_that_rules_read()
    assert unapplied(read) == []
    assert unapplied(read - {"Move.RAGE"}) == [("Berserker", "Move.RAGE")]


def test_every_attack_can_be_chosen_or_has_something_that_sets_it_off():
    for owner, effect in EFFECTS:
        if isinstance(effect, Strike | Inflicts):
            automatic = effect.when or effect.once_a or getattr(effect, "unarmed", False)
            assert automatic or special_arms([Knack(owner, effect)], BOOK), owner


def test_whatever_is_the_referees_is_offered_in_a_fight():
    arena = Arena(hero(points=1), person())
    for owner, effect in EFFECTS:
        if effect.needs_referee:
            arena.a1.profile = msgspec.structs.replace(arena.a1.profile, knacks=(Knack(owner, effect),))
            arena.a1.stock[owner] = 1
            assert [knack.source for knack in open_calls(arena.battle, arena.a1)] == [owner]
