"""A career's past as tables, from the events in its journal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import convert

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.game import Report
from sixfold.engine.view.drawing import Card
from sixfold.games.marine.career.calendar import MonthEnded, date
from sixfold.games.marine.career.campaign import CampaignEnded, MissionEnded
from sixfold.games.marine.career.roster import SoldierLost
from sixfold.games.marine.career.service import Service
from sixfold.games.marine.career.sheets import decorations, record_card, roster_card
from sixfold.games.marine.model.terms import MissionKind
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.career import BigEvent

EVENTS = (MonthEnded, MissionEnded, CampaignEnded, SoldierLost)
Ledger = Mapping[type, Sequence[Mapping[str, Any]]]


def history_cards(ledger: Ledger) -> list[Card]:
    fallen = [
        (lost["name"], date(lost["month"]), lost["fate"].removeprefix("was ").capitalize(), str(lost["missions"]))
        for lost in ledger[SoldierLost]
        if lost["fell"]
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


def hall_entry(service: Service, rulebook: Rulebook) -> Report | None:
    if service.ending is None:
        return None
    star, years = service.star, counted(service.served // 12, "year")
    summary = (
        f"{service.ending.label} after {years} and {counted(service.served % 12, 'month')}, with Fame {service.fame}."
    )
    fields = {"name": star.name, "summary": summary, "score": service.fame, "medals": decorations(star)}
    return Report(star.title, [record_card(service, rulebook), roster_card(service)], fields)
