"""Random Attributes (p. 10), and a Drunkard's condition at the start of an Encounter (p. 11)."""

from collections.abc import Sequence

from sixfold.dice.rolls import D3, D6, each
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Roller
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Attribute, Race
from sixfold.games.marine.rulebook import MarineReferee, Rulebook

_TABLE = Source("Attribute table", 10)
_ROW = Source("Attribute row", 10)
_SOBRIETY = Source("Drunkard", 11, {6: "Drunk"})
_OPPOSITES = {Attribute.COWARD: Attribute.NERVES_OF_STEEL, Attribute.NERVES_OF_STEEL: Attribute.COWARD}
_DRUNKARD, _XENO, _MINOR = Attribute.DRUNKARD, Race.XENO, Weight.MINOR


def roll_attributes(ref: MarineReferee, figures: Sequence[Figure], owner: Roller) -> None:
    """Roll one more Attribute for each figure; a blank row gives none.

    A repeat or an opposite is rolled again (R7). Xenos do not roll (H30).
    """
    eligible = []
    for figure in figures:
        if figure.race is not _XENO:
            eligible.append(figure)
    if not eligible:
        return
    rulebook, dice = ref.rulebook, each(len(eligible))
    tables, rows = ref.roll(dice, _TABLE, owner), ref.roll(dice, _ROW, owner)
    by_faces = rulebook.attribute_by_faces
    for index, figure in enumerate(eligible):
        attribute = by_faces[tables[index] - 1][rows[index] - 1]
        while attribute is not None:
            if _can_gain(figure, attribute):
                figure.attributes += (attribute,)
                break
            attribute = rulebook.attribute_at.get((ref.roll(D3, _TABLE, figure), ref.roll(D6, _ROW, figure)))


def choose_attribute(ref: MarineReferee, star: Figure) -> None:
    """A Star picks one Attribute besides the one rolled."""
    prompt = ChooseAttribute(star, ref.rulebook)
    if prompt.choices():  # house rules may leave none
        star.attributes += (ref.ask(star.side, prompt),)
    ref.say("{} is your Star: {}.", star, star.attributes or "no Attributes")


def settle_drunk_as(ref: MarineReferee, figure: Figure) -> None:
    """What drink does to a Drunkard is rolled once in its life."""
    if _DRUNKARD in figure.attributes:
        figure.drunk_as = figure.drunk_as or _roll_drunk_as(ref, figure)


def check_drunkards(ref: MarineReferee, figures: Sequence[Figure]) -> None:
    for figure in figures:
        if _DRUNKARD in figure.attributes:
            settle_drunk_as(ref, figure)
            if ref.roll(D6, _SOBRIETY, figure) < 6:
                ref.say("{} is sober today.", figure, weight=_MINOR)
                continue
            if figure.drunk_as is None or figure.drunk_as in figure.attributes:
                ref.say("{} turns out drunk, and is no different for it.", figure)
                continue
            figure.attributes += (figure.drunk_as,)
            ref.say("{} turns out drunk, which brings on {}.", figure, figure.drunk_as)


def _roll_drunk_as(ref: MarineReferee, figure: Figure) -> Attribute | None:
    """The Attribute that drink brings on. One that the figure has already is rolled again (R7)."""
    table = ref.rulebook.tables.drunk
    while any(row.result not in figure.attributes for row in table.rows):
        if (attribute := ref.consult(table, figure)) not in figure.attributes:
            return attribute
    return None


def _can_gain(figure: Figure, attribute: Attribute) -> bool:
    return attribute not in figure.attributes and _OPPOSITES.get(attribute) not in figure.attributes


class ChooseAttribute(PickOne[Attribute], tag="ChooseAttribute"):
    star: Figure
    rulebook: Rulebook

    def question(self) -> str:
        return f"What sets {self.star.name} apart?"

    def detail(self) -> str:
        rolled = ", ".join(attribute.label for attribute in self.star.attributes) or "nothing"
        return f"{self.star.name} is your Star, and picks one Attribute. The dice gave: {rolled}."

    def choices(self) -> Sequence[Attribute]:
        return [attribute for attribute in self.rulebook.attribute_at.values() if _can_gain(self.star, attribute)]

    def on_enter(self) -> Attribute:
        return favourite_attribute(self)

    def key(self, choice: Attribute) -> str:
        return choice.value

    def option(self, choice: Attribute) -> Option:
        entry = self.rulebook.attributes[choice]
        return Option(choice.label, entry.text, group="Flaws" if entry.table == 3 else "Strengths")


def favourite_attribute(prompt: ChooseAttribute) -> Attribute:
    liked = (Attribute.HARD_AS_NAILS, Attribute.CRACK_SHOT)
    return next((attribute for attribute in liked if attribute in prompt.choices()), prompt.default())
