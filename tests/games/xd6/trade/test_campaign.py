"""Whole campaigns: files, the books, Rule 0 and the balance of the stock start."""

import pytest
from msgspec.structs import replace

from benchmarks.traders import TRADERS, campaigns
from sixfold.engine.rulings.making import rule, rulings
from sixfold.engine.view.seat_view import decision
from sixfold.files import documents
from sixfold.files.saves import SaveFile
from sixfold.files.text import TextFile
from sixfold.games.xd6.tables.adventures import TradeDifficulty
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.state import CREW, TraderEnding
from sixfold.games.xd6.trade.sheets import company_in
from sixfold.inputs.errors import InputError
from tests.cli.test_commands import run
from tests.games.xd6.trade.campaigns import GAME, STOCK
from tests.playing import begin, sentences
from tests.test_docs import blocks

__all__ = ["run"]

HEAD = 'game = "xd6"\nkind = "free-trader"\n'
ADA = 'crew = [{ character = { name = "Ada", archetype = "Merchant" } }]\n'


def read(text, **files):
    neighbours = documents.among({f"{name}.toml": TextFile(name, body) for name, body in files.items()})
    return documents.read_scenario(TextFile("mine.toml", text), neighbours)


def test_good_trading_gets_ahead_and_buying_at_any_price_does_not():
    good, careless = (
        list(campaigns(replace(STOCK, difficulty=TradeDifficulty.EASY), TRADERS[name], 3))
        for name in ("regular", "any price")
    )
    assert [firm.ending for firm in good] == [TraderEnding.AHEAD] * 3
    assert TraderEnding.AHEAD not in [firm.ending for firm in careless]


def test_the_manual_s_file_starts_with_its_own_ship_crew_and_sector(samples):
    (text,) = blocks("xd6/free-trader.md", "toml")
    sector = 'game = "xd6"\nkind = "sector"\nseed = 7\n[fields]\n0404 = "Yes"\n"0404.name" = "Haven"'
    ada = 'game = "xd6"\nkind = "character"\nname = "Ada"\narchetype = "Merchant"'
    playable = read(text, ship=(samples / "explorer.toml").read_text("utf-8"), reach=sector, ada=ada)
    firm = company_in(begin(playable).now.stack)
    assert (firm.world.name, firm.ship.price, [m.person.name for m in firm.crew]) == (
        "Haven",
        25_200_000,
        ["Ada", "Bo"],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ADA + 'ship = { hull = "Scout" }', "ship.*needs FTL Engines"),
        (ADA + 'sample = "Merchnat"', "sample.*Merchant"),
        (ADA + "years = 0", "years.*at least a month"),
        (ADA + 'start = "Haven"', "start.*sector of your own"),
        (ADA + 'sector = { game = "xd6", kind = "world" }', "not a sector"),
        ('crew = ["Guard"]', "crew.*must be a character"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(HEAD + text)


def test_the_ledger_adds_up_to_the_cash_in_hand(tmp_path, run):
    with SaveFile(tmp_path / "game.sixfold") as save:
        match = begin(documents.Playable(GAME, replace(STOCK, years=0, months=2)), 2, (), save)
    books = run("xd6", "books", save.path, "--json")
    assert 250_000 + sum(entry["amount"] for entry in books["ledger"]) == company_in(match.now.stack).cash
    assert sum(entry["account"] == "mortgage" for entry in books["ledger"]) == 2
    assert "Month 2, Year 1" in run("xd6", "books", save.path)


def test_a_referee_pays_edits_and_starts_an_encounter():
    match = begin("xd6/free-trader")
    for key, value in {"pay": "500", "charge": "200", "a1.social": "5", "ship.engine": "1", "a2.recovery": "3"}.items():
        rule(match, key, value)
    firm = company_in(match.now.stack)
    assert (firm.cash, firm.crew[0].person.skill(Skill.SOCIAL), firm.crew[1].person.prognosis.days) == (250_300, 5, 3)
    assert "repair-engine" in [option.key for option in decision(match, CREW).options]
    assert "Paid by the referee: +500 Cr." in sentences(match)
    rule(match, "encounter", "a-pirate")
    assert "is closing" in decision(match, CREW).question


def test_a_referee_can_start_each_encounter():
    match = begin("xd6/free-trader")
    offered = next(ruling.decision for ruling in rulings(match) if ruling.decision.token == "encounter")
    first, lines = match.now.step, len(sentences(match))
    for lever, key in (*(("encounter", option.key) for option in offered.options[1:]), ("hazard", "fire-2d6")):
        rule(match, lever, key)
        assert len(sentences(match)) > lines + 1
        match.play_from(first)
