"""Set up a space battle, with the book's ships or your own. A scenario file can say more than this form."""

from collections.abc import Sequence
from typing import Any

from sixfold.files.library import Library
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.space.starship import Station
from sixfold.games.xd6.ui.api.generators import GAME
from sixfold.games.xd6.ui.pages.line_up import KEPT, Row
from sixfold.games.xd6.ui.pages.short_forms import (
    HERO,
    Field,
    Section,
    ShortForm,
    crew_choices,
    crew_member,
    given,
    names,
)
from sixfold.kit.plugin import Link
from sixfold.web.pages import route
from sixfold.web.workshop.forms import Form

_ALLIES = {"ally1": "First", "ally2": "Second"}
_ENEMIES = {"enemy1": "First", "enemy2": "Second", "enemy3": "Third"}


def _sections(book: Rulebook) -> Sequence[Section]:
    own = [(f"{KEPT}{item.id}", item.title) for item in Library().items(GAME, "ship")]
    ships, people = [*own, *names(book.ships.values())], crew_choices(book)
    grades = names(book.craft.npc_crews.values())

    def with_npc_crews(places: dict[str, str]) -> list[Field]:
        return [
            field
            for at, which in places.items()
            for field in (
                Field(at, f"{which} ship", [("", "None"), *ships]),
                Field(f"{at}.npc_crew", f"{which} ship's crew", grades),
            )
        ]

    bridge = [Field("ship", "Ship", ships), *(Field(station.value, station.label, people) for station in Station)]
    fleeing = Field("quarry", "Who is fleeing", [("", "No one"), ("crew", "You"), ("rivals", "They are")])
    return [
        Section("Your ship", bridge, "One of your own characters can hold several stations."),
        Section("Its escorts", with_npc_crews(_ALLIES)),
        Section("The enemy", [*with_npc_crews(_ENEMIES), fleeing]),
    ]


def _hull(choice: str) -> dict[str, Any]:
    return {"design": Row(choice).member()["design"]} if choice.startswith(KEPT) else {"sample": choice}


def _bridge(form: Form) -> list[dict[str, Any]]:
    crew: dict[str, dict[str, Any]] = {}
    for station in Station:
        if who := form.get(station.value):
            person: dict[str, Any] = crew_member(who, station.label) | {"stations": []}
            if who == HERO and station is Station.ENGINEER:
                person["archetype"] = "Engineer"
            crew.setdefault(who if who.startswith(KEPT) else station.value, person)["stations"].append(station.value)
    return list(crew.values())


def _document(form: Form) -> dict[str, Any]:
    def npc_ships(places: dict[str, str]) -> list[dict[str, Any]]:
        return [_hull(form[at]) | given(form, f"{at}.", "npc_crew") for at in places if form.get(at)]

    flagship = _hull(form.get("ship", "")) | {"crew": _bridge(form)}
    fleets = {"crew": [flagship, *npc_ships(_ALLIES)], "rivals": npc_ships(_ENEMIES)}
    return {"sides": [{"name": name, "fleeing": form.get("quarry") == name, "ships": fleets[name]} for name in fleets]}


_FORM = ShortForm(
    "dogfight",
    "Set up a space battle",
    "Take the bridge of your own ship, or one of the book's.",
    _sections,
    {"ship": "Gunship", "enemy1": "Gunship"}
    | {station.value: HERO for station in Station}
    | {f"{at}.npc_crew": "Spacer" for at in _ALLIES | _ENEMIES},
    _document,
)
ROUTES = [route("/dogfight", _FORM.respond, "GET", "POST")]
LINKS = [Link(_FORM.title, _FORM.address, _FORM.lead)]
SETUPS = {_FORM.kind: _FORM.address}
