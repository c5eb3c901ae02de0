"""Set up a chase, a hack or a hazard. Scenario files can say more than these forms."""

from collections.abc import Sequence
from typing import Any

import msgspec

from sixfold.files import documents
from sixfold.games.xd6.catalogue.equipment import RangeClass, WeaponGroup
from sixfold.games.xd6.catalogue.vocabulary import Aspect, Reach
from sixfold.games.xd6.hacking.hack import Action
from sixfold.games.xd6.hazards.perils import SETTINGS, Air, Danger, Gravity, Peril
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ui.api.builders import rulebook
from sixfold.games.xd6.ui.pages.house_rules import in_force
from sixfold.games.xd6.ui.pages.line_up import KEPT, SAMPLE, Row, menus
from sixfold.games.xd6.ui.pages.short_forms import (
    HERO,
    Choices,
    Field,
    Section,
    ShortForm,
    crew_choices,
    crew_member,
    given,
    names,
    terms,
)
from sixfold.kit.plugin import Link
from sixfold.web.pages import route
from sixfold.web.workshop.forms import Form

_NONE = [("", "None")]
_STOCK = "stock:"
_PARTY, _GOALS, _SUPPLIES = range(4), range(4), range(3)
_SEATS = ("Driver", "Passenger", "Second passenger")
_VEHICLES = {"a": "Your vehicle", "b": "Theirs", "c": "Their second"}
_GROUND = {"boggy": "Boggy", "water": "Over water", "perilous": "A failed stunt does damage"}
_SHAREABLE = ("Auto Doc", "Advanced Medkit", "Medkit", "Field Rations", "Pressure Tent", "Radiation Shield")


def _stock_members() -> dict[str, dict[str, Any]]:
    hazard, hack = (msgspec.to_builtins(documents.stock_scenario(f"xd6/{id}").scenario) for id in ("hazard", "hack"))
    return {
        _STOCK + each["design"]["name"]: {"design": each["design"]} for each in (*hazard["members"], hack["hacker"])
    }


def _people(book: Rulebook) -> Choices:
    ready = [(key, key.removeprefix(_STOCK)) for key in _stock_members()]
    return [*ready, *(choice for _, choices in menus(book) for choice in choices)]


def _member(who: str) -> dict[str, Any]:
    return _stock_members().get(who) or Row(who if who.startswith(KEPT) else SAMPLE + who.removeprefix(SAMPLE)).member()


def _hazard_sections(book: Rulebook) -> Sequence[Section]:
    people, tables = [("", "Nobody"), *_people(book)], book.hazards
    supplies = [*_NONE, *names(book.drugs.values()), *((name, name) for name in _SHAREABLE)]
    party = [Field(f"who{n}", f"Member {n + 1}", people) for n in _PARTY]
    party += [Field(f"supply{n}", f"Supplies {n + 1}", supplies) for n in _SUPPLIES]
    hazard = [
        Field("hazard", "Hazard", terms(danger for danger in Danger if danger is not Danger.REST)),
        Field("lasts", "Lasts", hint="3 hours"),
        Field("pathogen", "Disease or poison", names(tables.pathogens.values())),
        Field("degrees", "Heat or cold: degrees"),
        Field("meters", "Fall: meters"),
        Field("gravity", "Fall: gravity", terms(Gravity)),
        Field("damage", "Fire: damage"),
        Field("source", "Radiation: source", names(tables.radiation.values())),
        Field("air", "Suffocation: cause", terms(Air)),
        Field("extinguisher", "Fire: an extinguisher is at hand", switch=True),
    ]
    return [
        Section("The hazard", hazard, "Only the settings of the chosen hazard are used."),
        Section("The party", [*party, Field("rads", "Rads so far", hint="0")]),
    ]


def _hazard_document(form: Form) -> dict[str, Any]:
    danger = Danger.named(form.get("hazard", ""))
    peril = {"hazard": danger.value} | given(form, "", *(name for name, reader in SETTINGS.items() if reader is danger))
    if Peril(hazard=danger, source=peril.get("source", "")).timed(rulebook(in_force())):
        peril |= given(form, "", "lasts")
    members = [_member(who) for n in _PARTY if (who := form.get(f"who{n}"))]
    supplies = [item for n in _SUPPLIES if (item := form.get(f"supply{n}"))]
    return {"hazards": [peril], "members": members, "supplies": supplies, **given(form, "", "rads")}


def _hack_sections(book: Rulebook) -> Sequence[Section]:
    system = [
        Field("hacker", "Hacker", _people(book)),
        Field("time", "Time at the terminal", hint="30 minutes"),
        Field("encryption", "Encryption", [(str(n), f"-{n}D" if n else "None") for n in range(4)]),
        Field("earlier_hacks", "Earlier hacks today", hint="0"),
        Field("response", "Rounds left after an alarm", hint="5"),
        Field("terminal", "A terminal is at hand", switch=True),
        Field("alarm", "The alarm is already raised", switch=True),
    ]
    goals = [Field(f"goal{n}", f"Goal {n + 1}", [*_NONE, *terms(Action)]) for n in _GOALS]
    return [Section("The hacker and the system", system), Section("Goals", goals)]


def _hack_document(form: Form) -> dict[str, Any]:
    settings = given(form, "", "time", "encryption", "earlier_hacks", "response", "terminal", "alarm")
    goals = [goal for n in _GOALS if (goal := form.get(f"goal{n}"))]
    return {"hacker": _member(form.get("hacker", "")), "goals": goals, **settings}


def _chase_sections(book: Rulebook) -> Sequence[Section]:
    models = names(version for vehicle in book.vehicles.values() for version in vehicle.versions())
    people = crew_choices(book)
    guns = [gun for gun in book.weapons.values() if gun.av or Aspect.FIRE in gun.aspects]
    mounts = names(gun for gun in guns if gun.range not in (RangeClass.MELEE, RangeClass.THROWN))
    carried = names(gun for gun in guns if gun.group is not WeaponGroup.VEHICLE)
    vehicles = [
        Section(
            title,
            [
                Field(f"{at}.model", "Model", [*_NONE * (at == "c"), *models]),
                Field(f"{at}.mount", "Extra mounted weapon", [*_NONE, *mounts]),
                *(Field(f"{at}.crew{n}", seat, people) for n, seat in enumerate(_SEATS)),
                Field(f"{at}.weapon", "Passenger's extra weapon", [*_NONE, *carried]),
            ],
        )
        for at, title in _VEHICLES.items()
    ]
    road = [
        Field("quarry", "Who is fleeing", [("crew", "You"), ("rivals", "They are"), ("", "No one")]),
        Field("range", "Range bands", [("", "Off: a chase"), *((r.value, f"Start at {r.label}") for r in Reach)]),
        Field("turns", "Turns", hint="5"),
        Field("obstacle", "Beside the road", names(book.craft.obstacles.values())),
        Field("stunts", "Dice on stunts", hint="0"),
        *(Field(name, label, switch=True) for name, label in _GROUND.items()),
    ]
    return [*vehicles, Section("The road", road)]


def _vehicle(form: Form, at: str) -> dict[str, Any]:
    crew = [crew_member(who, seat) for n, seat in enumerate(_SEATS) if (who := form.get(f"{at}.crew{n}"))]
    for rider in crew[:2][-1:]:
        rider["weapons"] = list(given(form, f"{at}.", "weapon").values())
    return {**given(form, f"{at}.", "model"), "crew": crew, "mounts": list(given(form, f"{at}.", "mount").values())}


def _chase_document(form: Form) -> dict[str, Any]:
    fleets = {"crew": "a", "rivals": "bc" if form.get("c.model") else "b"}
    sides = [
        {"name": name, "fleeing": form.get("quarry") == name, "vehicles": [_vehicle(form, at) for at in fleet]}
        for name, fleet in fleets.items()
    ]
    return {
        "sides": sides,
        "route": [given(form, "", "obstacle", "stunts", *_GROUND)],
        **given(form, "", "range", "turns"),
    }


_FORMS = (
    ShortForm(
        "chase",
        "Set up a chase",
        "Any of the book's vehicles, in a chase or over range bands.",
        _chase_sections,
        {"a.model": "Ground Car", "a.crew0": HERO, "a.crew1": HERO, "a.weapon": "Laser Rifle", "quarry": "crew"}
        | {"b.model": "Pickup Truck", "b.crew0": "Belter", "b.crew1": "Guard", "b.mount": "General Purpose Machinegun"}
        | {"obstacle": "Brick walls"},
        _chase_document,
    ),
    ShortForm(
        "hack",
        "Set up a hack",
        "One hacker against a system and the clock.",
        _hack_sections,
        {"hacker": f"{_STOCK}Sato", "goal0": "information", "goal1": "subvert", "terminal": "yes"},
        _hack_document,
    ),
    ShortForm(
        "hazard",
        "Meet a hazard",
        "Put your characters through disease, poison, heat, cold, a fall, fire, radiation, privation or vacuum.",
        _hazard_sections,
        {"hazard": "fall", "lasts": "3 hours", "degrees": "-25", "meters": "10", "damage": "2d6"}
        | {"who0": f"{_STOCK}Ilse"},
        _hazard_document,
    ),
)
ROUTES = [route(f"/{form.kind}", form.respond, "GET", "POST") for form in _FORMS]
LINKS = [Link(form.title, form.address, form.lead) for form in _FORMS]
SETUPS = {form.kind: form.address for form in _FORMS}
