"""Solve an absorbing Markov chain in exact fractions."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import TypeVar

S = TypeVar("S", bound=Hashable)
Steps = Callable[[S], Mapping[S, int]]  # the weight of each successor, above 0
_Row = dict[int, int]  # the same, by their numbers


def absorb(start: S, steps: Steps[S]) -> dict[S, Fraction]:
    """The chance of ending in each final state, which is one with no steps.

    States are taken out one by one, each handing what flows into it on to its successors. Doing so in
    reverse post-order leaves nothing to do but carry the chances forward wherever the chain has no loop.
    The sums are in whole numbers, reduced once for each state, because a `Fraction` is reduced at every operation.
    """
    states, order, leaving = _explore(start, steps)
    entering: list[set[int]] = [set() for _ in states]
    for state, onward in enumerate(leaving):
        for successor in onward:
            entering[successor].add(state)
    inflows: dict[int, list[tuple[int, int]]] = {0: [(1, 1)]}
    for state in order:
        if not (onward := leaving[state]):
            continue
        onward.pop(state, 0)  # staying put changes no ending
        if not (total := sum(onward.values())):
            raise ValueError("the chain can go on for ever")
        ways, throws = _add(inflows.pop(state))
        throws *= total
        sources = entering[state] - {state}
        for successor, weight in onward.items():
            inflows.setdefault(successor, []).append((ways * weight, throws))
            entering[successor].discard(state)
            entering[successor] |= sources
        for source in sources:
            leaving[source] = _bypass(leaving[source], state, onward, total)
    return {states[state]: Fraction(*_add(flows)) for state, flows in inflows.items()}


def whole_weights(chances: Mapping[S, Fraction]) -> dict[S, int]:
    """In the same proportions."""
    throws = lcm(*[chance.denominator for chance in chances.values()])
    return {result: chance.numerator * (throws // chance.denominator) for result, chance in chances.items()}


def mixed(branches: Sequence[tuple[int, Mapping[S, int]]]) -> dict[S, int]:
    """Two steps as one: a choice among branches by their weights, and then a step of that branch."""
    totals = [sum(steps.values()) for _, steps in branches]
    throws = lcm(*totals)
    weights: dict[S, int] = {}
    for (ways, steps), total in zip(branches, totals, strict=True):
        for state, weight in steps.items():
            weights[state] = weights.get(state, 0) + throws // total * ways * weight
    return weights


def _add(fractions: list[tuple[int, int]]) -> tuple[int, int]:
    ways, throws = fractions.pop()
    for more, among in fractions:
        shared = gcd(throws, among)
        ways, throws = ways * (among // shared) + more * (throws // shared), throws // shared * among
    shared = gcd(ways, throws)
    return ways // shared, throws // shared


def _bypass(row: _Row, state: int, onward: _Row, total: int) -> _Row:
    """A row with its step to `state` shared among that state's own steps."""
    through = row.pop(state)
    shared = gcd(through, total)
    row = {successor: weight * (total // shared) for successor, weight in row.items()}
    for successor, weight in onward.items():
        row[successor] = row.get(successor, 0) + weight * (through // shared)
    shared = gcd(*row.values())
    return {successor: weight // shared for successor, weight in row.items()} if shared > 1 else row


def _explore(start: S, steps: Steps[S]) -> tuple[list[S], list[int], list[_Row]]:
    """Number the states from 0. Returns them, their numbers in reverse post-order, and the steps from each."""
    states, numbers = [start], {start: 0}
    leaving: list[_Row] = []
    for state in states:
        row = {}
        for successor, weight in steps(state).items():
            if (number := numbers.setdefault(successor, len(states))) == len(states):
                states.append(successor)
            row[number] = weight
        leaving.append(row)
    seen, trail, finished = {0}, [(0, iter(leaving[0]))], []
    while trail:
        for number in trail[-1][1]:
            if number not in seen:
                seen.add(number)
                trail.append((number, iter(leaving[number])))
                break
        else:
            finished.append(trail.pop()[0])
    return states, finished[::-1], leaving
