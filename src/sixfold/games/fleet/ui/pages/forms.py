"""How a fleet is held in its builder's form. One list picks an aircraft with its load, as "Bomber: Bomb, Bomb"."""

from collections.abc import Sequence
from typing import Any

from sixfold.games.fleet.fleets.design import EMPTY, HELICOPTER, AircraftEntry, Entry, ShipEntry, TroopEntry
from sixfold.games.fleet.rulebook import key_of
from sixfold.games.fleet.ui.api.builder import Build
from sixfold.games.fleet.ui.pages.options import Offer
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call
from sixfold.web.workshop.builder_fields import DAMAGED, following, pressed, read_fields

Data = dict[str, Any]
_LISTS = ("ships", "aircraft", "troops", "cargo")


def read_form(call: Call, shown: Offer) -> Data:
    """`shown` is for the race that the page was drawn for. A standard fit is left unsaid, and so follows the race."""
    form = read_fields(call)
    if not _is_whole(form):
        raise InputError(DAMAGED)
    for ship in form.get("ships", ()):
        if ship.pop("deck", None):
            ship.setdefault("aircraft", [])
            if not shown.deck(ship):
                del ship["aircraft"]
        if ship.get("weapons") == shown.standard(ship["type"]):
            del ship["weapons"]
    return form


def _is_whole(table: Data) -> bool:
    return all(_holds(field, value) for field, value in table.items())


def _holds(field: str, value: object) -> bool:
    if field in _LISTS:
        return isinstance(value, list) and all(isinstance(e, dict) and "type" in e and _is_whole(e) for e in value)
    words = value if field == "weapons" else [value]
    return isinstance(words, list) and all(isinstance(word, str) for word in words)


def as_data(form: Data) -> Data:
    data = dict(form)
    if "ships" in form:
        data["ships"] = list(map(as_data, form["ships"]))
    if "aircraft" in form:
        data["aircraft"] = [entry | _type_and_load(entry["type"]) for entry in form["aircraft"]]
    return data


def _type_and_load(picked: str) -> Data:
    kind, _, load = picked.partition(": ")
    return {"type": kind, "load": [] if load == EMPTY else load} if load else {}


def as_form(made: Build) -> Data:
    """A fleet with each name spelled as the form's options spell it."""
    fleet, book = made.design, made.muster.book
    offer = Offer(book, made.muster.race)

    def entry(each: Entry, name: str) -> Data:
        return {"type": name, "name": each.name, "count": each.count, "at": each.at}

    def flown(entries: Sequence[AircraftEntry], shipborne: bool) -> list[Data]:
        return [entry(each, offer.pick(each, shipborne)) for each in entries]

    def troops(entries: Sequence[TroopEntry]) -> list[Data]:
        names = (book.troops[key_of("land unit", book.troops, each.type)].name for each in entries)
        return [entry(each, name) | {"modules": each.modules or ""} for each, name in zip(entries, names, strict=True)]

    def ship(each: ShipEntry) -> Data:
        form = entry(each, book.ships[key_of("ship type", book.ships, each.type)].name) | {"cargo": troops(each.cargo)}
        form |= {} if each.weapons is None else {"weapons": list(map(offer.spelled, each.weapons))}
        return form | ({} if each.aircraft is None else {"aircraft": flown(each.aircraft, True)})

    units = {"ships": [*map(ship, fleet.ships)], "aircraft": flown(fleet.aircraft, False)}
    about = {"name": fleet.name, "race": made.muster.race_name, "points": fleet.points or "", "rules": fleet.rules}
    return {**about, **units, "troops": troops(fleet.troops)}


def edit(form: Data, call: Call) -> None:
    """Do what a button asks."""
    verb, path, argument = pressed(call)
    with following(form, path) as (holder, key, target):
        if verb in _LISTS and key in ("", *range(len(form.get("ships", ())))) and isinstance(target, dict):
            _add(target.setdefault(verb, []), argument, stacks=verb != "ships")
        elif verb == "remove" and isinstance(target, dict):
            del holder[key]
        elif verb == "again" and isinstance(target, dict):
            holder.insert(key + 1, {**target, "name": ""})
        elif verb == "standard":
            fit = target.pop("weapons", ())
            if HELICOPTER in fit:
                target.pop("aircraft", None)


def _add(entries: list[Data], kind: str, stacks: bool) -> None:
    for entry in entries:
        count = str(entry.get("count", 1))
        if stacks and entry["type"] == kind and count.isdecimal() and len(count) < 3 and not entry.get("name"):
            entry["count"] = int(count) + 1
            return
    entries.append({"type": kind})
