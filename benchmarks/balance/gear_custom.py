"""Heavy Gear: the same test for the best custom Gears that a search finds, and for those that it would overlook."""

from benchmarks.balance.gear.lists import Lists
from benchmarks.balance.gear.search import Search

BARGAINS = 6
MAC = [{"code": "MAC", "ammo": 6}]
FLAWS = [{"perk": "Exposed", "system": "auxiliary"}, {"perk": "Sensor Dependent"}, {"perk": "Fragile Chassis"}]
TRICKS = (
    {"chassis": "Hunter", "weapons": MAC},
    {"chassis": "Hunter", "weapons": MAC, "perks": FLAWS},
    {"chassis": "Hunter", "weapons": [{"code": "LAAC"}]},  # for walking fire
    {"chassis": "Hunter", "weapons": [{"code": "HGL"}]},
    {"chassis": "Spitting Cobra", "weapons": [{"code": "LLC"}]},
)


def measure(workers):
    lists = Lists()
    search = Search(lists)
    for unit in (*TRICKS, *search.best(search.customs(), BARGAINS)):
        yield from lists.judge(workers, unit)
