"""The page of every `SetupForm`: start its scenario, try it between bots, or download it as a file."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from secrets import token_hex
from typing import Any

from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixfold.api.lab import plan
from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.record import Control, Controls, DiceMode
from sixfold.engine.rules.bots import REGULAR
from sixfold.engine.rules.game import Game, Scenario
from sixfold.files.documents import Playable
from sixfold.files.home import slug
from sixfold.files.house_rules import rules_in_force
from sixfold.files.scenario_writer import write_scenario
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.kit.setup_fields import Section, at_field, menu, number, switch, terms, text_file
from sixfold.kit.setup_form import PERSON, TITLE, Answers, Preview, SetupForm, player_choices, side_titles
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.results import Results
from sixfold.lab.simulation import simulate
from sixfold.web.home import begin
from sixfold.web.lab.lab_jobs import start_run
from sixfold.web.lab.routes import lab_form
from sixfold.web.pages import Call, download, route, see, templates
from sixfold.web.workshop.field_errors import show_error

_SHOW_AGAIN = ("preview", "more", "draw", "paint", "undo", "redo")
_MOST_REMEMBERED = 100
_started: dict[tuple[str, int], str] = {}
_starting = threading.Lock()


def setup_route(form: SetupForm) -> Route:
    return route(f"/{form.slug}", lambda call: _respond(form, call), "GET", "POST")


def _respond(form: SetupForm, call: Call) -> Response:
    posted = call.request.method == "POST"
    answers = _answers(form, call, posted)
    action = (call.get("do") or ("preview" if form.previews else "play")) if posted else "preview"
    action = action.partition(":")[0]  # a stroke of paint comes with its hexes
    try:
        answers.take_upload(call, "rules")
        form.receive(answers, call)
        if answers.notices:  # shown before anything starts; the form holds the file now, so this happens once
            action = "preview"
        if action in _SHOW_AGAIN and not form.previews:
            return _page(form, answers)
        playable = form.arrange(answers)
        if action in _SHOW_AGAIN:
            return _page(form, answers, preview=form.preview(playable, answers))
        return _act(form, answers, playable, action)
    except InputError as error:
        return _page(form, answers, error)


def _answers(form: SetupForm, call: Call, posted: bool) -> Answers:
    """A link's fields change the form as it opens. A posted form is whole, for a switch that is off is not sent."""
    rules = rules_in_force(form.game_id)
    answers = (form.blank if posted else form.opened)(call.get("scenario"), rules)
    game, stock = answers.stock
    answers["dice"] = (DiceMode.ALL if stock.real_dice else DiceMode.COMPUTER).value
    answers.update(
        {form.player_field.format(at): _usual_player(game, stock, side) for at, side in enumerate(game.sides(stock))}
    )
    answers.update(form.unsent if posted else {})
    for name, value in call.fields.items():
        answers[name] = str(value) if "\n" in str(value) else str(value).strip()
    return answers


def _act(form: SetupForm, answers: Answers, playable: Playable, action: str) -> Response:
    if action == "save":
        name = f"{slug(playable.game.title_of(playable.scenario))}.toml"
        return download(name, write_scenario(playable.scenario), "application/toml")
    if action == "lab":
        return lab_form({"text": write_scenario(playable.scenario)})
    if action == "print" and form.print_label:
        return HTMLResponse(form.printed(playable))
    if action != "try":
        return _once(answers, partial(_start, form, answers, playable))
    games = form.trial_games(playable)
    if not form.quick_trial:
        return _once(answers, partial(_try_in_the_lab, playable, games))
    trial = simulate(*playable, games, fresh_seed(), jobs=1)
    return _page(form, answers, trial=trial, preview=form.preview(playable, answers))


def _once(answers: Answers, act: Callable[[], Response]) -> Response:
    """The second request of a double click goes where the first did. Each showing of the page has its own `visit`."""
    if not answers.get("visit"):
        return act()
    key = answers["visit"][:40], hash(tuple(answers.items()))
    with _starting:
        if key not in _started:
            _started[key] = act().headers["location"]
            for old in list(_started)[:-_MOST_REMEMBERED]:
                del _started[old]
        return see(_started[key])


def _start(form: SetupForm, answers: Answers, playable: Playable) -> Response:
    game, scenario = playable
    known, by_side = [PERSON, *stock_bots(*playable)], {}
    for at, side in enumerate(game.sides(scenario)):
        name = form.player_field.format(at)
        with at_field(name):
            by_side[side] = find_key("player", (name and answers.get(name)) or _usual_player(*playable, side), known)
    own = {seat: find_key("player", player, known) for seat, player in form.own_players(answers, playable).items()}
    players = {seat.id: own.get(seat.id, by_side[seat.side]) for seat in game.seats(scenario)}
    with at_field("dice"):
        dice = DiceMode.named(answers["dice"])
    with at_field("seed"):
        seed = convert(answers["seed"], int) if answers.get("seed") else None
    controls = Controls({seat: Control(None if who == PERSON else who) for seat, who in players.items()}, dice)
    return begin(playable, controls, seed, ironman="ironman" in answers)


def _try_in_the_lab(playable: Playable, games: int) -> Response:
    asked = {"text": write_scenario(playable.scenario), "games": str(games)}
    return see(f"/lab/{start_run(playable.game.title_of(playable.scenario), plan(playable, games), asked, None).id}")


def _sections(form: SetupForm, answers: Answers) -> Sequence[Section]:
    """The game's own, with who plays each side, and then what every form asks."""
    players, sections = player_choices(answers.stock), list(form.sections(answers))
    table = [TITLE]
    for at, side in enumerate(side_titles(answers.stock) if form.player_field else ()):
        plays = menu(form.player_field.format(at), "Played by", players)
        own = next((place for place, section in enumerate(sections) if section.side == at), None)
        if own is None:
            table.append(plays._replace(label=f"{side}: played by"))
        else:
            first, *rest = sections[own].fields
            sections[own] = sections[own]._replace(fields=[first, plays, *rest])
    table += [menu("dice", "Dice", terms(DiceMode)), number("seed", "Seed", "Any")]
    return [*sections, Section("At the table", [*table, switch("ironman", "Ironman: no undo and no save points")])]


def _page(
    form: SetupForm,
    answers: Answers,
    error: InputError | None = None,
    trial: Results | None = None,
    preview: Preview | None = None,
) -> Response:
    html = (
        templates()
        .get_template("setup.html")
        .render(
            form=form,
            answers=answers,
            sections=_sections(form, answers),
            rules=text_file("rules", "Rules (TOML)", f'game = "{form.game_id}"\nkind = "rules"'),
            rules_in_force=bool(rules_in_force(form.game_id)),
            visit=token_hex(8),
            error=error,
            trial=trial,
            canvas=form.canvas(answers, error),
            preview=preview or Preview(),
        )
    )
    return HTMLResponse(show_error(html, error, answers.document), 422 if error else 200)


def _usual_player(game: Game[Any, Any], scenario: Scenario, side: str) -> str:
    people = game.usual_people(scenario)
    return PERSON if any(seat.id in people for seat in game.seats(scenario) if seat.side == side) else REGULAR
