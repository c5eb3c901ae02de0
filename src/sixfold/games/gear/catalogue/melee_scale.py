"""The costs on the melee-scale worksheet (p. 8), whose charts are lost."""

from sixfold.games.gear.catalogue.entry import Entry, Figure


class MeleeCosts(Entry, frozen=True, kw_only=True):
    attribute: Figure  # times the square of the attribute
    skill_level: Figure
    extra_damage: Figure
    natural_armor: Figure
    extra_move: Figure
