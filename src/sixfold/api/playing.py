"""Playing from Python."""

from collections.abc import Sequence
from pathlib import Path

from sixfold.api.hints import Hint, hint
from sixfold.api.matches import open_match, seating, start_match, viewpoint
from sixfold.engine.match.match import Match
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.bots import Bot
from sixfold.engine.view.seat_view import Decision, decision, journal
from sixfold.files.documents import ScenarioSource, load_scenario, stock_ids, stock_scenario
from sixfold.files.saves import SaveFile
from sixfold.lab import simulation
from sixfold.lab.time_limit import time_limited


class Play:
    """A game in progress or finished, as the seat whose turn it is sees it."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def result(self) -> str | None:
        """The winning side, "draw" or another ending; None while the game goes on."""
        return self._match.result

    @property
    def seat(self) -> str:
        return viewpoint(self._match)

    @property
    def decision(self) -> Decision | None:
        """The open question, with its `options` and their odds."""
        return decision(self._match, self.seat)

    @property
    def journal(self) -> list[str]:
        return [line.text for line in journal(self._match, self.seat)]

    def answer(self, text: str | Hint) -> None:
        """Give an option's `key`, several keys with commas between, the faces of real dice, or a hint."""
        self._match.answer(self.seat, text.answer if isinstance(text, Hint) else text)

    def hint(self) -> Hint:
        """The veteran bot's `answer`, that `move` in words, and its `reason`."""
        return hint(self._match, self.seat)

    def usual_answer(self) -> str:
        """The regular bot's answer, which comes at once."""
        return self._match.hint(self.seat)

    def undo(self) -> None:
        self._match.undo(self.seat, consent=self._match.now.controls.people)

    def close(self) -> None:
        """Let go of the save file. Every answer is already in it."""
        if isinstance(self._match.store, SaveFile):
            self._match.store.close()


def scenarios() -> dict[str, str]:
    """The built-in scenarios' titles, by id."""
    return {id: stock_scenario(id).scenario.title for id in stock_ids()}


def start(
    scenario: ScenarioSource,
    *,
    seed: int | None = None,
    people: Sequence[str] | None = None,
    bots: Sequence[str | Bot] = (),
    real_dice: bool = False,
    save: str | Path | None = None,
    rules: str | Path | None = None,
    bot_seconds: float | None = None,
) -> Play:
    """Begin a game. `people` are the seats that you answer for: by default, the first side's."""
    bots = time_limited(bots, bot_seconds)
    playable = load_scenario(scenario, Path(rules) if rules else None)
    chosen = dict(zip(playable.game.sides(playable.scenario), simulation.choose_bots(*playable, bots), strict=True))
    names = {side: bot if isinstance(bot, str) else f"{side}'s own" for side, bot in chosen.items()}
    own = {names[side]: bot for side, bot in chosen.items() if not isinstance(bot, str)}
    controls = seating(playable, people, names, dice=DiceMode.MINE if real_dice else DiceMode.COMPUTER)
    return Play(start_match(playable, controls, seed, SaveFile(Path(save)) if save else None, own_bots=own))


def play(
    scenario: ScenarioSource,
    *,
    seed: int | None = None,
    bots: Sequence[str | Bot] = (),
    rules: str | Path | None = None,
    bot_seconds: float | None = None,
) -> Play:
    """Play a whole game between bots, named in side order."""
    return start(scenario, seed=seed, people=(), bots=bots, rules=rules, bot_seconds=bot_seconds)


def resume(save: str | Path) -> Play:
    match = open_match(SaveFile(Path(save)))
    match.go_on()
    return Play(match)
