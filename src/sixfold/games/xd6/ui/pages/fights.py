"""Set up a fight on foot. It can be played, tried out between bots, or saved as a scenario file."""

from typing import Any

from starlette.responses import Response

from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.record import Control, Controls, DiceMode
from sixfold.engine.rules.bots import REGULAR
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.home import slug
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.fights.members import Member
from sixfold.games.xd6.fights.profiles import Tier
from sixfold.games.xd6.fights.scenario import FightScenario
from sixfold.games.xd6.fights.state import Light
from sixfold.games.xd6.ui.api.builders import rulebook
from sixfold.games.xd6.ui.pages.house_rules import in_force
from sixfold.games.xd6.ui.pages.line_up import HELD, Row, menus, posted_rows, uploaded
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key
from sixfold.kit.plugin import Link
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.simulation import simulate
from sixfold.web.home import begin
from sixfold.web.pages import Call, download, page, route
from sixfold.web.table.routes import PERSON
from sixfold.web.workshop.forms import Form

ADDRESS = "/xd6/fight"
_STOCK = "xd6/shootout"
_TRIAL_FIGHTERS = 800  # in all the games of a trial, so that a crowd takes no longer
_GROUND = {"surprise": "Throw for surprise", "indoors": "Indoors", "zero_g": "Zero-G", "water": "In water"}
_POSTURES = {
    "ambush": "In ambush",
    "in_cover": "Starts in cover",
    "bunched": "In pairs",
    "vehicles": "With vehicles",
    "encamped": "Heavy gear set up",
}
_Rows = list[list[Row]]


def set_up(call: Call) -> Response:
    if call.request.method == "GET":
        return _show(*_stock_form())
    form, rows = {name: call.get(name) for name in call.fields}, [posted_rows(call, side) for side in (0, 1)]
    try:
        for side in (0, 1):  # an upload becomes a row, and so survives a refusal
            for file in call.files(f"{side}.files"):
                rows[side].append(uploaded(file))
        if call.get("do") == "more":
            return _show(form, rows)
        members = [[row.member() for row in side] for side in rows]
        playable = _playable(form, members)
        if call.get("do") == "save":
            name = f"{slug(playable.scenario.title or 'fight')}.toml"
            return download(name, documents.write_scenario(playable.scenario), "application/toml")
        if call.get("do") == "try":
            games = min(_TRIAL_FIGHTERS // sum(member.count for member in _members(playable)), 200)
            return _show(form, rows, trial=simulate(*playable, games, fresh_seed(), jobs=1))
        with inside("seed"):
            seed = convert(form["seed"], int) if form.get("seed") else None
        return begin(playable, _controls(playable, form, rows), seed, ironman="ironman" in form)
    except InputError as error:
        return _show(form, rows, 422, error=str(error))


def _scenario(playable: Playable) -> FightScenario:
    assert isinstance(playable.scenario, FightScenario)
    return playable.scenario


def _members(playable: Playable) -> list[Member]:
    return [member for side in _scenario(playable).sides for member in side.members]


def _playable(form: Form, members: list[list[dict[str, Any]]]) -> Playable:
    field: dict[str, Any] = {name: name in form for name in _GROUND}
    field |= {"range": form.get("range"), "light": form.get("light"), "cover": _bands(form.get("cover", ""))}
    sides = [
        {name: form.get(f"{at}.{name}") for name in ("name", "group_points", "offer_hero_points")}
        | {name: f"{at}.{name}" in form for name in _POSTURES}
        | {"members": members[at]}
        for at in (0, 1)
    ]
    own_rules = (member.get("design", {}).get("rules") for side in members for member in side)
    rules = in_force() or next(filter(None, own_rules), {})
    data = {"game": "xd6", "kind": "fight", "title": form.get("title"), "field": field, "sides": sides, "rules": rules}
    return documents.build_scenario(data, documents.among({}))


def _bands(written: str) -> list[str]:
    return written.replace(",", " ").split()


def _controls(playable: Playable, form: Form, rows: _Rows) -> Controls:
    players = {side.name: form.get(f"{at}.plays", REGULAR) for at, side in enumerate(_scenario(playable).sides)}
    every_row = [row for side in rows for row in side]
    players |= {member.seat: row.player for member, row in zip(_members(playable), every_row, strict=True)}
    known, seats = [PERSON, *stock_bots(*playable)], playable.game.seats(playable.scenario)
    chosen = {seat.id: find_key("player", players[seat.id], known) for seat in seats}
    controls = {seat: Control(None if player == PERSON else player) for seat, player in chosen.items()}
    return Controls(controls, DiceMode.named(form.get("dice", "computer")))


def _stock_form() -> tuple[Form, _Rows]:
    scenario = _scenario(documents.stock_scenario(_STOCK))
    form = {"title": scenario.title, "cover": ", ".join(map(str, scenario.field.cover))}
    form |= {name: "yes" for name in _GROUND if getattr(scenario.field, name)}
    for at, side in enumerate(scenario.sides):
        form |= {f"{at}.name": side.name, f"{at}.plays": REGULAR if at else PERSON}
        form |= {f"{at}.{name}": "yes" for name in _POSTURES if getattr(side, name)}
    return form, [[Row.of(member) for member in side.members] for side in scenario.sides]


def _show(form: Form, rows: _Rows, status: int = 200, error: str = "", trial: object = None) -> Response:
    bots = stock_bots(*documents.stock_scenario(_STOCK))
    return page(
        "xd6/fight.html",
        status,
        form=form,
        sides=[[*side, Row()] for side in rows],
        menus=list(menus(rulebook(in_force()))),
        held=HELD,
        error=error,
        trial=trial,
        ground=_GROUND,
        postures=_POSTURES,
        ranges=[("", "As surprise decides"), *((each.value, each.label) for each in Reach)],
        lights=Light,
        tiers=[("", "Usual"), *((each.value, each.label) for each in Tier)],
        orders=Orders,
        players=[(PERSON, "A person"), *((name, f"Bot: {name}") for name in bots)],
        dice_modes=DiceMode,
    )


ROUTES = [route("/fight", set_up, "GET", "POST")]
LINKS = [Link("Set up a fight", ADDRESS, "Send your own characters, robots and creatures into personal combat.")]
SETUPS = {"fight": ADDRESS}
