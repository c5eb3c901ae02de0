"""A sample of each kind of thing that the API returns, named by how a program comes by it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import sixfold
from sixfold.files.library import Library, Work


def returned_things():
    return _playing() | _lab() | _designs() | _sheets() | _library()


def _playing():
    game = sixfold.start("marine/firefight", seed=7)
    hint = game.hint()
    while not (with_odds := [option for option in game.decision.options if option.odds]):
        game.answer(game.usual_answer())
    return {
        "sixfold.roll()": sixfold.roll("2d6", seed=1),
        "sixfold.start().hint()": hint,
        "sixfold.start().decision": game.decision,
        "sixfold.start().decision.options[]": with_odds[0],
        "sixfold.start().decision.options[].odds[]": with_odds[0].odds[0],
    }


def _lab():
    return {
        "sixfold.simulate()": sixfold.simulate("marine/firefight", 2, seed=1),
        "sixfold.balance()": sixfold.balance("marine/firefight", "sides.hishen.count", "1..2", games=20, seed=1),
    }


def _designs():
    xd6, gear, fleet = sixfold.xd6, sixfold.gear, sixfold.fleet
    builds = {
        "sixfold.xd6.build(character)": xd6.random_character(1),
        "sixfold.xd6.build(robot)": xd6.sample("robot", "Pathfinder"),
        "sixfold.xd6.build(ship)": xd6.sample("ship", "Merchant"),
        "sixfold.gear.build(gear)": gear.build("gear", chassis="Hunter"),
        "sixfold.gear.build(character)": gear.build("character"),
        "sixfold.gear.build(force)": gear.random_force(1000, seed=1),
        "sixfold.fleet.build()": fleet.random_fleet(60, seed=1),
    }
    over_budget = fleet.build(points=1, ships=["Heavy Cruiser"]).summary
    battle = fleet.arrange_battle("fleet/action", seed=1)
    return {
        **builds,
        **{f"{call}.{part}": getattr(made, part) for call, made in builds.items() for part in ("design", "fields")},
        "sixfold.xd6.build().summary": builds["sixfold.xd6.build(ship)"].summary,
        "sixfold.gear.build().summary": builds["sixfold.gear.build(gear)"].summary,
        "sixfold.fleet.build().summary": over_budget,
        "sixfold.fleet.build().summary.gauges[]": over_budget.gauges[0],
        "sixfold.fleet.build().summary.report()": over_budget.report(),
        "sixfold.fleet.build().summary.review": over_budget.review,
        "sixfold.fleet.build().summary.review.breaches[]": over_budget.review.breaches[0],
        "sixfold.fleet.Choice()": fleet.Choice(),
        "sixfold.fleet.arrange_battle()": battle,
        "sixfold.fleet.arrange_battle().scenario": battle.scenario,
        "sixfold.fleet.look_up()[]": fleet.look_up("ships")[0],
        "sixfold.gear.look_up()[]": gear.look_up("weapons")[0],
        "sixfold.xd6.look_up()[]": xd6.look_up("talents")[0],
        "sixfold.gear.generate_map()": gear.generate_map(1, columns=12, rows=10),
    }


def _sheets():
    xd6 = sixfold.xd6
    sheet = xd6.sector(1, density="cluster")
    leg = xd6.reach(sheet, "0204")[0]
    results = ("world", "patron", "creature", "encounter-table")
    return {
        "sixfold.xd6.generate()": sheet,
        "sixfold.xd6.generate().draft": sheet.draft,
        "sixfold.xd6.generate().lines[]": next(iter(sheet.lines.values())),
        "sixfold.xd6.generate().groups[]": next(iter(sheet.groups.values())),
        "sixfold.xd6.sector().result": sheet.result,
        **{f"sixfold.xd6.generate({kind}).result": xd6.generate(kind, 1).result for kind in results},
        "sixfold.xd6.reach()[]": leg,
        "sixfold.xd6.route()": xd6.route(sheet, "0204", "0710", drive="late-interstellar"),
        "sixfold.xd6.tables()[]": next(iter(xd6.tables().values())),
    }


def _library():
    with TemporaryDirectory() as folder:
        library = Library(Path(folder) / "library.sqlite")
        item = library.add(work := Work("game", "kind", "Title", {}))
        return {
            "sixfold.files.library.Library()": library,
            "sixfold.files.library.Library().add()": item,
            "sixfold.files.library.Library().items()[]": library.items()[0],
            "sixfold.files.library.Work()": work,
        }
