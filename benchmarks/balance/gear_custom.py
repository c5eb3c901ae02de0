"""Heavy Gear: the same test for the best custom Gears that a search finds, with and without `balanced_loads`."""

from benchmarks.balance.gear.lists import Lists
from benchmarks.balance.gear.search import Search

PRICINGS = (
    (" by the sheet's sum", {}, 3),
    (" with balanced loads", {"refit_terms": {"balanced_loads": True}}, 6),
)


def measure(workers):
    for note, rules, bargains in PRICINGS:
        lists = Lists(rules)
        search = Search(lists)
        for unit in search.best(search.customs(), bargains):
            yield from lists.judge(workers, unit, note)
