"""A seeded game of every scenario, written out so that any change of behaviour shows as a diff.

`make playthroughs` rewrites them all, and `python -m tests.playthroughs GAME...` those of some games.
"""

import zlib
from pathlib import Path

from msgspec.structs import replace

from sixfold.api.matches import seating
from sixfold.engine.match.record import Step, Tally
from sixfold.engine.referees.seeded import MatchContext, Seeded
from sixfold.engine.registry import game_type
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.scenes import Snapshot, Stack
from sixfold.files.documents import load_scenario
from sixfold.lab.lookahead import stock_bots

FOLDER = Path(__file__).parent
GAMES = ["fleet", "gear", "marine", "xd6"]
# The bot, the seed, and how many lines are kept in full. The random bot makes choices that the regular one never does.
RUNS = [("regular", 1, 250), ("random", 1, 60), ("regular", 2, 0), ("random", 2, 0)]
SHORT_OPERATIONS = {f"{game}/operation": {"battles": 2, "rounds": 2} for game in ("fleet", "gear")}


class Transcriber(Seeded):
    """Plays one step, and keeps its questions among its journal lines, in the order in which they came."""

    def __init__(self, *args):
        super().__init__(*args)
        self.asked = {}  # by the number of lines that came before

    def ask_all(self, prompts):
        answers = super().ask_all(prompts)
        self.asked.setdefault(len(self.journal.lines), []).extend(
            f"? {seat} [{prompt.stored_tag}] {prompt.question()} -> {prompt.write(answers[seat])}"
            for seat, prompt in prompts.items()
        )
        return answers


def scenario_files():
    """Each scenario file that a game ships, by id. The guided games' are among them."""
    return {
        f"{game}/{file.name.removesuffix('.toml')}": file
        for game in GAMES
        for file in sorted((game_type(game).own_files() / "scenarios").iterdir())
        if file.name.endswith(".toml")
    }


def stored_at(id):
    return FOLDER / f"{id}.txt"


def playthrough(id):
    playable = load_scenario(scenario_files()[id], None)
    playable = playable._replace(scenario=replace(playable.scenario, **SHORT_OPERATIONS.get(id, {})))
    text = []
    for bot, seed, in_full in RUNS:
        chapters, result = _play(playable, bot, seed)
        text += [f"======== {id}, seed {seed}, {bot} bots", *_shortened(chapters, in_full), f"Result: {result}", ""]
    return "\n".join(text)


def _play(playable, bot, seed):
    """The game's chapters, each a list of lines, and its result."""
    game, scenario = playable
    seats = game.seats(scenario)
    table = MatchContext(game, seats, stock_bots(game, scenario), seed, game.keeps_secrets(scenario))
    controls = seating(playable, (), dict.fromkeys(game.sides(scenario), bot))
    stack, tally, chapters = Stack([game.opening(scenario)()]), Tally(), [["Opening"]]
    while stack.result is None:
        ref = Transcriber(table, controls, Step(0, Snapshot(()), tally), stack)
        stack.advance(ref)
        ref.close()
        tally = ref.tally
        for number, line in enumerate(ref.journal.lines):
            chapters[-1] += ref.asked.get(number, ())
            if line.weight in (Weight.PART, Weight.CHAPTER):
                chapters.append([])
            chapters[-1] += _written(line, [seat.id for seat in seats])
        chapters[-1] += ref.asked.get(len(ref.journal.lines), ())
    return chapters, stack.result


def _written(line, seats):
    mark = {Weight.PART: "# ", Weight.CHAPTER: "## ", Weight.HEADING: "### "}.get(line.weight, "")
    readers = [seat for seat in seats if seat in line.numbers]
    yield mark + line.text + ("" if readers == seats else f" (seen by {', '.join(readers) or 'the referee'})")
    for roll in line.rolls:
        test = "; ".join([roll.test, *roll.modifiers])
        yield f"    {roll.title} ({test}): {' '.join(map(str, roll.faces))} = {roll.reading}"


def _shortened(chapters, in_full):
    """The first lines in full, then one line for each chapter."""
    for lines in chapters:
        shown = max(in_full, 0)
        in_full -= len(lines)
        yield from lines[:shown]
        if rest := lines[shown:]:
            digest = zlib.crc32("\n".join(rest).encode())
            yield f"{'...' if shown else rest[0]} [{len(rest)} lines, digest {digest:08x}]"
