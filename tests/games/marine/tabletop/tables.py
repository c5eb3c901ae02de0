"""Tables laid out by hand."""

from sixfold.games.marine.mission import Briefing
from sixfold.games.marine.muster import Draft
from sixfold.games.marine.options import Conditions
from sixfold.games.marine.tabletop.mission import Phase, TabletopMission
from sixfold.games.marine.tabletop.objectives import Objective
from sixfold.games.marine.tabletop.pefs import Threat
from sixfold.games.marine.tabletop.squares import NAMED, name_of
from sixfold.games.marine.tabletop.table import Table
from sixfold.games.marine.tabletop.tables import Land
from sixfold.games.marine.tabletop.terrain import Structure, Terrain
from sixfold.games.marine.terms import Gravity, MissionKind
from tests.games.marine.helpers import BARE, BOOK, army

_LANDS = {".": Land.CLEAR, "h": Land.HILL, "u": Land.URBAN, "w": Land.WOODS, "r": Land.ROUGH}


def terrain(sections="... ... ...", **structures):
    """A letter for each section. `s5=6` puts the Structure that a 6 rolls in section 5, and `s5=0` a hidden one."""
    designs = BOOK.tabletop.structures
    built = (Structure(int(key[1]), designs.at(roll).result if roll else None) for key, roll in structures.items())
    return Terrain(tuple(_LANDS[letter] for letter in sections.replace(" ", "")), tuple(built))


def table(ours, theirs=None, ground=None, gravity="normal", pefs=()):
    """`ours` and `theirs` map squares to figures."""
    made = Table(ground or terrain(), BOOK.tabletop.movement[Gravity(gravity)])
    for side, figures, placed in (("us", made.ours, ours), ("them", made.theirs, theirs or {})):
        for name, figure in placed.items():
            figure.side = side
            figures.append(figure)
            made.put(figure, NAMED[name])
    made.pefs = {f"PEF{number}": NAMED[name] for number, name in enumerate(pefs, 1)}
    return made


def where(laid, *figures):
    return " ".join(name_of(laid.at[figure.id]) for figure in figures)


def mission(laid, kind="raid", goal="J3", phase=Phase.MOVE, options=BARE, facing=True, **fields):
    """A mission under way, with the player active."""
    made = TabletopMission(
        title="",
        armies=(army("star-marines", True), army("hishen-infantry")),
        drafts=(Draft(), Draft()),
        conditions=Conditions(options),
        briefing=Briefing(MissionKind(kind)),
        table=laid,
        objective=Objective(MissionKind(kind), NAMED[goal]),
        threat=Threat(5, True, kind == "defend"),
        sent=len(laid.ours),
        phase=phase,
        **{"turn": 1} | fields,
    )
    made.contest.facing = facing
    return made
