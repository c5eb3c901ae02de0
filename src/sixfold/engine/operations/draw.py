"""The map of the theatre, with both forces drawn up below it."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from sixfold.engine.operations.arms import Arms
from sixfold.engine.operations.history import battles_card, outcome, roster_card
from sixfold.engine.operations.roster import Member, crew_of, state_of
from sixfold.engine.operations.state import Campaign, Phase
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.scenes import DRAW
from sixfold.engine.view.drawing import Board, Counter, Fact, Ground, Link, Place, Point, Stance, box

_WIDTH, _HEIGHT = 176, 124  # of a mission's plaque, which stands on a patch of its ground
_ACROSS, _DOWN = 200, 156  # from one to the next
_COUNTER_ACROSS, _COUNTER_DOWN = 135, 145
_FOOT = 20  # for the last row's names, which are enlarged on a small screen
_LEAST_WIDTH = 5 * _ACROSS


def theatre_board(arms: Arms[Any], campaign: Campaign[Any], forces: bool = True) -> Board:
    spots = _spots(campaign)
    width = max(max(x for x, _ in spots.values()) + _ACROSS / 2, _LEAST_WIDTH)
    height = max(y for _, y in spots.values()) + _DOWN / 2 + 10
    counters: list[Counter] = []
    in_a_row = int(width // _COUNTER_ACROSS)
    for side, army in enumerate(campaign.armies if forces else ()):
        for number, member in enumerate(army.members):
            row, column = divmod(number, in_a_row)
            at = (column + 0.5) * width / in_a_row, height + (row + 0.5) * _COUNTER_DOWN
            counters.append(_counter(arms, member, at, side))
        height += _COUNTER_DOWN * ceil(len(army.members) / in_a_row)
    cards = [roster_card(arms, army, side) for side, army in enumerate(campaign.armies)]
    return Board(
        campaign.title if campaign.phase is Phase.OVER else f"{campaign.title}, {campaign.when}",
        width,
        height + _FOOT * bool(counters),
        places=tuple(_places(arms, campaign, spots)),
        links=tuple(_links(campaign, spots)),
        counters=tuple(counters),
        facts=tuple(_facts(campaign)),
        cards=(*cards, battles_card(campaign)) if campaign.fought else tuple(cards),
    )


def _spots(campaign: Campaign[Any]) -> dict[str, Point]:
    """Each stage is a column, in the order of the file."""
    columns: dict[int, list[str]] = {}
    for name, stage in campaign.theatre.stages().items():
        columns.setdefault(stage, []).append(name)
    tallest = max(map(len, columns.values()))
    return {
        name: ((stage + 0.5) * _ACROSS, 10 + (row + 0.5 + (tallest - len(names)) / 2) * _DOWN)
        for stage, names in columns.items()
        for row, name in enumerate(names)
    }


def _places(arms: Arms[Any], campaign: Campaign[Any], spots: dict[str, Point]) -> Iterator[Place]:
    results = {battle.mission: battle.result for battle in campaign.fought}
    sides, ahead = [army.name for army in campaign.armies], _ahead(campaign)
    for mission in campaign.theatre.missions:
        (x, y), result = spots[mission.name], results.get(mission.name)
        if result:
            ground, mark = Ground.PLAIN, "Drawn" if result == DRAW else f"{result} won"
        elif mission.name in ahead:
            ground = Ground.GOAL if mission.name in campaign.open else Ground.PLAIN
            mark = counted(mission.points, "point")
        else:
            ground, mark = Ground.UNKNOWN, ""
        yield Place("", box(x - _ACROSS / 2, y - _DOWN / 2, _ACROSS, _DOWN), ground=arms.grounds[mission.ground])
        yield Place(
            campaign.theatre.id_of(mission.name),
            box(x - _WIDTH / 2, y - _HEIGHT / 2, _WIDTH, _HEIGHT, 14),
            mission.name,
            ground,
            (mark,) if mark else (),
            side=sides.index(result) if result in sides else None,
            scale=165,
        )


def _ahead(campaign: Campaign[Any]) -> list[str]:
    """The missions that may yet be fought."""
    ahead = list(campaign.open)
    for mission in map(campaign.theatre.mission, ahead):
        ahead += [name for name in dict.fromkeys((*mission.won, *mission.lost)) if name not in ahead]
    return ahead


def _links(campaign: Campaign[Any], spots: dict[str, Point]) -> Iterator[Link]:
    """The road so far, and its forks to the missions on offer."""
    road = [battle.mission for battle in campaign.fought]
    forks = [(name, following) for name in road[-1:] for following in campaign.open]
    for start, end in (*zip(road, road[1:], strict=False), *forks):  # noqa: RUF007
        (x, y), (to_x, to_y) = spots[start], spots[end]
        yield Link(((x, y), (x + _ACROSS / 2, y), (x + _ACROSS / 2, to_y), (to_x, to_y)))


def _counter(arms: Arms[Any], member: Member[Any], at: Point, side: int) -> Counter:
    now = arms.condition(member.unit)
    out = member.hulk or not now.fit
    status = "Wreck" if member.hulk else "Unfit" if out else "Damaged" if now.damage else "Low ammo" * now.spent
    return Counter(
        member.id,
        at,
        side,
        member.name,
        now.glyph,
        caption=arms.levels[member.level - 1] if member.officer else "",
        stance=Stance.DOWN if out else Stance.READY,
        status=status,
        note=f"{member.name}: {now.model}. {crew_of(arms, member)}. {state_of(arms, member)}.",
    )


def _facts(campaign: Campaign[Any]) -> Iterator[Fact]:
    if campaign.phase is Phase.OVER:
        yield Fact(outcome(campaign))
        return
    for army in campaign.armies:
        yield Fact(f"{army.name}: {counted(army.points, 'point')}, {army.supply} supply")
