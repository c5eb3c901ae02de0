"""What a party gathers between scenes, and what the referee can set against it."""

from fractions import Fraction

import msgspec
import pytest

import sixfold
from sixfold import xd6
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.state import Account
from sixfold.games.xd6.ui.pages.party_forms import action_form
from sixfold.inputs.errors import InputError


@pytest.fixture
def game():
    return sixfold.start("xd6/campaign", seed=3)


@pytest.fixture
def referee(game):
    return xd6.campaign(game)


def firm(seat):
    return seat.desk.firm


def scene(game):
    return game._match.now.stack.scenes[-1]


def break_off(game, referee):
    referee.rule({"scene.end": "it-breaks-off"})
    while not referee.actions():
        game.answer(game.usual_answer())


def test_a_hireling_has_a_name_and_a_sheet_fights_and_can_be_dismissed(game, referee):
    sana = xd6.campaign(game, "Sana Okoro")
    sana.do("hire", profession="guard", level=2, name="Bram")
    assert referee.desk.member("c1").person.skill(Skill.COMBAT) == 2
    referee.do("fight", foes="Petty Thug", range="distant")
    assert scene(game).battle.fighter("c1").arm.weapon == "Assault Rifle"
    break_off(game, referee)
    assert "leave-a2" not in sana.actions()
    sana.do("leave-c1")
    assert [member.person.id for member in firm(referee).crew] == ["a1", "a2", "a3"]


def test_a_late_player_joins_as_an_ally_and_a_retired_hero_frees_a_seat(game, referee):
    kept = referee.keep_character("Dax Ferreira")
    referee.do("leave-a2")
    assert "join-a2" in xd6.campaign(game, "a2").actions()
    referee.do("ally", ally=f"library:{kept}")
    referee.do("reward", xp=2)
    assert referee.desk.member("c1").character.xp == 2
    assert "throw-c1-combat" in xd6.campaign(game, "crew").actions()


def test_a_players_own_character_brings_no_more_than_the_party_has_earned(game):
    player, design = xd6.campaign(game, "Player 4"), {"game": "xd6", "name": "Kit", "archetype": "Pilot"}
    for more in ({"xp": 1}, {"earned": 1}):
        with pytest.raises(InputError, match="no Credits, and 0 XP at most"):
            player.do("seat-a4", design=msgspec.json.encode(design | more).decode())


def test_a_second_ship_is_laid_up_pays_only_its_mortgage_and_can_be_boarded(referee):
    referee.do("reward", pay=10**7)
    referee.do("ship", ship="merchant", name="Tern", tenure="owned")
    referee.do("ship", ship="merchant", name="Skua", tenure="mortgage")
    referee.rule({"ship.engine": 1})
    referee.do("lay-up")
    cash = firm(referee).cash
    referee.do("wait", days=30)
    lodging = 3 * referee.desk.rules.living["ordinary"].monthly
    assert cash - firm(referee).cash == 198_334 + lodging  # twice 23,800,000 Cr, over 240 months
    referee.do("board-1")
    assert (firm(referee).name, firm(referee).ship.payments_left) == ("Skua", 239)
    referee.do("board-1")
    ship = firm(referee).ship
    assert (ship.craft.name, sum(ship.craft.damage.hits.values()), ship.bills[Account.SALARIES]) == ("Tern", 1, 40_000)
    referee.do("lose", what="The Skua")
    assert not firm(referee).laid_up


def test_a_fight_from_the_desk_has_vehicles_and_a_hack(game, referee):
    referee.do("reward", item="Ground Car")
    with pytest.raises(InputError, match="terminal"):
        referee.do("fight", who="a2", hack="sabotage")
    referee.do("fight", foes="Guard", called="Kell", ours="ground-car", theirs="pickup-truck", hack="sabotage")
    battle = scene(game).battle
    drivers = [(ride.name, ride.crew[0].name) for ride in battle.vehicles]
    assert drivers == [("Ground Car", "Wren Halloway"), ("Their Pickup Truck", "Kell")]
    assert [goal.name for goal in battle.systems[0].goals] == ["Sabotage a System"]
    break_off(game, referee)
    assert firm(referee).story.vehicles == ["Ground Car"]


def test_a_thing_in_the_referees_words_is_kept_until_it_is_handed_over(referee):
    referee.do("reward", thing="The ambassador's data core")
    assert any("data core" in row[1] for card in referee.cards() if card.title == "Kit" for row in card.rows)
    cash = firm(referee).cash
    referee.do("lose", price=900)
    assert (firm(referee).story.things, firm(referee).cash) == ([], cash + 900)


def test_any_table_can_be_rolled_between_scenes_and_in_one(game, referee):
    referee.do("new-note", title="Rumors", text="The docks will burn\nThe duke is a robot")
    assert "note-1" not in [each.key for each in xd6.campaign(game, "a1").fields("table")["table"].options]
    referee.do("table", table="Rumors")
    assert referee.journal[-1].endswith(("will burn.", "a robot."))
    with pytest.raises(InputError, match="takes a modifier"):
        referee.do("table", table="Rumors", modifier=1)
    referee.do("fight", range="distant")
    referee.do("table", table="Wound Triage", modifier=-9)
    assert referee.journal[-1] == "The referee rolls on Wound Triage: Death."


def test_an_hours_rest_restores_stamina(referee):
    referee.rule({"a1.stamina": 3})
    referee.do("wait", days=0, hours=1)
    assert referee.desk.member("a1").person.stamina == 14


def test_a_throws_form_shows_the_referees_modifier(referee):
    referee.rule({"modifier.crew": 2})
    form = action_form(referee, referee.actions()["throw-a1-social"], None, [], None)
    assert form.odds.odds[0].fraction == Fraction(33, 36)  # 4 or more on two dice
