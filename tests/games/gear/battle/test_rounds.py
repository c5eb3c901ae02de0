from collections import Counter

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Finished, Snapshot, Stack
from sixfold.files.documents import among, build_scenario, check, read_scenario, stock_scenario
from sixfold.files.text import TextFile
from sixfold.games.gear.battle.deployment import open_cells, waiting
from sixfold.games.gear.battle.rounds import Rounds
from sixfold.games.gear.battle.state import NOWHERE, Phase
from sixfold.games.gear.battle.victory import result
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.unit import CombatStatus
from sixfold.games.gear.field.generator import generate_map
from sixfold.games.gear.field.maps import write_map
from sixfold.inputs.errors import InputError
from sixfold.lab.lookahead import stock_bots
from tests.games.gear.battle.sandbox import NORTH, SOUTH, battle
from tests.games.gear.combat.units import BOOK, dice, foe, unit
from tests.playing import begin
from tests.test_docs import blocks


def two_groups_a_side(**more):
    north = [
        (unit(id=id, group=group), f"0{n}01", SOUTH) for n, (id, group) in enumerate(zip("ace", "112", strict=True), 1)
    ]
    south = [
        (foe(id=id, group=group), f"0{n}20", NORTH) for n, (id, group) in enumerate(zip("bdf", "123", strict=True), 1)
    ]
    return battle(*north, *south, **more)


def activation_order(fight, *answers):
    ref, order = dice(answers=answers), ""
    while fight.phase is Phase.ACTIVATION:
        Rounds(fight).step(ref)
        order += "".join(id for id, piece in fight.pieces.items() if piece.activated and id not in order)
    return order


def test_sides_alternate_combat_groups_and_one_with_none_left_is_skipped():
    assert activation_order(two_groups_a_side()) == "acbedf"
    assert activation_order(two_groups_a_side(), "e", "end", "f", "end", "c") == "efcabd"


def test_a_command_point_activates_a_unit_out_of_sequence_and_it_does_not_act_again():
    fight = two_groups_a_side(points=1)
    fight.sides["south"].interrupts = True
    assert activation_order(fight, "pass", "a", "end", "d") == "adcbef"
    assert fight.commands["south"].points == 0


def test_declarations_give_extra_actions_or_evasion_and_change_standing_orders():
    fight = two_groups_a_side()
    fight.phase = Phase.DECLARATION
    Rounds(fight).step(dice(answers=["a:extra-2", "c:evade", "spending", "freely", "done", "done"]))
    a, c = fight.pieces["a"].unit, fight.pieces["c"].unit
    assert (a.actions, a.extra_actions, c.actions, c.evading) == (3, 2, 0, True)
    assert fight.commands["north"].spending == "freely"


@pytest.mark.parametrize(("faces", "answer", "first"), [("52 42", "yes", "north"), ("42 42 11 22", "no", "north")])
def test_the_winner_of_the_initiative_picks_who_acts_first(faces, answer, first):
    fight = two_groups_a_side()
    fight.phase = Phase.INITIATIVE
    Rounds(fight).step(ref := dice(faces, answers=[answer]))
    assert (fight.acting, ref.spent) == (first, True)


def test_the_end_of_the_round_burns_and_lets_what_lasts_a_round_expire():
    fight = two_groups_a_side()
    piece = fight.pieces["a"]
    piece.locks, piece.standby, piece.unit.tagged, piece.unit.burning, piece.unit.actions = ("b",), True, True, (15,), 0
    fight.phase, fight.clouds, fight.sides["north"].coordinates = Phase.EVENTS, [piece.cell], {"b": 0}
    Rounds(fight).step(dice("4"))
    assert (fight.round, piece.unit.lights, piece.unit.actions) == (2, 1, 1)
    assert not any((piece.locks, piece.standby, piece.unit.tagged, fight.clouds, fight.sides["north"].coordinates))


def test_a_side_with_no_unit_able_to_attack_loses_at_once():
    fight = battle((unit(), "0301", SOUTH), (foe(ruptured=True), "0320", NORTH))
    assert [Rounds(fight).step(dice()) for _ in range(2)] == [None, Finished("north")]


@pytest.mark.parametrize(("agreed", "winner"), [(3800, "north"), (3801, "draw")])
def test_after_the_last_round_points_decide_unless_they_are_within_a_twentieth(agreed, winner):
    fight = two_groups_a_side()
    fight.pieces["b"].unit.fate, fight.pieces["a"].unit.heavies, fight.agreed_tv = CombatStatus.DESTROYED, 1, agreed
    assert result(fight) is None
    fight.round = 8
    assert result(fight) == winner  # 380 against 190


def test_groups_deploy_in_turn_near_their_edges_and_the_airdroppable_last_and_out_of_sight():
    ridge = {f"h06{row:02}": ".1" for row in range(1, 21)}
    fight = two_groups_a_side(**ridge)
    fight.pieces["a"].unit = unit("Hunter", Perk.AIRDROPPABLE)
    for piece in fight.pieces.values():
        piece.cell = NOWHERE
    assert "".join(piece.id for piece in waiting(fight)) == "cbedfa"

    def columns(id):
        return {fight.field.hexes[cell].q + 1 for cell in open_cells(fight, fight.pieces[id])}

    assert (columns("c"), columns("b")) == ({1, 2, 3}, {8, 9, 10})
    fight.pieces["b"].cell = fight.field.find("0910")
    assert columns("a") == {1, 2, 3, 4, 5}


def test_the_map_is_saved_once_and_not_with_each_step():
    match = begin("gear/duel", 1, ())
    first, later = (match.store.step(number).start.scenes for number in (2, 6))
    assert first[0] == later[0]
    assert b"w w" in first[0]
    assert b"w w" not in later[1]


def scenario(**data):
    return build_scenario({"game": "gear", "kind": "battle", **data}, among({}))


def play(playable, seed, *bots):
    game, scenario = playable
    stack, known = Stack([game.opening(scenario)()]), stock_bots(game, scenario)
    players = seated(
        game.seats(scenario), {side: known[bot] for side, bot in zip(game.sides(scenario), bots, strict=True)}
    )
    return stack.play_out(Silent(game, stack, seed, players)), stack.scenes[0].ended


@pytest.mark.parametrize("seed", range(4))
def test_random_forces_with_every_perk_fight_to_an_end_on_a_generated_map(seed):
    perks = [{"perk": perk.value, "rating": 2, "facing": "front", "system": "crew", "mode": "walk"} for perk in Perk]
    rules = {"chassis": {name: {"perks": perks[seed % 2 :: 2]} for name in BOOK.chassis}}
    playable = scenario(
        map={"columns": 14, "rows": 8}, budget=2000, night=seed > 1, simplified_damage=seed > 2, rules=rules
    )
    outcome, ended = play(playable, seed, "regular", "random")
    assert outcome in ("West", "East", "draw")
    assert any(not piece.unit.fighting for piece in ended.pieces.values())


def test_the_regular_bot_beats_the_random_one_from_either_side():
    playable = scenario(map={"columns": 20, "rows": 12, "symmetric": True}, budget=2000)
    assert [play(playable, 1, *bots)[0] for bots in (("regular", "random"), ("random", "regular"))] == ["West", "East"]


def test_the_veteran_looks_ahead_without_changing_the_battle():
    match = begin("gear/duel", 2)
    while type(match.now.prompts["North"].prompt).__name__ != "GiveOrder":
        match.answer("North", match.hint("North"))
    before = Snapshot.of(match.now.stack)
    assert match.hint("North", "veteran") in match.now.prompts["North"].prompt.keys()  # noqa: SIM118
    assert Snapshot.of(match.now.stack) == before


def test_a_scenario_names_its_map_s_and_its_forces_files():
    force = 'game = "gear"\nkind = "force"\n[[groups]]\nunits = ["Hunter", "Hunter", "Hunter"]'
    files = {"hills.toml": write_map(generate_map(1)), "dawn-patrol.toml": force}
    neighbours = among({name: TextFile(name, text) for name, text in files.items()})
    file = TextFile("raid.toml", *blocks("gear/reference.md", "toml")[:1])
    game, raid = read_scenario(file, neighbours)
    Stack(scenes := [game.opening(raid)()]).advance(Scripted(rulebook=BOOK))
    assert [piece.name for piece in scenes[1].battle.force("North")] == ["Hunter 1", "Hunter 2", "Hunter 3"]
    assert check(file, neighbours).fields["sides"][0]["tv"] == 1140
    assert check(TextFile("map.toml", blocks("gear/reference.md", "toml")[1]), neighbours).fields["columns"] == 8


THREE = {"force": {"groups": [{"units": ["Hunter"] * 3}]}}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"map": "oassis"}, 'map: unknown map "oassis". Did you mean "oasis"'),
        ({"map": {"stock": "oasis", "seed": 3}}, "give only one of"),
        ({"map": {"file": {"rows": ["~" * 8] * 4}}}, "sides #1: this side's half of the map has too little dry ground"),
        ({"budget": 1000, "sides": [THREE, THREE]}, "sides #1, force: this force costs 1,140 TV"),
        ({"budget": 10}, "too little for any legal combat group"),
        ({"sides": [{"name": "Red"}, {"name": "red"}]}, 'sides #2, name: "red" cannot name this side'),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_cause_and_place(data, message):
    with pytest.raises(InputError, match=message):
        scenario(**data)


@pytest.mark.parametrize("id", ["gear/duel", "gear/tracker"])
def test_the_lab_is_told_of_each_round_and_each_loss(id):
    game, stock = stock_scenario(id)
    scene = game.opening(stock)()
    stack, bots = Stack([scene]), dict.fromkeys(game.sides(stock), game.bot)
    stack.play_out(ref := Silent(game, stack, 1, seated(game.seats(stock), bots)))
    ended = scene.ended if id == "gear/duel" else scene.ledger
    units = [piece.unit for piece in ended.pieces.values()] if id == "gear/duel" else ended.units()
    lost = Counter(each.side for each in units if not each.fighting)
    assert lost
    assert (ref.rounds, ref.losses) == (ended.round, lost)
