"""Runs made in the terminal are kept beside the browser's."""

import json

from typer.testing import CliRunner

from sixfold.api.kept_runs import Run, keep_run, kept_runs, open_run
from sixfold.api.lab import plan
from sixfold.cli.main import build_app
from sixfold.files import lab_runs
from sixfold.files.documents import stock_scenario
from sixfold.files.lab_runs import Origin

FEW = ["marine/firefight", "-n", "2", "--seed", "7", "--jobs", "1"]


def command(*words):
    return CliRunner().invoke(build_app(words[0]), words, catch_exceptions=False)


def unplayed():
    return Run("Mine", plan(stock_scenario("marine/firefight"), 1, 1, vary=[("dark", "no, yes")]), {})


def test_a_terminals_sweep_is_listed_and_opens_in_the_browser(client):
    command("sweep", *FEW, "--vary", "sides.2.count=4,9")
    (run,) = json.loads(command("runs", "--json").stdout)["runs"]
    assert (run["question"], run["games"]) == ("Firefight, by Hishen › Count", 4)
    assert "Done: 4 games" in client.get(f"/lab/{run['id']}").text
    again = client.get(f"/lab?again={run['id']}").text
    assert all(part in again for part in (f"/lab/{run['id']}", 'value="sides.2.count"', 'value="4, 9"', 'value="7"'))


def test_a_piped_balance_gives_its_setting_by_the_path_that_was_typed(tmp_path):
    shown = command("balance", *FEW, "--vary", "sides.2.count=4,9", "-o", str(tmp_path / "fair.toml")).stdout
    assert all(part in shown for part in ("by sides.2.count\n", "  count  ", "\nsides.2.count = "))


def test_a_script_in_a_loop_pushes_out_only_its_own_runs(monkeypatch):
    monkeypatch.setitem(lab_runs.MOST_KEPT, Origin.SCRIPT, 2)
    for origin in (Origin.BROWSER, Origin.TERMINAL):
        keep_run(unplayed(), origin)
    for _ in range(3):
        command("sim", *FEW, "--json")
    assert sorted(run.origin for run in kept_runs()) == ["browser", "script", "script", "terminal"]


def test_a_run_that_cannot_be_kept_still_gives_its_results(data_folder):
    data_folder.write_text("a file, where the folder should be")
    done = command("sim", *FEW, "--json")
    assert (done.exit_code, json.loads(done.stdout)["games"], "not kept" in done.stderr) == (0, 2, True)


def test_a_run_stored_without_names_opens_with_its_paths(data_folder):
    keep_run(run := unplayed(), Origin.BROWSER)
    file = data_folder / "lab" / f"{run.id}.json"
    file.write_text(json.dumps({key: value for key, value in json.loads(file.read_bytes()).items() if key != "names"}))
    assert (kept_runs()[0].question, open_run(run.id).study.name("dark")) == ("Mine, by dark", "dark")
