"""What follows a mission or a night out, in the order of R40."""

from sixfold.engine.rules.events import Weight
from sixfold.games.marine.career.medals_and_fame import award_fame, award_medals, mission_fame
from sixfold.games.marine.career.mission_story import downed_by
from sixfold.games.marine.career.pay_the_piper import brand_coward, pay_the_piper
from sixfold.games.marine.career.promotion import bust_for_lost_fame, review
from sixfold.games.marine.career.records import note
from sixfold.games.marine.career.recovery import (
    decreasing_rep,
    decreasing_rep_dice,
    recover,
    recover_star,
    settle_rep,
)
from sixfold.games.marine.career.roster import figures_off_duty, promote_grunt
from sixfold.games.marine.career.service import ENEMY, Planet, Service
from sixfold.games.marine.carousing.busted import get_caught
from sixfold.games.marine.carousing.outing import Outing, OutingResult
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.terms import DEAD, MissionKind
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.attributes import settle_drunk_as

_BARRED_MONTHS = 3
_EVERYWHERE = ""


def after_mission(ref: MarineReferee, service: Service, kind: MissionKind, debrief: Debrief, contesting: bool) -> int:
    """Settle recovery, Rep, medals, punishments and Fame. Returns the months that the Star will be a prisoner."""
    ref.say("After the mission", weight=Weight.HEADING)
    by_id = {figure.id: figure for figure in debrief.figures}
    served = {soldier: by_id[soldier.id] for soldier in service.roster if soldier.id in by_id}
    star = served[service.star]
    service.missions_won += debrief.won
    for soldier, figure in served.items():
        soldier.missions += 1
        soldier.kills += downed_by(figure)
        soldier.wounds += figure.went_down and figure.status is not DEAD
        soldier.figure.drunk_as = figure.drunk_as
    served = {s: f for s, f in served.items() if f is star or recover(ref, service, s, f, contesting)}
    captivity = recover_star(ref, service, star, debrief.won, contesting)
    if service.ending:
        return 0
    rep = service.star.figure.rep
    for soldier, figure in served.items():
        settle_rep(ref, service, soldier, decreasing_rep_dice(figure))
    if service.star.figure.rep < rep and not captivity and not service.ways.options.no_busted_roll:
        _roll_busted(ref, service)
    if service.ending:
        return 0
    served = {soldier: figure for soldier, figure in served.items() if soldier in service.roster}
    awards = award_medals(ref, service, served, debrief)
    for soldier, figure in reversed(served.items()):  # the Star last, as its sentence may break up the squad
        if figure.ran:
            brand_coward(ref, service, soldier)
            pay_the_piper(ref, service, soldier)
    if service.ending:
        return 0
    medal = 2 * awards[service.star].grade if service.star in awards else 0
    award_fame(ref, service, mission_fame(star, kind, debrief, medal), strained=decreasing_rep_dice(star) > 0)
    bust_for_lost_fame(ref, service)
    service.prospects.assumed_command = star.took_command
    if star.took_command:
        service.prospects.next_board = 0  # p. 13
    for soldier, award in awards.items():
        if award.promotes and soldier is not service.star and soldier in service.roster:
            promote_grunt(ref, service, soldier)
        elif award.promotes and soldier is service.star and not captivity:
            review(ref, service, at_once=True)
    return captivity


def _roll_busted(ref: MarineReferee, service: Service) -> None:
    """A mission that cost the Star Rep (p. 52). With no brawl and no Fame to forfeit, only an arrest matters (H74)."""
    penalty = get_caught(ref, service.star.figure, fought_soldiers=False, occupied=True)
    if penalty and penalty.arrested:
        news = "goes off the rails after the mission, is arrested, and is barred from every bar for three months"
        note(ref, service, service.star, news, "was arrested")
        _bar(service, _EVERYWHERE)
        pay_the_piper(ref, service, service.star)
    else:
        ref.say("{} stays out of the cells.", service.star, weight=Weight.MINOR)


def _bar(service: Service, place: str) -> None:
    """Each ban runs its own three months (p. 51)."""
    service.bans = {banned: until for banned, until in service.bans.items() if until > service.month}
    service.bans[place] = service.month + 1 + _BARRED_MONTHS


def may_carouse(service: Service, planet: Planet) -> bool:
    return all(service.bans.get(place, 0) <= service.month for place in (_EVERYWHERE, planet.name))


def night_out(ref: MarineReferee, service: Service, planet: Planet, morale: int, occupied: bool) -> Outing:
    for soldier in service.unit(service.star.unit):  # the night has only copies, which would forget the roll
        settle_drunk_as(ref, soldier.figure)
    star, *mates = figures_off_duty(service)
    return Outing(
        title=f"A night out on {planet.name}",
        star=star,
        squadmates=mates,
        other_side=ENEMY,
        morale=morale,
        occupied=occupied,
        may_meet_board=not service.prospects.met_member,
        see_gamblers=service.ways.options.see_gamblers,
    )


def after_night_out(ref: MarineReferee, service: Service, night: OutingResult, planet: Planet) -> None:
    if night.decreasing_rep:
        decreasing_rep(ref, service, service.star, night.decreasing_rep)
    award_fame(ref, service, {"the night out": night.fame} if night.fame else {})
    bust_for_lost_fame(ref, service)
    service.prospects.met_member = service.prospects.met_member or night.board
    if night.barred_here or night.barred_everywhere:
        _bar(service, _EVERYWHERE if night.barred_everywhere else planet.name)
    if night.pays_piper:
        pay_the_piper(ref, service, service.star)
