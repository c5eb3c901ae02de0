"""What XD6's set-up forms offer: the book's samples, the library's designs and the stock scenarios' own people."""

from collections.abc import Iterable, Mapping

import msgspec

from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.library import Library
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.equipment import RangeClass, Weapon
from sixfold.games.xd6.catalogue.vocabulary import Aspect
from sixfold.games.xd6.designs.base import as_written
from sixfold.games.xd6.generators.drafts import Draft
from sixfold.games.xd6.people.samples import DESIGN_KINDS, sample_names
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.ui.api.builders import design_of
from sixfold.inputs.convert import convert
from sixfold.kit.plugin import Link
from sixfold.kit.setup_fields import Choices, at_field
from sixfold.kit.setup_form import Answers, Data

GAME = "xd6"
SAMPLE, KEPT, STOCK, HERO = "sample:", "library:", "stock:", "hero"
NONE, NOBODY = [("", "None")], [("", "Nobody")]
ENCRYPTION = [(str(n), f"-{n}D" if n else "None") for n in range(4)]
WORKSHOP = [Link("XD6 workshop", "/xd6/"), Link("Your library", "/library")]
SIDES = ("crew", "rivals")  # as the field "quarry" calls them, and their names if they are given none
_HEROS_SKILLS = (Skill.COMBAT, Skill.KNOWLEDGE, Skill.PHYSICAL, Skill.SOCIAL, Skill.TECHNOLOGY, Skill.VEHICLES)


def names(entries: Iterable[Entry]) -> Choices:
    return [(entry.name, entry.name) for entry in entries]


def vehicle_choices(book: Rulebook) -> Choices:
    return names(version for vehicle in book.vehicles.values() for version in vehicle.versions())


def anti_vehicle(book: Rulebook) -> list[Weapon]:
    return [gun for gun in book.weapon_versions.values() if gun.av or Aspect.FIRE in gun.aspects]


def mount_choices(book: Rulebook) -> Choices:
    launchers = (gun for gun in book.weapon_versions.values() if gun.fires_grenades and not gun.portable)
    guns = (gun for gun in anti_vehicle(book) if gun.range not in (RangeClass.MELEE, RangeClass.THROWN))
    return names([*guns, *launchers])


def kept_choices(kind: str) -> Choices:
    return [(f"{KEPT}{item.id}", item.title, f"Your {kind}s") for item in Library().items(GAME, kind)]


def kept_design(choice: str) -> Data:
    item = Library().get(convert(choice.removeprefix(KEPT), int), GAME)
    if item.kind == "creature":
        draft: Data = msgspec.to_builtins(item.read(Draft))
        return {key: draft[key] for key in ("game", "kind", "seed", "fields", "rules")}
    return as_written(design_of(item).design)


def stock_data(stock: Playable) -> Data:
    return dict(msgspec.to_builtins(stock.scenario))


def by_name(entries: Iterable[Data]) -> dict[str, Data]:
    """Parts of a stock scenario, by their values in a menu."""
    return {STOCK + name_of(entry): entry for entry in entries}


def stock_choices(entries: Mapping[str, Data]) -> Choices:
    return [(key, key.removeprefix(STOCK), "Ready-made") for key in entries]


def name_of(entry: Data) -> str:
    """Of a member, ship or vehicle, as a scenario file writes it."""
    design = entry.get("design") or {}
    fields = design.get("fields")
    own = (fields if isinstance(fields, dict) else design).get("name") or design.get("hull") or design.get("kind")
    return str(entry.get("name") or entry.get("sample") or entry.get("model") or own or "")


def filled(answers: Answers, fields: Iterable[str]) -> dict[str, int]:
    """Those of the fields that are filled in, each with its place in the list that they make."""
    return {name: place for place, name in enumerate(name for name in fields if answers.get(name))}


def entry_path(places: Mapping[str, int], name: str, list_path: str) -> str:
    """A blank field stands for the whole list, which may be too short."""
    return f"{list_path}.{places[name]}" if name in places else list_path


def fighter_choices(book: Rulebook) -> Choices:
    samples = [(SAMPLE + name, name, title) for title, listed in sample_names(book).items() for name in listed]
    return [*(choice for kind in DESIGN_KINDS for choice in kept_choices(kind)), *samples]


def _ready_members() -> dict[str, Data]:
    hazard, hack = (stock_data(documents.stock_scenario(f"{GAME}/{id}")) for id in ("hazard", "hack"))
    return by_name({"design": each["design"]} for each in (*hazard["members"], hack["hacker"]))


def member_choices(book: Rulebook) -> Choices:
    return [*stock_choices(_ready_members()), *fighter_choices(book)]


def member(answers: Answers, field: str) -> Data:
    """The field's choice among `member_choices`, as a scenario file writes it."""
    who = answers.get(field, "")
    if who.startswith(KEPT):
        with at_field(field):
            return {"design": kept_design(who)}
    return _ready_members().get(who) or {"sample": who.removeprefix(SAMPLE)}


def crew_choices(book: Rulebook, ready: Mapping[str, Data]) -> Choices:
    npcs = [(npc.name, npc.name, "The book's") for npc in book.npcs.values()]
    robots = [(robot.name, robot.name, "The book's robots") for robot in book.robots.values()]
    kept = [*kept_choices("character"), *kept_choices("robot")]
    return [*NOBODY, (HERO, "A hero, skill 2"), *stock_choices(ready), *kept, *npcs, *robots]


def crew_member(answers: Answers, field: str, post: str, ready: Mapping[str, Data]) -> Data:
    """The field's choice among `crew_choices`, as a scenario file writes it."""
    who = answers[field]
    if who == HERO:
        return {"name": post, "skills": {skill.value: 2 for skill in _HEROS_SKILLS}}
    if not who.startswith(KEPT):
        return dict(ready.get(who) or {"npc": who})
    with at_field(field):
        design = kept_design(who)
    return {"robot" if "chassis" in design else "character": design}


def side_opening(sides: Iterable[Data]) -> dict[str, str]:
    """The fields that `side` reads."""
    form = {"quarry": ""}
    for at, each in enumerate(sides):
        form |= {f"{at}.name": each["name"]} | ({"quarry": SIDES[at]} if each["fleeing"] else {})
    return form


def side(answers: Answers, at: int) -> Data:
    return {"name": answers.get(f"{at}.name") or SIDES[at], "fleeing": answers.get("quarry") == SIDES[at]}
