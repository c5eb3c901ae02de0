"""Rosters, service records and ledgers export as CSV."""

import csv
import shutil
from pathlib import Path

from typer.testing import CliRunner

from sixfold.api.spreadsheets import spreadsheets
from sixfold.cli.main import build_app
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1"


def test_a_ledgers_amounts_are_numbers_that_lead_from_balance_to_balance(tmp_path):
    save = shutil.copy(RELEASED / "xd6-free-trader.sixfold", tmp_path)
    _, *rows = csv.reader(CliRunner().invoke(build_app(), ["sheets", save, "ledger"]).stdout.splitlines())
    assert any(int(row[3]) < 0 for row in rows)
    assert int(rows[-1][4]) - int(rows[0][4]) == sum(int(row[3]) for row in rows[1:])


def test_a_careers_roster_and_records_download_from_the_table(client):
    with SaveFile(new_save_path("career")) as save:
        match = begin("marine/career", seed=2, store=save)
        while "service-records" not in spreadsheets(match, "squad"):
            match.answer("squad", match.hint("squad"))
    address = f"/play/{save.path.stem}/spreadsheets"
    assert "Service records" in client.get(address).text
    text = client.get(address, params={"sheet": "service-records"}).content.decode("utf-8-sig")
    assert "joined" in [row["Milestone"] for row in csv.DictReader(text.splitlines())]
