"""`marine career` and `marine hall`."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import AsJson, console, print_json


def register(commands: typer.Typer) -> None:
    commands.command()(career)
    commands.command()(hall)


def career(
    file: Annotated[Path, typer.Argument(help="A saved career.")],
    who: Annotated[str, typer.Option(help="Print only this soldier's service record.", show_default=False)] = "",
    as_json: AsJson = False,
) -> None:
    """Print the Character Journal, the roster, past campaigns and the obituaries of the fallen."""
    import msgspec

    from sixfold.api.matches import open_match
    from sixfold.cli.people import print_obituaries, print_record, record_fields
    from sixfold.engine.view.seat_view import ledger, service_records
    from sixfold.files.saves import SaveFile
    from sixfold.games.marine.career import history, sheets
    from sixfold.games.marine.career.service import SQUAD
    from sixfold.inputs.errors import InputError
    from sixfold.render.charts import sparkline
    from sixfold.render.terminal import card_table

    with SaveFile(file) as save:
        match = open_match(save)
        service = sheets.service_in(match.now.stack)
        if service is None:
            raise InputError("has no Star with a career", place=str(file))
        past = ledger(match, SQUAD, history.EVENTS)
        records = history.everyone(service, service_records(match, SQUAD, history.RECORD_EVENTS), past)
    if who:
        print_record(records, who, as_json)
        return
    cards = [
        sheets.record_card(service, match.game.rulebook),
        sheets.roster_card(service),
        *history.history_cards(past, unrecorded_only=not as_json),
    ]
    months = history.months(past)
    if as_json:
        print_json(msgspec.to_builtins({"cards": cards, "months": months, "people": list(map(record_fields, records))}))
        return
    out = console()
    out.print(*map(card_table, cards))
    print_obituaries(records)
    if months:
        out.print(f"Fame   {sparkline([month.fame for month in months], out.width - 8)}")
        out.print(f"Months {''.join(month.duty.value[0].upper() for month in months)}")
        out.print("C on campaign, T in transit, B at base, R stood down, P a prisoner", style="dim")


def hall(as_json: AsJson = False) -> None:
    """List the careers that were played to their end, the most famous first."""
    from sixfold.cli.people import print_hall

    print_hall("marine", "careers", as_json)
