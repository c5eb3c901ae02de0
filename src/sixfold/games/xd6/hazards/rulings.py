"""What a human referee may change in an ordeal."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Lever, Menu, dial
from sixfold.games.xd6.hazards.ordeal import Ordeal
from sixfold.games.xd6.hazards.perils import Danger, Gravity, Peril
from sixfold.games.xd6.people.rulings import body_levers
from sixfold.games.xd6.rulebook import Rulebook

_MOST_PERILS = 40


def ordeal_levers(ordeal: Ordeal, context: DrawContext[Rulebook]) -> Iterator[Lever]:
    if not ordeal.queue:
        return
    offers = ready_made(context.rulebook)

    def add(ref: Referee, peril: Peril | None) -> None:
        if peril:
            ordeal.perils.insert(ordeal.at + 1, peril)

    def cut_short(ref: Referee, over: bool) -> None:
        if over:
            ordeal.queue, ordeal.ready = [], False
            for victim in map(ordeal.victim, ordeal.cases):
                victim.fighter.burning, victim.case.sick, victim.case.pending = "", False, False

    yield Lever("ordeal.over", "The ordeal", Menu("This hazard", {False: "Goes on", True: "Is over"}, False), cut_short)
    if len(ordeal.perils) < _MOST_PERILS:
        yield Lever("ordeal.next", "The ordeal", Menu("Add a hazard next", offers, None), add)
    yield dial("ordeal", "The ordeal", "Group Hero Points", ordeal.team.group, "points", 0, 50)
    for fighter in (fighter for fighter in ordeal.team.fighters if fighter.present):
        yield dial(fighter.id, fighter.name, f"{fighter.name}'s rads", fighter, "rads", 0, max(fighter.rads, 100_000))
        yield from body_levers(fighter.id, fighter)


def ready_made(rulebook: Rulebook) -> dict[Peril | None, str]:
    """One of each hazard, with its words for a menu."""
    offers: dict[Peril | None, str] = {None: "Nothing more"}
    return offers | {each: f"{each.title} {each.summary}".strip().replace("-", "minus ") for each in _each(rulebook)}


def _each(rulebook: Rulebook) -> Iterator[Peril]:
    tables = rulebook.hazards
    yield from (Peril(hazard=Danger.FATIGUE), Peril(hazard=Danger.FIRE), Peril(hazard=Danger.REST, lasts="8 hours"))
    yield from (Peril(hazard=Danger.TOIL, lasts="12 hours"), Peril(hazard=Danger.SLEEPLESSNESS, lasts="1 day"))
    yield from (Peril(hazard=Danger.FALL, meters=meters, gravity=Gravity.NORMAL) for meters in (4, 10, 20))
    yield from (Peril(hazard=Danger.PATHOGEN, pathogen=germ.name) for germ in tables.pathogens.values())
    for row in tables.temperatures.values():
        yield Peril(hazard=Danger.TEMPERATURE, degrees=row.degrees, lasts=f"3 {row.every.label}s")
    for source in tables.radiation.values():
        yield Peril(
            hazard=Danger.RADIATION, source=source.name, lasts=f"1 {source.every.label}" if source.every else ""
        )
    times = {
        Danger.HUNGER: "5 days",
        Danger.THIRST: "2 days",
        Danger.SUFFOCATION: "8 minutes",
        Danger.VACUUM: "3 rounds",
    }
    yield from (Peril(hazard=hazard, lasts=lasts) for hazard, lasts in times.items())
