"""The career page, which is also the printed Character Journal and roster, and the hall of fame."""

from itertools import groupby

from markupsafe import Markup
from starlette.responses import Response

from sixfold.engine.view.seat_view import ledger, service_records
from sixfold.games.marine.career import history, sheets
from sixfold.games.marine.career.calendar import Duty, MonthEnded
from sixfold.games.marine.career.campaign import MissionEnded
from sixfold.games.marine.career.dates import FIRST_YEAR, MONTHS, date
from sixfold.games.marine.career.draw import ring_map
from sixfold.games.marine.career.service import SQUAD
from sixfold.kit.plugin import SavePage
from sixfold.render.charts import Note, line_chart
from sixfold.web.hall_of_fame import hall_page
from sixfold.web.pages import Call
from sixfold.web.table.save_pages import Reader, host_route


def career(reader: Reader) -> Response:
    match = reader.match
    stack = match.game.view(match.now.stack, match.seats[0]).stack
    service = sheets.service_in(stack)
    if not service:
        return reader.page("marine/no-star.html")
    past = ledger(match, SQUAD, history.EVENTS)
    records = history.everyone(service, service_records(match, SQUAD, history.RECORD_EVENTS), past)
    serving, gone = records[: len(service.roster)], records[len(service.roster) :]
    rulebook, campaign, months = match.game.rulebook, sheets.campaign_in(stack), history.months(past)
    so_far = [*months, MonthEnded(service.month, Duty.CAMPAIGN, service.fame, service.rank)]
    if service.ending and any(mission["month"] == service.month for mission in past[MissionEnded]):
        months = so_far  # the Star's last month, which never ended
    years = {
        FIRST_YEAR + year: {m.month % 12: m for m in run} for year, run in groupby(months, lambda m: m.month // 12)
    }
    return reader.page(
        "marine/career.html",
        service=service,
        campaign=campaign,
        today=date(service.month),
        record=sheets.record_card(service, rulebook),
        roster=sheets.roster_card(service),
        cards=history.history_cards(past, unrecorded_only=True),
        star=next(record for record in serving if record.person.id == service.star.id),
        comrades=[record for record in serving if record.person.id != service.star.id],
        fallen=sorted((record for record in gone if record.fell), key=lambda record: -record.missions),
        moved_on=[record for record in gone if not record.fell],
        rings=ring_map(service, campaign, rulebook),
        owners=sheets.ring_owners_card(rulebook),
        plot=_fame_plot(so_far),
        years=years or {FIRST_YEAR: {}},
        month_names=MONTHS,
        duties=Duty,
    )


def _fame_plot(months: list[MonthEnded]) -> Markup:
    firsts = [next(run) for _, run in groupby(months, lambda month: month.rank)]
    notes = [Note(month.month, month.rank.spellings[-1], month.fame) for month in firsts]
    ticks = [Note(month, str(FIRST_YEAR + month // 12)) for month in range(0, months[-1].month + 1, 12)]
    return line_chart("Fame and rank over time", [(month.month, month.fame) for month in months], ticks, notes)


def hall(call: Call) -> Response:
    return hall_page("marine", "/marine/career/", "Every career that you play to its end is remembered here.")


CAREER = SavePage("career", "Career", career, ["career"], SQUAD)
CAREER_ROUTE = host_route("/career/{name}", CAREER, "this game is not a career")
