"""What a fight tells the journal, with the marks that show it on the board."""

from sixfold.engine.rules.events import Shown, Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.people.person import Person


def announce(ref: Referee, who: Person, label: str, template: str, *values: object, major: bool = False) -> None:
    """Tell the journal what happened to `who`, and put `label` on its counter. `who` fills the first `{}`."""
    weight = Weight.MAJOR if major else Weight.PLAIN
    ref.tell(Shown(template, (who, *values), Effect(Stroke.TAG, who.id, label=label), weight))


def announce_stroke(ref: Referee, stroke: Stroke, source: str, target: str, template: str, *values: object) -> None:
    """Tell the journal a sentence, and draw a stroke from `source` to `target` on the board."""
    ref.tell(Shown(template, values, Effect(stroke, target, source)))
