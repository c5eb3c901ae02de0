"""Heavy Gear: no list of one stock unit wins more than three games in four against a mixed force of its cost."""

from benchmarks.balance.gear.lists import Lists
from benchmarks.balance.gear.search import Search

BARGAINS = 8
TRICKS = ("Cheetah", "Shield Hunter", "Night Jaguar", "Drop Hunter")  # which the search's formula undervalues
SWARMS = ({"chassis": "Hunter", "crew": "Rookie"}, {"chassis": "Ferret"})  # and it knows nothing of ganging up


def measure(workers):
    lists = Lists()
    search = Search(lists)
    squads = [{"chassis": name, "crew": crew} for name in lists.book.infantry for crew in ("Rookie", "Qualified")]
    for unit in (*search.best(search.stock(), BARGAINS), *squads, *SWARMS, *({"chassis": name} for name in TRICKS)):
        yield from lists.judge(workers, unit)
