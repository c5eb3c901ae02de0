"""A new theatre from a seed."""

from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.operations.arms import Arms
from sixfold.engine.operations.names import PLACES
from sixfold.engine.operations.theatre import MissionEntry, Task, Theatre

USUAL_BATTLES = 5
_BRIEFINGS = {
    Task.FIGHT: "The enemy is gathering at {}. Find them and break them.",
    Task.SEIZE: "Whoever holds {} commands the approaches.",
    Task.SCOUT: "Nobody knows what lies beyond {}. Go and look.",
    Task.BREAK_THROUGH: "The only way forward runs through {}.",
    Task.BLOCK: "The enemy is making for {}. Let nothing past.",
}
# Units of each side, points and supply. Each pair offers supply or points, and the second pair follows a loss.
_TERMS = ((4, 4, 1, 6), (4, 4, 2, 2), (3, 3, 1, 6), (4, 4, 2, 2))
_LAST_POINTS = 2  # more, in the last battle


def generate(arms: Arms[Any], seed: int, battles: int) -> Theatre:
    """Two missions open it. Each later stage has two that follow a win, and two that follow anything else."""
    rng = Stream(seed, "theatre")
    stems = iter(rng.shuffled(PLACES) + [f"New {stem}" for stem in PLACES])
    stages = [
        [(f"{next(stems)} {rng.choice(arms.places[ground])}", ground) for ground in _grounds(arms, rng, stage)]
        for stage in range(battles)
    ]
    missions = []
    for stage, following in zip(stages, [*stages[1:], []], strict=True):
        leads = tuple(name for name, _ in following)
        for (name, ground), (units, enemy_units, points, supply) in zip(stage, _TERMS, strict=False):
            task = rng.choice(list(Task))
            missions.append(
                MissionEntry(
                    name=name,
                    briefing=_BRIEFINGS[task].format(name),
                    task=task,
                    ground=ground,
                    units=units if leads else units + 1,
                    enemy_units=enemy_units if leads else enemy_units + 1,
                    points=points if leads else points + _LAST_POINTS,
                    supply=supply if leads else 0,
                    won=leads[:2],
                    lost=leads[2:],
                )
            )
    return Theatre(tuple(name for name, _ in stages[0]), tuple(missions))


def _grounds(arms: Arms[Any], rng: Stream, stage: int) -> list[str]:
    return [rng.choice(list(arms.grounds)) for _ in range(len(_TERMS) if stage else 2)]
