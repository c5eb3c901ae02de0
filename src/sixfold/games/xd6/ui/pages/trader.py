"""A free trader's own pages: setting one up from the library, and its books."""

from typing import Any

import msgspec
from markupsafe import Markup
from starlette.responses import Response

from sixfold.api.matches import open_match, seating
from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.record import DiceMode
from sixfold.engine.view.seat_view import ledger
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.home import slug
from sixfold.files.library import Library
from sixfold.files.saves import SaveFile
from sixfold.games.xd6.designs.base import as_written
from sixfold.games.xd6.trade import sheets
from sixfold.games.xd6.trade.company.ledger import LedgerEntry, date
from sixfold.games.xd6.trade.company.state import CREW, DAY, MONTH, TradingCompany
from sixfold.games.xd6.trade.scenario import TraderScenario
from sixfold.games.xd6.ui.api.builders import open_design
from sixfold.games.xd6.ui.api.generators import open_sheet
from sixfold.games.xd6.ui.pages.house_rules import in_force
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.kit.plugin import Link
from sixfold.lab.simulation import simulate
from sixfold.render.charts import Note, line_chart
from sixfold.render.export import as_csv
from sixfold.web.home import begin
from sixfold.web.pages import Call, download, page, route
from sixfold.web.table.routes import save_path
from sixfold.web.workshop.forms import Form, fill, form_fields, gather

_STOCK = "xd6/free-trader"
_FIELDS = form_fields(TraderScenario)
_TRIAL_YEARS = 40  # in all, over however many games that makes
_LATEST_ENTRIES = 200


def setup(call: Call) -> Response:
    if call.request.method == "GET":
        return _show(fill(_FIELDS, documents.stock_scenario(_STOCK).scenario), [])
    form, crew = {name: str(value) for name, value in call.fields.items()}, call.all("crew")
    try:
        playable = _playable(form, crew)
        if call.get("do") == "save":
            name = f"{slug(playable.scenario.title)}.toml"
            return download(name, documents.write_scenario(playable.scenario), "application/toml")
        if call.get("do") == "try":
            games = max(_TRIAL_YEARS // max(convert(form["years"], int), 1), 4)
            trial = simulate(*playable, games, fresh_seed(), jobs=1)
            return _show(form, crew, trial=trial, cards=playable.game.report(playable.scenario).cards)
        with inside("seed"):
            seed = convert(form["seed"], int) if call.get("seed") else None
        controls = seating(playable, dice=DiceMode.named(call.get("dice", "computer")))
        return begin(playable, controls, seed, ironman="ironman" in form)
    except InputError as error:
        return _show(form, crew, 422, str(error))


def _playable(form: Form, crew: list[str]) -> Playable:
    stock = documents.stock_scenario(_STOCK).scenario
    assert isinstance(stock, TraderScenario)
    data = gather(_FIELDS, form) | {"game": stock.game, "kind": stock.kind, "rules": dict(in_force())}
    data["title"] = form.get("name", "").strip() or stock.title
    if (ship := form.get("ship", "")).isdecimal():
        data["ship"] = _design(ship)
    else:
        data["sample"] = ship
    if sector := form.get("sector"):
        with inside("sector"):
            data["sector"] = msgspec.to_builtins(open_sheet(convert(sector, int)).draft)
    usual = [as_written(mate.character) for mate in stock.crew if mate.character]
    data["crew"] = [{"character": character} for character in [_design(id) for id in crew] or usual]
    return documents.build_scenario(data, documents.among({}))


def _design(id: str) -> dict[str, Any]:
    return as_written(open_design(convert(id, int)).design)


def _show(form: Form, crew: list[str], status: int = 200, error: str = "", **more: object) -> Response:
    kept, samples = Library().items("xd6"), documents.stock_scenario(_STOCK).game.rulebook.ships.values()

    def own(kind: str) -> list[tuple[str, str]]:
        return [(str(item.id), item.title) for item in kept if item.kind == kind]

    return page(
        "xd6/trader-setup.html",
        status,
        form=form,
        error=error,
        fields=_FIELDS,
        ships=[*((ship.name, f"The sample {ship.name}") for ship in samples), *own("ship")],
        sectors=[("", "A new one"), *own("sector")],
        characters=own("character"),
        crew=crew,
        dice_modes=DiceMode,
        **{"trial": None, "cards": ()} | more,
    )


def books(call: Call) -> Response:
    with SaveFile(save_path(call)) as save:
        match = open_match(save)
        if (firm := sheets.company_in(match.now.stack)) is None:
            raise InputError("this game is not a free trader's campaign")
        past = ledger(match, CREW, sheets.EVENTS)
    if call.get("as") == "csv":
        return download("ledger.csv", as_csv(sheets.LEDGER_COLUMNS, sheets.ledger_rows(past)), "text/csv")
    return page(
        "xd6/trader.html",
        name=call.path("name"),
        firm=firm,
        today=date(firm.hour),
        today_at=(firm.hour // MONTH, firm.hour % MONTH // DAY),
        plot=_plot(firm, past),
        months=sheets.months(firm, past),
        accounts=sheets.accounts_card(firm, past),
        cards=sheets.present_cards(firm),
        entries=sheets.ledger_card(past, _LATEST_ENTRIES),
    )


def _plot(firm: TradingCompany, past: sheets.Past) -> Markup:
    balances = {0: firm.opening_cash} | {entry["hour"] + 1: entry["balance"] for entry in past[LedgerEntry]}
    points = [(hour, cash / 1000) for hour, cash in (*balances.items(), (firm.hour + 1, firm.cash))]
    ticks = [Note(hour, f"M{hour // MONTH + 1}") for hour in range(0, firm.hour + 1, MONTH)]
    return line_chart("Cash over time, in thousands of Credits", points, ticks, [])


ROUTES = [route("/free-trader", setup, "GET", "POST"), route("/books/{name}", books)]
LINKS = [Link("Start a free trader", "/xd6/free-trader", "Take your own ship and crew trading, in your own sector.")]
SHEETS = {"free-trader": Link("Books", "/xd6/books/")}
SETUPS = {"free-trader": "/xd6/free-trader"}
