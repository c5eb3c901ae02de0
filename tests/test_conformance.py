"""What every scenario of every game must do."""

import msgspec
import pytest

from sixfold.api.matches import open_match, viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import DiceMode
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.game import OVERSEER, WATCHER
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.rules.scenes import Snapshot, Stack
from sixfold.engine.view.replay import frame, moments
from sixfold.engine.view.seat_view import journal, seat_view
from sixfold.files import documents
from sixfold.files.saves import SaveFile
from sixfold.files.scenario_writer import write_scenario
from sixfold.files.text import TextFile
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.simulation import simulate
from sixfold.render.svg import board_svg
from tests.effort import SEEDS
from tests.example_game import hunt
from tests.playing import begin, everyone_plays, sentences, some_answer
from tests.playthroughs import SHORT_OPERATIONS

MOST_PROMPTS = 80 * len(SEEDS)  # enough to cross several scenes of a long game
SHORTENED = {"xd6/free-trader": {"years": 0, "months": 2}}  # its own tests and the soak play whole years
SHORTENED |= {f"fleet/{name}": {"turns": 3} for name in ("action", "convoy", "submarine-hunt", "landing")}
SHORTENED["xd6/campaign"] = {"months": 1}
SHORTENED["fleet/carrier-strike"] = {"turns": 2}
SHORTENED |= {"gear/patrol": {"rounds": 3}, "gear/combined-arms": {"rounds": 2}}
SHORTENED |= {"gear/hold": {"rounds": 3}, "gear/breakthrough": {"rounds": 1}, "gear/convoy": {"rounds": 1}}
SHORTENED |= SHORT_OPERATIONS


@pytest.fixture(params=[*documents.stock_ids(), "hunt"])
def playable(request):
    if request.param == "hunt":
        return hunt(prepared=False)
    game, scenario = documents.stock_scenario(request.param)
    return documents.Playable(game, msgspec.structs.replace(scenario, **SHORTENED.get(request.param, {})))


def scaled(count, scenario):
    """A battle on Heavy Gear's map has hundreds of options at a prompt, so it gets a share of the usual effort."""
    heavy = scenario.kind == "operation" or (scenario.game, scenario.kind) == ("gear", "battle")
    return count // 4 if heavy else count


def prompts_of(match, seed):
    """Stop at each prompt, then answer it."""
    for number in range(scaled(MOST_PROMPTS, match.scenario)):
        if match.result is not None:
            return
        yield
        match.answer(*some_answer(match, 1000 * seed + number))


@pytest.mark.parametrize("bot", ["regular", "random"])
def test_it_ends_in_one_of_its_results(playable, bot):
    games = scaled(8 * len(SEEDS), playable.scenario)  # the soak plays a thousand
    run = simulate(*playable, games=games, seed=1, jobs=1, bots=[bot])
    assert run.failures == []
    assert sum(run.results.values()) == games


@pytest.mark.parametrize("bot", ["regular", "random"])
def test_it_replays_from_its_seed_and_simulation_plays_the_same_game(playable, bot):
    game, scenario = playable
    sides = game.sides(scenario)
    for seed in SEEDS:
        first, second = (begin(playable, seed, (), bots=dict.fromkeys(sides, bot)) for _ in range(2))
        assert journal(first, OVERSEER.id) == journal(second, OVERSEER.id)
        stack = Stack([game.opening(scenario)()])
        players = seated(game.seats(scenario), dict.fromkeys(sides, stock_bots(game, scenario)[bot]))
        assert stack.play_out(Silent(game, stack, seed, players)) == first.result
        assert Snapshot.of(stack) == Snapshot.of(first.now.stack)


def test_it_survives_save_and_load_at_every_prompt(playable, tmp_path):
    kept = everyone_plays(playable, 3)
    with SaveFile(tmp_path / "game.sixfold") as save:
        everyone_plays(playable, 3, save)
    for number in range(most := scaled(MOST_PROMPTS, playable.scenario)):
        with SaveFile(tmp_path / "game.sixfold") as save:
            loaded = open_match(save)
            assert (loaded.now.step, loaded.now.lines) == (kept.now.step, kept.now.lines)
            assert Snapshot.of(loaded.now.stack) == Snapshot.of(kept.now.stack)
            if kept.result is not None or number == most - 1:
                assert seat_view(loaded, viewpoint(kept)) == seat_view(kept, viewpoint(kept))
                return
            answer = some_answer(kept, number)
            kept.answer(*answer)
            loaded.answer(*answer)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_prompt_can_be_answered_and_drawn_and_has_whole_odds(playable, seed):
    match = everyone_plays(playable, seed)
    for _ in prompts_of(match, seed):
        seat = viewpoint(match)
        before = Snapshot.of(match.now.stack)
        view, prompt = seat_view(match, seat), match.now.prompts[seat].prompt
        decision, keys = view.decision, [option.key for option in view.decision.options]
        assert decision.question
        assert bool(keys) == (decision.kind in (Kind.ONE, Kind.SEVERAL, Kind.SHARE, Kind.PATH))
        assert len(set(keys)) == len(keys)
        assert prompt.write(prompt.read(decision.default)) == decision.default
        on_board = {piece.id for piece in (*view.board.places, *view.board.counters)} | {""}
        hexes = view.board.hexes
        for option in decision.options:
            assert option.label
            assert option.points_at in on_board or hexes.grid.find(option.points_at)
            assert not option.odds or sum(chance.fraction for chance in option.odds) == 1
            assert decision.kind is not Kind.ONE or prompt.write(prompt.read(option.key)) == option.key
        assert "<svg" in board_svg(view.board, view.frames[-1].effects, decision.options)
        assert Snapshot.of(match.now.stack) == before, "working out odds changed the game"


def test_a_view_shows_nothing_that_another_world_fitting_it_would_not(playable):
    game, match = playable.game, everyone_plays(playable, 4)
    for number, _ in enumerate(prompts_of(match, 4)):
        for seat in match.seats:
            view = game.view(match.now.stack, seat)
            imagined = game.imagine(view, Stream(number))
            assert game.view(imagined, seat).draw() == view.draw()
            assert not {id(scene) for scene in imagined.scenes} & {id(scene) for scene in match.now.stack.scenes}
    for seat in match.seats:
        numbers = [line.number for line in journal(match, seat.id)]
        assert numbers == list(range(1, len(numbers) + 1)), "a gap would betray a hidden line"


def test_a_watcher_is_shown_nothing_that_any_side_is_not(playable):
    game, match = playable.game, everyone_plays(playable, 4)
    for number, _ in zip(range(25), prompts_of(match, 4), strict=False):
        watched = game.view(match.now.stack, WATCHER).draw()
        for seat in match.seats if match.keeps_secrets else ():
            imagined = game.imagine(game.view(match.now.stack, seat), Stream(number))
            assert game.view(imagined, WATCHER).draw() == watched
    for seat in match.seats:
        assert set(sentences(match, WATCHER.id)) <= set(sentences(match, seat.id))


def test_a_finished_game_replays_on_the_board_with_its_whole_journal(playable):
    match = begin(playable, 1, ())
    story = moments(match, seat := match.seats[0])
    assert [line for moment in story for line in moment.lines] == journal(match, seat.id)
    boards = [
        frame(match, seat, moment).board for moment in (*story[:10], *story[10 :: len(story) // 20 + 1], story[-1])
    ]
    assert boards[-1] == seat_view(match, seat.id).board


def test_real_dice_left_to_the_computer_give_the_seeded_game(playable):
    seeded, real = begin(playable, 5), begin(playable, 5, dice=DiceMode.ALL)
    for _ in range(25):
        while real.result is None and real.now.prompts[viewpoint(real)].prompt.kind is Kind.FACES:
            real.answer(viewpoint(real), "roll")
        assert sentences(real) == sentences(seeded)
        if seeded.result is None:
            for match in (seeded, real):
                match.answer(viewpoint(match), match.hint(viewpoint(match)))


def test_undo_and_the_same_answer_give_the_same_game(playable):
    match = begin(playable, 6)
    for number in range(15):
        if match.result is not None:
            break
        seat, answer = some_answer(match, number)
        token = match.token(seat)
        match.answer(seat, answer)
        if match.can_undo(seat):
            after = Snapshot.of(match.now.stack)
            match.undo(seat, consent=match.now.controls.people)
            assert match.token(seat) == token
            match.answer(seat, answer)
            assert Snapshot.of(match.now.stack) == after


def test_it_can_be_written_as_a_file_and_read_back(playable):
    text = write_scenario(playable.scenario)
    again = documents.read_scenario(TextFile("again.toml", text), documents.among({}))
    assert msgspec.to_builtins(again.scenario) == msgspec.to_builtins(playable.scenario)
