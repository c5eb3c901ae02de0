"""The counts are the book's."""

import pytest

from sixfold import InputError
from sixfold.engine.registry import load_game
from sixfold.games.xd6.generators.reports import readable_tables
from tests.games.xd6.generators.helpers import BOOK

SOCIAL = {
    6: "military military-rank military-orders business contact contact-reason government government-rank "
    "government-task government-interest high-society-plot ngo-reach corporation-size npc-build patron-trust "
    "patron-reason",
    8: "random",
    12: "military-activity contact-ally contact-enemy contact-rumor criminal-angle ngo ngo-method corporation "
    "corporation-culture npc-problem npc-motive patron-asset patron-antagonist patron-goal",
    18: "contact-characteristic patron-characteristic",
    36: "criminal citizen high-society roughneck ngo-worker starport bazaar npc-characteristic patron",
}
TRADES = ("brokerage", "legal", "service", "retail", "manufacturing", "entertainment")


def distinct(table):
    return len({row.words for row in table.rows})


def test_every_social_table_is_there_with_its_entries():
    expected = {id: count for count, ids in SOCIAL.items() for id in ids.split()}
    expected |= {f"{trade}-{column}": 6 for trade in TRADES for column in ("specialty", "strength")}
    assert {id: distinct(table) for id, table in BOOK.social_tables.items()} == expected
    assert [len(table.rows) for table in BOOK.social.legal.values()] == [7] * 4
    assert distinct(BOOK.social.reaction) == 5


def test_world_counts():
    worlds = BOOK.worlds
    assert (len(worlds.densities), len(worlds.settlements), len(worlds.characteristics)) == (3, 5, 11)
    assert [len(economy.characteristic.rows) for economy in worlds.classes.values()] == [6] * 8
    assert (len(worlds.trade_class.rows), len(worlds.unexplored_trade_class.rows)) == (8, 8)
    assert (len(worlds.random_tech.rows), len(worlds.average_tech.rows)) == (11, 11)
    assert len({row.words for table in (BOOK.world_tags.first, BOOK.world_tags.second) for row in table.rows}) == 72
    pairings = {(context.trade_class, level) for context in worlds.contexts.values() for level in context.settlements}
    assert (len(worlds.contexts), len(pairings)) == (23, 28)


def test_space_counts():
    space = BOOK.space
    assert [drive.parsecs for drive in space.drives.values()] == [2, 3, 4, 6, 10]
    assert [len(table.rows) for table in space.encounters.values()] == [13] * 5
    assert (len(space.vessels), len({row.result.attitude for row in space.reaction.rows})) == (10, 5)
    assert sum(economy.traffic != 0 for economy in BOOK.worlds.classes.values()) == 5  # the sixth is 0


def test_each_ship_borrows_statistics_that_exist():
    assert all(ship.design in BOOK.ships or ship.hull in BOOK.hulls for ship in BOOK.space.vessels.values())


def test_xenofauna_counts():
    fauna, features = BOOK.fauna, BOOK.features
    assert (len(fauna.terrains), len(fauna.niche.rows), len(fauna.size.rows)) == (13, 11, 11)
    assert (distinct(features.traits), distinct(features.abilities), len(features.entries)) == (36, 36, 72)
    assert [len(layout.rows) for layout in fauna.layouts.values()] == [11, 12]
    assert (distinct(fauna.event), distinct(fauna.reason), len(fauna.samples)) == (6, 36, 1)


def test_every_feature_shapes_the_creature_or_has_an_effect_or_is_the_referees():
    for feature in BOOK.features.entries.values():
        shapes = feature.armor_dice, feature.piercing_dice, feature.number, feature.skills, feature.includes
        assert feature.effects or any(shapes) or feature.number_times > 1, feature.name


def test_no_two_tables_share_a_name():
    tables = readable_tables(BOOK)
    assert len({table.name for table in tables.values()}) == len(tables)


def test_a_house_table_may_not_lead_nowhere():
    with pytest.raises(InputError, match=r'unknown table "patron-gaol"\. Did you mean "patron-goal"'):
        load_game("xd6", {"social": {"tables": {"patron": {"then": ["patron-gaol"]}}}})
