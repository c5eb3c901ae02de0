"""A campaign with a person in the referee's seat, from Python and the terminal."""

import json
from contextlib import closing
from fractions import Fraction

import msgspec
import pytest
from typer.testing import CliRunner

import sixfold
from sixfold import xd6
from sixfold.api.hints import hint
from sixfold.cli.main import build_app
from sixfold.dice.stream import Stream
from sixfold.engine.rules.game import WATCHER
from sixfold.engine.rulings.making import rule
from sixfold.engine.rulings.undoing import undo_ruling
from sixfold.engine.view.seat_view import view_summary
from sixfold.files.documents import Playable, stock_scenario
from sixfold.files.library import Library
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.desk.kit import built, kit_of
from sixfold.games.xd6.ui.api.builders import design_of
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold
from sixfold.web.seats.alerts import waiting


@pytest.fixture
def game():
    return sixfold.start("xd6/campaign", seed=3)


@pytest.fixture
def referee(game):
    return xd6.campaign(game)


@pytest.fixture
def sana(game):
    return xd6.campaign(game, "Sana Okoro")


def firm(seat):
    return seat.desk.firm


def owned(seat, id):
    return {line.item: line.count for line in kit_of(seat.desk.member(id), seat.desk.rules)}


def play_out_the_scene(game, referee):
    while not referee.actions():
        game.answer(game.usual_answer())


def go_to_the_most_advanced_port(referee):
    best = max((star for star in firm(referee).stars if star.population), key=lambda star: star.tech_age.order)
    referee.do("place", world=best.hex)


def success(action, **given):
    odds = action.odds(action.read(given)).solve()
    return next(share for band, share in odds.items() if band.label == "Success")


def test_a_throws_odds_follow_its_difficulty_archetype_and_hero_point(sana):
    throw = sana.actions()["throw-a1-social"]
    assert success(throw) == Fraction(26, 36)  # 6 or more on two dice
    best_two_of_three = Fraction(193, 216)
    assert success(throw, dice="merchant") == success(throw, hero_point="yes") == best_two_of_three
    assert success(throw, dice="merchant", difficulty="difficult") == Fraction(26, 36)


def test_it_is_a_players_turn_only_while_the_referee_calls_for_their_throw(game, referee):
    assert waiting(game._match) == set()
    referee.do("call", who="a1", skill="social")
    assert waiting(game._match) == {"a1"}


def test_players_answer_a_call_in_any_order_and_only_for_themselves(game, referee, sana):
    referee.do("call", skill="social", opponent="the clerk", level=2)
    assert success(sana.actions()["answer-1"]) == Fraction(575, 1296)  # equal skills, and a tie fails
    with pytest.raises(InputError):
        sana.do("answer-2")
    for seat, key in ((xd6.campaign(game, "a3"), "answer-3"), (sana, "answer-1")):
        seat.do(key, hero_point=True)
        if not seat.actions():
            seat.answer("no")
    assert [call.who for call in firm(referee).story.calls] == ["a2"]
    assert [member.person.hero_points for member in firm(referee).crew] == [1, 2, 1]


def test_secrets_reach_no_players_view_prompt_or_journal(game, referee, sana):
    match = game._match
    before = [view_summary(match, seat) for seat in ("a1", "crew", WATCHER.id)]
    referee.do("new-note", title="The traitor", text="It is Voss.")
    referee.do("invent", kind="patron")
    referee.do("call", skill="stealth", secret=True)
    referee.do("roll", dice="d66", secret=True)
    referee.do("table", secret=True)
    assert [view_summary(match, seat) for seat in ("a1", "crew", WATCHER.id)] == before
    assert sum("In secret" in line for line in referee.journal) == 5
    known = match.game.view(match.now.stack, match.seat("a1")).stack, match.now.prompts["a1"].prompt.desk.secrets
    assert b"Voss" not in msgspec.json.encode(known)
    assert "In secret" not in referee.evening()
    referee.do("show-1")
    assert "It is Voss." in sana.journal[-1]


def test_a_fight_leaves_loot_and_the_referee_can_reinforce_and_end_it(game, referee, sana):
    beast = xd6.keep_sheet(xd6.generate("creature", 1, name="Mire hound"))
    referee.do("fight", foes="Guard", count=1, others=f"library:{beast}", range="distant")
    referee.rule({"scene.foe": "mire-hound"})
    foes = game._match.now.stack.scenes[-1].battle.teams[1].fighters
    assert [foe.name for foe in foes] == ["Guard", "Mire hound", "Mire hound 3"]
    referee.rule({"scene.end": "the-party-wins"})
    play_out_the_scene(game, referee)
    cash = firm(referee).cash
    referee.do("reward", loot="assault-rifle", pay=500, xp=5)
    sana.do("take-a1", item="Assault Rifle")
    assert (firm(referee).cash, firm(referee).story.stash) == (cash + 500, [])
    assert "Assault Rifle" in [arm.weapon for arm in sana.desk.member("a1").person.profile.arms]
    assert referee.records()["a1 Sana Okoro"].missions == 1


@pytest.mark.parametrize("scene", ["fight", "chase", "battle", "hack", "hazard"])
@pytest.mark.parametrize("ended", [False, True])
def test_every_kind_of_scene_starts_with_its_defaults_and_comes_back_to_the_desk(game, referee, scene, ended):
    referee.do("ship", name="Tern", tenure="owned")
    referee.do(scene)
    match = game._match
    if foe := {"chase": "ground-car", "battle": "merchant"}.get(scene):
        referee.rule({"scene.foe": foe})
        assert len(match.game.view(match.now.stack, WATCHER).draw().counters) >= 3
    if ended and len(match.now.stack.scenes) > 1:
        referee.rule({"scene.end": "it-breaks-off"})
    while not referee.actions():
        if len(match.now.stack.scenes) > 1 and not match.now.controls.seats[game.seat].finishing:
            match.finish(game.seat, next(iter(match.spans())))
        else:
            game.answer(game.usual_answer())
    assert firm(referee).story.afterwards.title


def test_days_cost_living_and_wages_and_heal(game, referee, sana):
    sana.do("living-a1", standard="starvation")
    sana.do("hire", profession="guard", level=2)
    referee.rule({"a2.recovery": 12})
    cash = firm(referee).cash
    referee.do("wait", days=10)
    assert cash - firm(referee).cash == 10 * (5 + 60 + 60 + 50)
    assert State.FATIGUED in referee.desk.member("a1").person.states
    assert referee.desk.member("a2").person.prognosis == Prognosis(Injury.MODERATE, 2)
    referee.do("treat-a2", doctor=True)
    referee.do("wait", days=1)
    assert referee.desk.member("a2").person.condition == "Fit"


def test_the_shop_goes_by_tech_age_and_kit_changes_hands(referee, sana):
    worlds = [star for star in firm(referee).stars if star.population]
    referee.do("place", world=min(worlds, key=lambda star: star.tech_age.order).hex)
    with pytest.raises(InputError):
        sana.do("buy-a1", item="slowmo")
    go_to_the_most_advanced_port(referee)
    cash = firm(referee).cash
    sana.do("buy-a1", item="slowmo", count=2)
    sana.do("give-a1", item="slowmo", to="a2")
    assert cash - firm(referee).cash == 600
    assert (owned(sana, "a1")["SlowMo"], owned(sana, "a2")["SlowMo"]) == (1, 1)
    with pytest.raises(InputError, match="the party has"):
        sana.do("vehicle", vehicle=max(sana.fields("vehicle")["vehicle"].options, key=lambda o: len(o.detail)).key)


def test_a_drug_heals_between_scenes_and_is_then_gone(referee, sana):
    go_to_the_most_advanced_port(referee)
    sana.do("buy-a1", item="slowmo")
    referee.rule({"a1.recovery": 30})
    sana.do("treat-a1", doctor=False)
    sana.answer("yes")
    assert sana.desk.member("a1").person.condition == "Fit"
    assert "SlowMo" not in owned(sana, "a1")


def test_anyone_may_take_a_power_or_another_scholar_and_goes_to_the_library_as_they_are(referee, sana):
    referee.do("reward", xp=10, item="Sword")
    sana.do("take-a1")
    for subject in ("law", "ruins"):
        sana.do("advance-a1")
        assert any(option.group == "A power" for option in sana.decision.options)
        sana.answer("talent-scholar")
        sana.answer(subject)
    referee.rule({"a1.scars": "an eye lost"})
    kept = xd6.open_design(referee.keep_character("Sana Okoro")).design
    assert [each.name for each in kept.advances] == ["Scholar (law)", "Scholar (ruins)"]
    assert (kept.xp, kept.notes) == (10, "Health: an eye lost.")
    assert "Sword" in [line.item for line in kept.equipment]
    assert not built(kept, referee.desk.rules).review.breaches


def test_a_player_builds_a_legal_character_in_an_open_seat(game):
    player = xd6.campaign(game, "Player 4")
    with pytest.raises(InputError, match="Skill points"):
        player.do("join-a4", name="Kit", combat=3, social=3)
    player.do("join-a4", name="Kit", archetype="Pilot", vehicles=3, combat=2, package="Pilot")
    assert player.desk.member("a4").person.skill(Skill.VEHICLES) == 3
    assert "throw-a4-vehicles" in player.actions()


def test_a_gray_mystic_joins_with_four_powers(game):
    player = xd6.campaign(game, "Player 4")
    powers = {"power": "Blink", "second_power": "Choke", "third_power": "Emotion", "fourth_power": "Empathy"}
    player.do("join-a4", name="Kit", archetype="Mystic", species="Gray", knowledge=3, social=1, **powers)
    assert player.desk.member("a4").character.powers == tuple(powers.values())


def test_the_computer_waits_for_a_party_of_open_seats_to_build_its_first_hero():
    stock, rules = stock_scenario("xd6/campaign").scenario, stock_scenario("xd6/campaign").game
    game = sixfold.start(Playable(rules, msgspec.structs.replace(stock, crew=())), seed=1, people=["crew", "a1"])
    xd6.campaign(game, "a1").do("join-a1", name="Kit")
    assert game.decision.question.endswith("What next?")


def test_a_ruling_on_a_sheet_is_undone_alone(game, referee):
    referee.rule({"a1.social": 4})
    referee.rule({"a1.xp": 3})
    undo_ruling(game._match)
    member = referee.desk.member("a1")
    assert (member.person.skill(Skill.SOCIAL), member.character.xp) == (4, 0)


def bring_a_patron(referee, calling):
    referee.do(
        "bring", design=msgspec.json.encode(xd6.generate("patron", 1, name="Odile", patron=calling).draft).decode()
    )


def test_a_rolled_patron_throws_opposes_and_fights_as_the_nearest_sample(game, referee, sana):
    bring_a_patron(referee, "Syndicate boss")  # the book's Gang Boss has Combat 2 and Social 1
    assert success(referee.actions()["test-1"], skill="combat") == Fraction(26, 36)
    referee.do("test-1", skill="combat")
    assert referee.journal[-1].startswith("In secret, Odile throws Combat")
    assert "Odile" not in " ".join(sana.journal)
    referee.do("call", who="a1", skill="social", against="cast-1")
    assert [(call.opponent, call.opposing_level) for call in firm(referee).story.calls] == [("Odile", 1)]
    referee.do("fight", foes="cast-1", count=1, range="distant", ambush="crew")
    (foe,) = game._match.now.stack.scenes[-1].battle.teams[1].fighters
    assert (foe.name, foe.skill(Skill.COMBAT)) == ("Odile", 2)


def test_every_figure_is_listed_for_someone_who_can_be_rolled(referee):
    rules = referee.desk.rules
    rolled = {fold(row.result) for table in rules.social_tables.values() for row in table.rows} | set(map(fold, KINDS))
    assert {fold(word) for words in rules.adventures.figures.values() for word in words} <= rolled


def test_ruled_skills_go_to_the_library_and_only_a_referee_seats_them(game, referee, client):
    social = referee.desk.member("a1").person.skill(Skill.SOCIAL)
    referee.rule({"a1.social": social - 1, "a1.stealth": 5})
    kept = design_of(Library().get(id := referee.keep_character("a1")))
    skills = built(kept.design, referee.desk.rules).training.skills
    assert (skills[Skill.SOCIAL], skills[Skill.STEALTH]) == (social - 1, 5)
    kept.summary.refuse_if_illegal()
    assert 'name="ruled_skills.social" value="-1"' in client.get(f"/xd6/character?id={id}").text
    referee.do("leave-a1")
    with pytest.raises(InputError, match="only the referee"):
        xd6.campaign(game, "a1").do("seat-a1", design=f"library:{id}")
    referee.do("seat-a1", design=f"library:{id}")
    assert referee.desk.member("a1").person.skill(Skill.STEALTH) == 5


@pytest.mark.parametrize("ending", ["done", "shut", "flight"])
def test_an_open_port_takes_many_orders_while_the_desk_stays_open(game, referee, ending):
    crew = xd6.campaign(game, "crew")
    referee.do("ship", tenure="owned")
    referee.do("reward", pay=500_000)
    referee.do("port")
    for order in ("wait", "wait"):
        crew.answer(order)
        while not referee.actions():
            game.answer(game.usual_answer())
    referee.do("say", text="The docks are quiet.")
    assert "What next?" in crew.decision.question
    if ending == "shut":
        referee.do("shut")
    else:
        crew.answer(ending if ending == "done" else next(o.key for o in crew.decision.options if o.key.isdigit()))
        play_out_the_scene(game, referee)
    assert crew.decision is None
    assert "port" in referee.actions()


def test_a_seat_added_in_a_later_week_outlasts_an_undo_and_a_restart(tmp_path):
    with closing(sixfold.start("xd6/campaign", seed=3, save=(path := tmp_path / "game.sixfold"))) as game:
        referee = xd6.campaign(game)
        referee.do("wait", days=7)
        with pytest.raises(InputError, match="only the referee"):
            xd6.campaign(game, "a1").add_seat()
        seat = referee.add_seat()
        game._match.undo(referee.seat, game._match.now.controls.people)
    with closing(xd6.campaign(path, seat)) as late:
        late.do(f"join-{seat}", name="Kit", social=3)
        late.do(f"throw-{seat}-social")
        assert (seat, firm(late).hour) == ("a5", 0)
        assert late.journal[-1].startswith("Kit throws Social")


def test_the_veteran_looks_ahead_through_the_turn_of_a_seat_that_was_added(game, referee):
    seat = referee.add_seat()
    xd6.campaign(game, seat).do(f"join-{seat}", name="Kit", social=3)
    referee.do("chase")
    driver, asked = next(iter(game._match.now.prompts.items()))
    assert game._match.hint(driver, "veteran") in list(asked.prompt.keys())


def test_seats_are_added_up_to_twelve_and_to_no_other_game(referee):
    assert [referee.add_seat() for _ in range(8)][-1] == "a12"
    for full in (referee, xd6.campaign(sixfold.start("xd6/free-trader", seed=1))):
        with pytest.raises(InputError, match="no room"):
            full.add_seat()


def test_a_shop_asks_only_what_the_item_needs_and_a_hint_names_the_purchase():
    match = sixfold.start("xd6/free-trader", seed=10)._match  # it starts on a world that makes Synthsilk
    for answer in ("shop", "buy-a1", "axe", "1"):
        match.answer("crew", answer)
    assert match.now.prompts["crew"].prompt.question() == "Go ahead?"
    match.answer("crew", "yes")
    rule(match, "pay", "1,000,000")
    assert hint(match, "crew").move == "Shop, for Mara Quill: Synthsilk Armor"


def test_an_evening_closes_with_a_recap_and_restores_hero_points(referee):
    referee.do("say", text="The docks burn.")
    referee.rule({"a1.hero_points": 0})
    referee.do("close")
    referee.do("say", text="Morning comes.")
    assert "The docks burn." in firm(referee).story.recap
    assert referee.desk.member("a1").person.hero_points == 2
    assert ["Morning" in referee.evening(number) for number in (1, 2)] == [False, True]


def test_a_person_takes_a_free_traders_referees_seat_and_leaves_it():
    game = sixfold.start("xd6/free-trader", seed=1)
    xd6.campaign(game, "crew").do("say", text="All aboard.")
    game._match.hand_over({"strangers": None})
    referee = xd6.campaign(game)
    cash = firm(referee).cash
    referee.do("wait", days=30)
    assert firm(referee).cash < cash or firm(referee).owed
    game._match.hand_over({"strangers": "regular"})
    assert game.decision.question.endswith("What next?")


@pytest.mark.parametrize("seed", [1])
def test_any_action_with_any_values_is_refused_or_carried_out(game, referee, seed):
    rng = Stream(seed)
    referee.do("invent", kind="encounter-table")
    referee.do("reward", pay=10**6, item="Sword")
    for key in rng.shuffled(list(referee.actions())):
        action = referee.actions().get(key)
        if action is None or action.group in ("Start", "The campaign"):
            continue
        given = {name: field.write(field.at_random(rng)) for name, field in action.fields().items()}
        step = game._match.now.step
        try:
            referee.act(key, given)
        except InputError:
            assert game._match.now.step == step
        play_out_the_scene(game, referee)
        heroes = [built(member.character, referee.desk.rules) for member in firm(referee).crew if member.character]
        assert not any(hero.review.breaches or hero.cash for hero in heroes)


def test_the_terminal_asks_for_each_field_and_takes_single_actions(tmp_path):
    save, run = str(tmp_path / "c.sixfold"), CliRunner().invoke
    typed = "wait\n3\n0\nyes\nq\n"
    assert (
        "Time passes: 3 days."
        in run(build_app("play"), ["play", "xd6/campaign", "--seed", "3", "--save", save], typed).output
    )
    done = run(build_app("xd6"), ["xd6", "campaign", save, "say", "text=Hello.", "--seat", "Dax Ferreira", "--json"])
    assert json.loads(done.output)["journal"] == ["Dax Ferreira: Hello."]
    assert "Wren Halloway" in run(build_app("xd6"), ["xd6", "campaign", save]).output
