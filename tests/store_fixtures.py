"""Store real saves and a data folder for a format: `python -m tests.store_fixtures N`.

It adds what is missing, and remakes nothing. A released format's files must be stored by that release's own code.
"""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

import sixfold
from sixfold.api.hall_of_fame import update_hall_of_fame
from sixfold.api.matches import seating, start_match, viewpoint
from sixfold.engine.match.record import DiceMode, Pace
from sixfold.engine.registry import game_type
from sixfold.engine.rules.game import Scenario
from sixfold.engine.rules.prompts import ROLL_FOR_ME, Kind
from sixfold.files.documents import Playable, load_scenario
from sixfold.files.library import Library, Work
from sixfold.files.links import read_sharing, write_sharing
from sixfold.files.save_points import keep_point
from sixfold.files.saves import SaveFile

ANSWERS = {
    "marine/boarding": 3,
    "marine/career": 30,
    "marine/tabletop": 4,
    "xd6/shootout": 6,
    "xd6/car-chase": 3,
    "xd6/dogfight": 4,
    "xd6/free-trader": 15,
    "gear/patrol": 20,
    "fleet/submarine-hunt": 8,
    "fleet/carrier-strike": 12,
}


class Stop(NamedTuple):
    """A game to play with real dice, which can pause in any scene, until a scene is open at or after some step."""

    scenario: str
    scene: str
    step: int
    seed: int = 1
    bot: str = "random"


STOPS = {
    "gear-tracker": Stop("gear/tracker", "Tracker", 5),
    "marine-firefight": Stop("marine/firefight", "Skirmish", 3, seed=2),
    "marine-melee": Stop("marine/repel-boarders", "Melee", 8, seed=1, bot="regular"),
    "marine-long-jump": Stop("marine/long-jump", "Obstacle", 2),
    "marine-night-out": Stop("marine/career", "Outing", 6, seed=15, bot="regular"),
    "marine-card-game": Stop("marine/carousing", "CardGame", 8, seed=3),
    "marine-fist-fight": Stop("marine/carousing", "FistFight", 8, seed=48),
    "marine-escort": Stop("marine/escort", "Questioning", 3, seed=2),
    "marine-phoebe-vii": Stop("marine/phoebe-vii", "Phoebe", 2),
    "marine-infested-ship": Stop("marine/boarding", "InfestedShip", 3),
    "marine-gun-run": Stop("marine/career", "GunRun", 0, seed=43, bot="regular"),
    "xd6-hack": Stop("xd6/hack", "Hack", 3),
    "xd6-hazard": Stop("xd6/hazard", "Ordeal", 6),
}
HOUSE_RULES = {
    "xd6": "[hulls.scout]\ncost = 5_000_000\n",
    "gear": "[chassis.Hunter]\nground = { combat = 7, top = 13 }\n",
    "fleet": '[ships.destroyer]\ncost = 7\nspeed = 4\nprovenance = "printed"\n',
    "marine": "[lists.pirates]\nrep = [5, 5, 4, 4, 4, 3]\n",
}


def store_game(path, id, answers):
    with closing(sixfold.start(id, seed=2, save=path)) as game:
        for _ in range(answers):
            game.answer(game.usual_answer())
        _note_journal(game._match, path)


def store_stop(path, stop):
    game, scenario = load_scenario(stop.scenario)
    if stop.scene == "InfestedShip":
        ours, theirs = scenario.sides
        scenario = structs.replace(scenario, sides=(ours, structs.replace(theirs, name="xenos", troops="Xenos")))
    if stop.scene == "GunRun":
        scenario = structs.replace(scenario, age=41)
    playable, bots = Playable(game, scenario), dict.fromkeys(game.sides(scenario), stop.bot)
    with SaveFile(path) as save:
        match = start_match(playable, seating(playable, None, bots, Pace.EVERY, DiceMode.ALL), stop.seed, save)
        while match.now.step.number < stop.step or stop.scene not in _open_scenes(match):
            match.answer(seat := viewpoint(match), _answer(match, seat, stop.bot))
        _note_journal(match, path)


def _open_scenes(match):
    return [json.loads(scene)["scene"] for scene in match.now.step.start.scenes]


def _answer(match, seat, bot):
    prompt = match.now.prompts[seat].prompt
    if prompt.kind is Kind.FACES:
        return ROLL_FOR_ME
    return "yes" if "armoury" in prompt.question() else match.hint(seat, bot)  # no bot would run guns


def _note_journal(match, path):
    assert match.result is None
    # The step under way is run again on opening, so its wording may change with a later release.
    seat = viewpoint(match)
    kept = [line.text for line in match.store.lines_back() if seat in line.numbers][::-1]
    path.with_suffix(".json").write_text(json.dumps({"seat": seat, "journal": kept}, indent=0), "utf-8")


def store_home(home):
    """A data folder with one of everything that a user can keep."""
    os.environ["SIXFOLD_HOME"] = str(home)
    home.mkdir()
    rules = {game: home / f"{game}-rules.toml" for game in HOUSE_RULES}
    for game, text in HOUSE_RULES.items():
        rules[game].write_text(f'game = "{game}"\nkind = "rules"\n\n{text}', "utf-8")
    _store_designs(rules)
    _store_sheets()
    career = sixfold.start("marine/career", seed=5)._match
    career.adjust(viewpoint(career), finishing=1)
    update_hall_of_fame(career)
    _store_shared_game(home / "saves" / "shared.sixfold", rules["marine"])


def _store_designs(rules):
    xd6, gear, fleet = sixfold.xd6, sixfold.gear, sixfold.fleet
    hero = xd6.random_character(7)
    id = xd6.keep_design(hero)
    for name in ("Second Name", "Zoë Third"):
        xd6.keep_design(xd6.build("character", hero, name=name), id)
    xd6.keep_design(xd6.sample("robot", "Pathfinder"))
    xd6.keep_design(xd6.build("ship", hull="Scout", name="Cheap Scout", rules=rules["xd6"]))
    weapons = [{"code": "MAC", "ammo": 40}, "LRP/24", "APGL", {"code": "HG", "ammo": 6}, "VB"]
    gear.keep_design(gear.build("gear", chassis="Hunter", weapons=weapons, rules=rules["gear"]))
    gear.keep_design(gear.build("character", name="Miranda"))
    gear.keep_design(gear.random_force(3000, seed=3), gear.keep_design(gear.random_force(1500, seed=2)))
    gear.keep_map(gear.generate_map(2, columns=12, rows=10), gear.keep_map(gear.generate_map(3, columns=12, rows=10)))
    fleet.keep_design(fleet.random_fleet(120, seed=2, rules=rules["fleet"]))
    Library().remove(fleet.keep_design(fleet.random_fleet(60, "Norx", seed=3)))


def _store_sheets():
    xd6 = sixfold.xd6
    sheet = xd6.sector(1, density="cluster")
    sector = xd6.keep_sheet(sheet.edit({"0204.name": "Haven"}).reroll("0204"), xd6.keep_sheet(sheet))
    for kind, document in game_type("xd6").documents.items():
        if not issubclass(document, Scenario) and kind not in ("character", "robot", "ship", "sector"):
            xd6.keep_sheet(xd6.generate(kind, 3))
    patron = Library().get(Library().items("xd6", "patron")[0].id)
    Library().add(Work("xd6", "patron", patron.title, patron.data, patron.summary, patron.cards), sector, "0204")


def _store_shared_game(path, rules):
    with closing(sixfold.start("marine/long-jump", seed=2, save=path, real_dice=True, rules=rules)) as game:
        match = game._match
        keep_point(match.store, "Before the jump")
        for _ in range(3):
            game.answer(_answer(match, game.seat, "regular"))
        sharing = read_sharing(path, match.setup)
        sharing.keys[game.seat] = "a-link-kept-for-the-tests"
        write_sharing(path, sharing)


if __name__ == "__main__":
    target = Path(__file__).parent / "fixtures" / f"format-{int(sys.argv[1])}"
    target.mkdir(exist_ok=True)
    makers = {id.replace("/", "-"): (store_game, id, answers) for id, answers in ANSWERS.items()}
    for name, (store, *how) in (makers | {name: (store_stop, stop) for name, stop in STOPS.items()}).items():
        if not (path := target / f"{name}.sixfold").exists():
            store(path, *how)
            with closing(sqlite3.connect(path)) as db:
                db.execute("VACUUM")
    if not (target / "home").exists():
        store_home(target / "home")
