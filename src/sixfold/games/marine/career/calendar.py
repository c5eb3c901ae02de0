"""Months (pp. 35, 52), and travel between Rings and Sectors (pp. 32-33)."""

from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.promotion import review
from sixfold.games.marine.career.service import Planet, Service
from sixfold.games.marine.model.terms import Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.inputs.names import Term


class Duty(Term):
    CAMPAIGN = "campaign", "On campaign"
    TRAVEL = "travel", "In transit"
    BASE = "base", "At base"
    REFIT = "refit", "Stood down"
    PRISONER = "prisoner", "A prisoner"


class MonthEnded(Event, tag="MonthEnded"):
    """The calendar and the plot of Fame are drawn from these."""

    month: int
    duty: Duty
    fame: int
    rank: Rank

    def text(self) -> str:
        return f"{self.duty.label}. {self.rank.label}, Fame {self.fame}."

    def weight(self) -> Weight:
        return Weight.MINOR


def begin_month(ref: Referee, service: Service) -> None:
    ref.chapter("{}", date(service.month), weight=Weight.PART)
    if (service.month - service.story.born) % 12 == 0:
        ref.say("{} turns {}.", service.star, service.age, weight=Weight.MINOR)


def end_month(ref: MarineReferee, service: Service, duty: Duty, jumping: bool = False) -> None:
    """Nothing good or bad happens during a Ring jump (p. 32)."""
    if service.spouse_helps and not jumping:
        service.gain_fame(1)
    if duty is not Duty.PRISONER and not jumping:
        review(ref, service)
    ref.tell(MonthEnded(service.month, duty, service.fame, service.rank))
    service.month, service.served = service.month + 1, service.served + 1
    begin_month(ref, service)


def next_leg(ring: int, sector: int, to: Planet) -> tuple[int, int]:
    """Where a month's travel ends. A jump of any length runs from Sector 1 to Sector 1."""
    if ring == to.ring:
        return ring, to.sector
    return to.ring if sector == 1 else ring, 1


def travel(ref: MarineReferee, service: Service, to: Planet) -> bool:
    """Spend a month on the way, unless the unit is there already. Returns whether it did."""
    if (service.ring, service.sector) == (to.ring, to.sector):
        return False
    ring, sector = next_leg(service.ring, service.sector, to)
    template = "The unit hops to Sector {1} of Ring {0}" if ring == service.ring else "The unit jumps to Ring {0}"
    ref.say(template + ", bound for {2}.", ring, sector, to.name)
    jumping, service.ring, service.sector = ring != service.ring, ring, sector
    end_month(ref, service, Duty.TRAVEL, jumping)
    return True
