"""Asking the player for a move. One answer moves a squad, a Section or a figure."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property, partial

from sixfold.dice.stream import Stream
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Band, Odds, Option, PickPath
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION
from sixfold.games.marine.model.figures import Figure, in_sight
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.movement import move, move_allowances
from sixfold.games.marine.tabletop.objectives import DEFEND, Objective
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, Square, contains, inches_between, name_of, squares_in
from sixfold.inputs.errors import InputError, quoted

ADVANCE, TAKE_COVER, STAY, ALL_STAY, WITHDRAW = "advance", "cover", "stay", "all-stay", "withdraw"
_GETS_THERE, _SHORT, _PRONE = (
    Band(Tone.BEST, "Gets there"),
    Band(Tone.BAD, "Falls short"),
    Band(Tone.WORST, "Ends prone"),
)
_AT_THE_POST = 8  # a defender within this many inches of the post stays there


def unmoved(table: TableBattlefield) -> list[Figure]:
    return [figure for figure in in_sight(table.commanded) if figure.id not in table.inches_left]


def groups(figures: Sequence[Figure]) -> dict[str, list[Figure]]:
    """Each squad, Section and figure that could move as one, by its key."""
    found: dict[str, list[Figure]] = {}
    for figure in figures:
        found.setdefault(f"squad-{figure.squad}", []).append(figure)
    for figure in sorted(figures, key=lambda figure: figure.section):
        found.setdefault(f"section-{figure.section}", []).append(figure)
    return found | {f"only-{figure.id}": [figure] for figure in figures}


class PickSquare(PickPath, dict=True, tag="OnSquares"):
    """A prompt whose answer is one square or one keyword. It is never a route: each figure finds its own way."""

    def problem(self, answer: Sequence[str]) -> str:
        return "" if len(answer) == 1 else "give only the square to end on"

    def _parse(self, text: str) -> Sequence[str]:
        if "," in text:
            return text.split(",")
        if text.upper() in SQUARE_BY_NAME and (text.upper(),) not in self.choices():
            raise InputError(f"{quoted(text)} is out of reach or taken")
        return self._choice(text.upper() if text.upper() in SQUARE_BY_NAME else text)

    def _guess(self, rng: Stream) -> Sequence[str]:
        return rng.choice(self.choices() if rng.below(2) else self.candidates())


class ChooseTableMove(PickSquare, tag="Move"):
    opens_step = True

    table: TableBattlefield
    objective: Objective
    chosen: str  # a key of `groups`
    zero_g: bool

    @cached_property
    def groups(self) -> dict[str, list[Figure]]:
        return groups(unmoved(self.table))

    @cached_property
    def group(self) -> list[Figure]:
        return self.groups[self.chosen]

    @cached_property
    def costs(self) -> dict[Square, int]:
        """The inches to each square that the group's first figure might reach with a Fast Move."""
        table, first = self.table, self.group[0]
        return table.move_costs(first, 2 * table.normal_move(first))

    def question(self) -> str:
        return f"Move {self._title(self.chosen)}"

    def detail(self) -> str:
        first = self.group[0]
        others = ", and the rest close up" if len(self.group) > 1 else ""
        return (
            f'Pick a square for {first.name}{others}. Beyond {self.table.normal_move(first)}" it is a Fast Move,'
            " which may fall short and leaves no time to shoot."
        )

    def subject(self) -> str:
        return self.group[0].id

    def default(self) -> Sequence[str]:
        """Fight from where there is a target, defend from the post, and otherwise press on."""
        table, here = self.table, self.table.at[self.group[0].id]
        if table.any_sight(table.squares(self.group), table.squares(table.theirs)):
            return (STAY,)
        posted = self.objective.kind is DEFEND and inches_between(here, self.objective.at) <= _AT_THE_POST
        return (STAY,) if posted else (ADVANCE,)

    def candidates(self) -> Sequence[Sequence[str]]:
        return list(dict.fromkeys([tuple(self.default()), (ADVANCE,), (TAKE_COVER,), (STAY,)]))

    def choices(self) -> Sequence[Sequence[str]]:
        others = [key for key, group in self.groups.items() if group != self.group]
        all_stay = [ALL_STAY] if self.group != unmoved(self.table) else []
        words = [*all_stay, *others, WITHDRAW, CHALLENGE_KEY]
        return [*self.candidates(), *((word,) for word in (*words, *map(name_of, self.costs)))]

    def option(self, choice: Sequence[str]) -> Option:
        (word,) = choice
        if word in SQUARE_BY_NAME:
            return self._square(SQUARE_BY_NAME[word])
        if word in self.groups:
            group = self.groups[word]
            alone, names = word.startswith("only"), ", ".join(figure.name for figure in group)
            label = f"Only {names}" if alone else self._title(word)
            return Option(
                label, "" if alone else names, group[0].id if alone else "", group="Or move instead", listed=not alone
            )
        if word in (ADVANCE, TAKE_COVER):
            return self._errand(word)
        if word == CHALLENGE_KEY:
            return CHALLENGE_OPTION
        if word == WITHDRAW:
            return Option("Withdraw", "Give up the mission.", group="Or give way")
        return Option("Stay put" if word == STAY else "Nobody else moves")

    def brief_options(self) -> Sequence[Option]:
        return [
            Option("", points_at=word, odds=self._odds(self.costs[SQUARE_BY_NAME[word]]), listed=False)
            if word in SQUARE_BY_NAME
            else self.option((word,))
            for (word,) in self.choices()
        ]

    def carry_out(self, ref: MarineReferee, word: str) -> None:
        """Carry out an answer that moves the group, or that tells it to stay."""
        table = self.table
        if word in SQUARE_BY_NAME:
            fast = self.costs[SQUARE_BY_NAME[word]] > table.normal_move(self.group[0])
            move(ref, table, self.group, SQUARE_BY_NAME[word], self.zero_g, fast, exact=True)
        elif word in (STAY, ALL_STAY):
            for figure in self.group if word == STAY else unmoved(table):
                table.inches_left[figure.id] = table.normal_move(figure)
        else:
            move(ref, table, self.group, self._goal(word), self.zero_g, exact=self._closing(word))

    def _goal(self, word: str) -> Square:
        table, here = self.table, self.table.at[self.group[0].id]
        if word == ADVANCE:
            return self.objective.heading(table, here)
        return min(squares_in(table.survey.cover), key=partial(inches_between, here), default=here)

    def _closing(self, word: str) -> bool:
        """Whether to head for the goal itself, ignoring cover: when it is within one move, or the group is slow."""
        first = self.group[0]
        near = inches_between(self.table.at[first.id], self._goal(word)) <= self.table.normal_move(first)
        return near or self.table.normal_move(first) <= _AT_THE_POST

    def _errand(self, word: str) -> Option:
        table, goal = self.table, self._goal(word)
        stops = table.plan_stops(
            self.group, [table.normal_move(figure) for figure in self.group], goal, self._closing(word)
        )
        preview = [Effect(Stroke.MOVE, name_of(at), f.id) for f, (at, _) in zip(self.group, stops, strict=True)]
        covered = sum(contains(table.survey.cover, at) for at, _ in stops)
        aim = f"the {self.objective.name.lower()}" if goal == self.objective.at else f"the threat at {name_of(goal)}"
        label = f"Advance on {aim}" if word == ADVANCE else "Make for cover"
        odds = self._odds(table.normal_move(self.group[0]) - stops[0][1])
        return Option(label, f"{covered} of {len(stops)} would end in cover.", odds=odds, preview=preview)

    def _square(self, at: Square) -> Option:
        table, inches = self.table, self.costs[at]
        seen = sum(map(partial(table.survey.line_of_sight, at), self._enemies))
        pefs = sum(map(partial(table.survey.line_of_sight, at), table.pefs.values()))
        parts = [f'{inches}"', "in cover" if contains(table.survey.cover, at) else "in the open"]
        if seen:
            parts.append(f"sees {counted(seen, 'enemy', 'enemies')}")
        if pefs:
            parts.append(f"sees {counted(pefs, 'PEF')}")
        label = f"{'Sprint' if inches > table.normal_move(self.group[0]) else 'Move'} to {name_of(at)}"
        return Option(label, ", ".join(parts), name_of(at), self._odds(inches), listed=False)

    @cached_property
    def _enemies(self) -> list[Square]:
        return self.table.squares(self.table.theirs)

    def _odds(self, inches: int) -> Odds | None:
        risky = self.zero_g or inches > self.table.normal_move(self.group[0])
        return Odds(self.group[0].name, partial(self._arrival, inches)) if risky else None

    @cached_property
    def _arrival(self) -> Callable[[int], Mapping[Band, Fraction]]:
        """The move is solved once for each speed, and its bands once for each distance."""
        first = self.group[0]

        @cache
        def allowances(fast: bool) -> dict[tuple[int, bool], Fraction]:
            return exact_odds(lambda ref: move_allowances(ref, self.table, [first], fast, self.zero_g)[0])

        @cache
        def bands(inches: int) -> dict[Band, Fraction]:
            odds: dict[Band, Fraction] = defaultdict(Fraction)
            for (allowed, prone), chance in allowances(inches > self.table.normal_move(first)).items():
                odds[_PRONE if prone else _GETS_THERE if allowed >= inches else _SHORT] += chance
            return dict(odds)

        return bands

    def _title(self, key: str) -> str:
        group = self.groups[key]
        if key.startswith("only"):
            return group[0].name
        return f"{group[0].name}'s {'squad' if key.startswith('squad') else 'Section'}"
