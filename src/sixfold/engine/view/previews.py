"""A preview as one seat is shown it. It is made from the seat's own view and prompt, and changes nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.referees.pending_modifiers import pending_modifiers, previewed_modifiers
from sixfold.engine.rules.previews import Commit, Ghost, Plan, Pointing, Preview, Prospect
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.view.drawing import Board, Counter, Effect, Stroke
from sixfold.engine.view.seat_view import Offer, offer
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold


class Outlook(NamedTuple):
    """A preview with its odds worked out. The key of each of `plans` is its answers, with spaces between."""

    board: Board
    subject: str
    pointing: Pointing
    preview: Preview
    plans: Sequence[Offer]

    def counter(self, id: str) -> Counter | None:
        return next((counter for counter in self.board.counters if counter.id == id), None)

    @property
    def prospects(self) -> list[tuple[Counter, Prospect]]:
        """Those of enemies on the board: the best shots first, and then the worst dangers."""
        counters = {counter.id: counter for counter in self.board.counters}
        shown = [(counters[each.enemy], each) for each in self.preview.prospects if each.enemy in counters]
        return sorted(shown, key=lambda pair: _interest(pair[1]), reverse=True)

    @property
    def is_empty(self) -> bool:
        return not (self.plans or self.pointing.target)


def outlook(match: Match, seat: str, at: str = "", target: str = "") -> Outlook:
    """`at` is a place or an option's key. Either it or `target` may name a counter."""
    if seat not in match.now.prompts:
        raise InputError("there is no decision to preview")
    prompt, view = match.now.prompts[seat].prompt, match.game.view(match.now.stack, match.seat(seat))
    board = match.board(match.seat(seat))
    named = _counter_named(board, at)
    pointing = Pointing("" if named else at.lower(), named or _counter_named(board, target))
    with previewed_modifiers(match.seat(seat).side, match.now.tally.nudges):
        preview = match.game.preview(view, prompt, pointing)
    if any(pointing) and not preview.plans:
        plans = _options_at(prompt, pointing)
        commit = Commit.FIRST_CLICK if len(plans) == 1 and not preview.arrows else preview.commit
        preview = replace(preview, plans=plans, commit=commit)
    if preview.plans and not preview.effects:
        preview = replace(preview, effects=preview.plans[0].option.preview)
    if any(pointing) and not preview.ghosts:
        preview = replace(preview, ghosts=_ghosts(board, preview.effects))
    offers = []
    for plan in preview.plans:
        with pending_modifiers(match.seat(seat).side, match.now.tally.nudges):
            offers.append(offer(" ".join(plan.answers), plan.option))
    return Outlook(board, prompt.subject(), pointing, preview, offers)


def _counter_named(board: Board, words: str) -> str:
    by_name = (counter.id for counter in board.counters if words and fold(counter.name) == fold(words))
    return words if any(counter.id == words for counter in board.counters) else next(by_name, "")


def _options_at(prompt: Prompt[Any], pointing: Pointing) -> list[Plan]:
    wanted = (pointing.target or pointing.at).lower()
    options = zip(prompt.keys(), prompt.options(), strict=True)
    return [Plan((key,), option) for key, option in options if wanted in (key.lower(), option.points_at.lower())]


def _ghosts(board: Board, effects: Sequence[Effect]) -> list[Ghost]:
    """One at the end of each move by a counter to a place."""
    counters = {counter.id for counter in board.counters}
    moves = (effect for effect in effects if effect.stroke is Stroke.MOVE and effect.source in counters)
    return [Ghost(move.source, move.target) for move in moves if move.target not in counters]


def _interest(prospect: Prospect) -> tuple[float, ...]:
    threats = prospect.ours, prospect.theirs
    return tuple(float(threat.chance) if threat and threat.chance is not None else -1 for threat in threats)
