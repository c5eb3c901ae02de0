import pytest

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Finished, Stack
from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.model.figures import standing
from sixfold.games.marine.model.terms import Deed, Gravity, MissionKind, Status
from sixfold.games.marine.squads.muster import StartingForce
from sixfold.games.marine.tabletop.mission import TablePhase, TabletopMission
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, name_of
from sixfold.inputs.errors import InputError
from sixfold.lab.lookahead import stock_bots
from tests.games.marine.helpers import PLAIN, army, hishen, marine, opening, play, scenario, script, states
from tests.games.marine.tabletop.tables import mission, table

MARINES, HISHEN = {"list": "Star Marines", "star": "leader"}, {"list": "Hishen Infantry"}
WON, LOST = Finished("us"), Finished("them")


def end_of_activation(laid, kind, faces="", **fields):
    scene = mission(laid, kind, phase=TablePhase.CHARGES, **fields)
    return scene, scene.step(script(faces))


def steps(scene, bot, seed):
    game, written = scenario("tabletop", MARINES, HISHEN)
    stack, bots = Stack([scene]), dict.fromkeys(("us", "them"), stock_bots(game, written)[bot])
    ref = Silent(game, stack, seed, seated(game.seats(written), bots))
    while stack.advance(ref):
        yield stack


@pytest.mark.parametrize(("at", "pef", "result"), [("K4", "A18", WON), ("J5", "A18", None), ("K4", "J9", None)])
def test_a_raid_is_won_beside_the_target_with_no_threat_within_twelve_inches(at, pef, result):
    assert end_of_activation(table({at: marine()}, pefs=[pef]), "raid")[1] == result


@pytest.mark.parametrize(("straggler", "result"), [("J6", WON), ("J7", None)])
def test_an_escort_needs_everyone_at_the_exit(straggler, result):
    assert end_of_activation(table({"J3": marine(), straggler: marine()}), "escort")[1] == result


def test_a_rescue_frees_the_captives_and_then_brings_them_home():
    scene, result = end_of_activation(laid := table({"J4": (hero := marine())}), "rescue")
    assert (result, name_of(scene.objective.at), hero.deed) == (None, "J18", Deed.LIBERATOR)
    laid.put(hero, SQUARE_BY_NAME["J16"])
    scene.phase = TablePhase.CHARGES
    assert scene.step(script()) == WON


@pytest.mark.parametrize(
    ("rolls", "answers", "expected"),
    [
        ("11 66", ("c1", "done"), (WON, 1, 0)),
        ("11 66" * 3, ("c1", "c2", "c3"), (WON, 3, 1)),
        ("66 11" * 3, ("c1", "c2", "c3"), (LOST, -3, 0)),
    ],
)
def test_one_local_who_talks_wins_a_questioning_and_standing_over_morale_lowers_it(rolls, answers, expected):
    joe = "33 2 2 2 1"  # who, three dice on the list, and gender: Social Standing 2, against Campaign Morale 5
    scene, talk = end_of_activation(table({"J4": marine(star=True)}), "questioning", joe * 3)
    play(talk, script(rolls, *answers))
    assert (scene.resume(script(), talk), scene.debrief().fame, scene.debrief().enemy_morale_lost) == expected


def test_a_defence_is_won_by_clearing_the_table_and_lost_with_the_post():
    assert end_of_activation(table({"A1": marine()}), "defend")[1] == WON
    assert end_of_activation(table({"J6": marine()}, {"J2": hishen()}), "defend", "11 11")[1] is None
    assert end_of_activation(table({"J7": marine()}, {"J2": hishen()}), "defend", "11 11")[1] == LOST


@pytest.mark.parametrize(("kind", "result"), [("defend", WON), ("raid", LOST)])
def test_time_favours_only_a_defender(kind, result):
    assert end_of_activation(table({"A18": marine()}, pefs=["A1"]), kind, turn=20, active=1)[1] == result


def test_withdrawing_loses_and_saves_only_the_wounded_within_reach():
    figures = {"A18": marine(), "B18": marine(), "A16": marine(status=Status.OUT), "R1": marine(status=Status.OUT)}
    scene, ref = mission(table(figures)), script("", "withdraw")
    scene.step(ref)
    assert scene.step(ref) == LOST
    back = scene.debrief().figures
    assert (states(back), [figure.carried for figure in back[2:]]) == ("left left out out", [True, False])
    assert not any(figure.ran for figure in back)


@pytest.mark.parametrize("kind", ["defend", "escort", "raid", "questioning", "rescue"])
@pytest.mark.parametrize("size", [1, 21])
def test_a_formed_force_of_any_size_comes_back_whole_in_the_debrief(kind, size):
    for seed, gravity in enumerate(Gravity):
        sent = tuple(marine(id=f"a{100 + n}", section=1 + n // 3, star=n == 0) for n in range(size))
        scene = TabletopMission(
            title="",
            armies=(army("star-marines", True), army("hishen-infantry", mixed=True)),
            drafts=(StartingForce(sent, formed=True), StartingForce()),
            conditions=PLAIN,
            briefing=Briefing(MissionKind(kind), enemy_controls=seed != 1, planet_class=seed + 1, gravity=gravity),
        )
        *_, stack = steps(scene, "regular", seed)
        debrief = scene.debrief()
        assert [figure.id for figure in debrief.figures if not figure.medic] == [figure.id for figure in sent]
        assert debrief.won == (stack.result == "us")
        assert scene.conditions.hostile_air == (seed == 2)
        assert not any(figure.shelter for figure in debrief.figures)


@pytest.mark.parametrize("keys", [{"friends": 2}, {"zero_g": True, "own_command": True}, {"mission": "defend"}])
@pytest.mark.parametrize("bot", ["regular", "random"])
def test_no_two_standing_figures_ever_share_a_square(keys, bot):
    playable = scenario("tabletop", MARINES, HISHEN, options={"grenades": True, "free_falling": True}, **keys)
    for seed in range(6):
        for _ in steps(scene := opening(playable), bot, seed):
            squares = scene.table.squares(scene.table.ours + scene.table.theirs)
            assert len(set(squares)) == len(squares)
        assert scene.won <= bool(standing(scene.table.ours))


def test_the_figures_that_a_scenario_lists_are_the_first_contact():
    scene = opening(scenario("tabletop", MARINES, HISHEN | {"figures": [{"name": "Boss", "rep": 5}]}, mission="defend"))
    list(steps(scene, "regular", 1))
    assert scene.table.theirs[0].name == "Boss"


@pytest.mark.parametrize(
    ("first", "second", "keys", "complaint"),
    [
        (MARINES | {"count": 37}, HISHEN, {}, "36 at most"),
        (MARINES, {"figures": [{"rep": 4}]}, {}, "needs a faction list"),
        (MARINES | {"suits": False}, HISHEN, {"planet_class": 3}, "without suits"),
        ({"figures": [{"rep": 4}]}, HISHEN, {"friends": 1}, "name a list"),
        (MARINES, HISHEN, {"mission": "boarding"}, "boarding"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(first, second, keys, complaint):
    with pytest.raises(InputError, match=complaint):
        opening(scenario("tabletop", first, second, **keys))
