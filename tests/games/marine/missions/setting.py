"""Missions built by hand, part way through."""

from typing import Any

from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.missions.ground import GroundMission
from sixfold.games.marine.missions.hazards import ContactSite
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Errand, MissionKind
from sixfold.games.marine.squads.muster import StartingForce
from sixfold.games.marine.tables.missions import Encounter
from tests.games.marine.helpers import BARE, army, figure, script

CONDITIONS = Conditions(BARE)
XENOS = "xenos"


def site(enemy: str = "rebels", cover: bool = False, **conditions: Any) -> ContactSite:
    return ContactSite("here", army(enemy), Conditions(BARE, **conditions), cover)


def civilian(social: int, rep: int = 3) -> Figure:
    return figure(rep, armor="soft", weapon="none", civilian=True, social=social)


def ground(kind: str, *figures: Figure, enemy: str = "rebels", errand: str = "supplies", **more: Any) -> GroundMission:
    """Not yet begun. Every contact is rolled against 4 unless `enemy_morale` is given."""
    briefing = Briefing(MissionKind(kind), Errand(errand), **{"enemy_morale": 4} | more)
    armies, drafts = (
        (army("pdf", True), army(enemy)),
        (StartingForce(figures or (figure(),), formed=True), StartingForce()),
    )
    return GroundMission(title="Test", armies=armies, drafts=drafts, conditions=CONDITIONS, briefing=briefing)


def under_way(kind: str, *figures: Figure, done: int = 0, **more: Any) -> GroundMission:
    """Begun, and past `done` contacts, in which the enemy was met."""
    mission = ground(kind, *figures, **more)
    mission.step(script())
    mission.log, mission.patrol.met_enemy = [Encounter()] * done, done > 0
    return mission


def squad_dice(size: int) -> str:
    """Rolls a squad of Rep 4 Rebels in Soft Body, whose two leaders get no Attribute."""
    return "2" * size + "1" * 2 * size + "11 66"
