"""A hack: the system and its goals, with the hacker wired in below."""

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Ground, Link, Place, Tone, box
from sixfold.games.xd6.fights.draw import fighter_counter, roster_card
from sixfold.games.xd6.hacking.goals import Action, HackGoal
from sixfold.games.xd6.hacking.hack import Hack
from sixfold.games.xd6.people.clock import spell_time
from sixfold.games.xd6.terms import Skill

_WIDTH, _ROW, _ABREAST = 800, 210, 3
_GLYPHS = {
    Action.QUESTION: "M42 8A32 32 0 1 0 42 72A32 32 0 1 0 42 8ZM42 18A22 22 0 1 1 42 62A22 22 0 1 1 42 18Z"
    "M70 62L94 84L85 93L62 70Z",
    Action.INFORMATION: "M20 6H64L82 24V94H20ZM30 36V43H72V36ZM30 52V59H72V52ZM30 68V75H58V68Z",
    Action.SUBVERT: "M26 30A20 20 0 1 0 44 57H66V70H76V57H82V66H92V43H44A20 20 0 0 0 26 30Z"
    "M24 43A7 7 0 1 1 24 57A7 7 0 1 1 24 43Z",
    Action.DATABASE: "M16 18Q50 0 84 18V32Q50 48 16 32ZM16 39Q50 55 84 39V57Q50 73 16 57Z"
    "M16 64Q50 80 84 64V82Q50 100 16 82Z",
    Action.SABOTAGE: "M58 4L20 56H44L36 96L80 40H54Z",
}


def draw_hack(hack: Hack, context: DrawContext) -> Board:
    goals, depth = hack.goals, -(-len(hack.goals) // _ABREAST) * _ROW + 16
    home = _WIDTH / 2, depth + 110
    nodes = [_node(hack, goal, index) for index, goal in enumerate(goals)]
    hacker = fighter_counter(hack.battle, hack.hacker, home)
    hacker = replace(hacker, size=100, caption=f"Technology {hack.hacker.skill(Skill.TECHNOLOGY)}", value="")
    system = Place("", box(4, 4, _WIDTH - 8, depth, 24), ground=Ground.HAZARD if hack.alarm else Ground.BACKDROP)
    links = (Link((home, (home[0], depth + 4))),)
    facts = [Fact(f"{spell_time(hack.left)} left".capitalize()), Fact(f"{counted(hack.hacks, 'hack')} today")]
    if hack.encryption:
        facts.append(Fact(f"Encryption -{hack.encryption}D"))
    if hack.alarm:
        facts.append(Fact("Alarm", Tone.WORST))
    return Board(hack.title, _WIDTH, depth + 230, (system,), links, (), (hacker, *nodes), tuple(facts), cards(hack))


def cards(hack: Hack) -> tuple[Card, ...]:
    rows = tuple((g.name, g.action.label, "Optional" if g.optional else "Needed", _state(hack, g)) for g in hack.goals)
    return Card("Goals", ("Goal", "Action", "To win", "State"), rows), roster_card(hack.battle.teams[0], 0)


def _state(hack: Hack, goal: HackGoal) -> str:
    if goal.action is Action.SUBVERT and goal.until > hack.clock:
        return f"Holds {counted(goal.until - hack.clock, 'round')}"
    return "Done" if goal.done else "Planned" if goal.planned else ""


def _node(hack: Hack, goal: HackGoal, index: int) -> Counter:
    row, column = divmod(index, _ABREAST)
    abreast = min(len(hack.goals) - row * _ABREAST, _ABREAST)
    return Counter(
        id=goal.id,
        at=(_WIDTH / 2 + (column - (abreast - 1) / 2) * 256, 90 + row * _ROW),
        side=int(not goal.done),
        name=goal.name,
        glyph=_GLYPHS[goal.action],
        size=110,
        caption=goal.action.label,
        badge="Optional" if goal.optional else "",
        status=_state(hack, goal),
    )
