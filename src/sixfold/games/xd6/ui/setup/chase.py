"""Set up a chase. A scenario file can say more than this form."""

from collections.abc import Mapping, Sequence

from sixfold.files.documents import Playable
from sixfold.games.xd6.catalogue.equipment import WeaponGroup
from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.ui.setup import menus
from sixfold.games.xd6.ui.setup.menus import KEPT, NONE, STOCK
from sixfold.games.xd6.vehicles.fitting_out import ON_FOOT
from sixfold.games.xd6.vehicles.scenario import ChaseScenario
from sixfold.inputs.errors import InputError
from sixfold.kit.setup_fields import Section, at_field, menu, number, switch, terms, text
from sixfold.kit.setup_form import Answers, Data, SetupForm, versus

_SEATS = ("Driver", "Passenger", "Second passenger")
_VEHICLES = {"a": ("Your vehicle", 0, 0), "b": ("Theirs", 1, 0), "c": ("Their second", 1, 1)}  # title, side, place
_GROUND = {
    "boggy": "Boggy",
    "water": "Over water",
    "perilous": "A failed stunt does damage",
    "strange_air": "Air that no aircraft was built for",
}


class ChaseSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        stock_road = (STOCK, f"The road of {answers.stock.scenario.title}")
        obstacles = [stock_road, *menus.names(answers.rulebook.craft.obstacles.values())]
        road = [
            menu("quarry", "Who is fleeing", [("crew", "You"), ("rivals", "They are"), ("", "No one")]),
            menu("range", "Range bands", [("", "Off: a chase"), *((r.value, f"Start at {r.label}") for r in Reach)]),
            number("turns", "Turns", 5),
            menu("light", "Light", terms(Light)),
            menu("obstacle", "Beside the road", obstacles, "route.0.obstacle"),
            menu("going", "The going", terms(Going), "route.0.going"),
            text("stunts", "Dice on stunts", "0", "route.0.stunts"),
            *(switch(name, label) for name, label in _GROUND.items()),
        ]
        note = "The going, dice on stunts and anything ticked, hold for every stretch of the road."
        return [*(_vehicle_section(answers, at) for at in _VEHICLES), Section("The road", road, note)]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        sides = menus.stock_data(stock)["sides"]
        form = menus.side_opening(sides)
        for at, (_, side, place) in _VEHICLES.items():
            for vehicle in sides[side]["vehicles"][place : place + 1]:
                form |= {f"{at}.name": vehicle["name"], f"{at}.model": vehicle["model"]}
                form |= {f"{at}.mount": mount for mount in vehicle["mounts"]}
                form |= {f"{at}.crew{seat}": STOCK + rider["name"] for seat, rider in enumerate(vehicle["crew"])}
        return form

    def document(self, answers: Answers) -> Data:
        fleets = "a", "bc" if answers.get("c.model") else "b"
        sides = [
            menus.side(answers, side) | {"vehicles": [_vehicle(answers, at) for at in fleet]}
            for side, fleet in enumerate(fleets)
        ]
        stock_road = answers.get("obstacle") == STOCK
        legs = menus.stock_data(answers.stock)["route"] if stock_road else [answers.given("", "obstacle")]
        route = [leg | answers.given("", "stunts", "going", *_GROUND) for leg in legs]
        return {"sides": sides, "route": route, **answers.given("", "range", "turns", "light")}

    def default_title(self, answers: Answers, playable: Playable) -> str:
        fleets = (" and ".join(map(menus.name_of, side["vehicles"])) for side in answers.document["sides"])
        return versus("Chase", *fleets)


def _ready(stock: Playable) -> dict[str, Data]:
    sides = menus.stock_data(stock)["sides"]
    return menus.by_name(rider for side in sides for vehicle in side["vehicles"] for rider in vehicle["crew"])


def _riders(answers: Answers, at: str) -> dict[str, int]:
    return menus.filled(answers, (f"{at}.crew{seat}" for seat in range(len(_SEATS))))


def _all_riders(answers: Answers) -> list[str]:
    return [name for at in _VEHICLES if answers.get(f"{at}.model") for name in _riders(answers, at)]


def _called(rider: Data) -> str:
    return menus.name_of(rider.get("character") or rider.get("robot") or rider)


def _vehicle_section(answers: Answers, at: str) -> Section:
    book, (title, side, place) = answers.rulebook, _VEHICLES[at]
    path, riders = f"sides.{side}.vehicles.{place}", _riders(answers, at)
    models, mounts = [*menus.vehicle_choices(book), *menus.names([ON_FOOT])], menus.mount_choices(book)
    carried = menus.names(gun for gun in menus.anti_vehicle(book) if gun.group is not WeaponGroup.VEHICLE)
    people = menus.crew_choices(book, _ready(answers.stock))
    fields = [
        *([] if place else [text(f"{side}.name", "Name of the side", "", f"sides.{side}.name")]),
        menu(f"{at}.model", "Model", [*(NONE if place else ()), *models], f"{path}.model"),
        text(f"{at}.name", "Called", "Its model", f"{path}.name"),
        *(
            menu(name := f"{at}.crew{seat}", label, people, menus.entry_path(riders, name, f"{path}.crew"))
            for seat, label in enumerate(_SEATS)
        ),
        menu(f"{at}.mount", "Extra mounted weapon", [*NONE, *mounts], f"{path}.mounts"),
        menu(f"{at}.weapon", "Passenger's extra weapon", [*NONE, *carried], f"{path}.crew.{len(riders) > 1:d}.weapons"),
    ]
    return Section(title, fields, side=None if place else side)


def _vehicle(answers: Answers, at: str) -> Data:
    ready = _ready(answers.stock)
    crew = [menus.crew_member(answers, name, _SEATS[int(name[-1])], ready) for name in _riders(answers, at)]
    for place, name in enumerate(_riders(answers, at)):
        others = (other for other in _all_riders(answers) if other != name)
        if (
            answers[name].startswith((KEPT, STOCK))
            and not crew[place].get("npc")
            and any(answers[other] == answers[name] for other in others)
        ):
            with at_field(name):
                raise InputError(f"{_called(crew[place])} has two seats; choose someone else for one of them")
    for rider in crew[:2][-1:]:
        rider["weapons"] = [*rider.get("weapons", ()), *answers.given(f"{at}.", "weapon").values()]
    mounts = list(answers.given(f"{at}.", "mount").values())
    return {**answers.given(f"{at}.", "model", "name"), "crew": crew, "mounts": mounts}


CHASE = ChaseSetup(
    menus.GAME,
    ChaseScenario,
    slug="chase",
    heading="Set up a chase",
    blurb="Any of the book's vehicles, in a chase or over range bands.",
    see_also=menus.WORKSHOP,
    quick_trial=True,
)
