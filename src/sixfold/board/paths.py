"""The cheapest way across any board."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

P = TypeVar("P", bound=Hashable)


def cheapest_path(start: P, goal: P, steps: Callable[[P], Iterable[tuple[P, int]]]) -> list[P] | None:
    """The places from start to goal, both included. `steps` gives each next place and its cost."""
    order = count()
    frontier = [(0, next(order), [start])]
    reached: set[P] = set()
    while frontier:
        spent, _, path = heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] not in reached:
            reached.add(path[-1])
            for place, cost in steps(path[-1]):
                if place not in reached:
                    heappush(frontier, (spent + cost, next(order), [*path, place]))
    return None
