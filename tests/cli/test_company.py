"""Several people at one terminal, and replays there."""

import io
import json
import re

import pytest
from rich.console import Console
from typer.testing import CliRunner

from sixfold.cli.main import build_app
from sixfold.cli.table.loop import TerminalTable
from sixfold.files.saves import SaveFile
from tests.example_game import hunt
from tests.playing import begin, sentences


def run(*words, typed=""):
    return CliRunner().invoke(build_app(words[0]), list(map(str, words)), input=typed, catch_exceptions=False).stdout


@pytest.mark.parametrize("terminal", [True, False])
def test_the_screen_is_wiped_before_each_player_sits_down(monkeypatch, terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stdin", io.StringIO("\n2\n\n\n\n1\n\n\n\nq\n"))
    out = Console(file=io.StringIO(), force_terminal=terminal, color_system=None, height=40, width=80)
    TerminalTable(begin(hunt(den=6), people=["hound", "fox"]), out, None).play()
    _, hound, fox, hound_again, end = out.file.getvalue().split("\x1b[2J\x1b[H\x1b[3J" if terminal else "\n" * 40)
    assert "Pass the keyboard to Hound" in hound
    assert "Pass the keyboard to Fox" in fox
    assert "The tunnel is" in fox
    assert "digs at den 2" in fox
    assert "digs at den 2" in hound_again
    assert "tunnel" not in hound_again + end
    assert "Fox" not in hound_again


def test_an_export_in_mid_game_has_neither_sides_secrets(tmp_path):
    with SaveFile(path := tmp_path / "hunt.sixfold") as save:
        match = begin(hunt(den=6), people=["hound", "fox"], store=save)
        match.answer("hound", "2")
        match.answer("fox", "6")
    assert "tunnel" not in run("journal", path)
    assert "tunnel" in run("journal", path, "--seat", "fox")


def test_a_characters_seat_passes_to_a_bot_by_name():
    out = run("play", "xd6/dogfight", "--friends", "--seed", 1, typed="seat vasquez veteran\nseat\nq\n")
    assert "The veteran bot now plays Vasquez." in out
    assert out.count("): person") == 5


def test_a_group_reads_each_line_once_and_can_watch_an_unsaved_game_again():
    out = run("play", "xd6/shootout", "--friends", "--seed", 1, typed="\n" * 12 + "q\n")
    assert out.count("The fight opens at") == out.count("The order is") == 1
    assert " 2 of " in run("play", "xd6/shootout", "--auto", "--seed", 1, "--replay", typed="\nq\n")


def test_a_finished_game_is_stepped_through(tmp_path):
    with SaveFile(path := tmp_path / "hunt.sixfold") as save:
        story = sentences(begin(hunt(den=6), people=(), store=save), "fox")
    out = run("replay", path, typed="\nb\n9\n4\n-2\nq\n")
    assert re.findall(r"(\d) of 4", out) == list("12142")
    assert "the replay has moments 1 to 4" in out
    assert "Result: fox" in out
    assert "tunnel" not in run("replay", path, "--all", "--seat", "hound")
    assert [line for each in json.loads(run("replay", path, "--json"))["moments"] for line in each["journal"]] == story
