"""Random pronounceable names (house)."""

from collections.abc import Collection

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.generators.fields import Words
from sixfold.games.xd6.generators.tables import Setting

_MIDDLES = (0, 1, 1)
_LENGTHS = range(4, 10)  # the longest must fit in a hex of the map
_TRIES = 30  # house syllables may allow few names, or none


def place_name(ref: Referee[Setting], taken: Collection[str] = ()) -> str:
    parts = ref.rulebook.syllables
    for _ in range(_TRIES):
        word = ref.pick(parts.openings) + ref.pick(parts.vowels)
        for _ in range(ref.pick(_MIDDLES)):
            word += ref.pick(parts.middles) + ref.pick(parts.vowels)
        word += ref.pick(parts.endings)
        if len(word) in _LENGTHS and word.title() not in taken and not any(bad in word for bad in parts.avoided):
            break
    return word.title()


def person_name(ref: Referee[Setting]) -> str:
    given = place_name(ref)
    return f"{given} {place_name(ref, [given])}"


def name_field(taken: Collection[str] = (), suffixes: tuple[str, ...] = ("",), label: str = "Name") -> Words:
    return Words(
        label, lambda ref: f"{place_name(ref, taken)} {ref.pick(suffixes)}".strip(), provenance=Provenance.HOUSE
    )
