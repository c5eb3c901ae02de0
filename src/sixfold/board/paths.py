"""The cheapest ways across any board. A place may be anything hashable, such as a hex with a facing."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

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


class Reach(Generic[P]):
    """Every place that can be reached within a budget. `costs` lists them, cheapest first."""

    def __init__(self, start: P, steps: Callable[[P], Iterable[tuple[P, int]]], budget: int) -> None:
        self.costs: dict[P, int] = {}
        self._came_from: dict[P, P] = {}
        best, order, frontier = {start: 0}, count(1), [(0, 0, start)]
        while frontier:
            spent, _, here = heappop(frontier)
            if here in self.costs:
                continue
            self.costs[here] = spent
            for place, cost in steps(here):
                if (total := spent + cost) < best.get(place, budget + 1):
                    best[place], self._came_from[place] = total, here
                    heappush(frontier, (total, next(order), place))

    def path(self, goal: P) -> list[P]:
        """The places from the start to a goal in `costs`, both included."""
        path = [goal]
        while path[-1] in self._came_from:
            path.append(self._came_from[path[-1]])
        return path[::-1]
