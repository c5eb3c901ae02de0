"""Check and price a Gear, a force or a character."""

from collections.abc import Mapping

from sixfold.engine.rules.designs import Summary
from sixfold.engine.rules.game import Report
from sixfold.engine.view.drawing import Card
from sixfold.games.gear.forces.catalogues import catalogues
from sixfold.games.gear.forces.characters import Character, summarise_character
from sixfold.games.gear.forces.design import Design, ForceDesign, GearFile
from sixfold.games.gear.forces.summaries import summarise_force, summarise_gear
from sixfold.games.gear.rulebook import Rulebook

DESIGNS: Mapping[str, type[Design]] = {"gear": GearFile, "force": ForceDesign, "character": Character}


def summarise(design: Design, rulebook: Rulebook) -> Summary:
    """Price and check a design, legal or not. Raises `InputError` for a name that is in no catalogue."""
    if isinstance(design, GearFile):
        return summarise_gear(design, rulebook)
    if isinstance(design, ForceDesign):
        return summarise_force(design, rulebook)
    assert isinstance(design, Character)
    return summarise_character(design, rulebook.melee_costs)


def design_report(design: Design, rulebook: Rulebook) -> Report:
    summary = summarise(design, rulebook)
    summary.refuse_if_illegal()
    return summary.report()


def catalogue_cards(rulebook: Rulebook) -> list[Card]:
    return [catalogue.card(narrow=True) for catalogue in catalogues(rulebook)]
