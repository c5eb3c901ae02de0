"""Set up a space battle, with the book's ships or your own. A scenario file can say more than this form."""

from collections.abc import Mapping, Sequence

from sixfold.files.documents import Playable
from sixfold.games.xd6.space.scenario import DogfightScenario
from sixfold.games.xd6.space.starship import Station
from sixfold.games.xd6.ui.setup import menus
from sixfold.games.xd6.ui.setup.menus import HERO, KEPT, STOCK
from sixfold.kit.setup_fields import Field, Section, at_field, menu, text
from sixfold.kit.setup_form import Answers, Data, SetupForm, versus

_FLEETS = (("ship", "ally1", "ally2"), ("enemy1", "enemy2", "enemy3"))
_ORDINALS = {"1": "First", "2": "Second", "3": "Third"}
_USUAL_CREW = "Spacer"


class DogfightSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        book, (hulls, officers) = answers.rulebook, _ready(answers.stock)
        ships = [*menus.stock_choices(hulls), *menus.kept_choices("ship")]
        ships += [(ship.name, ship.name, "The book's") for ship in book.ships.values()]

        def with_npc_crews(side: int, places: Sequence[str]) -> list[Field]:
            fields, filled = [], menus.filled(answers, _FLEETS[side])
            for at in places:
                which, path = _ORDINALS[at[-1]], menus.entry_path(filled, at, f"sides.{side}.ships")
                grades = menus.names(book.craft.npc_crews.values())
                fields.append(menu(at, f"{which} ship", [*menus.NONE, *ships], path))
                fields.append(menu(f"{at}.npc_crew", f"{which} ship's crew", grades, f"{path}.npc_crew"))
            return fields

        people, posts = menus.crew_choices(book, officers), _posts(answers)
        bridge = [
            text("0.name", "Name of the side", "", "sides.0.name"),
            menu("ship", "Ship", ships, "sides.0.ships.0"),
        ]
        for station in Station:
            paths = [f"sides.0.ships.0.crew.{at}" for at, held in enumerate(posts) if station in held]
            paths += ["sides.0.ships.0.crew"] if station is Station.PILOT else []
            bridge.append(menu(station.value, station.label, people, " ".join(paths)))
        fleeing = menu("quarry", "Who is fleeing", [("", "No one"), ("crew", "You"), ("rivals", "They are")])
        surprise = menu("surprise", "Who has surprise", [("", "No one"), ("0", "You"), ("1", "They do")])
        enemy = [
            text("1.name", "Name of the side", "", "sides.1.name"),
            *with_npc_crews(1, _FLEETS[1]),
            fleeing,
            surprise,
        ]
        return [
            Section("Your ship", bridge, "One character can hold several stations.", side=0),
            Section("The enemy", enemy, side=1),
            Section("Your escorts", with_npc_crews(0, _FLEETS[0][1:])),
        ]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        sides = menus.stock_data(stock)["sides"]
        form = menus.side_opening(sides) | {f"{at}.npc_crew": _USUAL_CREW for fleet in _FLEETS for at in fleet}
        for side, places in zip(sides, _FLEETS, strict=True):
            for at, ship in zip(places, side["ships"], strict=False):
                form |= {at: STOCK + menus.name_of(ship), f"{at}.npc_crew": ship["npc_crew"] or _USUAL_CREW}
        return form | {post: STOCK + each["name"] for each in sides[0]["ships"][0]["crew"] for post in each["stations"]}

    def document(self, answers: Answers) -> Data:
        def npc_ships(places: Sequence[str]) -> list[Data]:
            return [_hull(answers, at) | answers.given(f"{at}.", "npc_crew") for at in menus.filled(answers, places)]

        flagship = _hull(answers, "ship") | {"crew": [_officer(answers, held) for held in _posts(answers)]}
        fleets = [flagship, *npc_ships(_FLEETS[0][1:])], npc_ships(_FLEETS[1])
        sides = [menus.side(answers, at) | {"ships": ships} for at, ships in enumerate(fleets)]
        return {"sides": [side | {"surprise": answers.get("surprise") == str(at)} for at, side in enumerate(sides)]}

    def default_title(self, answers: Answers, playable: Playable) -> str:
        fleets = (" and ".join(map(menus.name_of, side["ships"])) for side in answers.document["sides"])
        return versus("Dogfight", *fleets)


def _ready(stock: Playable) -> tuple[dict[str, Data], dict[str, Data]]:
    """The stock scenario's ships without their crews, and its officers."""
    ships = [ship for side in menus.stock_data(stock)["sides"] for ship in side["ships"]]
    hulls = menus.by_name(ship | {"crew": [], "npc_crew": ""} for ship in ships)
    return hulls, menus.by_name(officer for ship in ships for officer in ship["crew"])


def _hull(answers: Answers, field: str) -> Data:
    choice = answers.get(field, "")
    if choice.startswith(KEPT):
        with at_field(field):
            return {"design": menus.kept_design(choice)}
    return _ready(answers.stock)[0].get(choice) or {"sample": choice}


def _posts(answers: Answers) -> list[list[Station]]:
    """The stations of each officer. A named character who is chosen twice is one officer."""
    posts: dict[str, list[Station]] = {}
    for station in Station:
        if who := answers.get(station.value):
            posts.setdefault(who if who.startswith((KEPT, STOCK)) else station.value, []).append(station)
    return list(posts.values())


def _officer(answers: Answers, held: list[Station]) -> Data:
    first = held[0]
    person = menus.crew_member(answers, first.value, first.label, _ready(answers.stock)[1])
    if answers[first.value] == HERO and first is Station.ENGINEER:
        person["archetype"] = "Engineer"
    return person | {"stations": [station.value for station in held]}


DOGFIGHT = DogfightSetup(
    menus.GAME,
    DogfightScenario,
    slug="dogfight",
    heading="Set up a space battle",
    blurb="Take the bridge of your own ship, or one of the book's.",
    see_also=menus.WORKSHOP,
    quick_trial=True,
)
