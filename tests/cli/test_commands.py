import csv
import io
import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest

from sixfold.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*words, typed="", status=0):
        monkeypatch.setattr(sys, "argv", ["sixfold", *map(str, words)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        out, errors = capsys.readouterr()
        assert ended.value.code == status, errors
        return errors if status else json.loads(out) if "--json" in words else out

    return command


def test_list(run):
    titles = {scenario["id"]: scenario["title"] for scenario in run("list", "--json")["scenarios"]}
    assert (titles["marine/boarding"], titles["marine/firefight"]) == ("Boarding Action", "Firefight")
    assert "marine/boarding" in run("list")


def test_roll(run):
    rolled = run("roll", "3d6+2", "--seed", 5, "--json")
    assert (rolled["total"], len(rolled["dice"])) == (sum(rolled["dice"]) + 2, 3)
    assert run("roll", "3d6", "+", "2", "--seed", 5).strip().endswith(f"= {rolled['total']}")
    assert run("roll", "-1+0", "--json")["total"] == -1


def test_odds(run):
    assert run("odds", "dice", "2d6", "--json")["outcomes"]["7"] == "1/6"
    assert "explodes at most 9 times" in run("odds", "dice", "1d6!")


def test_dice_are_compared_head_to_head(run):
    # Of 216 throws, one die beats two in 1 + 3 + 6 + 10 and ties in 1 + 2 + 3 + 4 + 5.
    higher = run("odds", "dice", "2d6", "--against", "1d6", "--json")["higher"]
    assert higher == {"2d6": {"1d6": "181/216"}, "1d6": {"2d6": "5/54"}}
    assert "83.8%" in run("odds", "dice", "2d6", "--against", "1d6")
    # Rep 4 hits cover only on pass 2 (4/9); against Rep 4 in Soft Body each result then has two faces.
    shot = run("odds", "marine", "shot", "--a", "rep=4", "--b", "rep=4,race=hishen", "--cover", "--json")["outcomes"]
    assert shot == {"miss": "5/9", "duck-back": "4/27", "out-of-the-fight": "4/27", "dead": "4/27"}
    melee = run("odds", "marine", "melee", "--a", "rep=4", "--b", "rep=4", "--json")["outcomes"]
    assert Fraction(melee["a-dead"]) + Fraction(melee["a-out"]) == Fraction(1, 2)
    assert "gave-up" in run("odds", "marine", "challenge", "--a", "rep=3", "--npc")
    pair = "--a", "rep=3", "--b", "rep=3", "--json"
    assert run("odds", "marine", "fist-fight", *pair)["outcomes"] == {"a-out": "1/2", "b-out": "1/2"}
    assert run("odds", "marine", "interaction", *pair, "--civilian", "criminal")["outcomes"]["favorable"] == "1/2"


def test_sim(run):
    ran = run("sim", "marine/firefight", "-n", 40, "--seed", 1, "--jobs", 1, "--bots", "regular,random", "--json")
    assert (ran["games"], ran["errors"], list(ran["results"])) == (40, 0, ["marines", "hishen", "draw"])
    assert sum(ran["results"].values()) == 40
    assert "95% interval" in run("sim", "marine/firefight", "-n", 5, "--jobs", 1)


def test_check_and_tables(run, samples):
    first = run("check", samples / "squad.csv", "--json")["figures"][0]
    assert list(first) == ["name", "rep", "armor", "weapon", "race", "attributes", "rank", "star"]
    assert "Overseer" in run("check", samples / "airlock.toml")
    assert "house: sections" in json.dumps(run("tables", "marine", "--json"))


def test_a_game_left_half_way_resumes_to_the_same_end(run, tmp_path):
    save = tmp_path / "game.sixfold"
    whole = run("play", "marine/boarding", "--seed", 3, "--auto", "--json")
    assert f"sixfold resume {save}" in run("play", "marine/boarding", "--seed", 3, "--save", save, typed="").replace(
        "\n", ""
    )
    assert run("resume", save, "--auto", "--json") == whole == run("resume", save, "--json")


def test_standing_orders_are_listed_and_given(run):
    out = run("play", "marine/firefight", "--seed", 3, typed="orders\norders 1 yes\norders 1 bot\norders\nq\n")
    before, after = out.split("is not a yes or no")
    assert "1. Share out return fire: No order" in before
    assert "1. Share out return fire: The bot decides" in after


def test_a_person_plays_to_the_end_with_odds_undo_and_hints(run):
    commands = ["?", "h", "b", "99", "1", "u", "1", "j", "note [bold]mine[/bold]", "2", "1", "", "pace every"]
    out = run("play", "marine/boarding", "--seed", 3, typed="\n".join(commands + [""] * 300))
    for expected in (
        "The bot would choose",
        "take what keeps them alive",
        "is not an option",
        "Taken back.",
        "[bold]mine[/bold]",
        "Dead ",
        "Result: ",
    ):
        assert expected in out


def test_real_dice_are_typed_in_the_terminal(run):
    out = run("play", "marine/firefight", "--real-dice", "--seed", 1, typed="7\n2\n1 1\nj\ndice computer\nf\n")
    assert "is not a face" in out
    assert "[2] Advantage" in out
    assert "[1 1] Action, Reyes" in out
    assert "Result: " in out


def test_a_typed_roll_is_echoed_once_while_its_outcome_waits_for_more(run):
    out = run("play", "marine/firefight", "--all-dice", "--seed", 1, typed="1 1 1 1 1 1\n" * 3 + "q\n")
    assert [out.count(f"List: {column}, Hishen: 1") for column in ("Rep", "Armor", "Weapon")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["roll", "2d6+"], 'dice "2d6+", at the end'),
        (["play", "marine/bording"], 'Did you mean "marine/boarding"'),
        (["play", "nowhere.toml"], "nowhere.toml: cannot be read"),
        (["play", "marine/boarding", "--seat", "pirates"], "unknown seat"),
        (["resume", "nowhere.sixfold"], "no such save"),
        (["sim", "marine/boarding", "-n", "0"], "games: play from 1"),
        (["sim", "marine/boarding", "--bots", "regular,clever"], 'unknown bot "clever"'),
        (
            ["odds", "marine", "shot", "--a", "rep=4", "--b", "rep=4,armor=hrad"],
            'figure b, armor: unknown armor "hrad"',
        ),
        (["odds", "marine", "melee", "--a", "armor=soft", "--b", "rep=4"], 'figure a: "rep" is missing'),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(run, words, message):
    assert message in run(*words, status=2)


def test_a_console_without_unicode_can_still_play(samples):
    command = [sys.executable, "-m", "sixfold", "play", str(samples / "airlock.toml"), "--seed", "1"]
    ended = subprocess.run(
        command, input=b"b\nf\n", env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True
    )
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert b"Result: " in ended.stdout


def test_the_command_line_starts_with_no_rules_and_no_web_stack_loaded():
    script = "import sys, sixfold.cli.main; sixfold.cli.main.build_app(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not [name for name in loaded if name.startswith(("icepool", "starlette", "jinja2"))]
    in_games = [name.split(".")[3:5] for name in loaded if name.startswith("sixfold.games.")]
    declarations = ([], ["ui"], ["ui", "plugin"], ["ui", "commands"], ["ui", "catalogue"])
    assert [parts for parts in in_games if parts not in declarations] == []


@pytest.mark.parametrize("words", ["gear --help", "odds dice 2d6"])
def test_help_and_dice_load_no_rules(words):
    ending = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    script = f"{ending}; from sixfold.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", script, *words.split()], capture_output=True, text=True, check=True)
    in_games = [name.split(".")[3:4] for name in done.stderr.split() if name.startswith("sixfold.games.")]
    assert [parts for parts in in_games if parts not in ([], ["ui"])] == []


def test_a_career_is_played_kept_exported_and_remembered(run, tmp_path):
    save = tmp_path / "career.sixfold"
    run("play", "marine/career", "--seed", 2, "--save", save, typed="1\nkeep Day one\nnote Here we go\nf campaign\nq\n")
    assert "Character Journal" in run("marine", "career", save)
    assert run("marine", "career", save, "--json")["months"][0]["month"] == 0
    story = run("journal", save, "--story")
    assert "## January 2220" in story
    assert "> Here we go" in story
    assert len(story) < len(run("journal", save)) / 3
    assert run("marine", "hall", "--json") == {"careers": []}
    for _ in range(2):
        assert "Epilogue" in run("resume", save, "--point", "day one", "--auto", "--json")["journal"]
    assert len(run("marine", "hall", "--json")["careers"]) == 1


def test_a_square_is_looked_at_and_picked_by_name_and_never_listed(run):
    out = run("play", "marine/tabletop", "--seed", 2, typed="\nlook a1\nlook h18\nh18\nq\n")
    assert '"a1" is not a place' in out
    assert out.count("At H18") == 1
    assert "takes its place around H18" in out


def test_a_referee_rules_in_the_terminal(run):
    out = run("play", "marine/firefight", "--seed", 6, typed="rule\nrule 99\nrule 1\n1\nq\n")
    for expected in ("Reyes's Rep in this mission = 5", "type rule alone", "The referee rules: "):
        assert expected in out


def test_a_hex_maps_areas_are_shown_and_its_places_are_typed_in_any_case(run):
    out = run("play", "fleet/action", "--seed", 1, typed="show\nshow tyrant\nshow xx\nlook 0407\n0407-SE\nq\n")
    assert out.count("* In range and arc") == 2
    assert "≈*" in out
    assert 'unknown area or unit "xx"' in out
    assert "0407-ne To 0407" in out
    assert "Resolute  0407 SE" in out


def test_a_submarines_track_is_drawn_when_the_game_ends(run):
    assert "Track of Moray" in run("play", "fleet/submarine-hunt", "--seed", 1, "--auto")


def test_look_gives_the_reason_for_no_shot_and_do_gives_an_order_of_several_parts(run):
    out = run("play", "fleet/action", "--seed", 1, typed="do 2\nlook Tyrant\nlook 0407\ndo 2\nq\n")
    assert "look at a place first" in out
    assert "Tyrant Out of range Out of range" in " ".join(out.split())
    assert "Bastion moves to 0307" in out


def test_sim_credits_kills_in_its_tables_its_json_and_a_spreadsheet(run, tmp_path):
    asked = "sim", "marine/firefight", "-n", 5, "--seed", 1, "--jobs", 1
    assert "Reyes" in run(*asked).partition("Kills and losses")[2]
    kills = run(*asked, "--json", "--kills", tmp_path / "kills.csv")["credits"]["kills"]
    rows = list(csv.DictReader((tmp_path / "kills.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["unit"], row["weapon"], float(row["per game"])) for row in rows if row["what"] == "kills"] == [
        (kill["unit"], kill["weapon"], kill["times"] / 5) for kill in kills
    ]
