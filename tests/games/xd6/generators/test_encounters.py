from fractions import Fraction

import pytest

from sixfold import xd6
from sixfold.engine.referees.solitary import Solitary
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.generators.social import Locale, day_on_a_world, follow
from sixfold.games.xd6.generators.terms import Settlement
from tests.games.xd6.generators.helpers import BOOK, assert_frequencies, dice_odds, field_odds

WALKS = ["High society", "Business", "Military", "NGO", "Government", "Citizens", "Criminals", "Roughnecks"]
FRONTIER_SHIPS = (
    "Salvage (pirate),Trader (pirate),Liner,Scout,Liner,Corsair (pirate),Patrol,Scout,Freighter,Patrol,Research"
)


def odds(kind, key, **given):
    return field_odds(KINDS[kind].rule, key, **given)


@pytest.mark.parametrize(
    ("settlement", "trade_class", "shift"),
    [
        ("Core", "Rich", -1),
        ("Frontier", "Poor", 1),
        ("Settled", "Poor", 0),
        ("Conflict", "Industrial", 0),
        ("Core", "Industrial", 0),
        ("Unexplored", "Garden", 0),
    ],
)
def test_each_shift_of_the_random_table_counts_once(settlement, trade_class, shift):
    found = odds("random-encounter", "walk_of_life", settlement=settlement, trade_class=trade_class)
    assert found == dice_odds(lambda roll: WALKS[roll + shift], 1)


@pytest.mark.parametrize(
    ("settlement", "police", "troops"),
    [
        ("Core", range(7, 13), ()),
        ("Settled", range(7, 13), ()),
        ("Frontier", (10, 11, 12), ()),
        ("Conflict", (9, 11), (8, 12)),
    ],
)
@pytest.mark.parametrize(("tags", "dice"), [(("Utopia", ""), 0), (("police state", "Quarantined"), 1)])
def test_the_law_by_settlement_and_tags(settlement, police, troops, tags, dice):
    def read(roll):
        return "Police" if roll in police else "Heavily armed troops" if roll in troops else "No encounter"

    found = odds("legal-encounter", "law", settlement=settlement, tag_1=tags[0], tag_2=tags[1])
    assert found == dice_odds(read, 2, dice)


def test_there_is_no_law_in_unexplored_space():
    assert xd6.generate("legal-encounter", 1, settlement="unexplored").result.law == "none"


def test_a_days_checks_come_up_as_often_as_the_book_says():
    form = Form(Solitary(1, BOOK))
    days = [day_on_a_world(form, Locale(Settlement.FRONTIER), patron_due=True) for _ in range(1500)]
    assert_frequencies((bool(day.random) for day in days), dice_odds(lambda roll: roll == 6, 1))
    assert_frequencies((bool(day.patron) for day in days), dice_odds(lambda roll: roll >= 5, 1))
    assert_frequencies((bool(day.legal.officer) for day in days), dice_odds(lambda roll: roll >= 10))


@pytest.mark.parametrize("kind", [id for id in KINDS if id in BOOK.social_tables])
def test_a_generators_first_table_comes_up_evenly(kind):
    rows = BOOK.social_tables[kind].rows
    results = (next(iter(xd6.generate(kind, seed).result.details.values())) for seed in range(8 * len(rows)))
    assert_frequencies(results, {row.result: Fraction(1, len(rows)) for row in rows})


def test_every_table_that_follows_another_comes_up_evenly():
    form = Form(Solitary(2, BOOK))
    for id, table in BOOK.social_tables.items():
        if id != "random" and not any("d6" in row.result for row in table.rows):
            results = (next(iter(follow(form, id).values())) for _ in range(10 * len(table.rows)))
            assert_frequencies(results, {row.result: Fraction(1, len(table.rows)) for row in table.rows})


def test_reactions_follow_the_bell_curve():
    ways = {"hostile": 1, "unfriendly": 9, "indifferent": 16, "friendly": 9, "helpful": 1}
    attitudes = (xd6.generate("npc", seed).result.attitude for seed in range(600))
    assert_frequencies(attitudes, {attitude: Fraction(count, 36) for attitude, count in ways.items()})


def test_cross_references_are_followed():
    def details(kind, **fields):
        return xd6.generate(kind, 1, **fields).result.details

    assert {"criminal", "angle"} < set(details("bazaar", at_the_bazaar="Criminal"))
    assert {"patron", "the_job", "payment"} < set(details("starport", at_the_starport="possible patron"))
    assert "patron" not in details("starport", at_the_starport="Tourists")
    assert {"activist", "cause", "method", "reach"} < set(details("random-encounter", walk_of_life="NGO"))
    assert {"specialty", "ally", "rumor", "motive"} < set(details("random-encounter", walk_of_life="Business"))
    assert "Divorce" in odds("business", "specialty", business="Legal")


def test_dice_in_an_entry_are_rolled():
    reach = odds("ngo", "reach")
    assert (reach["1 world"], reach["18 sectors"]) == (Fraction(1, 36), Fraction(1, 6 * 216))
    assert odds("corporation", "size")["7 sectors"] == Fraction(1, 36)


def test_a_world_passes_its_modifiers_on():
    world = xd6.generate("world", 1, settlement="core", trade_class="rich", tag_1="Restrictive Laws").result
    assert "+1D" in xd6.generate("legal-encounter", 1, on=world).lines["law"].field.how
    assert "Core, Rich +2" in xd6.generate("ship-encounter", 1, on=world).lines["ship"].field.how


@pytest.mark.parametrize(
    ("trade_class", "shift"),
    [("Poor", -2), ("Non-Agricultural", -1), ("Agricultural", -1), ("Garden", 0), ("Industrial", 1), ("Rich", 2)],
)
def test_traffic_by_trade_class(trade_class, shift):
    def read(roll):
        return "No encounter" if roll + shift < 8 else FRONTIER_SHIPS.split(",")[min(roll + shift, 18) - 8]

    assert odds("ship-encounter", "ship", settlement="Frontier", trade_class=trade_class) == dice_odds(read, 3)


def test_ships_met_are_as_frequent_as_the_table():
    ships = (xd6.generate("ship-encounter", seed, settlement="frontier").lines["ship"].text for seed in range(700))
    assert_frequencies(
        ships, dice_odds(lambda roll: FRONTIER_SHIPS.split(",")[roll - 8] if roll > 7 else "No encounter", 3)
    )


def test_an_ambush_helps_only_the_lurker_and_interference_hinders_both():
    given = {"ambush": "yes", "interference": "1", "our_technology": "0", "their_technology": "0"}
    assert odds("ship-encounter", "we_detect", **given)["Yes"] == Fraction(42, 216)
    assert odds("ship-encounter", "they_detect", **given)["Yes"] == Fraction(15, 36)


def test_a_patrol_boards_on_seven_or_less_and_other_ships_do_not():
    def boards(ship, reaction):
        return xd6.generate("ship-encounter", 1, ship=ship, reaction=reaction).result.boards

    boarding = (chance for name, chance in odds("ship-encounter", "reaction").items() if boards("Patrol", name))
    assert sum(boarding) == Fraction(21, 36)
    assert not boards("Liner", "Hostile")
