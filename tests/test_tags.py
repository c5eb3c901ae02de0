"""Saves know scenes, events and prompts by explicit tags, so their classes can be renamed."""

from collections import Counter

import msgspec
import pytest

from sixfold.engine.match.journal import JournalWriter
from sixfold.engine.referees.seeded import fingerprint
from sixfold.engine.rules.events import Event, Sentence
from sixfold.engine.rules.game import Seat
from sixfold.engine.rules.prompts import Prompt, YesOrNo
from sixfold.engine.rules.scenes import Scene, Snapshot, Stack, scene_reader
from sixfold.inputs.names import Term
from tests.tagged import GAMES, is_abstract, tagged_classes

# Format 1 stores two classes under each of these. That is harmless while no page reads them back and no tip names them.
SHARED_TAGS = {"marine": {"FameChanged", "Moved"}, "gear": {"Menu"}}


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_concrete_class_has_an_explicit_tag(game):
    kinds = [kind for base in (Scene, Event, Prompt) for kind in tagged_classes(base, game)]
    assert kinds
    assert [kind for kind in kinds if not kind.tag_is_explicit and not is_abstract(kind)] == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("base", [Scene, Event, Prompt])
def test_no_tag_is_used_twice_in_one_game(game, base):
    uses = Counter(kind.stored_tag for kind in (*tagged_classes(base), *tagged_classes(base, game)))
    allowed = SHARED_TAGS.get(game, ())
    assert [tag for tag, count in uses.items() if count > (2 if tag in allowed else 1)] == []


def test_a_renamed_class_is_stored_as_before():
    class Pursuit(Scene, tag="Chase"):
        lead: int

    class Told(Sentence, tag="Said"):
        pass

    class Halt(YesOrNo, tag="Rest"):
        pass

    class Rest(YesOrNo):
        pass

    assert scene_reader((Pursuit,)).restore(Snapshot((b'{"scene":"Chase","lead":2}',))) == Stack([Pursuit(2)])
    scribe = JournalWriter(0, [Seat("a", "a", "A")], {})
    scribe.told(Told("Hello.", ()), None)
    assert scribe.lines[0].event == "Said"
    assert fingerprint(Halt()) == fingerprint(Rest())


def test_a_class_with_no_tag_is_stored_under_its_own_name_and_never_its_parents_tag():
    class Pursuit(Scene, tag="Chase"):
        pass

    class Flight(Pursuit):
        pass

    class Whisper(Sentence):
        pass

    assert msgspec.to_builtins(Flight()) == {"scene": "Flight"}
    assert (Whisper.stored_tag, Whisper.tag_is_explicit) == ("Whisper", False)


def test_the_enums_that_heavy_gears_menus_use_as_keys_keep_their_stored_form():
    """A waiting prompt's fingerprint holds the `repr` of its keys. Give a renamed one of these its old `__repr__`."""
    tagged_classes(Prompt, "gear")
    forms = {repr(member) for enum in Term.__subclasses__() for member in enum}
    assert forms >= {
        "<Spending.ASK: 'ask'>",
        "<StrikeType.AIR: 'air'>",
        "<System.FIRE_CONTROL: 'fire-control'>",
        "<Approach.HEAD_ON: 'head-on'>",
    }
