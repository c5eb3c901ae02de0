"""The lab from Python, and the planning of a study that the terminal and the browser share."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sixfold.api.matches import MOST_SEED, open_match
from sixfold.api.setting_names import SettingNames, path_of
from sixfold.dice.stream import fresh_seed
from sixfold.engine.rules.bots import Bot
from sixfold.engine.rules.game import Scenario
from sixfold.files.documents import Playable, ScenarioSource, among, build_scenario, load_scenario
from sixfold.files.scenario_writer import write_scenario
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key, fold
from sixfold.lab import settings as scenario_settings
from sixfold.lab.cluster import ClusterError
from sixfold.lab.ranking import CHANGE, MOST_RANKED, UNCHANGED, changes_to_try, effects
from sixfold.lab.results import Results
from sixfold.lab.settings import Axis, changed, read_axis
from sixfold.lab.simulation import check_games, choose_bots
from sixfold.lab.studies import Study, TargetRate
from sixfold.lab.time_limit import time_limited
from sixfold.lab.workers import start_workers

SAVED = "save:"  # before the name of a saved game, it means that game's scenario
MOST_CELLS = 400
Values = Sequence[object] | str


class Balanced(NamedTuple):
    """`scenario` is the text of a scenario file with that `value`. `tried` has the results of each value played."""

    value: str
    rate: float
    interval: tuple[float, float]
    scenario: str
    tried: dict[str, Results]


class Ranked(NamedTuple):
    """A change to one setting, and what it adds to the rate: from -1 to 1, with its 95% interval."""

    change: str
    effect: float
    interval: tuple[float, float]
    verdict: str


def plan(
    playable: Playable,
    games: int,
    seed: int | None = None,
    bots: Sequence[str | Bot] = (),
    vary: Sequence[tuple[str, Values]] = (),
    result: str = "",
    decided: bool = False,
    target: float | None = None,
) -> Study:
    """Make a study, checking the scenario and every variant of it before any game is played."""
    game, scenario = playable
    axes = [read_axis(scenario, path_of(playable, setting), values, game) for setting, values in vary]
    if len({fold(axis.path) for axis in axes}) < len(axes) or len(axes) > 2:
        raise InputError("vary one setting, or two different ones")
    if (cells := math.prod(len(axis.values) for axis in axes)) > MOST_CELLS:
        raise InputError(f"that makes {cells:,} variants, and the limit is {MOST_CELLS}")
    if target is not None and (len(axes) != 1 or cells < 2):
        raise InputError("to find a balance, vary one setting over two values or more")
    if target is not None and not 0 < target < 1:
        raise InputError("must be above 0% and below 100%", place="target")
    if seed is not None and abs(seed) > MOST_SEED // 10:
        raise InputError("has too many digits", place="seed")
    check_games(games)
    check_games(games if target else games * cells)
    endings = game.results(scenario)
    goal = TargetRate(find_key("result", result, endings) if result else endings[0], decided, target)
    variants = {cell: _variant(playable, axes, cell) for cell in product(*(axis.values for axis in axes))}
    seed, names = fresh_seed() if seed is None else seed, _names(playable, [axis.path for axis in axes])
    return Study(variants, axes, goal, games, seed, choose_bots(*playable, bots), names)


def plan_ranking(
    playable: Playable, games: int, seed: int | None, bots: Sequence[str | Bot], result: str = "", decided: bool = False
) -> Study:
    """Make a study that changes each setting by itself. A change that the game refuses is left out."""
    study = plan(playable, games, seed, bots, (), result, decided)
    variants: dict[tuple[str, ...], Scenario] = {(UNCHANGED,): playable.scenario}
    paths = []
    for path, value in changes_to_try(*playable):
        if len(variants) > MOST_RANKED:
            break
        with suppress(InputError):
            variants[f"{path} = {value}",] = _variant(playable, [Axis(path, (value,))], [value])
            paths.append(path)
    if len(variants) == 1:
        raise InputError("this scenario has no setting that the lab can change by itself; sweep one")
    axis = Axis(CHANGE, tuple(label for (label,) in variants))
    return Study(variants, [axis], study.goal, games, study.seed, study.bots, _names(playable, paths))


def _names(playable: Playable, paths: Sequence[str]) -> dict[str, str]:
    names = SettingNames(playable)
    return {path: str(names.of(path)) for path in paths}


def _variant(playable: Playable, axes: Sequence[Axis], cell: Sequence[str]) -> Scenario:
    if not axes:
        return playable.scenario
    changes = {axis.path: value for axis, value in zip(axes, cell, strict=True)}
    data = changed(playable.scenario, changes, playable.game.rulebook)
    playable.game.follow_change(changed(playable.scenario, {}), data)
    place = ", ".join(f"{path} = {quoted(value)}" for path, value in changes.items())
    try:
        game, scenario = build_scenario(data, among({}))
    except InputError as error:
        raise InputError(error.cause, place=place) from None
    if list(game.results(scenario)) != list(playable.game.results(playable.scenario)):
        raise InputError("changes the ways in which the game can end, so its results cannot be compared", place=place)
    return scenario


def read_rate(text: str) -> float:
    """Read a rate written as 55%, 55 or 0.55."""
    try:
        number = float(text.replace("%", "").replace(",", "."))
    except ValueError:
        raise InputError(f"expected a rate such as 50%, not {quoted(text)}", place="target") from None
    return number / 100 if "%" in text or number >= 1 else number


def balanced(study: Study) -> Balanced:
    if (cell := study.nearest) is None:
        raise InputError("no games have been played yet")
    share, tried = study.share(cell), {each[0]: study.cells[each] for each in study.variants if each in study.cells}
    return Balanced(cell[0], share.rate, share.interval(), write_scenario(study.variants[cell]), tried)


def ranked(study: Study) -> list[Ranked]:
    return [Ranked(each.cell[0], each.size, (each.low, each.high), each.verdict) for each in effects(study)]


def settings(scenario: ScenarioSource) -> dict[str, str]:
    """What a sweep can vary, with the values that it has now."""
    game, loaded = lab_scenario(scenario)
    return {setting.path: setting.value for setting in scenario_settings.settings(loaded, game)}


def simulate(
    scenario: ScenarioSource,
    games: int,
    *,
    seed: int | None = None,
    jobs: int | None = 1,
    bots: Sequence[str | Bot] = (),
    rules: str | Path | None = None,
    scheduler: str | None = None,
    bot_seconds: float | None = None,
) -> Results:
    """Play many games. `jobs=None` uses every core; a script that does so needs a `__main__` guard."""
    study = plan(lab_scenario(scenario, rules), games, seed, time_limited(bots, bot_seconds))
    return _finished(study, jobs, scheduler).cells[()]


def sweep(
    scenario: ScenarioSource,
    vary: Mapping[str, Values],
    games: int,
    *,
    seed: int | None = None,
    jobs: int | None = 1,
    bots: Sequence[str | Bot] = (),
    rules: str | Path | None = None,
    scheduler: str | None = None,
) -> dict[tuple[str, ...], Results]:
    """Play `games` for each combination of the values of one or two settings."""
    return _finished(plan(lab_scenario(scenario, rules), games, seed, bots, list(vary.items())), jobs, scheduler).cells


def balance(
    scenario: ScenarioSource,
    setting: str,
    values: Values = "",
    *,
    target: float = 0.5,
    result: str = "",
    decided: bool = True,
    games: int = 4000,
    seed: int | None = None,
    jobs: int | None = 1,
    bots: Sequence[str | Bot] = (),
    rules: str | Path | None = None,
    scheduler: str | None = None,
) -> Balanced:
    """Find the value at which `result`, by default the first side, has the `target` rate, in `games` at most."""
    study = plan(lab_scenario(scenario, rules), games, seed, bots, [(setting, values)], result, decided, target)
    return balanced(_finished(study, jobs, scheduler))


def rank(
    scenario: ScenarioSource,
    games: int = 200,
    *,
    result: str = "",
    decided: bool = False,
    seed: int | None = None,
    jobs: int | None = 1,
    bots: Sequence[str | Bot] = (),
    rules: str | Path | None = None,
    scheduler: str | None = None,
) -> list[Ranked]:
    """Play `games` for each change to a setting. The setting that moves the rate of `result` most comes first."""
    return ranked(
        _finished(plan_ranking(lab_scenario(scenario, rules), games, seed, bots, result, decided), jobs, scheduler)
    )


def lab_scenario(scenario: ScenarioSource, rules: str | Path | None = None) -> Playable:
    """Any scenario, or that of a saved game as it was set up."""
    if isinstance(scenario, str) and scenario.startswith(SAVED):
        scenario = _as_set_up(scenario.removeprefix(SAVED))
    return load_scenario(scenario, Path(rules) if rules else None)


def _as_set_up(name: str) -> Playable:
    from sixfold.api.manage_saves import find_save  # a plain simulation need not load the saves
    from sixfold.files.saves import SaveFile

    with SaveFile(find_save(name)) as save:
        match = open_match(save)
    return Playable(match.game, match.scenario)


def _finished(study: Study, jobs: int | None, scheduler: str | None) -> Study:
    try:
        with start_workers(jobs, scheduler) as workers:
            for _ in study.run(workers):
                pass
    except ClusterError as error:
        error.done = dict(study.cells)
        raise
    return study
