"""Each effect of a person, a creature or their gear changes what the same dice do, wherever it should count."""

import pytest
from msgspec.structs import replace

from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Move
from tests.games.xd6.designs import BOOK
from tests.games.xd6.effects.cases import cases_for
from tests.games.xd6.effects.probes import Cast

SHELVES = {
    "archetypes": BOOK.archetypes,
    "aliens": BOOK.aliens,
    "talents": BOOK.talents,
    "powers": BOOK.powers,
    "cybernetics": BOOK.cybernetics,
    "aspects": BOOK.aspects,
    "accessories": BOOK.attachments,
    "equipment": {
        name: item for name, item in BOOK.goods.items() if name not in {v.name for v in BOOK.vehicles.values()}
    },
    "creatures": BOOK.features.entries,
}


def unchanged_by(entry, effect):
    """The cases in which the effect makes no difference."""
    cases = cases_for(effect, entry)
    assert cases, entry.name
    for probe, steps, changes in cases:
        cast = Cast(entry, effect, **changes)
        if probe(cast, *steps) == probe(cast._replace(present=False), *steps):
            yield f"{probe.__name__}{steps}"


@pytest.mark.parametrize("shelf", SHELVES)
def test_every_effect_makes_a_difference(shelf):
    effects = ((entry, effect) for entry in SHELVES[shelf].values() for effect in entry.effects)
    idle = [f"{entry.name} ({effect}): {case}" for entry, effect in effects for case in unchanged_by(entry, effect)]
    assert not idle, "\n".join(idle)


def test_an_effect_that_does_nothing_or_has_no_case_is_found():
    hardy = BOOK.talents["hardy"]
    assert len(list(unchanged_by(hardy, replace(hardy.effects[0], dice=0)))) == 2
    with pytest.raises(KeyError):
        cases_for(Special(Move.VOLATILE), hardy)
