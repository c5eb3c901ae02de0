"""The schema of all that is stored, pinned in `tests/fixtures/format-N/schema`. See "Format" in docs/saves.md."""

from collections import Counter
from pathlib import Path

from msgspec import structs

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.record import Controls, Setup
from sixfold.engine.registry import game_type
from sixfold.engine.rules.events import Event
from sixfold.engine.rules.game import Game, Scenario
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.view.drawing import Card
from sixfold.files import history, library_file, saves
from sixfold.files.links import Sharing
from tests.schema.changes import breaking_changes
from tests.schema.shapes import Outline
from tests.tagged import GAMES, is_abstract, tagged_classes

FIXTURES = Path(__file__).parents[1] / "fixtures"
SCHEMAS = [*GAMES, "saves", "library"]
_SHARED = {
    "saves": {
        "setup": Setup,
        "controls": Controls,
        "step": history.StoredStep,
        "journal line": StoredLine,
        "links": Sharing,
    },
    "library": {"card": Card},
}


def format_of(name):
    return game_type(name).format if name in GAMES else {"saves": saves, "library": library_file}[name].VERSION


def released_pin(name, format):
    return FIXTURES / f"format-{format}" / "schema" / f"{name}.txt"


def unreleased_pin(name):
    return released_pin(name, format_of(name)).with_suffix(".unreleased.txt")


def current_pin(name):
    return unreleased_pin(name) if unreleased_pin(name).exists() else released_pin(name, format_of(name))


def schema(name):
    outline = Outline()
    if name in GAMES:
        _add_game(outline, game_type(name))
    for label, kind in _SHARED.get(name, {}).items():
        outline.add(label, kind)
    return str(outline)


def faults(name, today):
    """Why today's schema may not be pinned, if it may not."""
    format = format_of(name)
    if (pin := released_pin(name, format)).exists():
        return breaking_changes(pin.read_text("utf-8"), today)
    if not released_pin(name, format - 1).exists():
        return [f"format {format} does not follow a released one"]
    if name in GAMES and game_type(name).upgrade.__func__ is Game.upgrade.__func__:
        return [f"format {format} has no `upgrade`"]
    return []


def _add_game(outline, game):
    for scene in sorted(game.scene_types, key=lambda scene: scene.stored_tag):
        outline.add(f"scene {scene.stored_tag}", scene)
    for kind, document in sorted(game.documents.items()):
        played = issubclass(document, Scenario)
        outline.add(f"{'scenario' if played else 'design'} {kind}", document, by_label=not played)
    events = _concrete(Event, game)
    uses, facts = Counter(event.stored_tag for event in events), {}
    for event in events:
        fields = structs.fields(event) if event.facts is Event.facts else ()  # its own `facts` may hold anything
        which = f" (with {event.__struct_fields__[0]})" if uses[event.stored_tag] > 1 else ""
        facts[f"event {event.stored_tag}{which}"] = sorted(fields, key=lambda field: field.name)
    for label in sorted(facts):
        outline.add_facts(label, facts[label])
    for tag in sorted({prompt.stored_tag for prompt in _concrete(Prompt, game)}):
        outline.add_name(f"prompt {tag}")


def _concrete(base, game):
    return [kind for kind in (*tagged_classes(base), *tagged_classes(base, game.id)) if not is_abstract(kind)]
