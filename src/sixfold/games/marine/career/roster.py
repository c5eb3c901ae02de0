"""The Star's unit: who is in it, who leads, and who replaces the lost (pp. 14, 19-20, 31)."""

from collections.abc import Iterable
from copy import copy
from functools import partial

from msgspec import to_builtins

from sixfold.dice.rolls import passes
from sixfold.engine.people.records import Milestone, RecordEvent
from sixfold.engine.rules.events import Weight, counted, spell
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.names import enlist_recruit
from sixfold.games.marine.career.prompts import choose, roll_with_odds
from sixfold.games.marine.career.records import Noted, entry, note
from sixfold.games.marine.career.service import HEADQUARTERS, Service, Soldier
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure, make_star, seniority
from sixfold.games.marine.model.options import RandomAttributes
from sixfold.games.marine.model.terms import COMMAND, Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.attributes import roll_attributes
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.games.marine.squads.muster import roll_private_ranks
from sixfold.games.marine.tables.career import Empire

REPLACEMENTS = Source("Replacements", 31)
_POSTS = (Rank.SERGEANT, Rank.CORPORAL)
_HEADQUARTERS_SIZE = _THIRD_SQUAD = 3
KILLED_IN_ACTION = "was killed in action"
_POSTED_AWAY = "was posted to another unit"
_UNITS = ("the leader's Section", "1st Squad", "2nd Squad", "3rd Squad", "the Grath squad")


class SoldierLost(RecordEvent, tag="Lost"):
    """Someone leaves the unit for good. The list of the fallen is drawn from these."""

    soldier: Soldier
    fate: str
    month: int
    fell: bool

    def text(self) -> str:
        soldier = self.soldier
        if not self.fell or soldier.missions < 2:
            return f"{soldier.title} {self.fate}."
        kills = f" and {counted(soldier.kills, 'enemy', 'enemies')} downed" if soldier.kills else ""
        return f"{soldier.title} {self.fate}, after {soldier.missions} missions{kills}."

    def weight(self) -> Weight:
        """The mission's paragraph has named the dead already."""
        return Weight.MAJOR if self.fell and self.fate != KILLED_IN_ACTION else Weight.PLAIN

    def facts(self) -> dict[str, object]:
        soldier = self.soldier
        record = {"name": soldier.title, "missions": soldier.missions, "kills": soldier.kills}
        return record | {
            "fate": self.fate,
            "month": self.month,
            "fell": self.fell,
            "entries": to_builtins(self.entries),
        }


def remove_from_roster(ref: Referee, service: Service, soldier: Soldier, fate: str, fell: bool = False) -> None:
    last = entry(service, soldier, Milestone.FELL if fell else Milestone.LEFT, fate)
    ref.tell(SoldierLost(soldier, fate, service.month, fell, entries=[last]))
    service.roster.remove(soldier)
    service.fallen += fell


def recruit(ref: MarineReferee, service: Service, unit: int, count: int, forming: bool = False) -> list[Soldier]:
    """Add new Grunts, who fill any vacant posts.

    Unless the unit is `forming` they are Replacements, who cannot exceed the Star's Rep without outranking it (p. 19).
    """
    if count < 1:
        return []
    army, star = service.army, service.star.figure
    troops = "grath" if unit > _THIRD_SQUAD or (service.grath_squad and unit == _THIRD_SQUAD) else army.troops
    figures = roll_grunts(ref, troops, count, army, [soldier.figure for soldier in service.unit(unit)])
    figures.sort(key=lambda figure: -figure.rep)
    posts = _vacant_posts(service, unit)
    for figure, rank in zip(figures, posts, strict=False):
        figure.rank = rank
    roll_private_ranks(ref, army, figures[len(posts) :])
    army.names = tuple(dict.fromkeys((*army.names, star.name)))
    for figure in figures:
        enlist_recruit(ref, army, figure)
        if not forming and COMMAND[figure.rank] <= COMMAND[star.rank]:
            figure.rep = min(figure.rep, star.rep)
    everyone = service.ways.options.attributes is RandomAttributes.EVERYONE
    roll_attributes(ref, figures if everyone else figures[: len(posts)], army)
    joined = [Soldier(figure, figure.rep, unit, service.month) for figure in figures]
    service.roster += joined
    if ref.listening:
        sentence = f"Joining {unit_name(service, unit)}: {spell([soldier.title for soldier in joined])}."
        entries = [entry(service, soldier, Milestone.JOINED, "joined the unit") for soldier in joined]
        ref.tell(Noted(sentence, Weight.PLAIN, entries=entries))
    return joined


def unit_name(service: Service, unit: int) -> str:
    return _UNITS[unit] if service.officer else "the squad"


def bring_up_to_strength(ref: MarineReferee, service: Service, forming: bool = False) -> None:
    """With `forming`, any unit that has no Grunts is a new one."""
    service.resting = {}
    for unit in service.squads():
        _refill(ref, service, unit, forming=forming and all(soldier.figure.star for soldier in service.unit(unit)))
    if service.officer:
        recruit(ref, service, HEADQUARTERS, _HEADQUARTERS_SIZE - len(service.unit(HEADQUARTERS)), forming)


def end_rests(ref: MarineReferee, service: Service) -> None:
    for unit in [unit for unit, until in service.resting.items() if until <= service.month]:
        del service.resting[unit]
        _refill(ref, service, unit)


def _refill(ref: MarineReferee, service: Service, unit: int, most: int = SQUAD_SIZE, forming: bool = False) -> None:
    _move_up(ref, service, unit, _POSTS[:1], from_ranks=False)
    recruit(ref, service, unit, min(SQUAD_SIZE - len(service.unit(unit)), most), forming)
    _move_up(ref, service, unit, _POSTS, from_ranks=True)


def _vacant_posts(service: Service, unit: int) -> list[Rank]:
    held = [min(COMMAND[soldier.figure.rank], COMMAND[Rank.SERGEANT]) for soldier in service.unit(unit)]
    return [rank for rank in _POSTS if COMMAND[rank] not in held and unit != HEADQUARTERS]


def _move_up(
    ref: Referee, service: Service, unit: int, posts: Iterable[Rank], from_ranks: bool, but: Soldier | None = None
) -> None:
    """Grunts fill vacancies by rank and then Rep (R18). A Star rises only through the Review Board."""
    for post in posts:
        below = [s for s in service.unit(unit) if not s.figure.star and COMMAND[s.figure.rank] < COMMAND[post]]
        heir = max((s for s in below if s is not but), key=lambda soldier: seniority(soldier.figure), default=None)
        if heir and post in _vacant_posts(service, unit) and (from_ranks or heir.figure.rank is Rank.CORPORAL):
            heir.figure.rank = post
            note(ref, service, heir, f"moves up to {post.label}", f"rose to {post.label}", Milestone.PROMOTED)


def demote(ref: Referee, service: Service, grunt: Soldier) -> None:
    """Reduce a Grunt by one rank. Another fills the post at once, so that this one is not promoted straight back."""
    figure, ranks = grunt.figure, tuple(Rank)
    if figure.rank is Rank.PRIVATE:
        ref.say("{} has no rank to lose.", grunt)
        return
    figure.rank = ranks[ranks.index(figure.rank) - 1]
    lower = f"reduced to {figure.rank.label}"
    note(ref, service, grunt, f"is {lower}", f"was {lower}", Milestone.DEMOTED)
    _move_up(ref, service, grunt.unit, _POSTS, from_ranks=True, but=grunt)


def promote_grunt(ref: MarineReferee, service: Service, grunt: Soldier) -> None:
    """Raise a Grunt one rank (p. 30). It displaces a Grunt who holds its new post, but never the Star (R12)."""
    figure, ranks = grunt.figure, tuple(Rank)
    figure.rank = ranks[ranks.index(figure.rank) + 1]
    higher = f"promoted to {figure.rank.label}"
    note(ref, service, grunt, f"is {higher} on the spot", f"was {higher}", Milestone.PROMOTED)
    rivals = _rivals(service, grunt)
    outgrown = figure.rank is Rank.LIEUTENANT or any(rival.figure.star for rival in rivals)
    for soldier in [grunt] if outgrown else rivals:
        remove_from_roster(ref, service, soldier, _POSTED_AWAY)
    _refill(ref, service, grunt.unit, 1 if outgrown else len(rivals))


def _rivals(service: Service, soldier: Soldier) -> list[Soldier]:
    """The others in the soldier's squad who hold the same post."""

    def post(holder: Soldier) -> int:
        return min(COMMAND[holder.figure.rank], COMMAND[Rank.SERGEANT])

    others = [other for other in service.unit(soldier.unit) if other is not soldier and other.unit != HEADQUARTERS]
    return [other for other in others if post(other) == post(soldier) > COMMAND[Rank.PRIVATE]]


def replacements_due(ref: Referee, strength: int, leader_rep: int, morale: int) -> int | None:
    """How many come, or None if the squad is stood down."""
    passed = ref.roll(passes(1, leader_rep), REPLACEMENTS) + ref.roll(passes(1, morale), REPLACEMENTS)
    if 2 * strength > SQUAD_SIZE:
        return int(passed == 2)
    return (None, 1, SQUAD_SIZE - strength)[passed]


def roll_replacements(ref: MarineReferee, service: Service, morale: int) -> None:
    bands = {None: Band(Tone.WORST, "Stood down"), 0: Band(Tone.BAD, "None"), 1: Band(Tone.GOOD, "One")}
    bands |= dict.fromkeys(range(2, SQUAD_SIZE + 1), Band(Tone.BEST, "Full strength"))
    for unit in service.squads():
        squad, name = service.unit(unit), unit_name(service, unit)
        if len(squad) >= SQUAD_SIZE or unit in service.resting:
            continue
        led = Rank.SERGEANT not in _vacant_posts(service, unit)
        rep = max((soldier.figure for soldier in squad), key=seniority).rep if led else 4
        rule = partial(replacements_due, strength=len(squad), leader_rep=rep, morale=morale)
        count = roll_with_odds(
            ref, f"Replacements for {name}", f"Its strength is {len(squad)} of 6.", rule, bands, key=False
        )
        if count is None:
            service.resting[unit] = service.month + 2  # R45
            ref.say("{} is too weak to fight, and is stood down until the month after next.", name)
        elif not count:
            ref.say("No replacements come for {}.", name)
        _refill(ref, service, unit, count or 0)


def _choose_grath(ref: Referee, service: Service) -> None:
    offers = {
        "no": Option("None"),
        "yes": Option("As the 3rd Squad"),
        "added": Option(
            "As a fourth squad", "It fights on the ground, and stays behind when there is a ship to board."
        ),
    }
    about = "A Hishen platoon may have one. Grath are hard to kill and slow to run, and all Rep 4."
    wish = choose(ref, "Will you have a squad of Grath?", offers, about, usual="added")
    service.grath_squad, service.extra_grath = wish == "yes", wish == "added"


def take_post(ref: MarineReferee, service: Service) -> None:
    """Where Posted (p. 14): fit the unit to the Star's rank, after a change up or down (R17, R18)."""
    star = service.star
    if service.officer:
        if star.unit != HEADQUARTERS:
            star.unit = HEADQUARTERS
            ref.say("{} takes command of a platoon of three squads.", star, weight=Weight.MAJOR)
            if service.empire is Empire.HISHEN:
                _choose_grath(ref, service)
            bring_up_to_strength(ref, service, forming=True)
        return
    if star.unit == HEADQUARTERS:
        star.unit, service.resting = 1, {}
        service.roster = service.unit(1)
        ref.say("{} loses the platoon, and goes back to the old squad.", star, weight=Weight.MAJOR)
    rivals = _rivals(service, star)
    for soldier in rivals or service.roster[SQUAD_SIZE:]:
        remove_from_roster(ref, service, soldier, _POSTED_AWAY)
    _refill(ref, service, 1, len(rivals))


def figures_off_duty(service: Service) -> list[Figure]:
    """Fresh copies of the Star, who is first, and the rest of its own unit."""
    figures = [copy(soldier.figure) for soldier in service.unit(service.star.unit)]
    make_star(figures[0])  # its Star Power follows the Rep that it has now (p. 6)
    return figures


def figures_for_mission(service: Service, most_squads: int) -> tuple[Figure, ...]:
    """Fresh copies of those who go on a mission. A leader's Section goes with the first squad."""
    ready = [unit for unit in service.squads() if unit not in service.resting and service.unit(unit)]
    figures = []
    for number, unit in enumerate(ready[:most_squads], 1):
        soldiers = service.unit(unit) + (service.unit(HEADQUARTERS) if number == 1 else [])
        for place, figure in enumerate(sorted((copy(s.figure) for s in soldiers), key=seniority, reverse=True)):
            figure.section = 2 * number - 1 + place % 2
            if figure.star:
                make_star(figure)
            figures.append(figure)
    return tuple(figures)
