"""What a human referee may change in a battle (Rule 0)."""

from collections.abc import Callable, Iterator

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.prompts import WriteText
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.fleet.battle.damage import destroy
from sixfold.games.fleet.battle.state import MOST_TURNS, Battle
from sixfold.games.fleet.sea import COMPASS, Sea, label
from sixfold.games.fleet.units import NOWHERE, Unit

_MOST = 20


class PlaceUnit(WriteText, tag="PlaceUnit"):
    name: str
    now: Cell
    sea: Sea
    ground: frozenset[Cell]

    def question(self) -> str:
        return f"{self.name}: hex"

    def default(self) -> str:
        return label(self.now)

    def problem(self, answer: str) -> str:
        return "" if self.sea.find(answer) in self.ground else f"{self.name} cannot be there; give a hex such as 0504"


def levers(battle: Battle) -> Iterator[Lever]:
    def set_turns(_: Referee, turns: int) -> None:
        battle.mission.last_round = turns

    yield Lever(
        "turns", "Battle", Dial("The last turn", max(battle.turn, 1), MOST_TURNS, battle.mission.last_round), set_turns
    )
    for unit in battle.units:
        if unit.in_play and unit.at != NOWHERE:
            yield from _unit_levers(battle, unit)


def _unit_levers(battle: Battle, unit: Unit) -> Iterator[Lever]:
    id, name = unit.id, unit.name

    def set_hits(ref: Referee, hits: int) -> None:
        unit.hits = hits
        if not hits:
            destroy(ref, battle, unit)

    def put(_: Referee, written: str) -> None:
        battle.place(unit, cell := battle.sea.find(written) or unit.at)
        unit.wake = ()
        if unit.dives:
            battle.logs[id].append(cell)

    yield Lever(f"{id}.hits", name, Dial(f"{name}: hits", 0, unit.full_hits, unit.hits), set_hits)
    yield dial(id, name, f"{name}: speed", unit, "engines", min(unit.engines, 1), _MOST)
    yield dial(id, name, f"{name}: armor", unit, "armor", 0, _MOST)
    if not unit.aboard:
        yield Lever(f"{id}.hex", name, PlaceUnit(name, unit.at, battle.sea, battle.ground(unit)), put)
    if unit.is_ship:
        facing = Menu(f"{name}: facing", dict(enumerate(COMPASS)), unit.facing)
        yield Lever(f"{id}.facing", name, facing, lambda _, value: setattr(unit, "facing", value))
    if unit.dives:
        yield dial(id, name, f"{name}: torpedoes", unit, "torpedoes", 0, 2 * _MOST)
    for number, mount in enumerate(unit.mounts):
        state = "wrecked" if mount.wrecked else "spent" if mount.spent else "working"
        states = {each: each for each in ("working", "wrecked", *(["spent"] if mount.one_use else []))}
        prompt = Menu(f"{name}: {unit.mount_name(number)}", states, state)
        yield Lever(f"{id}.mount.{number + 1}", name, prompt, _mount_setter(unit, number))


def _mount_setter(unit: Unit, number: int) -> Callable[[Referee, str], None]:
    def set_state(_: Referee, state: str) -> None:
        mount = unit.mounts[number]
        mount.wrecked, mount.spent = state == "wrecked", state == "spent"
        mount.watching &= state == "working"

    return set_state
