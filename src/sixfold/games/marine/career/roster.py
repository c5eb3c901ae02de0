"""The Star's unit: who is in it, who leads, and who replaces the lost (pp. 14, 19-20, 31)."""

from collections.abc import Iterable
from copy import copy
from functools import partial

from sixfold.dice.rolls import passes
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.prompts import choose, roll_with_odds
from sixfold.games.marine.career.service import HEADQUARTERS, Service, Soldier
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure, make_star, seniority
from sixfold.games.marine.model.options import RandomAttributes
from sixfold.games.marine.model.terms import COMMAND, Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.attributes import roll_attributes
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.games.marine.squads.muster import enlist, roll_private_ranks
from sixfold.games.marine.tables.career import Empire

REPLACEMENTS = Source("Replacements", 31)
_POSTS = (Rank.SERGEANT, Rank.CORPORAL)
_HEADQUARTERS_SIZE = _THIRD_SQUAD = 3
_NAMES_REMEMBERED = 45  # so that a newcomer does not get the name of someone recently lost


class SoldierLost(Event, tag="Lost"):
    """Someone leaves the unit for good. The list of the fallen is drawn from these."""

    soldier: Soldier
    fate: str
    month: int
    fell: bool

    def text(self) -> str:
        return f"{self.soldier.title} {self.fate}."

    def weight(self) -> Weight:
        return Weight.MAJOR if self.fell else Weight.PLAIN

    def facts(self) -> dict[str, object]:
        soldier = self.soldier
        record = {"name": soldier.title, "missions": soldier.missions, "kills": soldier.kills}
        return record | {"fate": self.fate, "month": self.month, "fell": self.fell}


def remove_from_roster(ref: Referee, service: Service, soldier: Soldier, fate: str, fell: bool = False) -> None:
    ref.tell(SoldierLost(soldier, fate, service.month, fell))
    service.roster.remove(soldier)
    service.fallen += fell


def recruit(ref: MarineReferee, service: Service, unit: int, count: int) -> list[Soldier]:
    """Add new Grunts, who fill any vacant posts. One who does not outrank the Star cannot exceed its Rep (p. 19)."""
    if count < 1:
        return []
    army, star = service.army, service.star.figure
    troops = "grath" if service.grath_squad and unit == _THIRD_SQUAD else army.troops
    figures = roll_grunts(ref, troops, count, army, [soldier.figure for soldier in service.unit(unit)])
    figures.sort(key=lambda figure: -figure.rep)
    posts = _vacant_posts(service, unit)
    for figure, rank in zip(figures, posts, strict=False):
        figure.rank = rank
    roll_private_ranks(ref, army, figures[len(posts) :])
    serving = tuple(soldier.name for soldier in service.roster)
    army.names = tuple(dict.fromkeys(army.names[-_NAMES_REMEMBERED:] + serving))
    enlist(ref, army, figures)
    for figure in figures:
        if COMMAND[figure.rank] <= COMMAND[star.rank]:
            figure.rep = min(figure.rep, star.rep)
    everyone = service.ways.options.attributes is RandomAttributes.EVERYONE
    roll_attributes(ref, figures if everyone else figures[: len(posts)], army)
    joined = [Soldier(figure, figure.rep, unit, service.month) for figure in figures]
    service.roster += joined
    ref.say("Joining {}: {}.", unit_name(service, unit), [soldier.title for soldier in joined])
    return joined


def unit_name(service: Service, unit: int) -> str:
    return ("the leader's Section", "1st Squad", "2nd Squad", "3rd Squad")[unit] if service.officer else "the squad"


def bring_up_to_strength(ref: MarineReferee, service: Service) -> None:
    service.resting = {}
    for unit in service.squads():
        _refill(ref, service, unit)
    if service.officer:
        recruit(ref, service, HEADQUARTERS, _HEADQUARTERS_SIZE - len(service.unit(HEADQUARTERS)))


def end_rests(ref: MarineReferee, service: Service) -> None:
    for unit in [unit for unit, until in service.resting.items() if until <= service.month]:
        del service.resting[unit]
        _refill(ref, service, unit)


def _refill(ref: MarineReferee, service: Service, unit: int, most: int = SQUAD_SIZE) -> None:
    _move_up(ref, service, unit, _POSTS[:1], from_ranks=False)
    recruit(ref, service, unit, min(SQUAD_SIZE - len(service.unit(unit)), most))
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
            ref.say("{} moves up to {}.", heir, post)


def demote(ref: Referee, service: Service, grunt: Soldier) -> None:
    """Reduce a Grunt by one rank. Another fills the post at once, so that this one is not promoted straight back."""
    figure, ranks = grunt.figure, tuple(Rank)
    if figure.rank is Rank.PRIVATE:
        ref.say("{} has no rank to lose.", grunt)
        return
    figure.rank = ranks[ranks.index(figure.rank) - 1]
    ref.say("{} is reduced to {}.", grunt, figure.rank)
    _move_up(ref, service, grunt.unit, _POSTS, from_ranks=True, but=grunt)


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


def _wants_grath(ref: Referee) -> bool:
    offers = {False: Option("Hishen Marines"), True: Option("Grath", "Hard to kill and slow to run, and all Rep 4.")}
    return choose(ref, "Who makes up your 3rd Squad?", offers, "A Hishen platoon may have one squad of Grath.")


def take_post(ref: MarineReferee, service: Service) -> None:
    """Where Posted (p. 14): fit the unit to the Star's rank, after a change up or down (R17, R18)."""
    star = service.star
    if service.officer:
        if star.unit != HEADQUARTERS:
            star.unit = HEADQUARTERS
            ref.say("{} takes command of a platoon of three squads.", star, weight=Weight.MAJOR)
            service.grath_squad = service.empire is Empire.HISHEN and _wants_grath(ref)
            bring_up_to_strength(ref, service)
        return
    if star.unit == HEADQUARTERS:
        star.unit, service.resting = 1, {}
        service.roster = service.unit(1)
        ref.say("{} loses the platoon, and goes back to the old squad.", star, weight=Weight.MAJOR)
    post = min(COMMAND[service.rank], COMMAND[Rank.SERGEANT])
    rivals = [s for s in service.roster[1:] if COMMAND[s.figure.rank] == post > COMMAND[Rank.PRIVATE]]
    for soldier in rivals or service.roster[SQUAD_SIZE:]:
        remove_from_roster(ref, service, soldier, "is posted to another unit")
    _refill(ref, service, 1, len(rivals))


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
