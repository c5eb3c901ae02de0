"""An operation's missions as its file holds them, and the checks on how they lead to one another."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.engine.rules.game import Name
from sixfold.inputs.convert import also
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import Term, find_key, fold

MOST_BATTLES = 12
MOST_MISSIONS = 48
Leads = Annotated[tuple[Name, ...], Meta(max_length=3)]
Units = Annotated[int, Meta(ge=1, le=20)]
Rounds = Annotated[int, Meta(ge=1, le=30)]


class Task(Term):
    """What the first side sets out to do. Both sides also score for the enemy's losses."""

    FIGHT = "fight", "Fight"
    SEIZE = "seize", "Seize the middle", "hold"
    SCOUT = "scout", "Scout"
    BREAK_THROUGH = "break-through", "Break through"
    BLOCK = "block", "Block the way"


class MissionEntry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One place in the theatre. `won` and `lost` name the missions that follow; with none, the operation ends."""

    name: Annotated[Name, also("title")]
    briefing: Annotated[str, Meta(max_length=300)] = ""
    task: Task = Task.FIGHT
    ground: Name = ""
    rounds: Rounds | None = None
    units: Units = 4  # the most that the first side may send
    enemy_units: Units = 4
    points: Annotated[int, Meta(ge=0, le=20)] = 1
    supply: Annotated[int, Meta(ge=0, le=200)] = 3  # for the winner
    won: Leads = ()
    lost: Leads = ()


class Theatre(Struct, frozen=True):
    """Checked missions, each of which names the others exactly."""

    first: tuple[str, ...]
    missions: tuple[MissionEntry, ...]

    def mission(self, name: str) -> MissionEntry:
        return next(mission for mission in self.missions if mission.name == name)

    def id_of(self, name: str) -> str:
        return f"m{self.missions.index(self.mission(name)) + 1}"

    def stages(self) -> dict[str, int]:
        """The most battles that can come before each mission."""
        stage = dict.fromkeys((mission.name for mission in self.missions), 0)
        for mission in map(self.mission, reversed(_last_first(self.missions))):
            for name in (*mission.won, *mission.lost):
                stage[name] = max(stage[name], stage[mission.name] + 1)
        return stage

    def lengths(self) -> tuple[int, int]:
        """The fewest and the most battles."""
        left: dict[str, set[int]] = {}
        for mission in map(self.mission, _last_first(self.missions)):
            left[mission.name] = {1 + more for name in (*mission.won, *mission.lost) for more in left[name]}
            left[mission.name] |= set() if mission.won and mission.lost else {1}
        lengths = [length for name in self.first for length in left[name]]
        return min(lengths), max(lengths)


def survey(first: Sequence[str], missions: Sequence[MissionEntry]) -> Theatre:
    """Raises `InputError` for a mission that is missing, named twice or out of reach, and for a loop."""
    names: list[str] = []
    for index, mission in enumerate(missions):
        if not fold(mission.name) or fold(mission.name) in map(fold, names):
            cause = f"each mission needs a name of its own, and {quoted(mission.name)} is not one"
            raise InputError(cause, ("missions", index, "name"))
        names.append(mission.name)
    exact = tuple(
        replace(
            mission,
            won=_found(mission.won, names, "missions", index, "won"),
            lost=_found(mission.lost, names, "missions", index, "lost"),
        )
        for index, mission in enumerate(missions)
    )
    theatre = Theatre(_found(first, names, "first") or (names[0],), exact)
    reached = set(theatre.first)
    for mission in map(theatre.mission, reversed(_last_first(exact))):
        if mission.name not in reached:
            cause = f'nothing leads to {quoted(mission.name)}; name it in "first", or in a mission\'s "won" or "lost"'
            raise InputError(cause, ("missions", names.index(mission.name), "name"))
        reached.update(mission.won, mission.lost)
    if (longest := theatre.lengths()[1]) > MOST_BATTLES:
        raise InputError(f"an operation has at most {MOST_BATTLES} battles, and this can have {longest}", ("missions",))
    return theatre


def _found(written: Iterable[str], names: Sequence[str], *path: str | int) -> tuple[str, ...]:
    found = []
    for index, name in enumerate(written):
        with inside(*path, index):
            found.append(find_key("mission", name, names))
    return tuple(dict.fromkeys(found))


def _last_first(missions: Sequence[MissionEntry]) -> list[str]:
    """Each mission after all that it leads to."""
    try:
        return list(TopologicalSorter({each.name: (*each.won, *each.lost) for each in missions}).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        index = [mission.name for mission in missions].index(loop[-2])
        field = "won" if loop[-1] in missions[index].won else "lost"
        cause = f"the missions form a loop, so the operation might never end: {' leads to '.join(map(quoted, loop))}"
        raise InputError(cause, ("missions", index, field)) from None
