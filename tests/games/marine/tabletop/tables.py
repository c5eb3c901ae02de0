"""Tables laid out by hand."""

from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Gravity, MissionKind
from sixfold.games.marine.squads.muster import StartingForce
from sixfold.games.marine.tables.tabletop import Land
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.mission import TablePhase, TabletopMission
from sixfold.games.marine.tabletop.objectives import Objective
from sixfold.games.marine.tabletop.pefs import EnemyPosture
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, name_of
from sixfold.games.marine.tabletop.terrain import Structure, TableTerrain
from tests.games.marine.helpers import BARE, BOOK, army

_LANDS = {".": Land.CLEAR, "h": Land.HILL, "u": Land.URBAN, "w": Land.WOODS, "r": Land.ROUGH}


def terrain(sections="... ... ...", **structures):
    """A letter for each section. `s5=6` puts the Structure that a 6 rolls in section 5, and `s5=0` a hidden one."""
    designs = BOOK.tabletop.structures
    built = (Structure(int(key[1]), designs.at(roll).result if roll else None) for key, roll in structures.items())
    return TableTerrain(tuple(_LANDS[letter] for letter in sections.replace(" ", "")), tuple(built))


def table(ours, theirs=None, ground=None, gravity="normal", pefs=()):
    """`ours` and `theirs` map squares to figures."""
    made = TableBattlefield(ground or terrain(), BOOK.tabletop.movement[Gravity(gravity)])
    for side, figures, placed in (("us", made.ours, ours), ("them", made.theirs, theirs or {})):
        for name, figure in placed.items():
            figure.side = side
            figures.append(figure)
            made.put(figure, SQUARE_BY_NAME[name])
    made.pefs = {f"PEF{number}": SQUARE_BY_NAME[name] for number, name in enumerate(pefs, 1)}
    return made


def where(laid, *figures):
    return " ".join(name_of(laid.at[figure.id]) for figure in figures)


def mission(laid, kind="raid", goal="J3", phase=TablePhase.MOVE, options=BARE, facing=True, **fields):
    """A mission under way, with the player active."""
    made = TabletopMission(
        title="",
        armies=(army("star-marines", True), army("hishen-infantry")),
        drafts=(StartingForce(), StartingForce()),
        conditions=Conditions(options),
        briefing=Briefing(MissionKind(kind)),
        table=laid,
        objective=Objective(MissionKind(kind), SQUARE_BY_NAME[goal]),
        threat=EnemyPosture(5, True, kind == "defend"),
        sent=len(laid.ours),
        phase=phase,
        **{"turn": 1} | fields,
    )
    made.contest.facing = facing
    return made
