"""Careers built by hand."""

from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.games.marine.career.campaign import Campaign
from sixfold.games.marine.career.service import CareerRules, Conflict, PersonalHistory, Planet, Service, Soldier
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.career import BigEvent, Empire
from tests.games.marine.helpers import BARE, BOOK, marine

BASE = Planet("Home II", 3, 1, 1)


def career(*attributes, rank="private", rep=5, empire="gaea-prime", grunts=5, ways=CareerRules(BARE), **fields):  # noqa: B008
    """A Star with a Rep 4 Sergeant, a Corporal and Privates, less whichever post the Star holds."""
    star = marine(rep, *attributes, star=True, rank=rank, name="Star")
    posts = [post for post in ("sergeant", "corporal") if post != rank] + ["private"] * 5
    roster = [Soldier(figure, figure.rep) for figure in (star, *(marine(4, rank=post) for post in posts[:grunts]))]
    army = Army("squad", "Marines", BOOK.career.empires[Empire(empire)].troops, players=True)
    service = Service(Empire(empire), ways, army, roster, PersonalHistory(born=-12 * 25 - 3), BASE, 3, 1, **fields)
    service.prospects.highest_rank = star.rank
    return service


def campaign(service, event="piracy", own=5, enemy=3, grade=1, **fields):
    conflict = Conflict(BigEvent(event), Planet("Front V", 3, 1, grade), "pirates", "Pirates", enemy_controls=True)
    return Campaign(service, conflict, own, enemy, **fields)


def rolling(ref):
    """Rolls past the end of the script come up 3, for tests that do not care whom the list sends."""
    ref.faces.extend([3] * 300)
    return ref


def ranks(service, unit=1):
    return sorted(soldier.figure.rank.value for soldier in service.unit(unit))


class Watched(Scripted):
    """Keeps the prompts and events, to look at afterwards."""

    def __init__(self, faces="", *answers):
        super().__init__([int(face) for face in faces if face != " "], answers, (), BOOK)
        self.prompts, self.events = [], []

    def ask(self, seat, prompt):
        self.prompts.append(prompt)
        return super().ask(seat, prompt)

    def tell(self, event, to=None):
        self.events.append(event)
        super().tell(event, to)


def by_rules(**options):
    return CareerRules(replace(BARE, **options))
