"""A mission told in one paragraph, from what each figure did in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.people.records import Milestone
from sixfold.engine.rules.events import Weight, in_words, joined
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.career.medals_and_fame import deed_of
from sixfold.games.marine.career.mission_setup import ABOARD, place_of
from sixfold.games.marine.career.records import Noted, entry
from sixfold.games.marine.career.recovery import is_prisoner
from sixfold.games.marine.career.service import Conflict, Planet, Service
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.figures import Figure, seniority
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, UP, Deed, Errand, Gravity, MissionKind, Status
from sixfold.games.marine.tables.career import MissionOrders

_OPENINGS = {
    MissionKind.BOARDING: (
        "Off {planet}, {unit} cuts its way into a ship held by the {enemy}.",
        "The {enemy} have a ship off {planet}, and {unit} is sent across to take it.",
        "Grapples bite above {planet}, and {unit} goes through the hatch with the {enemy} somewhere beyond it.",
    ),
    MissionKind.REPEL: (
        "The alarm sounds off {planet}: the {enemy} are aboard, and {unit} stands between them and the Bridge.",
        "Above {planet} the {enemy} burn through the hull, and {unit} runs to meet them.",
    ),
    MissionKind.DEFEND: (
        "On {planet}, {unit} digs in and waits for the {enemy}.",
        "There is a post on {planet} that the {enemy} want, and {unit} is told to keep it.",
    ),
    MissionKind.ESCORT: (
        "On {planet}, {unit} sets out with {cargo}, through country where the {enemy} have been seen.",
        "Someone has to get {cargo} past the {enemy} on {planet}, and it falls to {unit}.",
    ),
    MissionKind.RAID: (
        "The {enemy} have a base on {planet}, and {unit} goes looking for it.",
        "On {planet}, {unit} moves out to raid the {enemy}.",
    ),
    MissionKind.QUESTIONING: ("Somebody on {planet} knows what the {enemy} are planning, and {unit} goes to ask.",),
    MissionKind.RESCUE: (
        "The {enemy} are holding {cargo} on {planet}, and {unit} goes to bring them out.",
        "On {planet}, {unit} goes in after {cargo} whom the {enemy} have taken.",
    ),
}
_NAMES = {
    MissionKind.BOARDING: "the boarding action",
    MissionKind.REPEL: "the defence of the ship",
    MissionKind.DEFEND: "the stand",
    MissionKind.ESCORT: "the escort",
    MissionKind.RAID: "the raid",
    MissionKind.QUESTIONING: "the search for informers",
    MissionKind.RESCUE: "the rescue",
}
_ENDINGS = {  # for a failure, and for a success
    MissionKind.BOARDING: ("The Bridge is never theirs", "The Bridge is taken"),
    MissionKind.REPEL: ("The ship is lost", "The ship is held"),
    MissionKind.DEFEND: ("The post is lost", "The post holds"),
    MissionKind.ESCORT: ("The escort does not get through", "The escort gets through"),
    MissionKind.RAID: ("The raid fails", "The base is taken"),
    MissionKind.QUESTIONING: ("Nothing is learned", "Someone talks"),
    MissionKind.RESCUE: ("The captives stay where they are", "The captives are brought out"),
}
_DEEDS = {
    Deed.MONSTER: "beats a monster hand to hand",
    Deed.SAVED_SHIP: "stops the self-destruct",
    Deed.CARRIED: "carries a comrade out under fire",
    Deed.LIBERATOR: "frees the captives",
    Deed.LAST_STANDING: "is the last one standing",
}
_GRAVITY = {
    Gravity.HEAVY: "Every step is a labour in this gravity.",
    Gravity.LOW: "In the low gravity, the dust hangs.",
}
_HOSTILE_CLASS = 3
_MOST_NAMED = 6


def downed_by(figure: Figure) -> int:
    return figure.shot_down + figure.melees_won


def tell_mission(ref: Referee, service: Service, conflict: Conflict, orders: MissionOrders, debrief: Debrief) -> None:
    """Tell the paragraph, and put the mission on the record of everyone who went."""
    if not ref.listening:
        return
    went = {figure.id: figure for figure in debrief.figures}
    entries = [
        replace(
            entry(service, soldier, Milestone.MISSION, f"{_NAMES[orders.kind]} {place_of(orders.kind, conflict)}"),
            missions=1,
            kills=downed_by(figure),
            wounds=int(figure.went_down and figure.status is not DEAD),
            won=debrief.won,
        )
        for soldier in service.roster
        if (figure := went.get(soldier.id))
    ]
    ref.tell(Noted(paragraph(service, conflict, orders, debrief), Weight.STORY, entries=entries))


def paragraph(service: Service, conflict: Conflict, orders: MissionOrders, debrief: Debrief) -> str:
    figures, openings = debrief.figures, _OPENINGS[orders.kind]
    chief = max(figures, key=seniority)
    opening = openings[service.star.missions % len(openings)].format(
        planet=conflict.planet.name,
        enemy=conflict.enemy_name,
        unit=f"{chief.rank.label} {chief.name}'s {'platoon' if service.officer else 'squad'}",
        cargo=(orders.errand or Errand.CIVILIANS).label.lower(),
    )
    grunts = [figure for figure in figures if not figure.star]
    stars = [_star(figure, debrief) for figure in figures if figure.star]
    cost = *_losses(grunts), _most_missed(service, grunts)
    setting = "" if orders.kind in ABOARD else _setting(conflict.planet)
    sentences = opening, setting, _fighting(grunts, debrief), *cost, *stars, _ending(orders.kind, debrief)
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences if sentence)


def _setting(planet: Planet) -> str:
    if planet.grade == _HOSTILE_CLASS:
        return "The air is poison, and any hole in a suit is the last."
    return _GRAVITY.get(planet.gravity, "")


def _most_missed(service: Service, grunts: Sequence[Figure]) -> str:
    """A word for the longest-serving of the dead, or for one who had only just come."""
    dead = {figure.id for figure in grunts if figure.status is DEAD}
    oldest = max((s for s in service.roster if s.id in dead), key=lambda soldier: soldier.missions, default=None)
    if oldest is None or not service.star.missions:
        return ""
    if oldest.missions == service.star.missions:
        return f"{oldest.name} had been with {service.star.name} from the start."
    if oldest.missions > 1:
        return f"{oldest.name} had come through {in_words(oldest.missions)} missions before this one."
    return "" if oldest.missions else f"It was {oldest.name}'s first time out."


def _name(figure: Figure) -> str:
    return "the Medic" if figure.medic else figure.name


def _those(figures: Sequence[Figure], one: str, several: str) -> str:
    """Such as "Okafor and Park are killed", or nothing if there is nobody."""
    names = list(map(_name, figures))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{in_words(len(names) - _MOST_NAMED + 1)} more"]
    return f"{joined(names)} {several if names[1:] else one}" if names else ""


def _fighting(grunts: Sequence[Figure], debrief: Debrief) -> str:
    total = sum(map(downed_by, debrief.figures))
    best = max(grunts, key=downed_by, default=None)
    told = [f"{in_words(total)} of the enemy {'goes' if total == 1 else 'go'} down"] if total else []
    if best and downed_by(best) > 1:
        share = in_words(downed_by(best)) if downed_by(best) < total else "all" if total > 2 else "both"
        told[0] += f", {share} of them to {_name(best)}"
    heroes = [(figure, deed) for figure in grunts if (deed := deed_of(figure, debrief)) in _DEEDS]
    told += [f"{_name(figure)} {_DEEDS[deed]}" for figure, deed in heroes[:1] if deed]
    return "; ".join(told) + "." if told else ""


def _losses(grunts: Sequence[Figure]) -> list[str]:
    def among(*statuses: Status) -> list[Figure]:
        return [figure for figure in grunts if figure.status in statuses]

    hurt = [
        _those(among(DEAD), "is killed", "are killed"),
        _those(among(Status.LOST), "is lost in space", "are lost in space"),
        _those(among(OUT), "is badly hit", "are badly hit"),
    ]
    shaken = [
        _those([f for f in grunts if f.ran and f.status is not DEAD], "breaks and runs", "break and run"),
        _those(list(filter(is_prisoner, grunts)), "falls into enemy hands", "fall into enemy hands"),
        _those(
            [figure for figure in grunts if figure.freed], "is taken, and freed again", "are taken, and freed again"
        ),
    ]
    return ["; ".join(filter(None, clauses)) + "." for clauses in (hurt, shaken) if any(clauses)]


def _star(star: Figure, debrief: Debrief) -> str:
    deed, shot, fought = deed_of(star, debrief), star.shot_down, star.melees_won
    turns = {
        "takes command": star.took_command,
        f"shoots down {in_words(shot)}": shot,
        f"beats {in_words(fought)} hand to hand": fought and deed is not Deed.MONSTER,
        _DEEDS.get(deed, "") if deed else "": deed in _DEEDS,
        "shrugs off a hit": star.used_star_power and not star.went_down and star.status is not DEAD,
        "breaks and runs": star.ran,
        "falls back": star.left_table and not star.ran,
        "goes down wounded": star.went_down and (star.status is not DEAD or star.treated),
        "is patched up by the Medic": star.treated and star.status not in (OUT, DEAD),
        "is carried out": star.status is OUT and star.carried,
        "gets away": not debrief.won and star.status in (UP, LEFT) and not star.left_table,
        "falls into enemy hands": is_prisoner(star) or star.freed,
        "is freed when the ship is won": star.freed,
        "is lost in space": star.status is Status.LOST,
        "is killed": star.status is DEAD,
    }
    told = [words for words, happened in turns.items() if happened] or ["comes through untouched"]
    return f"{star.name} {joined(told)}."


def _ending(kind: MissionKind, debrief: Debrief) -> str:
    sent = len(debrief.figures)
    gone = sum(figure.status in (DEAD, Status.LOST) or is_prisoner(figure) for figure in debrief.figures)
    link, ending = "but" if debrief.won == bool(gone) else "and", _ENDINGS[kind][debrief.won]
    if gone == sent and debrief.won and kind is MissionKind.REPEL:
        return "The squad on the Bridge holds the ship, but of those who went to meet the boarders nobody comes back."
    if gone == sent:
        return f"{ending}, {link} nobody comes back."
    if 2 * gone >= sent:
        back = f"{in_words(sent - gone)} {'come' if sent - gone > 1 else 'comes'} back"
        return f"{ending}, {link} of the {in_words(sent)} who went, only {back}."
    if gone:
        return f"{ending}, at a price." if debrief.won else f"{ending}."
    hurt = any(figure.went_down or figure.ran for figure in debrief.figures)
    return f"{ending}." if hurt else f"{ending}, {link} everyone {'walks away' if debrief.won else 'gets back'}."
