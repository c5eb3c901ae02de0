"""Every generator that the workshop offers."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from sixfold.engine.rules.events import counted
from sixfold.games.xd6.generators import social, traffic, wilds
from sixfold.games.xd6.generators.creatures import roll_creature
from sixfold.games.xd6.generators.fields import Notes, remark, setting, switch
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import name_field
from sixfold.games.xd6.generators.sectors import Sector, roll_sector
from sixfold.games.xd6.generators.tables import Happening
from sixfold.games.xd6.generators.terms import Law
from sixfold.games.xd6.generators.worlds import World, lone_world
from sixfold.inputs.names import Names

T = TypeVar("T")
PLACES, ON_A_WORLD, PEOPLE, GROUPS, WILDS = "Places", "Encounters", "People", "Organizations", "Xenofauna"


class Kind(NamedTuple, Generic[T]):
    """A generator. `rule` fills in a form, and `headline` gives the title and summary of its result.

    Text in the field `title_key` takes the title's place.
    """

    id: str
    title: str
    family: str
    blurb: str
    rule: Callable[[Form], T]
    headline: Callable[[T], tuple[str, str]]
    title_key: str = "name"


class Wilderness(Struct, frozen=True):
    table: wilds.EncounterTable
    next: wilds.Sighting | Happening | None


def _on_a_world(rule: Callable[[Form], T]) -> Callable[[Form], T]:
    def placed(form: Form) -> T:
        form.fill("world", remark("World"))
        result = rule(form)
        form.fill("notes", Notes())
        return result

    return placed


def _titled(kind: Kind[T]) -> Kind[T]:
    """For a result with no name of its own: it gets a field for a title."""

    def rule(form: Form) -> T:
        form.fill("title", remark("Title"))
        return kind.rule(form)

    return kind._replace(rule=rule, title_key="title")


def _person(id: str, title: str, blurb: str, family: str = PEOPLE) -> Kind[social.Meeting]:
    tables = [] if id == "npc" else [id]
    return Kind(id, title, family, blurb, _on_a_world(lambda form: social.meet(form, *tables)), _meeting_headline)


def _group(id: str, title: str, blurb: str, *suffixes: str) -> Kind[social.Meeting]:
    def rule(form: Form) -> social.Meeting:
        return social.Meeting(form.fill("name", name_field(suffixes=suffixes)), social.follow(form, id))

    return Kind(id, title, GROUPS, blurb, _on_a_world(rule), _meeting_headline)


def _day(form: Form) -> social.Day:
    locale = social.chosen_locale(form, tags=True)
    return social.day_on_a_world(form, locale, form.fill("patron_due", switch("Check for a patron", True)))


def _wilderness(form: Form) -> Wilderness:
    habitat = wilds.chosen_habitat(form)
    layout = form.fill("layout", setting("Layout", {id.title(): id for id in form.book.fauna.layouts}, "bell"))
    table = wilds.encounter_table(form, habitat, layout)
    return Wilderness(table, wilds.half_day(form.part("next", "The next twelve hours"), table))


def _meeting_headline(meeting: social.Meeting) -> tuple[str, str]:
    return meeting.name, " · ".join(list(meeting.details.values())[:2])


def _sector_headline(sector: Sector) -> tuple[str, str]:
    inhabited = sum(world.population > 0 for world in sector.worlds)
    return sector.name, f"{counted(len(sector.worlds), 'world')}, {inhabited} inhabited"


def world_headline(world: World) -> tuple[str, str]:
    return world.name, " · ".join([world.trade_class.label, world.characteristic.label, *world.tags])


def _legal_headline(stop: social.LegalEncounter) -> tuple[str, str]:
    return stop.officer.name if stop.officer else "No trouble with the law", stop.law.label


def _day_headline(day: social.Day) -> tuple[str, str]:
    met = {"the law": day.legal.law is not Law.NONE, "a stranger": day.random, "a patron": day.patron}
    return "A day on a world", f"The crew meets {', '.join(who for who in met if met[who]) or 'nobody of note'}"


def _ship_headline(ship: traffic.ShipEncounter | None) -> tuple[str, str]:
    if ship is None:
        return "Empty space", "No ship is met"
    stance = f" ({ship.stance.value})" if ship.stance and ship.stance.label != ship.vessel.name else ""
    return f"The {ship.name}", f"{ship.vessel.name}{stance} · {ship.attitude.label}"


def _sighting_headline(met: wilds.Sighting) -> tuple[str, str]:
    return met.creature.name, f"{met.creature.size} {met.creature.niche.value}"


def _wilderness_headline(wild: Wilderness) -> tuple[str, str]:
    return wild.table.name, ", ".join(line.name for line in wild.table.lines)


SECTOR = Kind("sector", "Sector", PLACES, "Eighty hexes of stars, with a map.", roll_sector, _sector_headline)
_ALL: list[Kind[Any]] = [
    SECTOR,
    Kind("world", "World", PLACES, "Economy, surface, people, technology and two tags.", lone_world, world_headline),
    _titled(Kind("day", "A day on a world", ON_A_WORLD, "Every check at once.", _on_a_world(_day), _day_headline)),
    Kind(
        "random-encounter",
        "Random encounter",
        ON_A_WORLD,
        "A stranger who suits the world.",
        _on_a_world(lambda form: social.random_encounter(form, social.chosen_locale(form))),
        _meeting_headline,
    ),
    _titled(
        Kind(
            "legal-encounter",
            "Legal encounter",
            ON_A_WORLD,
            "Whether the law takes an interest.",
            _on_a_world(lambda form: social.legal_encounter(form, social.chosen_locale(form, tags=True))),
            _legal_headline,
        )
    ),
    _titled(
        Kind(
            "ship-encounter",
            "Ship encounter",
            ON_A_WORLD,
            "What else is flying here, and who sees whom first.",
            _on_a_world(
                lambda form: traffic.ship_encounter(form, social.chosen_locale(form), traffic.chosen_sensors(form))
            ),
            _ship_headline,
        )
    ),
    _person("starport", "At the starport", "A face in the concourse.", ON_A_WORLD),
    _person("bazaar", "At the bazaar", "A face among the stalls.", ON_A_WORLD),
    _person("patron", "Patron", "A job, its opposition and whether it pays."),
    _person("npc", "Any NPC", "A look, a motive and a problem."),
    _person("business", "Business person", "A trade, with allies, enemies and rumors."),
    _person("contact", "Business contact", "A buyer, supplier or broker."),
    _person("military", "Military", "Branch, rank, orders and a sideline."),
    _person("government", "Government official", "A department, and a use for the crew."),
    _person("criminal", "Criminal", "A crook with an angle."),
    _person("citizen", "Citizen", "Someone ordinary."),
    _person("high-society", "High society", "A notable and a plot."),
    _person("roughneck", "Roughneck", "Belters, salvagers and dock hands."),
    _person("ngo-worker", "NGO worker", "An activist and the cause behind them."),
    _group("corporation", "Corporation", "Industry, culture and size.", "Holdings", "Combine", "Group", "& Partners"),
    _group("ngo", "NGO", "Cause, method and reach.", "Foundation", "League", "Trust", "Society"),
    Kind(
        "creature",
        "Creature",
        WILDS,
        "An animal for a terrain, and what it is doing.",
        _on_a_world(lambda form: wilds.sight(form, roll_creature(form, wilds.chosen_habitat(form)))),
        _sighting_headline,
    ),
    _titled(
        Kind(
            "encounter-table",
            "Encounter table",
            WILDS,
            "A terrain's ten creatures, with events and reasons.",
            _on_a_world(_wilderness),
            _wilderness_headline,
        )
    ),
]
KINDS = {kind.id: kind for kind in _ALL}


def kind_named(name: str) -> Kind[Any]:
    return Names("generator", ((kind, [kind.id, kind.title]) for kind in _ALL)).find(name)
