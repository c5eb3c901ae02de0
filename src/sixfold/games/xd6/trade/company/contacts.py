"""Patrons, rivals and enemies, whom a campaign remembers among the people met (house)."""

from msgspec.structs import replace

from sixfold.dice.rolls import D6
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Modifier
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.generators.names import person_name, place_name
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.adventures import Tie
from sixfold.games.xd6.trade.background_rolls import background_referee
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import Account, Job, TradingCompany
from sixfold.games.xd6.trade.company.story import Acquaintance

_MOST_OF_A_KIND = 4  # few enough that the same faces come round
_MOST_REGARD = 2
_GRUDGE = Source("Does the opposition bear a grudge?", provenance=Provenance.HOUSE)


def contacts(firm: TradingCompany, tie: Tie | None = None) -> list[Acquaintance]:
    return [each for each in firm.story.met if each.tie and tie in (None, each.tie)]


def contact_named(firm: TradingCompany, name: str) -> Acquaintance | None:
    return next((each for each in contacts(firm) if each.name == name), None)


def remember(firm: TradingCompany, person: Acquaintance) -> None:
    """When there are too many of a kind, the one who cares least about the crew is forgotten."""
    others = [each for each in contacts(firm, person.tie) if each.name != person.name]
    gone = [min(others, key=lambda each: abs(each.regard)).name] if len(others) >= _MOST_OF_A_KIND else []
    firm.story.met = [*(each for each in firm.story.met if each.name not in (person.name, *gone)), person]


def make_contact(ref: XD6Referee, firm: TradingCompany, tie: Tie, about: str = "") -> None:
    aside, world = background_referee(ref), firm.world.name
    usual = {Tie.PATRON: f"Owes the crew a favor on {world}", Tie.ENEMY: f"Was crossed by the crew on {world}"}
    about = about or usual.get(tie) or f"Captain of the free trader {place_name(aside)}"
    person = Acquaintance(person_name(aside), f"{about}.", world, tie, {Tie.PATRON: 1}.get(tie, -1))
    remember(firm, person)
    ref.say("The crew has a new {}: {}. {}", tie.value, person, person.about, weight=Weight.MAJOR)


def change_regard(ref: XD6Referee, firm: TradingCompany, name: str, change: int) -> None:
    """An enemy who is won over lets the matter drop, and a rival becomes a patron. One pushed too far is an enemy."""
    if not change or not (person := contact_named(firm, name)):
        return
    regard, tie = person.regard + change, person.tie
    if tie is Tie.ENEMY and regard > 0:
        firm.story.met.remove(person)
        ref.say("{} will trouble the crew no more.", person, weight=Weight.MAJOR)
        return
    if regard < -_MOST_REGARD or (tie is Tie.RIVAL and regard > 0):
        tie = Tie.ENEMY if regard < 0 else Tie.PATRON
    if tie and tie is not person.tie:
        ref.say("{} is now the crew's {}.", person, tie.value, weight=Weight.MAJOR)
    remember(firm, replace(person, tie=tie, regard=max(-_MOST_REGARD, min(regard, _MOST_REGARD))))


def spell_contact(person: Acquaintance) -> str:
    moods = {-2: "bitter", -1: "cold", 0: "wary", 1: "warm", 2: "loyal"}
    return f"{person.tie.label}, {moods[person.regard]}" if person.tie else ""


def collect_fee(ref: XD6Referee, firm: TradingCompany, job: Job) -> None:
    """A patron's regard is added to the roll for what they pay. One who cheats the crew becomes its enemy."""
    table, known = ref.rulebook.trade.house.payment, contact_named(firm, job.patron)
    regard = [Modifier("Regard", known.regard)] if known and known.regard else []
    row = table.at(ref.roll(table.pool(sum(each.amount for each in regard)), table, firm, regard))
    firm.adventured = True
    ref.say("{} {}.", job.patron, lower_first(row.words), weight=Weight.MAJOR)
    record_money(ref, firm, Account.JOBS, percent_of(job.fee, row.result), "Fee from {}", job.patron)
    if row.result:
        _meet_patron(firm, job)
        change_regard(ref, firm, job.patron, 1)
    else:
        about = f"Cheated the crew of its fee on {firm.world.name}, and fears that it will talk."
        remember(firm, Acquaintance(job.patron, about, firm.world.name, Tie.ENEMY, -1))
        ref.say("The crew has made its feelings known, and {} is now its enemy.", job.patron, weight=Weight.MAJOR)
    if ref.roll(D6, _GRUDGE, firm) >= ref.rulebook.adventures.enemy_on:
        make_contact(ref, firm, Tie.ENEMY, f"Worked for {lower_first(job.foe)}, and was ruined by {job.patron}'s job")
    else:
        ref.say("The opposition bears no grudge.", weight=Weight.MINOR)


def fail_job(ref: XD6Referee, firm: TradingCompany, job: Job) -> None:
    ref.say("{} pays nothing, and will remember.", job.patron, weight=Weight.MAJOR)
    _meet_patron(firm, job)
    change_regard(ref, firm, job.patron, -2)


def _meet_patron(firm: TradingCompany, job: Job) -> None:
    if not contact_named(firm, job.patron):
        remember(firm, Acquaintance(job.patron, f"{job.calling or 'A patron'}.", firm.world.name, Tie.PATRON))


def lower_first(words: str) -> str:
    return words[:1].lower() + words[1:]
