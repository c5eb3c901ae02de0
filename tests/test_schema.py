"""No stored name, type or default changes without a migration."""

from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta, defstruct

from sixfold.engine.registry import game_type
from sixfold.engine.rules.game import Game
from tests.schema import SCHEMAS, current_pin, faults, format_of, released_pin, schema
from tests.schema.changes import breaking_changes
from tests.schema.shapes import Outline

State = StrEnum("State", ["well", "down"])
FIELDS = {"id": (str,), "wounds": (Annotated[int, Meta(le=9)], 0), "state": (State, State.well)}


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_schema_is_pinned_and_old_saves_survive_it(name):
    today = schema(name)
    if found := faults(name, today):
        pytest.fail("\n".join([*found, 'These need a migration: see "Format" in docs/saves.md.']), pytrace=False)
    if not current_pin(name).exists() or current_pin(name).read_text("utf-8") != today:
        pytest.fail("The schema has changed in ways that old saves survive. Pin it with `make schema`.", pytrace=False)


def outline(fields=FIELDS, called="Fighter", tag="Fight", first=(), **options):
    fighter = defstruct(called, [(name, *rest) for name, rest in fields.items() if rest], kw_only=True, **options)
    lists = [("fighters", list[fighter]), *((name, fighter | None, None) for name in (*first, "leader"))]
    made = Outline()
    made.add("scene", defstruct(f"{called}Scene", lists, tag=tag, tag_field="scene"))
    return str(made)


def test_renaming_a_class_changes_nothing():
    renamed = StrEnum("Health", ["well", "down"])
    assert outline(FIELDS | {"state": (renamed, renamed.well)}, called="Combatant") == outline()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"wounds": (), "injuries": FIELDS["wounds"]}, "wounds: is gone"),
        ({"wounds": (str, 0)}, "wounds: was int, and is now str"),
        ({"wounds": (int, 1)}, "wounds: its default was 0, and is now 1"),
        ({"wounds": (int,)}, "wounds: its default was 0, and is now gone"),
        ({"wounds": (Annotated[int, Meta(le=5)], 0)}, "wounds: its le was 9, and is now 5"),
        ({"state": (StrEnum("State", ["well", "out"]), "well")}, 'state/"down": is gone'),
        ({"luck": (int,)}, "luck: is new, and has no default"),
    ],
)
def test_a_change_that_old_saves_would_not_survive_is_named(change, fault):
    assert breaking_changes(outline(), outline(FIELDS | change)) == [f"scene/fighters/{fault}"]


def test_a_changed_tag_and_a_reordered_array_are_caught():
    assert breaking_changes(outline(), outline(tag="Brawl"))
    backwards = dict(reversed(FIELDS.items()))
    assert breaking_changes(outline(array_like=True), outline(backwards, array_like=True))
    assert outline(backwards) == outline()


@pytest.mark.parametrize(
    "change",
    [
        {"luck": (int, 0)},
        {"state": (StrEnum("State", ["well", "down", "dead"]), "well")},
        {"wounds": (Annotated[int, Meta(le=99)], 0)},
        {"id": (str, "")},
    ],
)
def test_an_addition_needs_no_migration(change):
    assert outline(FIELDS | change) != outline()
    assert breaking_changes(outline(), outline(FIELDS | change)) == []


def test_a_struct_is_compared_wherever_it_comes_to_be_written_out():
    assert breaking_changes(outline(), outline(first=["captain"])) == []
    nameless = outline(FIELDS | {"id": ()}, first=["captain"])
    assert breaking_changes(outline(), nameless) == ["scene/fighters/id: is gone"]


def test_renaming_a_fighters_wounds_is_refused_until_the_format_is_raised_with_an_upgrade(monkeypatch):
    xd6 = game_type("xd6")
    renamed = released_pin("xd6", 1).read_text("utf-8").replace(" wounds: ", " injuries: ")
    monkeypatch.setattr(xd6, "format", 1)
    assert any(fault.endswith("/wounds: is gone") for fault in faults("xd6", renamed))
    monkeypatch.setattr(xd6, "format", next(n for n in range(2, 99) if not released_pin("xd6", n).exists()))
    monkeypatch.setattr(xd6, "upgrade", vars(Game)["upgrade"])
    assert faults("xd6", renamed) == [f"format {format_of('xd6')} has no `upgrade`"]
    monkeypatch.setattr(xd6, "upgrade", classmethod(lambda cls, data, format: data))
    assert faults("xd6", renamed) == []
