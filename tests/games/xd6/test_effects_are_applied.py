"""Every effect in every catalogue is applied by a rule, or is marked as the referee's."""

import ast
from pathlib import Path

import msgspec

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.referees.solitary import Solitary
from sixfold.files.documents import stock_scenario
from sixfold.games.xd6 import catalogue
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.catalogue.effects import Advantage, Conditional, Inflicts, Protects, Strike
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
from sixfold.games.xd6.fights.state import Team
from sixfold.games.xd6.hacking.hack import Action, Hack, HackGoal
from sixfold.games.xd6.hazards import harms, protection
from sixfold.games.xd6.hazards.ordeal import party_alone
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.hazards.rulings import ready_made
from sixfold.games.xd6.hazards.victims import MedicalRecord, Victim
from sixfold.games.xd6.people.attack_modes import special_modes
from sixfold.games.xd6.people.profiles import SourcedEffect
from sixfold.games.xd6.people.referee_calls import open_calls
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle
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


def named_in(paths):
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    return {f"{n.value.id}.{n.attr}" for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.value, ast.Name)}


def words_that_rules_read():
    """Those that a rule's code names, or that a table of the rules does."""
    named = named_in(path for path in CATALOGUE.parent.rglob("*.py") if path.parent != CATALOGUE)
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
            assert automatic or special_modes([SourcedEffect(owner, effect)], BOOK), owner


def test_whatever_is_the_referees_is_offered_in_a_fight():
    arena = Arena(hero(points=1), person())
    for owner, effect in EFFECTS:
        if effect.needs_referee:
            arena.a1.profile = msgspec.structs.replace(arena.a1.profile, knacks=(SourcedEffect(owner, effect),))
            arena.a1.stock[owner] = 1
            assert [knack.source for knack in open_calls(arena.battle, arena.a1)] == [owner]


def bearer(owner, effect):
    """Someone with this one effect and nothing else, alone."""
    fighter = Arena(person(), person()).a1
    fighter.profile = msgspec.structs.replace(
        fighter.profile, knacks=(SourcedEffect(owner, effect),), stock=dict.fromkeys(effect.needs, 1)
    )
    fighter.stock |= dict.fromkeys((owner, effect.burns), 1)
    return party_alone(Team(side="a", fighters=[fighter], group=GroupPoints())), fighter


def advantages_on(*activities):
    found = [(o, e, on) for o, e in EFFECTS if isinstance(e, Advantage) for on in e.on if on in activities]
    assert {on for *_, on in found} == set(activities)
    return found


def test_whatever_protects_against_a_hazard_keeps_it_off_or_is_offered():
    airs = [Peril(hazard=Danger.SUFFOCATION, air=air, lasts="1 hour") for air in Air]
    perils = [*filter(None, ready_made(BOOK)), *airs]
    in_fights = {Hazard.MIND_POWERS, Hazard.PSIONICS, Hazard.SMALL_ARMS}
    for owner, effect in EFFECTS:
        for hazard in set(effect.hazards) - in_fights if isinstance(effect, Protects) else ():
            peril = next(peril for peril in perils if hazard in protection.hazards_of(peril, BOOK))
            victim = Victim(*bearer(owner, effect), MedicalRecord())
            standing = [
                each.knack.source for each in protection.constant_protection(Solitary(1), victim, peril, [hazard])
            ]
            assert [*standing, *(knack.source for _, knack in protection.remedies(victim, peril, BOOK, True))] == [
                owner
            ]


def test_every_die_against_poison_or_disease_is_rolled():
    for owner, effect, activity in advantages_on(Activity.RESIST_POISON, Activity.RESIST_DISEASE):
        germ = BOOK.hazards.pathogens["arsenic" if activity is Activity.RESIST_POISON else "anthrax"]
        ref = Scripted([6] * (2 + abs(germ.virulence + effect.dice)), rulebook=BOOK)
        harms.resist_illness(ref, Victim(*bearer(owner, effect), MedicalRecord()), germ)
        assert ref.spent, owner


def test_every_die_on_hacking_is_on_the_hack():
    goal = HackGoal(id="goal", name="", action=Action.QUESTION)
    for owner, effect, _ in advantages_on(Activity.HACKING):
        if effect.to is Who.FOE:
            game, stock = stock_scenario("xd6/hack")
            assert game.opening(msgspec.structs.replace(stock, secured_by=owner))().hardening == effect.dice
        else:
            dice = Hack("", bearer(owner, effect)[0], [goal], 1, 1).dice(goal, planned=True)
            assert [(die.name, die.amount) for die in dice] == [(owner, effect.dice)]


def test_every_die_for_a_driver_or_a_mechanic_is_on_the_throw():
    rolled = named_in((CATALOGUE.parent / "vehicles").glob("*.py"))
    for owner, effect, activity in advantages_on(
        Activity.POSITION, Activity.STUNT, Activity.QUICK_REPAIR, Activity.REPAIR
    ):
        skill = Skill.VEHICLES if activity in (Activity.POSITION, Activity.STUNT) else Skill.TECHNOLOGY
        hand = bearer(owner, effect)[1]
        car = crewed_vehicle(BOOK.vehicles["ground-car"], "car", "", [hand], BOOK)
        car.rigged = True
        assert (spelled(activity) in rolled, car.throw(hand, skill, "", activity).net) == (True, effect.dice), owner
