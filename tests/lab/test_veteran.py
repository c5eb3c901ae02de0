import pytest
from msgspec.structs import replace

import sixfold
from sixfold.api.hints import hint
from sixfold.api.matches import viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.bots import VETERAN
from sixfold.engine.rules.game import Foresight
from sixfold.engine.rules.scenes import Snapshot
from sixfold.files.documents import stock_scenario
from sixfold.games.fleet.bot.expected_fire import ExpectedFire
from sixfold.games.fleet.sea import EAST, STEP, cell_at
from sixfold.lab.lookahead import Veteran
from tests.example_game import hunt
from tests.playing import begin, sentences

ONE_OF_EACH = ["marine/boarding", "xd6/hack", "gear/duel", "fleet/action"]


@pytest.mark.parametrize("id", ["gear/duel", "fleet/action"])
def test_it_repeats_from_a_seed_and_following_every_hint_plays_its_game(id):
    alone = sixfold.play(id, seed=4, bots=[VETERAN, "regular"])
    advised = sixfold.start(id, seed=4)
    while advised.result is None:
        advised.answer(advised.hint())
    assert advised.journal == alone.journal
    assert alone.journal != sixfold.play(id, seed=4).journal


@pytest.mark.parametrize("id", ONE_OF_EACH)
def test_a_hint_is_a_legal_move_with_a_reason_and_changes_nothing(id):
    match, reasons = begin(id, 2), set()
    for _ in range(8):
        if match.result:
            break
        seat, before = viewpoint(match), (Snapshot.of(match.now.stack), sentences(match))
        answer, move, reason = hint(match, seat)
        assert (Snapshot.of(match.now.stack), sentences(match)) == before
        assert move
        assert reason.endswith(".")
        assert "usual move" not in reason
        reasons.add(reason)
        match.answer(seat, answer)
    assert len(reasons) > 1


def test_a_hint_and_its_reason_are_the_same_wherever_the_fox_hides():
    for seed in range(4):
        shallow, deep = (hint(begin(hunt(den=den), seed), "hound") for den in (5, 6))
        assert shallow == deep
        assert "imagined 32 games" in shallow.reason


def test_there_is_no_hint_for_a_throw_of_real_dice():
    match = begin("gear/duel", 1, dice=DiceMode.MINE)
    while match.now.prompts[seat := viewpoint(match)].prompt.kind != "faces":
        match.answer(seat, match.hint(seat))
    with pytest.raises(sixfold.InputError, match="no decision"):
        hint(match, seat)


def test_with_too_small_a_budget_it_makes_the_regular_move():
    match = begin(hunt(den=5), 1)
    view, prompt, _ = match.put_to_a_bot("hound")
    assert Veteran(match.game, match.seats, Foresight(effort=10)).advise(view, prompt, Stream(1)) == (1, "")
    assert Veteran(match.game, match.seats).advise(view, prompt, Stream(1)).answer in (4, 5, 6)


def test_it_wins_most_even_duels_from_either_seat(tmp_path):
    side = '[[sides]]\nforce = { agreed = true, groups = [{ type = "elite", units = ["Hunter"] }] }\n'
    (duel := tmp_path / "duel.toml").write_text(f'game = "gear"\nkind = "battle"\nmap = "proving-ground"\n{side * 2}')
    for bots, side in (([VETERAN, "regular"], 0), (["regular", VETERAN], 1)):
        run = sixfold.simulate(str(duel), 40, seed=1, jobs=1, bots=bots)
        assert run.errors == 0
        assert list(run.results.values())[side] > list(run.results.values())[1 - side]


def test_a_broadside_is_rated_above_bow_fire_and_nothing_out_of_range():
    game, scenario = stock_scenario("fleet/action")
    battle, here = game.opening(scenario)().battle, cell_at(2, 8)
    battle.units = [replace(ship, at=here) for ship in battle.units if ship.type_name == "Battleship"]
    ours, theirs = battle.units

    def toll(facing, distance):
        stands = {ours.id: (here, facing), theirs.id: (here + distance * STEP[EAST], EAST)}
        return ExpectedFire(game.rulebook, battle, ours.side).enemy_losses(stands)

    abeam = (EAST + 1) % 6
    assert toll(abeam, 2) > toll(EAST, 2) > toll(EAST, 8) > toll(abeam, 9) == 0
