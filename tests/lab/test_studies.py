import csv
import json
from collections import Counter
from fractions import Fraction
from itertools import islice
from math import comb
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import sixfold
from sixfold.api.lab import plan, read_rate
from sixfold.api.study_reports import verdict
from sixfold.cli.main import build_app
from sixfold.dice.stream import Stream
from sixfold.files.documents import stock_ids, stock_scenario
from sixfold.lab import studies
from sixfold.lab.fairness import beats, fair_range
from sixfold.lab.results import Results
from sixfold.lab.settings import read_axis, settings
from sixfold.lab.workers import Workers

FIGHT, COUNT = stock_scenario("marine/firefight"), "sides.hishen.count"


def run(*words):
    return CliRunner().invoke(build_app(), list(map(str, words)), catch_exceptions=False).stdout


@pytest.mark.parametrize("id", stock_ids())
def test_a_setting_given_the_value_that_it_has_changes_nothing(id):
    playable = stock_scenario(id)
    given = [setting for setting in settings(playable.scenario) if setting.value and "," not in setting.value]
    for setting in given[:: len(given) // 4 + 1]:
        (variant,) = plan(playable, 1, vary=[(setting.path, [setting.value])]).variants.values()
        assert variant == playable.scenario, setting.path


def test_a_path_goes_by_name_or_number_or_to_all_and_into_the_rules():
    vary = [("Sides.1.figures.all.REP", "2"), ("rules.lists.hishen infantry.noun", "Grey")]
    (variant,) = plan(FIGHT, 1, vary=vary).variants.values()
    assert [figure.rep for figure in variant.sides[0].figures] == [2] * 6
    assert variant.rules == {"lists": {"hishen infantry": {"noun": "Grey"}}}


@pytest.mark.parametrize(
    ("path", "typed", "values"),
    [(COUNT, "3..5", "345"), (COUNT, "2 to 9 by 3", "258"), (COUNT, " 7, 1,7 ", "71"), ("dark", "", ("no", "yes"))],
)
def test_values_are_a_range_or_a_list_or_every_choice(path, typed, values):
    assert read_axis(FIGHT.scenario, path, typed).values == tuple(values)


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ([("sides.hishen.cuont", "1")], 'Did you mean "count"'),
        ([(COUNT, "119..121")], 'sides.hishen.count = "121": 121 is out of range'),
        ([(COUNT, "1..999999999")], "200 values at most"),
        ([("title", "")], "give its values"),
        ([(COUNT, "1..100"), ("sides.1.count", "1..5")], "500 variants"),
        ([("sides.1.name", "a, b")], "cannot be compared"),
        ([("dark.deeper", "1")], "nothing for"),
    ],
)
def test_a_bad_question_is_refused_before_any_game(vary, message):
    with pytest.raises(sixfold.InputError, match=message):
        plan(FIGHT, 10, vary=vary)


def test_a_stopped_run_is_a_shorter_run():
    study = plan(FIGHT, 5000, seed=3)
    list(islice(study.run(Workers()), 12))
    assert 0 < study.done < 5000
    assert study.cells[()] == sixfold.simulate("marine/firefight", study.done, seed=3)


@pytest.fixture
def loaded_coin(monkeypatch):
    """Stands in for the games: with n Hishen, the marines win 100 - 4n times in 100."""

    def play(batch):
        chance = 100 - 4 * batch.scenario.sides[1].count
        wins = sum(Stream(batch.seed, "coin", number).below(100) < chance for number in batch.numbers)
        return Results(len(batch.numbers), 0, {"marines": wins, "hishen": len(batch.numbers) - wins}, batch.seed)

    monkeypatch.setattr(studies, "play_batch", play)


@pytest.mark.parametrize(("seed", "target", "answer"), [(1, 0.6, "10"), (2, 0.2, "20"), (3, 0.88, "3")])
def test_a_search_finds_the_known_answer_and_spends_its_games_near_it(loaded_coin, seed, target, answer):
    found = sixfold.balance("marine/firefight", COUNT, "1..24", target=target, games=6000, seed=seed)
    spent = Counter({value: results.games for value, results in found.tried.items()})
    assert found.value == answer
    assert spent.total() <= 6000
    assert sum(games for value, games in spent.items() if abs(int(value) - int(answer)) <= 1) > 0.6 * spent.total()


def test_a_search_says_when_the_rate_is_out_of_reach(loaded_coin):
    study = plan(FIGHT, 2000, seed=1, vary=[(COUNT, "1..5")], target=0.3)
    list(study.run(Workers()))
    assert study.nearest == ("5",)
    assert "No value tried reaches 30%" in verdict(study)


def test_the_terminal_sweeps_exports_and_writes_a_balanced_scenario(tmp_path):
    table, plot, fair = tmp_path / "a.csv", tmp_path / "a.svg", tmp_path / "fair.toml"
    common = "marine/firefight", "--seed", 1, "--jobs", 1
    run("sweep", *common, "--vary", f"{COUNT}=6,9", "--vary", "dark", "-n", 12, "--csv", table, "--svg", plot)
    rows = list(csv.DictReader(table.read_text().splitlines()))
    stock = {row["result"]: int(row["count"]) for row in rows if (row[COUNT], row["dark"]) == ("6", "no")}
    assert (len(rows), stock) == (12, sixfold.simulate("marine/firefight", 12, seed=1).results)
    assert len(ElementTree.parse(plot).findall(".//{*}rect")) == 4
    found = json.loads(run("balance", *common, "--vary", f"{COUNT}=1..40", "-n", 200, "-o", fair, "--json"))
    assert sixfold.settings(fair)[COUNT] == found["value"]
    with pytest.raises(sixfold.InputError, match="already exists"):
        run("balance", *common, "--vary", f"{COUNT}=1..40", "-o", fair)


@pytest.mark.parametrize("turn", [1, -1])
def test_the_terminal_draws_two_settings_as_a_heat_map_with_the_shorter_across(turn):
    first, second = [f"{COUNT}=2,9,30", "dark"][::turn]
    shown = run("sweep", "marine/firefight", "--seed", 1, "--jobs", 1, "-n", 20, "--vary", first, "--vary", second)
    grid = [line.split() for line in shown.partition(f"Down: {COUNT}. Across: dark")[2].splitlines() if "%" in line]
    runs = sixfold.sweep("marine/firefight", {COUNT: [2, 9, 30], "dark": "no, yes"}, 20, seed=1)
    assert [row[::2] for row in grid] == [
        [count, *(f"{5 * runs[count, dark].results['marines']}%" for dark in ("no", "yes"))]
        for count in ("2", "9", "30")
    ]
    assert grid[0][1] == "██"


def test_rates_are_read_as_people_write_them():
    assert [read_rate(text) for text in ("55%", "55", "0.55", "0,55", "0.5 %")] == [0.55] * 4 + [0.005]


@pytest.mark.parametrize("dice", [1, 6, 60, 347])
def test_the_fair_range_is_the_middle_of_the_exact_binomial(dice):
    def between(low, high):
        return sum(Fraction(comb(dice, n) * 5 ** (dice - n), 6**dice) for n in range(low, high + 1))

    (low, high), tail = fair_range(dice), Fraction(1, 40)
    assert between(0, low - 1) <= tail < between(0, low)
    assert between(high + 1, dice) <= tail < between(high, dice)


def test_two_dice_beat_one_181_times_in_216():
    assert beats(sixfold.odds("2d6"), sixfold.odds("1d6")) == Fraction(181, 216)


def test_a_script_is_given_one_path_a_line_and_a_search_gives_names():
    assert "sides.hishen.count =    (4, 5, 6, 7, 8)" in map(str.strip, run("settings", "marine/firefight").splitlines())
    assert run("settings", "marine/firefight", "--find", "hishen count").startswith("Hishen\n  Count  (4,")
