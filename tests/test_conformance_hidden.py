"""Hidden means hidden: two games that differ only in where undetected submarines are look the same to their enemy."""

import re
from itertools import groupby

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold.dice.stream import Stream
from sixfold.engine.match.record import Pace
from sixfold.engine.rules.bots import RANDOM, REGULAR
from sixfold.engine.rules.game import WATCHER, Foresight
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import journal, seat_view, view_summary
from sixfold.files.documents import stock_scenario
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.battle.state import Phase
from sixfold.inputs.errors import InputError
from sixfold.lab.debrief import debrief
from sixfold.lab.estimates import Estimator
from sixfold.lab.lookahead import Veteran
from sixfold.render.export import journal_markdown
from tests.games.fleet.waters import playable, ship
from tests.playing import begin, sentences

MOST_DECISIONS = 32
CASES = {
    "hunt": lambda: (stock_scenario("fleet/submarine-hunt"), "hunters", "submarines"),
    "convoy": lambda: (stock_scenario("fleet/convoy"), "convoy", "raiders"),
    "boats-on-both-sides": lambda: (
        playable([ship("Frigate", "", "helicopter"), "Submarine"], ["Gunboat", "Submarine Cruiser", "Submarine"]),
        "west",
        "east",
    ),
}


def open_prompt(match):
    return next(((seat, asked.prompt) for seat, asked in match.now.prompts.items()), (None, None))


def lurk(match, owner, watchers, rng):
    """Give the hidden boats random orders that do not show them, and list all that the watchers see meanwhile."""
    seen = [[view_summary(match, seat) for seat in watchers]]
    while True:
        seat, prompt = open_prompt(match)
        if seat != owner or not getattr(getattr(prompt, "unit", None), "submerged", False):
            return [sight for sight, _ in groupby(seen)]
        quiet = (
            ["hold"]
            if hasattr(prompt, "aims")
            else [key for key in list(prompt.keys()) if key not in ("surface", "wait")]
        )
        match.answer(owner, rng.choice(quiet))
        seen.append([view_summary(match, seat) for seat in watchers])


def detected(match, hunter):
    battle = battle_of(match.now.stack)
    escaped = any(unit.dives and unit.side != hunter and not unit.in_play for unit in battle.units)
    return battle.phase is Phase.OVER or escaped or any(clue.found for clue in battle.clues if clue.side == hunter)


def in_step(twins, hunter, owner, seed):
    """Play both on, alike but for the boats' orders, and stop wherever the hunter is asked until one is found."""
    orders = [Stream(seed, "boats", number) for number in range(2)]
    for _ in range(MOST_DECISIONS):
        sights = [lurk(match, owner, (hunter, WATCHER.id), rng) for match, rng in zip(twins, orders, strict=True)]
        if any(detected(match, hunter) for match in twins):
            return
        assert sights[0] == sights[1]
        seat, _ = open_prompt(twins[0])
        if seat == hunter:
            yield
        answer = twins[0].hint(seat, REGULAR if seed % 2 else RANDOM)
        for match in twins:
            match.answer(seat, answer)


def previews(match, seat):
    """Of the position, of some hexes and of every unit, whether it shows or not. The boards are compared elsewhere."""
    places = list(match.now.prompts[seat].prompt.keys())[::25]
    units = [unit.id for unit in battle_of(match.now.stack).units]
    seen = [outlook(match, seat, at) for at in ("", *places, *units)]
    return [(each.plans, msgspec.structs.replace(each.preview, plans=())) for each in seen]


def known(match, hunter):
    with pytest.raises(InputError) as refusal:
        match.answer(hunter, "9999")
    return (
        msgspec.json.encode(seat_view(match, hunter), enc_hook=str),
        journal_markdown("", journal(match, hunter)),
        [match.hint(hunter, bot) for bot in (REGULAR, RANDOM)],
        str(refusal.value),
        previews(match, hunter),
        match.game.view(match.now.stack, match.seat(hunter)).known,
    )


@pytest.mark.parametrize("case", CASES)
@settings(max_examples=3)
@given(seed=st.integers(0, 10**6), pace=st.sampled_from([Pace.KEY, Pace.EVERY]))
def test_options_odds_errors_journal_and_bots_are_the_same_wherever_the_boats_are(case, seed, pace):
    scenario, hunter, owner = CASES[case]()
    twins = [begin(scenario, seed, [hunter, owner], pace=pace) for _ in range(2)]
    for _ in in_step(twins, hunter, owner, seed):
        assert known(twins[0], hunter) == known(twins[1], hunter)
    assert sentences(twins[0], owner) != sentences(twins[1], owner), "the boats were in different places"


def test_the_pages_exports_and_look_ahead_are_the_same_too(client):
    scenario, hunter, owner = CASES["hunt"]()
    veteran = Veteran(scenario.game, scenario.game.seats(scenario.scenario), Foresight(trials=4, horizon=8, margin=0))
    with SaveFile(new_save_path("one")) as one, SaveFile(new_save_path("two")) as two:
        twins = [begin(scenario, 7, [hunter, owner], save) for save in (one, two)]

        def shown(match, name):
            paths = [f"/play/{name}{tail}" for tail in ("", "/journal")]
            asked = [client.get(path, params={"seat": hunter}).raise_for_status().text for path in paths]
            pointing = {"seat": hunter, "token": match.token(hunter), "at": match.hint(hunter)}
            asked.append(client.get(f"/play/{name}/preview", params=pointing).raise_for_status().text)
            assert match.now.prompts[hunter].prompt.question() in asked[0]
            view = match.game.view(match.now.stack, match.seat(hunter))
            choice = veteran.decide(view, match.now.prompts[hunter].prompt, Stream(1))
            (estimator := Estimator(match, hunter, 60, games=1)).work()
            return (
                [re.sub(rf"/play/{name}\b", "", page) for page in asked],
                choice,
                estimator.estimates,
            )

        compared = 0
        for compared, _ in zip(range(1, 7), in_step(twins, hunter, owner, 1), strict=False):  # noqa: B007
            assert shown(twins[0], one.path.stem) == shown(twins[1], two.path.stem)
    assert compared >= 4


def test_a_miss_does_not_say_whether_the_boat_was_there():
    """One boat stays under the torpedo and is missed. The other slips two hexes away, so no die is rolled."""
    fleets = [ship("Frigate", "0504", "torpedo")], [ship("Gunboat", "2315"), ship("Submarine", "0403")]
    scenario = playable(*fleets, rules={"combat": {"to_hit": [{"within": 99, "needs": 6}]}})
    misses = 0
    for seed in range(8):
        twins = [begin(scenario, seed, ["west", "east"]) for _ in range(2)]
        if battle_of(twins[0].now.stack).first != "west":
            continue
        for match, course in zip(twins, ("hold", "0203-w"), strict=True):
            for answer in ("hold", "hold", course, "0504", "hold"):
                match.answer(open_prompt(match)[0], answer)
        if any("A torpedo misses" in line for line in sentences(twins[0], "east")):
            misses += 1
            assert seat_view(twins[0], "west") == seat_view(twins[1], "west")
    assert misses


@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
def test_a_debrief_owes_nothing_to_lines_that_its_seat_was_not_told(seed):
    scenario, hunter, owner = CASES["hunt"]()
    match = begin(scenario, seed, [])
    whole, lines = debrief(match, hunter), list(match.lines_back())
    assert any(hunter not in line.numbers and owner in line.numbers for line in lines)
    match.lines_back = lambda: (line for line in lines if hunter in line.numbers)
    assert debrief(match, hunter) == whole
