"""The Interaction test (pp. 18, 48)."""

from functools import partial

from sixfold.dice.rolls import passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Against, Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Attribute, Calling, Race

INTERACTION = Source("Interaction", 48)
_BANDS = {1: Band(Tone.BEST, "Wins them over"), 0: Band(Tone.EVEN, "Pleasantries"), -1: Band(Tone.WORST, "Goes badly")}


def interact(ref: Referee, speaker: Figure, other: Figure) -> int:
    """1 if the speaker passes more dice, -1 if fewer, and otherwise 0. Every pass counts (R2)."""
    margin = _roll(ref, speaker, other) - _roll(ref, other, speaker)
    return (margin > 0) - (margin < 0)


def interaction_odds(speaker: Figure, other: Figure) -> Odds:
    return Odds("Interaction", partial(exact_odds, lambda ref: _BANDS[interact(ref, speaker, other)]))


def standing_with(figure: Figure, other: Figure) -> int:
    """The figure's Social Standing when it talks to `other`, raised by Charismatic and Stunning where they apply."""
    same_race = figure.race is other.race
    swayed = same_race or (figure.race is Race.XEOG and other.race in (Race.BASIC, Race.ZHUH_ZHUH))
    charm = Attribute.CHARISMATIC in figure.attributes and same_race
    looks = Attribute.STUNNING in figure.attributes and swayed and figure.female != other.female
    return figure.social_standing + charm + looks


def interaction_dice(figure: Figure, other: Figure) -> tuple[int, list[Modifier]]:
    """How many dice the figure rolls when it talks to `other`, and the modifiers that explain the number."""
    criminal = figure.calling is Calling.CRIMINAL  # a soldier who was one before enlisting counts too
    # A soldier's old profession is of use with civilians of its own class (H18).
    skilled = not figure.civilian and other.civilian and figure.calling is not None and figure.calling is other.calling
    causes = (
        ("Higher Social Standing", 1, standing_with(figure, other) > standing_with(other, figure)),
        ("Professional skill", 1, skilled),
        ("Criminal facing a civilian", 1, criminal and other.civilian and other.calling is not Calling.CRIMINAL),
        ("Dim", -1, Attribute.DIM in figure.attributes),
        ("Genius", -1, Attribute.GENIUS in figure.attributes),
    )
    modifiers = [Modifier(name, dice, "d6") for name, dice, applies in causes if applies]
    return 2 + sum(modifier.amount for modifier in modifiers), modifiers


def _roll(ref: Referee, figure: Figure, other: Figure) -> int:
    dice, modifiers = interaction_dice(figure, other)
    return ref.roll(passes(dice, figure.rep), Against(INTERACTION, other.name, "with"), figure, modifiers)
