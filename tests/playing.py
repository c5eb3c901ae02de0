"""Ways to drive a match."""

from sixfold.api.matches import seating, start_match, viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.match.record import Pace
from sixfold.engine.view.seat_view import journal
from sixfold.files.documents import stock_scenario


def begin(playable, seed=1, people=None, store=None, ironman=False, **controls):
    playable = stock_scenario(playable) if isinstance(playable, str) else playable
    return start_match(playable, seating(playable, people, **controls), seed, store, ironman)


def everyone_plays(playable, seed, store=None):
    people = [seat.id for seat in playable.game.seats(playable.scenario)]
    return begin(playable, seed, people, store, pace=Pace.EVERY)


def some_answer(match, number):
    """The open seat and a legal answer that depend only on `number`: the bot's, or one time in three a random one."""
    seat, rng = viewpoint(match), Stream(number, "test")
    prompt = match.now.prompts[seat].prompt
    return seat, prompt.write(prompt.at_random(rng)) if rng.below(3) == 0 else match.hint(seat)


def sentences(match, seat=None):
    return [line.text for line in journal(match, seat or match.seats[0].id)]
