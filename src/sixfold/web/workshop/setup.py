"""What a set-up page does with its scenario: start it, try it between bots, or hand it over as a file."""

from starlette.responses import Response

from sixfold.api.lab import plan
from sixfold.api.matches import seating
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.bots import REGULAR
from sixfold.files.documents import Playable, write_scenario
from sixfold.files.home import slug
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import inside
from sixfold.inputs.names import find_key
from sixfold.lab.lookahead import stock_bots
from sixfold.web.home import begin
from sixfold.web.lab.lab_jobs import start_run
from sixfold.web.pages import download, see
from sixfold.web.table.routes import PERSON
from sixfold.web.workshop.forms import Form

_TRIAL_GAMES = 100


def players_of(playable: Playable) -> list[tuple[str, str]]:
    return [(PERSON, "A person"), *((name, f"Bot: {name}") for name in stock_bots(*playable))]


def seed_of(form: Form) -> int | None:
    with inside("seed"):
        return convert(form["seed"], int) if form.get("seed") else None


def begin_as_set_up(playable: Playable, form: Form) -> Response:
    """From the fields "player-0", "player-1", "dice", "seed" and "ironman"."""
    known = [PERSON, *stock_bots(*playable)]
    sides = enumerate(playable.game.sides(playable.scenario))
    players = {side: find_key("player", form.get(f"player-{at}", REGULAR), known) for at, side in sides}
    people = [side for side, player in players.items() if player == PERSON]
    controls = seating(playable, people, players, dice=DiceMode.named(form.get("dice", "computer")))
    return begin(playable, controls, seed_of(form), ironman="ironman" in form)


def try_out(playable: Playable) -> Response:
    """In the lab, which shows the results as they come in: a battle takes too long to wait for a hundred."""
    asked = {"text": write_scenario(playable.scenario), "games": str(_TRIAL_GAMES)}
    run = start_run(playable.scenario.title or "Battle", plan(playable, _TRIAL_GAMES), asked, None)
    return see(f"/lab/{run.id}")


def scenario_file(playable: Playable) -> Response:
    name = f"{slug(playable.scenario.title or 'battle')}.toml"
    return download(name, write_scenario(playable.scenario), "application/toml")
