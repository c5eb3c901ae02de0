"""Solve an absorbing Markov chain in exact fractions."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import TypeVar

S = TypeVar("S", bound=Hashable)


def absorb(start: S, steps: Callable[[S], Mapping[S, Fraction]]) -> dict[S, Fraction]:
    """The chance of ending in each final state, which is one with no steps.

    States are taken out one by one, each handing what flows into it on to its successors. Doing so in
    reverse post-order leaves nothing to do but carry the chances forward wherever the chain has no loop.
    """
    order, leaving = _explore(start, steps)
    reached: dict[S, Fraction] = {start: Fraction(1)}
    entering: dict[S, dict[S, None]] = {state: {} for state in order}
    for state, successors in leaving.items():
        for successor in successors:
            entering[successor][state] = None
    for state in order:
        onward = leaving[state]
        if not onward:
            continue
        if stays := onward.pop(state, 0):
            if stays == 1:
                raise ValueError("the chain can go on for ever")
            onward = {successor: chance / (1 - stays) for successor, chance in onward.items()}
        sources = [source for source in entering.pop(state) if source != state]
        for flows in (reached, *(leaving[source] for source in sources)):
            if inflow := flows.pop(state, 0):
                for successor, chance in onward.items():
                    flows[successor] = flows.get(successor, 0) + inflow * chance
        for successor in onward:
            del entering[successor][state]
            entering[successor].update(dict.fromkeys(sources))
    return reached


def _explore(start: S, steps: Callable[[S], Mapping[S, Fraction]]) -> tuple[list[S], dict[S, dict[S, Fraction]]]:
    leaving = {start: dict(steps(start))}
    trail = [(start, iter(leaving[start]))]
    finished = []
    while trail:
        for successor in trail[-1][1]:
            if successor not in leaving:
                leaving[successor] = dict(steps(successor))
                trail.append((successor, iter(leaving[successor])))
                break
        else:
            finished.append(trail.pop()[0])
    return finished[::-1], leaving
