"""Form squads (p. 19): named figures and rolled ones, with ranks, Sections, a Star and perhaps a Medic."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from sixfold.dice.rolls import chance, each
from sixfold.engine.events import Event, Weight, counted, joined
from sixfold.engine.referee import Referee
from sixfold.engine.tables import Source
from sixfold.games.marine.attributes import check_drunkards, choose_attribute, roll_attributes
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.figures import SQUAD_SIZE, Figure, make_star, seniority
from sixfold.games.marine.lists import roll_grunts
from sixfold.games.marine.options import Options, RandomAttributes
from sixfold.games.marine.rulebook import MedicRule, book
from sixfold.games.marine.terms import COMMAND, GRATH, Rank, Weapon
from sixfold.inputs.names import Term

_RANKERS = Source("Private or Private 1st Class", 19)
_MEDIC = Source("A Medic comes along", 27)
_LEADERS = (Rank.SERGEANT, Rank.CORPORAL)
_PLATOON = 3
_SQUADS_TO_A_SCARCE_MEDIC = 6


class StarPlace(Term):
    NONE = "none", "No Star", "no", "false"
    LEADER = "leader", "A Star as Squad Leader", "yes", "true"
    PRIVATE = "private", "A Star as a Private"


class Army(Struct):
    """A side, and what it has sent in so far. The player's own figures get names; the enemy's get numbers."""

    side: str
    name: str
    troops: str
    players: bool
    suits: bool = True
    mixed: bool = False  # on a planet, each squad is from any of its faction's lists
    figures: int = 0
    squads: int = 0
    medics: int = 0
    names: tuple[str, ...] = ()


class Draft(Struct, frozen=True):
    """Who a side starts with: figures from the scenario, and so many more from its list."""

    named: tuple[Figure, ...] = ()
    count: int = 0
    star: StarPlace = StarPlace.NONE
    ranked: bool = False  # the scenario gave the ranks
    formed: bool = False  # the named figures have their ids and Sections already, as in a career


class Mustered(Event):
    army: Army
    figures: Sequence[Figure]

    def text(self) -> str:
        if self.army.players:
            return f"{self.army.name}: {joined(f'{f.rank.spellings[-1]} {f.name}' for f in self.figures)}."
        return (
            f"{self.army.name}: {counted(len(self.figures), 'figure')}, Rep {joined(str(f.rep) for f in self.figures)}."
        )

    def weight(self) -> Weight:
        return Weight.PLAIN if self.army.players else Weight.MINOR

    def facts(self) -> dict[str, object]:
        return {"side": self.army.side, "figures": [figure.id for figure in self.figures]}


def muster(ref: Referee, army: Army, draft: Draft, options: Options, grath: bool = False) -> list[list[Figure]]:
    """Split a draft into squads of six. With `grath`, every third rolled figure is one (p. 7)."""
    named, unrolled = list(map(replace, draft.named)), draft.count
    army.names += tuple([figure.name for figure in named])
    if draft.formed:
        by_squad = groupby(sorted(named, key=attrgetter("section")), attrgetter("squad"))
        return [_report_in(ref, army, list(squad), number, options) for number, squad in by_squad]
    star, squads = draft.star, []
    while named or unrolled:
        given, named = named[:SQUAD_SIZE], named[SQUAD_SIZE:]
        count = min(unrolled, SQUAD_SIZE - len(given))
        unrolled -= count
        squads.append(_form_squad(ref, army, given, count, options, star, draft.ranked, grath))
        if count:
            star = StarPlace.NONE
    return squads


def roll_squad(ref: Referee, army: Army, count: int, options: Options, grath: bool = False) -> list[Figure]:
    return _form_squad(ref, army, [], count, options, StarPlace.NONE, False, grath)


def roll_extra(ref: Referee, army: Army, troops: str, options: Options, leads: bool = False) -> Figure:
    """One figure to attach to a squad that is already formed."""
    figures = roll_grunts(ref, troops, 1, army)
    _level_enemies(army, figures, options)
    enlist(ref, army, figures[0])
    if leads or options.attributes is RandomAttributes.EVERYONE:
        roll_attributes(ref, figures, army)
        check_drunkards(ref, figures)
    return figures[0]


def boards_with_grath(ref: Referee, army: Army) -> bool:
    return bool(army.troops) and book(ref).faction_of(army.troops).hishen


def form_force(ref: Referee, army: Army, figures: list[Figure], last_stand: bool = False) -> Force:
    """Line figures up for a fight, Section by Section. Those making a last stand always have cover (p. 24)."""
    recovers = not army.troops or book(ref).faction_of(army.troops).recovers_wounded
    return Force(army.side, army.name, sorted(figures, key=attrgetter("section")), last_stand, last_stand, recovers)


def enlist(ref: Referee, army: Army, figure: Figure) -> None:
    """Give a figure its id, a name if it has none, and its side's spacesuit."""
    army.figures += 1
    figure.id = f"{'a' if army.players else 'b'}{army.figures}"
    figure.suited = army.suits
    if figure.name:
        return
    if army.players:
        unused = [name for name in book(ref).names[figure.race] if name not in army.names]
        figure.name = ref.pick(unused) if unused else f"{figure.race.label} {army.figures}"
        army.names += (figure.name,)
    else:
        troops = book(ref).lists.get(figure.troops)
        figure.name = f"{troops.noun if troops and troops.race is figure.race else figure.race.label} {army.figures}"


def _form_squad(
    ref: Referee,
    army: Army,
    given: list[Figure],
    count: int,
    options: Options,
    star: StarPlace,
    ranked: bool,
    grath: bool,
) -> list[Figure]:
    rolled: list[Figure] = []
    has_star = count > 0 and star is not StarPlace.NONE
    if count:
        graths = count // 3 if grath else 0
        rolled = roll_grunts(ref, army.troops, count - graths, army, given, has_star)
        if graths:
            rolled += roll_grunts(ref, "grath", graths, army, [f for f in given + rolled if f.race is GRATH])
        _level_enemies(army, rolled, options)
    squad = given + rolled
    for figure in squad:
        enlist(ref, army, figure)
    if has_star:
        make_star(rolled[0])
    army.squads += 1
    if rolled or not ranked:
        _give_ranks(ref, army, squad, rolled if ranked else squad, rolled[0] if has_star else None, star)
    squad.sort(key=seniority, reverse=True)
    for place, figure in enumerate(squad):
        figure.section = 2 * army.squads - 1 + place % 2
    if options.attributes is not RandomAttributes.EVERYONE:
        rolled = [figure for figure in rolled if figure.star or figure.rank in _LEADERS]
    roll_attributes(ref, rolled, army)
    ref.tell(Mustered(army, squad))
    if has_star:
        choose_attribute(ref, rolled[0])
    return _report_in(ref, army, squad, army.squads, options)


def _report_in(ref: Referee, army: Army, squad: list[Figure], number: int, options: Options) -> list[Figure]:
    army.squads = number
    check_drunkards(ref, squad)
    if options.medics and army.troops and _has_medic(ref, army):
        squad.append(_roll_medic(ref, army, options))
    return squad


def _level_enemies(army: Army, figures: list[Figure], options: Options) -> None:
    if options.enemies_rep_4 and not army.players:
        for figure in figures:
            figure.rep = 4


def _give_ranks(
    ref: Referee, army: Army, squad: list[Figure], unranked: list[Figure], star: Figure | None, place: StarPlace
) -> None:
    """The best Rep leads and the next is the Corporal (p. 20), except that a Star has its own place (R9)."""
    held = sorted((COMMAND[figure.rank] for figure in squad), reverse=True)
    vacant = [rank for index, rank in enumerate(_LEADERS) if index >= len(held) or held[index] < COMMAND[rank]]
    if Rank.SERGEANT in vacant and held[0] == COMMAND[Rank.CORPORAL]:
        vacant = [Rank.SERGEANT]
    in_line = sorted([figure for figure in unranked if figure is not star], key=lambda figure: -figure.rep)
    if star and place is StarPlace.LEADER:
        in_line.insert(0, star)
    for figure, rank in zip(in_line, vacant, strict=False):
        figure.rank = rank
    roll_private_ranks(ref, army, in_line[len(vacant) :])


def roll_private_ranks(ref: Referee, army: Army, rankers: Sequence[Figure]) -> None:
    """Private 1st Class changes nothing in a fight, so only the player's own figures roll for it."""
    if army.players and rankers:
        for figure, face in zip(rankers, ref.roll(each(len(rankers)), _RANKERS, army), strict=True):
            figure.rank = Rank.PRIVATE_1ST_CLASS if face == 6 else Rank.PRIVATE


def _has_medic(ref: Referee, army: Army) -> bool:
    """Medics, who has them (p. 27). Asked as each squad comes on."""
    rule = book(ref).faction_of(army.troops).medics
    if rule is MedicRule.NONE:
        return False
    served = _PLATOON if rule is MedicRule.PLATOON else _SQUADS_TO_A_SCARCE_MEDIC
    without = army.squads - army.medics * served
    if without < 1:
        return False
    return without >= served or ref.roll(chance(2 if rule is MedicRule.PLATOON else without), _MEDIC, army)


def _roll_medic(ref: Referee, army: Army, options: Options) -> Figure:
    """An extra, unarmed figure from the list (R35)."""
    medic = roll_extra(ref, army, army.troops, options)
    medic.medic, medic.weapon, medic.shots, medic.section = True, Weapon.NONE, 0, 2 * army.squads
    army.medics += 1
    ref.say("{} comes along as Medic.", medic)
    return medic
