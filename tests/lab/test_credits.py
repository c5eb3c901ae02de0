"""Kills and losses are credited to units and weapons. The journal of the same games is the independent witness."""

import re
from collections import Counter

import pytest

import sixfold
from sixfold.api.credit_reports import credit_cards, credits_title
from sixfold.lab import simulation
from sixfold.lab.credits import OTHER_CAUSE, Credit, Credits
from sixfold.lab.results import Results, mean
from sixfold.lab.simulation import game_seed


def journal(scenario, games):
    return [line for n in range(games) for line in sixfold.play(scenario, seed=game_seed(3, n)).journal]


def totals(credits, *fields):
    counts = Counter()
    for credit in credits:
        counts[tuple(getattr(credit, field) for field in fields)] += credit.times
    return counts


@pytest.mark.parametrize(
    ("scenario", "games"),
    [("marine/boarding", 5), ("xd6/roadblock", 2), ("xd6/car-chase", 4), ("xd6/dogfight", 4), ("fleet/action", 1)],
)
def test_every_loss_has_a_unit_and_a_cause(scenario, games):
    run = sixfold.simulate(scenario, games, seed=3)
    lost = totals(run.credits.losses, "side")
    assert {side: lost[side,] / games for side in run.losses} == {side: mean(n) for side, n in run.losses.items()}
    assert 0 < totals(run.credits.kills)[()] <= lost.total()
    assert all(loss.unit and loss.weapon != OTHER_CAUSE for loss in run.credits.losses)


def test_a_gears_kills_are_the_last_hits_in_the_journal():
    told, last = Counter(), {}
    for line in journal("gear/duel", 6):
        if (hit := re.match(r"(.+)'s (\S+) hits (.+?) by \d+", line)) and "no effect" not in line:
            last[hit[3]] = hit[1], hit[2]
        elif fall := re.match(r"(.+?) (is destroyed|blows up|falls apart|has no crew)", line):
            told[last[fall[1]]] += 1
    assert totals(sixfold.simulate("gear/duel", 6, seed=3).credits.kills, "unit", "weapon") == told != {}


def test_written_figures_go_by_name_and_rolled_ones_by_kind():
    fallen = re.findall(r"^(\w+) is (?:dead|out of the fight)\.$", "\n".join(journal("marine/firefight", 12)), re.M)
    losses = totals(sixfold.simulate("marine/firefight", 12, seed=3).credits.losses, "side", "unit")
    assert {unit: n for (side, unit), n in losses.items() if side == "marines"} == Counter(fallen) != {}
    assert all(re.fullmatch(r"Hishen, Rep \d", unit) for side, unit in losses if side == "hishen")


def test_a_long_run_credits_its_first_games_and_says_so(monkeypatch):
    short = sixfold.simulate("marine/firefight", 7, seed=3)
    monkeypatch.setattr(simulation, "CREDITED_GAMES", 7)
    long = sixfold.simulate("marine/firefight", 60, seed=3)
    assert long.credits == short.credits
    assert "the first 7 games" in credits_title(long)


def test_a_loss_that_no_enemy_caused_is_listed_apart():
    kills = [Credit("red", "Ann", "Rifle", 3)]
    losses = [Credit("blue", "Bob", "Crash", 1), Credit("blue", "Bob", "Rifle", 3)]
    run = Results(4, 0, {"red": 4}, 1, losses={"red": {0: 4}, "blue": {1: 4}}, credits=Credits(4, kills, losses))
    assert [card.rows for card in credit_cards(run)] == [
        (("Ann", "0.75", "Rifle", "–", ""),),
        (("Rifle", "0.75"),),
        (("Bob", "–", "", "1.00", "Rifle"),),
        (("Crash", "0.25"),),
    ]
