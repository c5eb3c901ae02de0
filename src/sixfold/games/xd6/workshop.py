"""Check and price a character, robot or ship."""

from collections.abc import Mapping

from sixfold.engine.rules.designs import Summary
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.characters.summary import summarise_character
from sixfold.games.xd6.designs.base import Design
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.designs.robot import Robot
from sixfold.games.xd6.designs.ship import Ship
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.robots.summary import summarise_robot
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ships.build import build_ship
from sixfold.games.xd6.ships.summary import summarise_ship

DESIGNS: Mapping[str, type[Design]] = {"character": Character, "robot": Robot, "ship": Ship}


def summarise(design: Design, rulebook: Rulebook) -> Summary:
    """Price and check a design, legal or not. Raises `InputError` for a name that is in no catalogue."""
    if isinstance(design, Character):
        return summarise_character(build_character(design, rulebook))
    if isinstance(design, Robot):
        return summarise_robot(build_robot(design, rulebook))
    assert isinstance(design, Ship)
    return summarise_ship(build_ship(design, rulebook))
