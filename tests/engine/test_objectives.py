"""Objectives on a bare map of flat-topped hexes, with no game's rules."""

import tomllib
from fractions import Fraction

import pytest
from msgspec.structs import replace

from sixfold.board.hexes import Grid
from sixfold.board.packing import PackedGrid, Packing
from sixfold.engine.objectives.display import objective_facts, objective_zones
from sixfold.engine.objectives.entries import Recruit, SideOrders, plan_mission
from sixfold.engine.objectives.judging import end_round, score
from sixfold.engine.objectives.mission import Fate, Situation, Token
from sixfold.engine.objectives.valuation import errands, prospects, target_value
from sixfold.engine.objectives.words import briefing
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

BOARD = PackedGrid(Grid(12, 8), Packing(stride=64, origin=200))
LAKE = BOARD.find("0608")
DRY = frozenset(BOARD.hexes) - {LAKE}
UNITS = {"r1": "Truck", "r2": "Truck", "r3": "Scout", "b1": "Tank", "b2": "Scout"}


class Field:
    """Red starts at 0104 and blue at 1204. Every unit costs 10 and moves 3 hexes."""

    def __init__(self, red="", blue="", rounds=5):
        sides = {"red": red, "blue": blue}
        orders = {side: convert(tomllib.loads(text), SideOrders) for side, text in sides.items()}
        recruits = [Recruit(id, "red" if id[0] == "r" else "blue", (id, kind), DRY) for id, kind in UNITS.items()]
        self.mission, self.round = plan_mission(orders, recruits, BOARD, rounds), 1
        self.tokens = {
            unit.id: Token(unit.id, unit.side, unit.id, 10, Fate.IN_PLAY, BOARD.find(at), 3)
            for unit in recruits
            for at in ["0104" if unit.side == "red" else "1204"]
        }

    @property
    def now(self):
        return Situation(self.mission, BOARD, self.round, list(self.tokens.values()))

    def set(self, id, at="", **fields):
        self.tokens[id] = replace(self.tokens[id], **fields, **({"cell": BOARD.find(at)} if at else {}))
        if at and self.mission.gets_through(BOARD.find(at), id):
            self.set(id, fate=Fate.ESCAPED, seen=False)

    def kill(self, *ids):
        for id in ids:
            self.set(id, fate=Fate.DESTROYED, seen=False, health=0)

    def play(self, rounds=1, beaten=()):
        """The winner, or None."""
        for _ in range(rounds):
            if verdict := end_round(self.now, beaten)[1]:
                return verdict.result
            self.round += 1
        return None


def wants(*objectives):
    return "objectives = [" + ", ".join(f"{{ {each} }}" for each in objectives) + "]\n"


HILL = 'goal = "hold", hexes = ["0604"], within = 1'


def test_a_place_is_judged_when_time_is_up_and_an_enemy_near_it_contests_it():
    for blue_at, winner in (("0806", "red"), ("0605", "blue")):
        field = Field(wants(HILL))
        field.set("r1", "0603")
        field.set("b1", blue_at)
        assert (field.play(4), field.play()) == (None, winner)


@pytest.mark.parametrize("unable", [{"seen": False}, {"holds": False}])
def test_hidden_units_and_aircraft_contest_nothing(unable):
    field = Field(wants(HILL + ", rounds = 1"))
    field.set("r1", "0604")
    field.set("b1", "0604", **unable)
    assert field.play() == "red"


def test_a_hold_of_several_rounds_may_be_broken_off_and_fails_when_too_few_are_left():
    field = Field(wants(HILL + ", rounds = 3"))
    results = []
    for at in ("0604", "0104", "0604", "0604"):
        field.set("r1", at)
        results.append(field.play())
    assert results == [None, None, None, "red"]
    field = Field(wants(HILL + ", rounds = 3"))
    assert (field.play(2), field.play()) == (None, "blue")


def test_an_escort_needs_all_of_its_units_and_only_its_own_way_out_counts():
    east, north = (
        'goal = "escort", units = "Truck", edge = "east"',
        'goal = "break through", edge = "north", points = 5',
    )
    field = Field(wants(east, north))
    field.set("r1", "1201")
    assert field.play() is None
    field.set("r2", "1208")
    assert field.play() == "red"
    field = Field(wants(east, north))
    field.set("r1", "0501")
    assert (field.play(), score(field.now, "red")) == ("blue", 5)


def test_every_objective_that_decides_the_battle_must_be_met():
    field = Field(wants('goal = "destroy", units = ["b1"]', 'goal = "scout", hexes = ["0902", "0907"]'))
    field.kill("b1")
    field.set("r3", "0702")
    assert field.play() is None
    field.set("r3", "0905")
    assert field.play() == "red"


def test_a_target_that_withdraws_cannot_be_destroyed_and_has_not_survived_on_the_field():
    field = Field(
        wants('goal = "destroy", units = "Tank", points = 30'), wants('goal = "survive", units = "b1", points = 9')
    )
    field.set("b1", fate=Fate.WITHDRAWN)
    field.play()
    assert [each.status for each in field.mission.objectives] == ["failed", "failed"]


def test_survival_wins_in_its_own_round():
    field = Field(wants('goal = "survive", needed = 2, by = 3'))
    field.kill("r1")
    assert (field.play(2), field.play()) == (None, "red")


def test_points_add_up_with_the_crippled_and_the_withdrawn_at_half():
    field = Field(wants(HILL + ", points = 20", 'goal = "attrition", points = 40'), wants('goal = "attrition"'))
    field.set("r1", "0604", crippled=True)
    field.set("b1", fate=Fate.WITHDRAWN, seen=False)
    assert field.play(5) == "red"
    assert (score(field.now, "red"), score(field.now, "blue")) == (20 + 10, Fraction(100, 6))


def test_a_lead_within_the_margin_is_a_draw():
    field = Field()
    field.mission.margin = 20
    field.set("r1", crippled=True)
    assert field.play(5) == "draw"


def test_when_a_side_is_beaten_the_other_must_still_get_to_its_places():
    field = Field(wants(HILL))
    field.kill("b1", "b2")
    assert field.play(beaten=["blue"]) is None
    field.set("r1", "0604")
    assert field.play(beaten=["blue"]) == "red"


@pytest.mark.parametrize(
    ("text", "message", "hexes"),
    [
        (
            wants('goal = "hold", hexes = ["0604", "0608"]'),
            "objectives #1, hexes: no unit of this side can hold 0608",
            ("0608",),
        ),
        (wants('goal = "scout", hexes = ["0101-0202", "0202"]'), "hexes #2: 0202 is named twice", ("0202",)),
        (wants('goal = "hold", hexes = ["1309"]'), 'hexes #1: "1309" is not a hex .* from "0101" to "1208"', None),
        (wants('goal = "hold"'), 'say where, with "edge" or "hexes"', None),
        (wants('goal = "hold", hexes = ["0101-0202"]'), "needed: 4 hexes must be held, .* 3 units", None),
        (wants('goal = "escort", edge = "east"'), 'say which "units"', None),
        (wants('goal = "destroy", units = ["Tnak"]'), 'units #1: unknown enemy unit or type .* "Tank"', None),
        (wants('goal = "destroy", edge = "east"'), 'edge: "edge" means nothing for the goal "destroy"', None),
        (wants('goal = "survive", by = 6'), "by: 6 is too late: there are 5 rounds", None),
        (wants('goal = "survive", needed = 4'), "needed: it needs 4, and has 3 units", None),
        (wants(HILL + ", points = 5"), "sides #2: this side has no way to score", None),
        ('reinforcements = [{ round = 2, units = "r1", hexes = "0608" }]', "r1 cannot enter 0608", ("0608",)),
        (
            'reinforcements = [{ round = 2, units = "r1" }, { round = 3, units = "Truck" }]',
            "#2, units: r1 is in an",
            None,
        ),
        ('withdraw = { hexes = ["0608"] }', "sides #1, withdraw, hexes: no unit", ("0608",)),
    ],
)
def test_a_mistake_names_its_key_and_its_hexes(text, message, hexes):
    with pytest.raises(InputError, match=message) as caught:
        Field(text)
    assert getattr(caught.value, "hexes", None) == hexes


def test_the_briefing_and_the_board_say_what_is_wanted_and_how_it_stands():
    late = 'withdraw = "east"\nreinforcements = [{ round = 3, units = "Tank", edge = "north" }]\n'
    field = Field(wants(HILL + ', rounds = 2, points = 30, title = "The hill"'), late + wants('goal = "attrition"'))
    field.set("r1", "0604")
    field.play()
    assert briefing(field.now) == [
        "For red: The hill: hold 0604 (within 1 hex) for 2 rounds (30 points).",
        "For blue: wear the enemy down (up to 100 points).",
        "If nothing else has decided it after 5 rounds, the higher score wins.",
        "Joining blue in round 3, at the north edge: b1.",
        "Units of blue may withdraw from the east edge, and then count as half lost.",
    ]
    assert [fact.text for fact in objective_facts(field.now, "red")] == [
        "Red: The hill: hold 0604 (within 1 hex) for 2 rounds · 1 held, 1 needed, 1 of 2 rounds done",
        "Points: red 0, blue 0",
        "Reinforcements: blue in round 3",
    ]
    assert [len(zone.hexes) for zone in objective_zones(field.now)] == [7, 12, 8]


def test_bots_send_the_nearest_unit_to_each_place_and_the_enemy_contests_it():
    field = Field(
        wants('goal = "hold", hexes = ["0602", "0606"], rounds = 3, points = 40', 'goal = "attrition"'),
        wants('goal = "attrition"'),
    )
    field.set("r2", "0507")
    field.set("r3", "0501")
    assert {id: BOARD.labels[errand.cells[0]] for id, errand in errands(field.now, "red").items()} == {
        "r2": "0606",
        "r3": "0602",
    }
    assert len(errands(field.now, "blue")) == 2


def test_bots_prize_what_an_objective_depends_on_and_withdraw_the_crippled():
    field = Field('withdraw = "west"\n' + wants('goal = "escort", units = "r1", edge = "east"'))
    before = prospects(field.now, "red")
    field.set("r1", crippled=True, health=0.3)
    field.set("r2", crippled=True)
    assert set(target_value(field.now)) == {"r1"}
    assert {id: errand.withdraws for id, errand in errands(field.now, "red").items()} == {"r1": False, "r2": True}
    assert prospects(field.now, "red") < before
