"""Turn a campaign's orders into a mission scene."""

from msgspec.structs import replace

from sixfold.games.marine.boarding.assault import Assault
from sixfold.games.marine.boarding.repel import Repel
from sixfold.games.marine.career.roster import deploy
from sixfold.games.marine.career.service import ENEMY, Conflict, Service
from sixfold.games.marine.career.tables import BigEvent
from sixfold.games.marine.figures import SQUAD_SIZE, Figure
from sixfold.games.marine.mission import Briefing, Mission
from sixfold.games.marine.missions.ground import GroundMission
from sixfold.games.marine.missions.infested import infested_ship
from sixfold.games.marine.muster import Army, Draft
from sixfold.games.marine.options import Conditions
from sixfold.games.marine.tabletop.mission import TabletopMission
from sixfold.games.marine.terms import MissionKind

ABOARD = (MissionKind.BOARDING, MissionKind.REPEL)
AIMS = {
    MissionKind.BOARDING: "Board their ship, and take its Bridge.",
    MissionKind.REPEL: "Keep their boarders from your Bridge.",
    MissionKind.DEFEND: "Hold your post against all comers.",
    MissionKind.ESCORT: "See your charges to safety.",
    MissionKind.RAID: "Fight through to their base.",
    MissionKind.QUESTIONING: "Fight through, and get a local to talk.",
    MissionKind.RESCUE: "Fight through, and bring the captives out.",
}
_DETACHMENTS, _PLATOON = 2, 3


def mission_title(briefing: Briefing, conflict: Conflict) -> str:
    what = f" {briefing.errand.label.lower()}" if briefing.errand else ""
    return f"{briefing.kind.label}{what} {'off' if briefing.kind in ABOARD else 'on'} {conflict.planet.name}"


def sent_on(service: Service, kind: MissionKind) -> tuple[Figure, ...]:
    return deploy(service, _DETACHMENTS if kind in ABOARD else _PLATOON)


def mission_scene(service: Service, conflict: Conflict, briefing: Briefing, tabletop: bool) -> Mission:
    kind, title = briefing.kind, mission_title(briefing, conflict)
    ours, squads = replace(service.army, squads=0, medics=0), Draft(sent_on(service, kind), formed=True)
    enemy = Army(ENEMY, conflict.enemy_name, conflict.enemy, players=False, mixed=kind not in ABOARD)
    conditions = Conditions(service.ways.options, aboard=kind in ABOARD)
    if kind is MissionKind.REPEL:
        boarders = Draft(count=_DETACHMENTS * SQUAD_SIZE)
        return Repel(title=title, armies=(enemy, ours), drafts=(boarders, squads), conditions=conditions)
    if kind is MissionKind.BOARDING and conflict.event is BigEvent.OUTBREAK:
        return infested_ship(title, (ours, enemy), (squads, Draft()), conditions)
    if kind is MissionKind.BOARDING:
        drafts, morale = (squads, Draft(count=SQUAD_SIZE)), briefing.enemy_morale
        return Assault(title=title, armies=(ours, enemy), drafts=drafts, conditions=conditions, morale=morale)
    ground = TabletopMission if tabletop else GroundMission
    return ground(title=title, armies=(ours, enemy), drafts=(squads, Draft()), conditions=conditions, briefing=briefing)
