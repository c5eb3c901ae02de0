"""Check the names by which entries refer to each other, so that a mistake in house rules is refused on loading."""

from collections.abc import Iterable, Mapping
from typing import Any

from sixfold.games.xd6.catalogue.effects import Grants
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.listings.index import TITLES, catalogue
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.tables.trade import check_ids
from sixfold.inputs.errors import InputError, inside, quoted


def check_catalogues(rulebook: Rulebook) -> None:
    for key in TITLES:
        shelf: Mapping[Any, Entry] = getattr(rulebook, key)
        for id, entry in shelf.items():
            with inside(key, str(id)):
                _check_entry(entry, shelf, rulebook)
        catalogue(rulebook, key)  # looks up every part that an entry names
    with inside("loss_table"):
        _check_names((row.result for row in rulebook.loss_table.rows), rulebook.loss, rulebook)
    for id, episode in rulebook.adventures.episodes.items():
        with inside("adventures", "episodes", id, "table"):
            check_ids("table", filter(None, [episode.table]), rulebook.social_tables)
    with inside("adventures", "oracle", "twists"):
        check_ids("table", rulebook.adventures.oracle.twists, rulebook.social_tables)


def _check_entry(entry: Entry, shelf: Mapping[Any, Entry], rulebook: Rulebook) -> None:
    _check_names((*entry.needs, *entry.excludes), shelf, rulebook)
    _check_names((effect.talent for effect in entry.effects if isinstance(effect, Grants)), rulebook.talents, rulebook)
    items = {each.name for each in (*rulebook.goods.values(), *rulebook.cybernetics.values())}
    for index, effect in enumerate(entry.effects):
        for name in filter(None, (*effect.needs, effect.burns, effect.like)):
            if name not in items:
                raise InputError(f"no item or implant is named {quoted(name)}", ("effects", index))
    for field in ("prices", "ages"):
        if len(getattr(entry, field, ())) not in (0, len(entry.varieties)):
            raise InputError(f"give one for each of its {len(entry.varieties)} varieties", (field,))


def _check_names(names: Iterable[str], shelf: Mapping[Any, Entry], rulebook: Rulebook) -> None:
    for name in names:
        if (proper := rulebook.find(shelf, name).name) != name:
            raise InputError(f'write this name in full, as "{proper}"')
