"""Set up the battle tracker with the players' own forces."""

from typing import Any

from starlette.responses import Response

from sixfold.api.matches import seating
from sixfold.engine.match.record import DiceMode
from sixfold.files import documents
from sixfold.files.library import Library
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.tracker.scenario import TrackerScenario
from sixfold.games.gear.ui.api.builders import GAME, as_written, keep_design, open_design, read_design
from sixfold.games.gear.ui.pages.house_rules import in_force
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.home import begin
from sixfold.web.pages import Call, page, route

ADDRESS = "/gear/tracker"
_USUAL = {"title": "Battle tracker", "force-0": "stock-0", "force-1": "stock-1", "rounds": "8", "dice": "all"}


def set_up(call: Call) -> Response:
    form = _USUAL | {"command_points": "ask"} | {name: call.get(name) for name in call.fields}
    if call.request.method == "GET":
        return _show(form)
    try:
        for side in (0, 1):  # an upload goes into the library, and so survives a refusal
            if files := call.files(f"file-{side}"):
                form[f"force-{side}"] = str(keep_design(read_design(files[0], documents.among({}))))
        forces = [_force(form[f"force-{side}"]) for side in (0, 1)]
        data = {name: form[name] for name in ("title", "rounds", "command_points")}
        rules = in_force() or next(filter(None, (force.get("rules") for force in forces)), {})
        rest = {"game": GAME, "kind": "tracker", "forces": forces, "simplified_damage": "simplified" in form}
        playable = documents.build_scenario({**data, **rest, "rules": rules}, documents.among({}))
        return begin(playable, seating(playable, dice=DiceMode.named(form["dice"])))
    except InputError as error:
        return _show(form, 422, str(error))


def _stock() -> dict[str, dict[str, Any]]:
    scenario = documents.stock_scenario("gear/tracker").scenario
    assert isinstance(scenario, TrackerScenario)
    return {f"stock-{side}": as_written(force) for side, force in enumerate(scenario.forces)}


def _force(choice: str) -> dict[str, Any]:
    if force := _stock().get(choice):
        return force
    design = open_design(convert(choice, int)).design
    if design.kind != "force":
        raise InputError(f"{design.name or 'that'} is a {design.kind}, and the tracker needs a force")
    return as_written(design)


def _show(form: dict[str, str], status: int = 200, error: str = "") -> Response:
    forces = [(key, f"Sample: {force['name']}") for key, force in _stock().items()]
    try:
        forces += [(str(item.id), item.title) for item in Library().items(GAME, "force")]
    except InputError as fault:
        error = error or str(fault)
    dice = [(DiceMode.ALL.value, "We roll real dice"), (DiceMode.COMPUTER.value, "The computer rolls")]
    return page("gear/tracker.html", status, form=form, forces=forces, dice=dice, spending=Spending, error=error)


ROUTES = [route("/tracker", set_up, "GET", "POST")]
LINKS = [Link("Track a battle", ADDRESS, "Keep your own forces' cards through a battle on a real table.")]
SETUPS = {"tracker": ADDRESS}
