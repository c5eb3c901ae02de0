"""Turn a campaign's orders into a mission scene."""

from msgspec.structs import replace

from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.repel import RepelBoarders
from sixfold.games.marine.career.roster import figures_for_mission
from sixfold.games.marine.career.service import ENEMY, Conflict, Service
from sixfold.games.marine.common.mission import Briefing, Mission
from sixfold.games.marine.missions.ground import GroundMission
from sixfold.games.marine.missions.infested import infested_ship
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import MissionKind
from sixfold.games.marine.squads.muster import Army, StartingForce
from sixfold.games.marine.tables.career import BigEvent
from sixfold.games.marine.tabletop.mission import TabletopMission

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
_DETACHMENTS = 2


def mission_title(briefing: Briefing, conflict: Conflict) -> str:
    what = f" {briefing.errand.label.lower()}" if briefing.errand else ""
    return f"{briefing.kind.label}{what} {place_of(briefing.kind, conflict)}"


def place_of(kind: MissionKind, conflict: Conflict) -> str:
    return f"{'off' if kind in ABOARD else 'on'} {conflict.planet.name}"


def sent_on(service: Service, kind: MissionKind) -> tuple[Figure, ...]:
    return figures_for_mission(service, _DETACHMENTS if kind in ABOARD else len(service.squads()))


def mission_scene(service: Service, conflict: Conflict, briefing: Briefing, tabletop: bool) -> Mission:
    kind, title = briefing.kind, mission_title(briefing, conflict)
    ours, squads = replace(service.army, squads=0, medics=0), StartingForce(sent_on(service, kind), formed=True)
    enemy = Army(ENEMY, conflict.enemy_name, conflict.enemy, players=False, mixed=kind not in ABOARD)
    conditions = Conditions(service.ways.options, aboard=kind in ABOARD)
    if kind is MissionKind.REPEL:
        drafts, morale = (StartingForce(), squads), briefing.enemy_morale
        return RepelBoarders(title=title, armies=(enemy, ours), drafts=drafts, conditions=conditions, morale=morale)
    if kind is MissionKind.BOARDING and conflict.event is BigEvent.OUTBREAK:
        return infested_ship(title, (ours, enemy), (squads, StartingForce()), conditions)
    if kind is MissionKind.BOARDING:
        drafts, morale = (squads, StartingForce(count=SQUAD_SIZE)), briefing.enemy_morale
        return BoardingAssault(title=title, armies=(ours, enemy), drafts=drafts, conditions=conditions, morale=morale)
    armies, drafts = (ours, enemy), (squads, StartingForce())
    if not tabletop:
        return GroundMission(title=title, armies=armies, drafts=drafts, conditions=conditions, briefing=briefing)
    return TabletopMission(
        title=title,
        armies=armies,
        drafts=drafts,
        conditions=conditions,
        briefing=briefing,
        friends=0 if service.officer else service.ways.friends,  # an officer has brought the whole platoon
        friends_list=ours.troops,
    )
