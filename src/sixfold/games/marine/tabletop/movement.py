"""Movement, Fast Movement and Zero-G (p. 57)."""

from collections.abc import Sequence

from sixfold.dice.rolls import D6, Dice, passes
from sixfold.engine.rules.events import Event, Weight, spell
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.vacuum import weightless_test
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import DUCKED
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.squares import Square, inches_between, name_of

FAST_MOVE = Source("Fast Move", 57)
ZERO_G = Source("Zero-G Movement", 57, {2: "A normal move", 1: "A half move", 0: '1d6", and falls prone'})
_TUMBLE = Source("Zero-G: inches before falling", 57)
_FOR_THE_SQUAD = Dice(2, lambda faces: tuple(sorted(faces)), "2d6, against each Rep", lambda f: f"{f[0]} and {f[1]}")

Walk = tuple[Figure, Square, Square]


class FiguresMoved(Event, tag="Moved"):
    walks: Sequence[Walk]
    verb: str

    def text(self) -> str:
        figures = [figure for figure, _, _ in self.walks]
        if len(figures) == 1:
            return f"{figures[0].name} {self.verb}s to {name_of(self.walks[0][2])}."
        who = spell(figures) if len(figures) < 4 else f"{figures[0].name} and {len(figures) - 1} others"
        return f"{who} {self.verb} to around {name_of(self.walks[0][2])}."

    def weight(self) -> Weight:
        return Weight.MINOR

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.MOVE, figure.id, name_of(start)) for figure, start, _ in self.walks]

    def facts(self) -> dict[str, object]:
        return {"to": {figure.id: name_of(end) for figure, _, end in self.walks}}


def fast_move(ref: Referee, figures: Sequence[Figure], normal: Sequence[int]) -> list[int]:
    """Each figure's inches. The group rolls 2d6 once, and each die at or under a figure's Rep adds half a move."""
    faces = ref.roll(_FOR_THE_SQUAD, FAST_MOVE, figures[0])
    return [n * (2 + passes(2, figure.rep).read(faces)) // 2 for figure, n in zip(figures, normal, strict=True)]


def zero_g_move(ref: Referee, figure: Figure, normal: int, fast: bool) -> tuple[int, bool]:
    """How far the figure goes, and whether it ends prone."""
    passed = weightless_test(ref, figure, ZERO_G)
    if passed == 2:
        return normal * (2 + weightless_test(ref, figure, FAST_MOVE)) // 2 if fast else normal, False
    return (normal // 2, False) if passed else (ref.roll(D6, _TUMBLE, figure), True)


def move_allowances(
    ref: Referee, table: TableBattlefield, figures: Sequence[Figure], fast: bool, zero_g: bool
) -> list[tuple[int, bool]]:
    """Each figure's inches for this move, and whether it ends prone."""
    normal = [table.normal_move(figure) for figure in figures]
    if zero_g:
        return [zero_g_move(ref, figure, inches, fast) for figure, inches in zip(figures, normal, strict=True)]
    return [(inches, False) for inches in (fast_move(ref, figures, normal) if fast else normal)]


def move(
    ref: Referee,
    table: TableBattlefield,
    figures: Sequence[Figure],
    goal: Square,
    zero_g: bool,
    fast: bool = False,
    exact: bool = False,
) -> None:
    _walk(ref, table, figures, move_allowances(ref, table, figures, fast, zero_g), goal, fast, exact)


def reaches_in_zero_g(ref: Referee, table: TableBattlefield, figure: Figure, other: Figure) -> bool:
    """Roll the move of a figure that makes for another. If that falls short, it goes as far as it can."""
    normal = table.normal_move(figure)
    rolled_already = table.inches_left.get(figure.id, normal) < normal
    if rolled_already or table.can_get_next_to(figure, 0, [other]):
        return True
    inches, prone = zero_g_move(ref, figure, normal, fast=False)
    if not prone and table.can_get_next_to(figure, inches, [other]):
        return True
    ref.say("{} falls short of {}.", figure, other)
    _walk(ref, table, [figure], [(inches, prone)], table.at[other.id], fast=False, exact=True)
    return False


def _walk(
    ref: Referee,
    table: TableBattlefield,
    figures: Sequence[Figure],
    paces: Sequence[tuple[int, bool]],
    goal: Square,
    fast: bool,
    exact: bool,
) -> None:
    walks = []
    for figure, (stop, left) in zip(
        figures, table.plan_stops(figures, [n for n, _ in paces], goal, exact), strict=True
    ):
        if stop != table.at[figure.id]:
            walks.append((figure, table.at[figure.id], stop))
            table.put(figure, stop)
        table.inches_left[figure.id] = left
    if fast:
        table.hurried += [figure.id for figure in figures]
    if walks:
        ref.tell(FiguresMoved(walks, "sprint" if fast else "move"))
    for figure, (_, prone) in zip(figures, paces, strict=True):
        if prone:
            figure.status = DUCKED
            table.sprawled.append(figure.id)
            ref.say("{} tumbles, and ends up prone.", figure)


def closest(to: Square, among: Sequence[Square]) -> Square:
    return min(among, key=lambda at: inches_between(to, at))
