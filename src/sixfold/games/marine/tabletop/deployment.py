"""Coming on to the table (p. 58), on foot or by Free Falling, and rolling friendly forces (p. 60)."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.boarding.vacuum import drift, free_fall, free_fall_odds
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import COMMAND, Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, roll_extra, roll_squad
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.move_prompt import PickSquare
from sixfold.games.marine.tabletop.squares import (
    ACROSS,
    ENTRY_ROWS,
    HOME,
    INCHES,
    SQUARE_BY_NAME,
    Area,
    Square,
    column_and_row,
    contains,
    name_of,
    nearest,
    square,
    squares_in,
)

_ASIDE = 4 // INCHES


def roll_friends(
    ref: MarineReferee, army: Army, own: Sequence[Figure], troops: str, squads: int, options: Options
) -> list[Figure]:
    """Further squads, under a Lieutenant unless the player's figures include an officer (R68)."""
    if not squads:
        return []
    troops = troops or army.troops
    friendly = replace(army, name=ref.rulebook.lists[troops].name, troops=troops, squads=max(f.squad for f in own))
    friends = [figure for _ in range(squads) for figure in roll_squad(ref, friendly, SQUAD_SIZE, options)]
    if all(COMMAND[figure.rank] < COMMAND[Rank.LIEUTENANT] for figure in own):
        commander = roll_extra(ref, friendly, friendly.troops, options, leads=True)
        commander.rank, commander.section = Rank.LIEUTENANT, friends[0].section
        ref.say("Lieutenant {}, Rep {}, is in charge.", commander, commander.rep)
        friends.insert(0, commander)
    for figure in friends:
        figure.by_the_rules = True
    army.figures, army.names = friendly.figures, friendly.names
    return friends


def deploy(
    ref: Referee, table: TableBattlefield, squad: list[Figure], goal: Square, defending: bool, falling: bool
) -> None:
    """A squad comes on at its own edge, unless it is defending or Free Falling."""
    area = HOME if defending or falling else ENTRY_ROWS
    prompt = DeploySquad(table, squad, table.free_in(area) or table.free, goal, falling)
    commanded = any(not figure.by_the_rules for figure in squad)
    at = SQUARE_BY_NAME[(ref.ask(squad[0].side, prompt) if commanded else prompt.default())[0]]
    if not falling:
        table.gather(squad, at, area)
    column, row = column_and_row(at)
    for figure in squad if falling else ():
        if (aside := free_fall(ref, figure)) is None:
            figure.status = drift(ref, figure)
        else:
            table.gather([figure], square(min(max(column + aside * _ASIDE, 0), ACROSS - 1), row))
    ref.say("The squad with {} takes its place around {}.", squad[0], name_of(at))


class DeploySquad(PickSquare, tag="Deploy"):
    table: TableBattlefield
    squad: list[Figure]
    area: Area
    goal: Square
    falling: bool

    def question(self) -> str:
        return f"Where does {self.squad[0].name}'s squad {'land' if self.falling else 'start'}?"

    def detail(self) -> str:
        return "Pick a square. The squad gathers round it, in cover where there is some."

    def default(self) -> Sequence[str]:
        return (name_of(nearest(self.goal, self.area, self.table.survey.cover, detour=6)),)

    def candidates(self) -> Sequence[Sequence[str]]:
        return [self.default()]

    def choices(self) -> Sequence[Sequence[str]]:
        return list(dict.fromkeys([tuple(self.default()), *((name_of(at),) for at in squares_in(self.area))]))

    def options(self) -> Sequence[Option]:
        usual, *others = map(self.option, self.choices())
        return [replace(usual, odds=free_fall_odds(self.squad) if self.falling else None, listed=True), *others]

    def option(self, choice: Sequence[str]) -> Option:
        cover = contains(self.table.survey.cover, SQUARE_BY_NAME[choice[0]])
        return Option(f"At {choice[0]}", "in cover" if cover else "in the open", choice[0], listed=False)
