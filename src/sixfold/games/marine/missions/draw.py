"""The boards of a mission's route, a talk with civilians, and the Z-Lab."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Counter, Fact, Ground, Link, Place, Point, Tone, box, centre
from sixfold.games.marine.boarding.draw import draw_plan, group_counter, groups_on
from sixfold.games.marine.common.reports import roster_card
from sixfold.games.marine.draw.lineup import fight_in, figure_counter, hazards
from sixfold.games.marine.missions import glyphs
from sixfold.games.marine.missions.ground import DEFEND, ESCORT, RESCUE, GroundMission, MissionEnding
from sixfold.games.marine.missions.lab_moves import unsearched
from sixfold.games.marine.missions.phoebe import Phoebe
from sixfold.games.marine.missions.press_on import CONTACTS, OBJECTIVE, START, stop_id
from sixfold.games.marine.missions.questioning import Questioning, Topic, occupation
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.terms import Errand
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.missions import Encounter

_WIDTH, _STOP, _STRIDE, _ROUTE_HEIGHT = 980, 146, 196, 236
_CELL_WIDTH, _CELL_HEIGHT, _ABREAST = 130, 168, 7
_TAGS = {1: "Won over", 0: "No luck", -1: "Offended"}


def draw_route(mission: GroundMission, sight: DrawContext[Rulebook]) -> Board:
    """The route across the top, and under it everyone on the mission, unless a fight or a talk has the main board."""
    patrol, fight, own = mission.patrol, fight_in(sight), mission.armies[0]
    if patrol is None:
        return Board(mission.title, 800, 480)
    stops = _stops(mission)
    lent = fight.force(own.side).figures if fight else []
    squad = sorted(mission.figures + lent, key=lambda figure: figure.section)
    at = OBJECTIVE if mission.ending is MissionEnding.WON or mission.building_searched else stop_id(len(mission.log))
    here = [(START if mission.briefing.kind is DEFEND else at, squad)]
    if fight:
        here.append((at, fight.force(mission.armies[1].side).figures))
    counters = _markers(stops, [(id, figures) for id, figures in here if standing(figures)])
    height: float = _ROUTE_HEIGHT
    if not sight.above:
        civilians = [_civilian(f) if f.civilian else _soldiers([f])[0] for f in mission.escorted + mission.survivors]
        for line in filter(None, (_soldiers(squad), civilians)):
            rows, height = _ranks(line, height - 14)
            counters += rows
    facts = [Fact(f"Contact {len(mission.log)} of {CONTACTS}"), Fact(f"Enemy morale {patrol.morale}")]
    facts += [Fact(f"Enemy losses {mission.enemy_losses}"), *hazards(mission.conditions_at(0))]
    if mission.briefing.kind in (ESCORT, RESCUE) and not sight.above:
        facts.append(Fact(f"{'Escorting' if mission.briefing.kind is ESCORT else 'To rescue:'} {mission.cargo}"))
    facts += _fame(mission.debrief().fame)
    road = Link(tuple(centre(stop.outline) for stop in stops))
    cards = (roster_card(own.name, squad, 0, True),) if squad else ()
    places = (_backdrop(height), *stops)
    return Board(mission.title, _WIDTH, height, places, (road,), (), tuple(counters), tuple(facts), cards)


def draw_questioning(scene: Questioning, sight: DrawContext[Rulebook]) -> Board:
    talks = scene.talks
    civilians = [replace(_civilian(c), status=_TAGS.get(scene.outcomes.get(c.id, 2), "")) for c in scene.civilians]
    far, depth = _ranks(civilians, 30, 780)
    standing_shown = f"Standing {scene.speaker.social_standing}"
    near, height = _ranks([replace(_soldiers([scene.speaker])[0], caption=standing_shown)], depth + 70, 780)
    won = Fact(f"Standing won {talks.total} of {talks.target + 1}", Tone.GOOD if talks.convinced else Tone.EVEN)
    title = "A word before setting out" if talks.topic is Topic.GOODWILL else "Questioning"
    return Board(title, 780, height, (_backdrop(height, 780),), (), (), (*far, *near), (won, *_fame(talks.fame)))


def draw_lab(phoebe: Phoebe, sight: DrawContext[Rulebook]) -> Board:
    lab, plan, fight, own = phoebe.lab, sight.rulebook.missions.lab, fight_in(sight), phoebe.armies[0]
    if lab is None:
        return Board(phoebe.title, 800, 480)
    searched = f"Searched {len(lab.sections) - len(unsearched(lab))} of {len(lab.sections)}"
    facts = [Fact(f"Turn {phoebe.turn}"), Fact(searched), Fact(f"Enemy morale {phoebe.patrol.morale}")]
    facts.append(Fact(f"Enemy losses {phoebe.enemy_losses}"))
    if escorted := sum(len(party.captives) for party in phoebe.parties):
        facts.append(Fact(f"Escorting {counted(escorted, 'civilian')}", Tone.GOOD))
    if phoebe.rescued:
        facts.append(Fact(f"{phoebe.rescued} rescued", Tone.GOOD))
    everyone = [*phoebe.debrief().figures, *(fight.force(own.side).figures if fight else ())]
    cards = [roster_card(own.name, sorted(everyone, key=lambda figure: figure.section), 0, True)] if everyone else []
    groups = groups_on(lab, phoebe.parties, fight, phoebe.fight_at)
    return draw_plan(f"The {plan.name}", lab, plan, groups, facts + _fame(phoebe.patrol.talks.fame), cards)


def _stops(mission: GroundMission) -> list[Place]:
    kind, won = mission.briefing.kind, mission.ending is MissionEnding.WON
    outlines = [box(25 + n * _STRIDE, 26 + 36 * (n % 2), _STOP, _STOP, 22) for n in range(CONTACTS + 2)]
    start = ("Our building", glyphs.BUILDING) if kind is DEFEND else ("Start", glyphs.DROP_ZONE)
    stops = [Place(START, outlines[0], start[0], glyph=start[1])]
    for number in range(1, CONTACTS + 1):
        met = mission.log[number - 1] if number <= len(mission.log) else None
        building = number == CONTACTS and kind not in (DEFEND, ESCORT)
        label = "The building" if building else f"Contact {number}"
        glyph = glyphs.BUILDING if building else glyphs.for_encounter(met)
        ground, marks = (Ground.PLAIN, _marks(met)) if met else (Ground.UNKNOWN, ())
        stops.append(Place(stop_id(number), outlines[number], label, ground, marks, glyph))
    label = {DEFEND: "Relief", ESCORT: "Safety", RESCUE: mission.errand.label}.get(kind, "Objective")
    glyph = glyphs.CRATES if kind is RESCUE and mission.errand is Errand.SUPPLIES else glyphs.FLAG
    return [*stops, Place(OBJECTIVE, outlines[-1], label, Ground.GOAL, ("Done",) if won else (), glyph)]


def _marks(met: Encounter) -> tuple[str, ...]:
    marks = (
        met.hazard.label if met.hazard else "",
        "Ambush" if met.ambush else "Fight" if met.fight else "",
        "Civilians" if met.civilians else "",
    )
    return tuple(filter(None, marks)) or ("Clear",)


def _markers(stops: Sequence[Place], groups: Sequence[tuple[str, list[Figure]]]) -> list[Counter]:
    middles = {stop.id: centre(stop.outline) for stop in stops}
    together = len(groups) > 1 and groups[0][0] == groups[1][0]
    return [
        group_counter(f"force-{n}", (middles[id][0] + (72 * n - 36 if together else 0), middles[id][1] + 4), figures)
        for n, (id, figures) in enumerate(groups)
    ]


def _soldiers(figures: list[Figure]) -> list[Counter]:
    chief = leader(figures) if len(standing(figures)) > 1 else None
    return [figure_counter(figure, (0, 0), figure is chief, None, "") for figure in figures]


def _civilian(figure: Figure) -> Counter:
    job, social = occupation(figure), figure.social_standing
    note = f"{figure.name}, {job}, Social Standing {social}, Rep {figure.rep}"
    caption = f"{job.split()[-1]} · SS {social}"
    return Counter(figure.id, (0, 0), None, figure.name, glyphs.CIVILIAN, 92, caption, str(figure.rep), note=note)


def _ranks(counters: Sequence[Counter], top: float, width: float = _WIDTH) -> tuple[list[Counter], float]:
    """Place the counters in centred rows, starting at `top`. Returns them, and the y at which the rows end."""
    abreast = min(_ABREAST, int(width // _CELL_WIDTH))
    rows = [counters[start : start + abreast] for start in range(0, len(counters), abreast)]

    def at(row: int, column: int) -> Point:
        return width / 2 + (column - (len(rows[row]) - 1) / 2) * _CELL_WIDTH, top + row * _CELL_HEIGHT + 66

    placed = [replace(counter, at=at(r, c)) for r, row in enumerate(rows) for c, counter in enumerate(row)]
    return placed, top + len(rows) * _CELL_HEIGHT + 24


def _backdrop(height: float, width: float = _WIDTH) -> Place:
    return Place("", box(4, 4, width - 8, height - 8, 26), ground=Ground.BACKDROP)


def _fame(fame: int) -> list[Fact]:
    return [Fact(f"Fame {fame:+}", Tone.GOOD if fame > 0 else Tone.BAD)] if fame else []
