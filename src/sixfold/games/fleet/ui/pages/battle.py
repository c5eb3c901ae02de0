"""Set up any of the scenarios with other fleets and waters. It can be played, tried between bots, saved or printed."""

from typing import Any

from starlette.responses import HTMLResponse, Response

from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.bots import REGULAR
from sixfold.files.documents import Playable, stock_scenario
from sixfold.files.library import Library
from sixfold.games.fleet.random_maps import WATERS
from sixfold.games.fleet.scenario import BattleScenario, set_up
from sixfold.games.fleet.ui.api.battles import Choice, arrange_battle, stock_battles
from sixfold.games.fleet.ui.api.builder import GAME, KIND, keep_design, open_design, read_fleet, rulebook
from sixfold.games.fleet.ui.api.printing import opening_board, printed_battle
from sixfold.games.fleet.ui.pages.house_rules import in_force
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key
from sixfold.web.pages import Call, page, route
from sixfold.web.table.routes import PERSON
from sixfold.web.workshop.forms import Form
from sixfold.web.workshop.setup import begin_as_set_up, players_of, scenario_file, seed_of, try_out

ADDRESS = "/fleet/battle"
_RANDOM = "random:"


def battle_page(call: Call) -> Response:
    """The form's "draw" is the seed of its random fleets and waters, so what is previewed is what is played."""
    id = find_key("scenario", call.get("scenario") or f"{GAME}/action", stock_battles())
    action = call.get("do") if call.request.method == "POST" else ""
    form = {"player-0": PERSON, "player-1": REGULAR} | {name: call.get(name) for name in call.fields}
    if action == "draw" or not form.get("draw"):
        form["draw"] = str(fresh_seed())
    try:
        for side in (0, 1):  # an upload goes into the library, and so survives a refusal
            if files := call.files(f"file-{side}"):
                form[f"fleet-{side}"] = str(keep_design(read_fleet(files[0])))
        playable = _playable(id, form)
        if action == "play":
            return begin_as_set_up(playable, form)
        if action == "save":
            return scenario_file(playable)
        if action == "print":
            return HTMLResponse(printed_battle(playable, served=True))
        return try_out(playable) if action == "try" else _show(id, form, playable)
    except InputError as error:
        return _show(id, form, error=str(error))


def _playable(id: str, form: Form) -> Playable:
    fields: dict[str, Any] = {name: form.get(name, "") for name in ("title", "turns", "waters", "columns", "rows")}
    seed = seed_of({"seed": form.get("seed") or form["draw"]})
    return arrange_battle(id, [_choice(form, 0), _choice(form, 1)], seed=seed, rules=in_force(), **fields)


def _choice(form: Form, side: int) -> Choice:
    picked, points = form.get(f"fleet-{side}", ""), form.get(f"points-{side}", "")
    if not picked or picked.startswith(_RANDOM):
        return Choice(None, picked.removeprefix(_RANDOM), points)
    with inside("sides", side, "fleet"):
        return Choice(open_design(convert(picked, int)), "", points)


def _show(id: str, form: Form, playable: Playable | None = None, error: str = "") -> Response:
    board, cards, book = None, [], rulebook(in_force())
    if playable and isinstance(playable.scenario, BattleScenario):
        board = opening_board(set_up(playable.scenario, playable.game.rulebook))
        cards = list(playable.game.report(playable.scenario).cards)
    kept = [(str(item.id), f"{item.title}: {item.summary}") for item in Library().items(GAME, KIND)]
    drawn = [(_RANDOM + key, f"At random: {race.name}") for key, race in book.races.items()]
    return page(
        "fleet/battle.html",
        422 if error else 200,
        id=id,
        battles=stock_battles(),
        form=form,
        error=error,
        board=board,
        cards=cards,
        fleets=[("", "The scenario's own"), *kept, *drawn],
        waters=[("", "Open sea"), *((name, name.capitalize()) for name in WATERS)],
        players=players_of(stock_scenario(id)),
        dice_modes=DiceMode,
    )


ROUTES = [route("/battle", battle_page, "GET", "POST")]
