"""Small battles for tests, set up through the same reader as a user's file."""

import copy

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.registry import load_game
from sixfold.files import documents
from sixfold.games.fleet.battle import victory
from sixfold.games.fleet.battle.declaring import declare
from sixfold.games.fleet.battle.firing import open_fire, spend
from sixfold.games.fleet.battle.legal_moves import surface_moves
from sixfold.games.fleet.battle.movement import move
from sixfold.games.fleet.battle.state import ActResult, Phase
from sixfold.games.fleet.battle.targeting import aims
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.sea import COMPASS
from sixfold.inputs.convert import convert

GAME = load_game("fleet")
BOOK = GAME.rulebook
COAST = [
    {"terrain": "shallow", "columns": "12"},
    {"terrain": "land", "columns": "13-17"},
    {"terrain": "river", "columns": "13-15", "rows": "7"},
]


def ship(type, at="", *weapons, **more):
    return {"type": type, "at": at, **({"weapons": list(weapons)} if weapons else {}), **more}


def muster(*ships, race="Saurs", **more):
    """The Saurs' ships have the table's own figures."""
    return Muster(convert({"race": race, "ships": list(ships), **more}, Fleet), BOOK)


def built(entry, race="Saurs"):
    return muster(entry, race=race).units[0]


def faults(*ships, **more):
    return " ".join(breach.text for breach in muster(*ships, **more).review.breaches)


def playable(west, east, areas=(), west_side=(), **settings):
    """Each side is a list of ships, or a whole fleet. Submarines may start anywhere."""
    anywhere = {"submarine_start": {"columns": "0-23", "rows": "0-15"}}
    fleets = [{"ships": side} if isinstance(side, list) else side for side in (west, east)]
    sides = [{"name": name, "fleet": fleet, **anywhere} for name, fleet in zip(("west", "east"), fleets, strict=True)]
    sides[0] |= dict(west_side)
    data = {"game": "fleet", "kind": "battle", "map": {"areas": list(areas)}, "sides": sides, **settings}
    return documents.build_scenario(data, documents.among({}))


def arena(west, east, **settings):
    """A battle in the west's first Move phase, and its units. West faces east, and east west."""
    if "victory" not in settings and "runners" not in settings:
        # Escape is the one goal that lets either side do without a surface ship.
        settings |= {"victory": "escape", "runners": (west if isinstance(west, list) else west["ships"])[0]["type"]}
    game, scenario = playable(west, east, **settings)
    battle = game.opening(scenario)().battle
    battle.turn, battle.phase, battle.first, battle.acting, battle.waiting = 1, Phase.MOVE, "west", "west", ["east"]
    return battle, *battle.units


def referee(faces=(), *answers, lots=()):
    return Scripted(map(int, "".join(str(faces).split())) if faces else (), answers, lots, BOOK)


def verdict(battle):
    """The result and its reason, if the turn ended now. The battle is left as it is."""
    return victory.verdict(referee(), copy.deepcopy(battle))


def face(unit, heading):
    unit.facing = COMPASS.index(heading)


def put(battle, unit, at):
    battle.place(unit, battle.sea.find(at))


def moves(battle, unit):
    return {each.key for each in surface_moves(battle, unit)}


def steer(battle, unit, *answers, faces=()):
    ref = referee(faces, *answers)
    move(ref, battle, unit)
    assert ref.spent
    return ref


def targets(battle, unit):
    """The mounts, counted from 1, that may fire at each target or hex."""
    return {aim.key: [number + 1 for number in aim.mounts] for aim in aims(BOOK, battle, unit)}


def order(battle, unit, *answers):
    ref = referee((), *answers)
    while ref.answers and declare(ref, battle, unit) is ActResult.AGAIN:
        pass
    assert ref.spent
    return ref


def resolve(battle, faces=(), *answers, lots=()):
    """Roll all the orders given, using up every face."""
    ref = referee(faces, *answers, lots=lots)
    for given in battle.orders:
        spend(battle.unit(given.unit), given.mounts)
    for side in battle.sides:
        open_fire(ref, battle, side)
    battle.orders = []
    assert ref.spent, ref.journal
    return ref


def fire(battle, unit, target, faces, *answers, lots=()):
    order(battle, unit, target)
    return resolve(battle, faces, *answers, lots=lots)
