"""A career's past as tables, from the events in its journal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import convert, to_builtins

from sixfold.engine.people.records import Milestone, RecordEntry, ServiceRecord
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.game import Report
from sixfold.engine.view.drawing import Card
from sixfold.games.marine.career.calendar import MonthEnded
from sixfold.games.marine.career.campaign import CampaignEnded, MissionEnded
from sixfold.games.marine.career.career import Career
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.medals_and_fame import Decorated
from sixfold.games.marine.career.promotion import RankChanged
from sixfold.games.marine.career.records import Noted, person
from sixfold.games.marine.career.roster import SoldierLost
from sixfold.games.marine.career.service import Service
from sixfold.games.marine.career.sheets import by_post, decorations, record_card, roster_card
from sixfold.games.marine.model.terms import MissionKind
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.career import BigEvent

EVENTS = (MonthEnded, MissionEnded, CampaignEnded, SoldierLost)
RECORD_EVENTS = (Noted, Decorated, RankChanged, SoldierLost)
Ledger = Mapping[type, Sequence[Mapping[str, Any]]]


def history_cards(ledger: Ledger, unrecorded_only: bool = False) -> list[Card]:
    """`unrecorded_only` leaves out of the fallen those who have a service record, and so an obituary."""
    fallen = [
        (lost["name"], date(lost["month"]), lost["fate"].removeprefix("was ").capitalize(), str(lost["missions"]))
        for lost in ledger[SoldierLost]
        if lost["fell"] and not (unrecorded_only and lost.get("entries"))
    ]
    campaigns = [
        (date(end["month"]), BigEvent(end["event"]).label, end["planet"], end["enemy"], "Won" if end["won"] else "Lost")
        for end in ledger[CampaignEnded]
    ]
    fought = Counter(mission["kind"] for mission in ledger[MissionEnded])
    won = Counter(mission["kind"] for mission in ledger[MissionEnded] if mission["won"])
    missions = [(MissionKind(kind).label, str(count), str(won[kind])) for kind, count in fought.most_common()]
    cards = (
        Card("Campaigns", ("Ended", "Big Event", "Planet", "Enemy", "Result"), tuple(campaigns)),
        Card("Missions", ("Kind", "Fought", "Won"), tuple(missions)),
        Card("The fallen", ("Name", "When", "Fate", "Missions"), tuple(fallen)),
    )
    return [card for card in cards if card.rows]


def months(ledger: Ledger) -> list[MonthEnded]:
    return [convert(month, MonthEnded) for month in ledger[MonthEnded]]


def everyone(service: Service, recorded: dict[str, ServiceRecord], ledger: Ledger) -> list[ServiceRecord]:
    """The records of the unit by post, and then of those who are gone, the latest first."""
    serving = [
        _whole(
            ServiceRecord(person(service, s), recorded[s.id].entries if s.id in recorded else ()), s.missions, s.kills
        )
        for s in by_post(service)
    ]
    gone = [
        _whole(recorded[lost["entries"][0]["person"]["id"]], lost["missions"], lost["kills"])
        for lost in reversed(ledger[SoldierLost])
        if lost.get("entries")
    ]
    listed = {record.person.id for record in serving + gone}
    parted = [record for id, record in reversed(recorded.items()) if id not in listed]  # when the Star was moved
    return serving + gone + parted


def _whole(record: ServiceRecord, missions: int, kills: int) -> ServiceRecord:
    """A career saved before there were service records has only the totals of its earlier missions."""
    if missions <= record.missions:
        return record
    count = missions - record.missions
    words = f"went on {counted(count, 'mission')}"
    earlier = RecordEntry(record.person, Milestone.NOTED, "Earlier", words, count, kills - record.kills)
    return ServiceRecord(record.person, (earlier, *record.entries))


def hall_entry(career: Career, rulebook: Rulebook) -> Report | None:
    service = career.service
    if service is None or service.ending is None:
        return None
    star, spans = service.star, zip(divmod(service.served, 12), ("year", "month"), strict=True)
    served = " and ".join(counted(count, unit) for count, unit in spans if count) or "less than a month"
    summary = f"{service.ending.label} after {served}, with Fame {service.fame}."
    fields = {"name": star.name, "summary": summary, "score": service.fame, "medals": decorations(star)}
    fields |= {"epilogue": career.epilogue, "look": to_builtins(person(service, star).look)}
    fields |= {"wounds": star.wounds, "decorations": star.medals + star.major_medals}
    return Report(star.title, [record_card(service, rulebook), roster_card(service)], fields)
