"""The set-up page: a scenario file as a form. It can be played, tried out between bots, or saved."""

from typing import Any, NamedTuple

import msgspec
from msgspec import inspect
from starlette.responses import Response

from sixfold.api.matches import seating
from sixfold.dice.stream import fresh_seed
from sixfold.engine.game import Scenario
from sixfold.engine.record import DiceMode
from sixfold.engine.registry import load_game
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.home import slug
from sixfold.files.rows import write_rows
from sixfold.files.text import TextFile
from sixfold.games.marine.challenge import Difficulty
from sixfold.games.marine.muster import StarPlace
from sixfold.games.marine.options import Options
from sixfold.games.marine.scenario import MarineScenario
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.simulation import simulate
from sixfold.web.home import begin
from sixfold.web.pages import Call, download, page
from sixfold.web.table import PERSON

Form = dict[str, str]
_TRIAL_GAMES = 500
_SIDE_FIELDS = ("name", "list", "count", "star", "morale")
_SWITCHES = ("zero_g", "vacuum", "dark")
_OF_KIND = {"boarding": ("ship",), "firefight": ("aboard", "ambush")}
_TASK_FIELDS = ("difficulty", "mental", "skill", "tool")


class OptionField(NamedTuple):
    name: str
    title: str
    choices: list[Any]  # none for a switch


def setup(call: Call) -> Response:
    stock = documents.stock_scenario(call.get("scenario") or "marine/boarding")
    if call.request.method == "GET":
        return _show(_form(stock.scenario), stock)
    form = {name: str(value) for name, value in call.fields.items()}
    try:
        for name in ("0.roster", "1.roster", "rules"):  # an upload moves into its text box, and so survives a refusal
            for file in call.files(f"{name}.file"):
                form[name], form[f"{name}.name"] = file.text, file.name
        playable = _playable(form)
        if call.get("do") == "save":
            name = f"{slug(playable.scenario.title)}.toml"
            return download(name, documents.write_scenario(playable.scenario), "application/toml")
        if call.get("do") == "try":
            return _show(form, stock, trial=simulate(*playable, _TRIAL_GAMES, fresh_seed(), jobs=1))
        return _begin(playable, form)
    except InputError as error:
        return _show(form, stock, 422, error=str(error))


def _begin(playable: Playable, form: Form) -> Response:
    sides = playable.game.sides(playable.scenario)
    players = {side: form.get(f"{index}.player", PERSON) for index, side in enumerate(sides)}
    people = [side for side, player in players.items() if player == PERSON]
    controls = seating(playable, people, players, dice=DiceMode.named(form.get("dice", "computer")))
    with inside("seed"):
        seed = convert(form["seed"], int) if form.get("seed", "").strip() else None
    return begin(playable, controls, seed, ironman="ironman" in form)


def _playable(form: Form) -> Playable:
    kind, files = form.get("kind", ""), {}
    sides: list[dict[str, object]] = []
    for index, role in enumerate(("attacker", "defender")[:: -1 if form.get("role") == "defender" else 1]):
        side: dict[str, object] = {name: form.get(f"{index}.{name}", "") for name in _SIDE_FIELDS}
        sides.append(side | {"role": role, "suits": f"{index}.suits" in form})
        if (roster := _text_box(form, f"{index}.roster", f"Side {index + 1}'s roster")).text.strip():
            sides[-1]["roster"] = f"roster{index}"
            files[f"roster{index}"] = roster
            if side["count"] in ("", "0"):
                sides[-1]["star"] = ""  # nobody is rolled, so the roster says who the Star is
    options = {f.name: form.get(f"options.{f.name}", "" if f.choices else "no") for f in _option_fields()}
    data: dict[str, object] = {"game": "marine", "kind": kind, "sides": sides, "options": options}
    data |= {name: form.get(name, "") for name in ("title", *_SWITCHES, *_OF_KIND.get(kind, ()))}
    if data.get("ambush") in ("0", "1"):
        data["ambush"] = sides[int(form["ambush"])]["name"]
    if kind == "challenge":
        data["challenge"] = {name: form.get(f"challenge.{name}", "") for name in _TASK_FIELDS}
    playable = documents.build_scenario(data, documents.among(files))
    rules = _text_box(form, "rules", "House rules")
    return documents.with_rules(playable, rules) if rules.text.strip() else playable


def _text_box(form: Form, name: str, title: str) -> TextFile:
    return TextFile(form.get(f"{name}.name") or title, form.get(name, "").replace("\r\n", "\n"))


def _form(scenario: Scenario) -> Form:
    if not isinstance(scenario, MarineScenario):
        raise InputError(f"this page cannot set up a {scenario.kind} scenario")
    data = msgspec.to_builtins(scenario)
    rulebook = load_game(scenario.game).rulebook
    flat = {name: data.get(name) for name in ("kind", "title", "ship", "aboard", *_SWITCHES)}
    flat |= {
        f"{group}.{name}": value for group in ("options", "challenge") for name, value in data.get(group, {}).items()
    }
    flat["role"] = "defender" if scenario.attacker else "attacker"
    for index, side in enumerate(scenario.sides):
        flat |= {f"{index}.{name}": data["sides"][index][name] for name in (*_SIDE_FIELDS, "suits")}
        flat[f"{index}.list"] = side.troops and rulebook.list_names.find(side.troops)
        flat[f"{index}.roster"] = write_rows(side.roster + side.figures)
        flat[f"{index}.player"] = "regular" if index else PERSON
    return {name: str(value) for name, value in flat.items() if value}


def _option_fields() -> list[OptionField]:
    info = inspect.type_info(Options)
    assert isinstance(info, inspect.StructType)
    return [
        OptionField(
            field.name, (field.type.extra_json_schema or {})["title"], list(getattr(field.type.type, "cls", ()))
        )
        for field in info.fields
        if isinstance(field.type, inspect.Metadata)
    ]


def _show(form: Form, stock: Playable, status: int = 200, error: str = "", trial: object = None) -> Response:
    rulebook = stock.game.rulebook
    return page(
        "marine/setup.html",
        status,
        form=form,
        error=error,
        trial=trial,
        lists=[(id, troops.name) for id, troops in rulebook.lists.items()],
        ships=[(id, ship.name) for id, ship in rulebook.ships.items()],
        players=[(name, name.title() if name == PERSON else f"Bot: {name}") for name in (PERSON, *stock_bots(*stock))],
        options=_option_fields(),
        stars=StarPlace,
        difficulties=Difficulty,
        dice_modes=DiceMode,
    )
