"""How the story ends: Retirement (p. 14) and Getting Older (p. 9)."""

from sixfold.dice.rolls import chance, passes
from sixfold.engine.rules.events import Event, Weight, counted, joined
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.end_of_service import retirement
from sixfold.games.marine.career.service import CareerEnding, Service
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Rank
from sixfold.games.marine.rulebook import MarineReferee

AGEING = Source("Getting Older", 9, {1: "Holds up", 0: "Loses a point of Rep"})
_FIRST_JOB = Source("Retirement: Social Standing", 14, {True: "It is 1", False: "It is 2"})
_AGEING_BEGINS, _NO_RECOVERY = 55, 60
_GONE = {
    CareerEnding.KILLED: "is killed",
    CareerEnding.MISSING: "is posted missing",
    CareerEnding.EXECUTED: "is executed",
}


class CareerEnded(Event, tag="CareerEnded"):
    name: str
    ending: CareerEnding
    rank: Rank
    fame: int
    months: int
    summary: str

    def text(self) -> str:
        return self.summary

    def weight(self) -> Weight:
        return Weight.MAJOR


def birthday(ref: Referee, star: Figure, age: int, rep: int) -> int:
    """The Rep that is left after the year's ageing roll."""
    return rep if age < _AGEING_BEGINS else rep - (not ref.roll(passes(1, rep), AGEING, star))


def age_at_death(ref: Referee, star: Figure, age: int) -> int:
    """Age the Star until its Rep is 0. Up to 60 a lost point returns within the year; after that none does (R5)."""
    rep = star.rep
    while rep:
        age += 1
        rep = birthday(ref, star, age, rep if age > _NO_RECOVERY else star.rep)
    return age


def _service_record(service: Service) -> str:
    star, campaigns = service.star, service.campaigns_won + service.campaigns_lost
    medals = [counted(*held) for held in ((star.major_medals, "Major Medal"), (star.medals, "Medal")) if held[0]]
    deeds = [f"won {service.missions_won} of {counted(star.missions, 'mission')}"]
    if campaigns:
        deeds.append(f"saw {service.campaigns_won} of {counted(campaigns, 'campaign')} won")
    if medals:
        deeds.append(f"earned {joined(medals)}")
    if service.fallen:
        deeds.append(f"lost {counted(service.fallen, 'comrade')}")
    home = f", of {service.story.home.name}," if service.story.home else ""
    return f"{star.title}{home} {joined(deeds)}."


def tell_epilogue(ref: MarineReferee, service: Service, ending: CareerEnding, job: str) -> str:
    """Returns what it has told."""
    star = service.star
    ref.chapter("Epilogue", weight=Weight.PART)
    ref.say("{}", _service_record(service), weight=Weight.MAJOR)
    if ending in _GONE:
        summary = f"{star.name} {_GONE[ending]} in {date(service.month)}, aged {service.age}, with Fame {service.fame}."
    else:
        row = retirement(ref, service)
        social = row.social or 2 - ref.roll(chance(3), _FIRST_JOB)
        company = "criminals" if ending in (CareerEnding.DISHONOURED, CareerEnding.JAILED) else "ordinary people"
        ref.say("Social Standing {}, and a point more among {}.", social, company)
        died = age_at_death(ref, star.figure, service.age)
        crime = " for gun running" if ending is CareerEnding.JAILED else ""
        past = [f"{service.prison_years} years in prison{crime}"] if service.prison_years else []
        past += [f"some years as {job}"] if job else []
        opening = f"After {joined(past)}, and with" if past else "With"
        summary = f"{opening} Fame {service.fame}, {star.title} {row.text}, and lives to {died}."
    ref.tell(CareerEnded(star.name, ending, service.rank, service.fame, service.served, summary))
    return f"{_service_record(service)} {summary}"
