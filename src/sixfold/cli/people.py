"""Service records, obituaries and the hall of fame in the terminal, for any game that has them."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from sixfold.api.hall_of_fame import hall_of_fame, save_of
from sixfold.cli.output import console, print_json
from sixfold.engine.people.obituary import obituary
from sixfold.engine.people.records import ServiceRecord
from sixfold.inputs.names import find_key
from sixfold.render.terminal import card_table


def record_fields(record: ServiceRecord) -> dict[str, object]:
    """A record as JSON."""
    counts = {name: getattr(record, name) for name in ("missions", "kills", "wounds", "medals")}
    entries = [{"when": entry.when, "kind": entry.milestone.value, "text": entry.line} for entry in record.entries]
    farewell = obituary(record) if record.fell else None
    return {
        "name": record.person.name,
        "title": record.person.title,
        **counts,
        "obituary": farewell,
        "entries": entries,
    }


def print_record(records: Sequence[ServiceRecord], name: str, as_json: bool) -> None:
    by_name = {record.person.name: record for record in records}
    record = by_name[find_key("name", name, by_name)]
    if as_json:
        print_json(record_fields(record))
    else:
        console().print(card_table(record.card()), Text(obituary(record) if record.fell else record.tally))


def print_obituaries(records: Iterable[ServiceRecord]) -> None:
    for record in records:
        if record.fell:
            console().print(Text(f"† {obituary(record)}\n"))


def print_hall(game: str, json_key: str, as_json: bool) -> None:
    heroes = hall_of_fame(game)
    if as_json:
        print_json({json_key: [{"title": hero.title, **hero.data} for hero in heroes]})
        return
    for place, hero in enumerate(heroes, 1):
        print(f"{place}. {hero.title}: {hero.summary}")
        for line in filter(None, (hero.data.get("epilogue"), save_of(hero))):
            print(f"   {line}")
    if not heroes:
        print("Nobody yet.")
