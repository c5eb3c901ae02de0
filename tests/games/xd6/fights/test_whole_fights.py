import re
from pathlib import Path

import pytest

from sixfold.api.matches import viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.rulings.making import rule
from sixfold.engine.view.seat_view import seat_view
from sixfold.files import documents
from sixfold.files.scenario_writer import write_scenario
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.lab.simulation import simulate
from tests.games.xd6.fights.melee import random_fight
from tests.playing import begin, sentences

SHOOTOUT = write_scenario(documents.stock_scenario("xd6/shootout").scenario)


def read(text):
    return documents.read_scenario(TextFile("fight.toml", text), documents.among({}))


def group():
    return read(SHOOTOUT.replace('name = "crew"', 'name = "crew"\nseat_each = true'))


def first_action(match):
    while not match.now.prompts[viewpoint(match)].prompt.opens_step:
        match.answer(viewpoint(match), match.hint(viewpoint(match)))
    return match.now.stack.scenes[0].battle


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_workshop_makes_can_fight(seed):
    assert simulate(*random_fight(seed), games=2, seed=seed, jobs=1, bots=["regular", "random"]).failures == []


def test_each_hero_can_have_a_seat_and_is_asked_only_about_itself():
    match = begin(group(), 2, ["Kira"], dice=DiceMode.MINE)
    assert [seat.id for seat in match.seats] == ["Vance", "Kira", "Doc Okoro", "gang"]
    asked = []
    while match.result is None and len(asked) < 20:
        prompt = match.now.prompts["Kira"].prompt
        asked.append(prompt.question())
        match.answer("Kira", "roll" if prompt.kind is Kind.FACES else match.hint("Kira"))
    assert "Initiative, Kira" in asked
    assert [question for question in asked if "Vance" in question or "Okoro" in question] == []


def test_two_sides_cannot_share_a_seat():
    with pytest.raises(InputError, match='seat: "crew" is taken'):
        read(SHOOTOUT.replace('name = "Boss Marrow"', 'name = "Boss Marrow", seat = "crew"'))


def test_a_referee_can_end_a_fight_and_the_journal_says_so():
    match = begin("xd6/shootout", 3)
    for foe in first_action(match).standing("gang"):
        rule(match, f"fight.{foe.id}.fate", "surrendered")
    assert match.result == "crew"
    assert "The referee rules: Boss Marrow's state is now Surrendered." in sentences(match)


def test_a_referee_can_bring_in_a_creature_and_edit_a_sheet():
    match = begin("xd6/shootout", 3)
    first_action(match)
    rule(match, "fight.1.arrival", "catamount")
    rule(match, "fight.a1.stamina", "3")
    battle = match.now.stack.scenes[0].battle
    assert (battle.teams[1].fighters[-1].stamina, battle.fighter("a1").stamina) == (35, 3)


def test_no_ruling_breaks_a_fight():
    match, rng = begin("xd6/shootout", 4), Stream(4)
    for _ in range(25):
        if match.result is None:
            lever = rng.choice(list(match.game.levers(match.now.stack)))
            rule(match, lever.key, lever.prompt.write(lever.prompt.at_random(rng)))
        if match.result is None:
            match.answer(viewpoint(match), match.hint(viewpoint(match)))
    assert seat_view(match, "crew").board.counters
    assert not [line for line in sentences(match) if "bot failed" in line]


def test_the_manuals_scenario_reads():
    page = (Path(__file__).parents[4] / "docs" / "xd6/fights.md").read_text("utf-8")
    ana = TextFile("ana.toml", 'game = "xd6"\nkind = "character"\nname = "Ana"\narchetype = "Scout"')
    text = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0]
    game, scenario = documents.read_scenario(TextFile("fight.toml", text), documents.among({ana.name: ana}))
    assert [seat.id for seat in game.seats(scenario)] == ["Ana", "Ben", "crew", "wildlife"]
