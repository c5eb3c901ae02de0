"""Start and reopen matches, with their game, bots and store joined up."""

import secrets
from collections.abc import Collection, Mapping

import msgspec

from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.guides import guide_of
from sixfold.engine.match.match import Match, make_setup
from sixfold.engine.match.record import Control, Controls, DiceMode, Pace
from sixfold.engine.match.steps import Stint
from sixfold.engine.match.store import MemoryStore, Store
from sixfold.engine.registry import game_type, load_game
from sixfold.engine.rules.bots import REGULAR, Bot
from sixfold.engine.rules.game import WATCHER, Scenario, Seat
from sixfold.files.documents import Playable, packaged_scenario
from sixfold.files.migrations import upgrade
from sixfold.files.saves import SaveError, SaveFile
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key, fold
from sixfold.lab.lookahead import stock_bots

MOST_SEED = 10**30


def seating(
    playable: Playable,
    people: Collection[str] | None = None,
    bots: Mapping[str, str] | None = None,
    pace: Pace = Pace.KEY,
    dice: DiceMode = DiceMode.COMPUTER,
) -> Controls:
    """People take the named seats, or else the first side's. `bots` names a bot for each side."""
    seats = playable.game.seats(playable.scenario)
    if people is None:
        people = playable.game.usual_people(playable.scenario)
    ids, titled = [seat.id for seat in seats], {fold(seat.title): seat.id for seat in seats}
    taken = [name if name in ids else titled.get(fold(name)) or find_key("seat", name, ids) for name in people]
    players = {seat.id: None if seat.id in taken else (bots or {}).get(seat.side, REGULAR) for seat in seats}
    return Controls({seat: Control(bot, pace) for seat, bot in players.items()}, dice)


def for_a_group(playable: Playable) -> Playable:
    """The scenario with a seat for each player character, in a game that has them."""
    return Playable(playable.game, playable.game.for_a_group(playable.scenario))


def start_match(
    playable: Playable,
    controls: Controls,
    seed: int | None = None,
    store: Store | None = None,
    ironman: bool = False,
    own_bots: Mapping[str, Bot] | None = None,
    stint: Stint | None = None,
) -> Match:
    game, scenario = playable
    if seed is not None and abs(seed) > MOST_SEED:
        raise InputError("has too many digits", place="seed")
    setup = make_setup(game, scenario, fresh_seed() if seed is None else seed, ironman)
    setup = msgspec.structs.replace(setup, id=secrets.token_hex(8))
    match = Match(game, scenario, setup, store or MemoryStore(), {**stock_bots(game, scenario), **(own_bots or {})})
    match.stint = stint
    match.begin(controls)
    return match


def open_match(save: SaveFile) -> Match:
    """Reopen a saved match. A seat that a user's own bot played passes to the regular bot."""
    rules = game_type(save.setup().game)
    upgrade(save, rules.format, rules.upgrade)
    setup, controls, step = save.load()
    if setup.format > rules.format or setup.kind not in rules.documents:
        raise SaveError("was saved by a newer Sixfold; upgrade to open it", place=str(save.path))
    try:
        scenario = msgspec.json.decode(setup.scenario, type=rules.documents[setup.kind])
        assert isinstance(scenario, Scenario)
        game = load_game(setup.game, scenario.rules)
        absent = {control.bot: game.bot for control in controls.seats.values() if control.bot}
        match = Match(game, scenario, setup, save, absent | stock_bots(game, scenario))
        if set(controls.seats) != {seat.id for seat in match.seats}:
            raise SaveError("is damaged: its players do not match its seats", place=str(save.path))
        match.reopen(step, controls)
    except msgspec.DecodeError as error:
        raise SaveError(f"is damaged ({error})", place=str(save.path)) from None
    if save.is_a_copy:
        save.refuse_writes()  # or play would seem to be saved
    return match


def add_seat(match: Match) -> Seat:
    """Seat one more person. The stock bots are made again, since one that looks ahead must know every seat."""
    seat = match.add_seat()
    match.bots = {**match.bots, **stock_bots(match.game, match.scenario)}
    return seat


def onlooker(match: Match) -> str:
    """The seat whose view an export shows. While people still keep secrets from each other, it is the watcher."""
    sides = {seat.side for seat in match.seats if seat.id in match.now.controls.people}
    return WATCHER.id if match.keeps_secrets and match.result is None and len(sides) > 1 else viewpoint(match)


def viewpoint(match: Match) -> str:
    """The seat whose story a finished or unattended match is told from: a person's, or else the first."""
    return next(iter(match.now.prompts or match.now.controls.people), match.seats[0].id)


def first_game(game_id: str) -> tuple[Playable, Controls, int]:
    """A game's guided first game, with its seed."""
    game = game_type(game_id)
    if (guide := guide_of(game)) is None:
        raise InputError(f"{game.title} has no guided game")
    playable = packaged_scenario(f"{game.id}/{guide.scenario}")
    return playable, msgspec.structs.replace(seating(playable), guided=True), guide.seed
