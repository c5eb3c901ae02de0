"""Form squads (p. 19): named figures and rolled ones, with ranks, Sections, a Star and perhaps a Medic."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from sixfold.dice.rolls import chance, each
from sixfold.engine.rules.events import Event, Weight, counted, joined
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.combat.command import limit_command
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure, copy_figure, make_star, seniority, standing
from sixfold.games.marine.model.options import Options, RandomAttributes
from sixfold.games.marine.model.terms import COMMAND, GRATH, UNLUCKY, Kit, Race, Rank, Weapon
from sixfold.games.marine.rulebook import MarineReferee, MedicRule
from sixfold.games.marine.squads.attributes import check_drunkards, choose_attribute, roll_attributes
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.inputs.names import Term

_RANKERS = Source("Private or Private 1st Class", 19)
_MEDIC = Source("A Medic comes along", 27, {True: "One does", False: "None does"})
_LEADERS = (Rank.SERGEANT, Rank.CORPORAL)
_CORPORAL = COMMAND[Rank.CORPORAL]
_NAME, _REP, _SECTION = attrgetter("name"), attrgetter("rep"), attrgetter("section")
_player_id, _enemy_id = cache("a{}".format), cache("b{}".format)
_numbered = lru_cache(maxsize=1024)("{} {}".format)
_PLATOON = 3
_SQUADS_TO_A_SCARCE_MEDIC = 6


class StarPlace(Term):
    NONE = "none", "No Star", "no", "false"
    LEADER = "leader", "A Star as Squad Leader", "yes", "true"
    PRIVATE = "private", "A Star as a Private"


_NO_STAR, _EVERYONE = StarPlace.NONE, RandomAttributes.EVERYONE


class Army(Struct, gc=False):
    """A side, with a count of what it has mustered so far. The player's figures get names, and the enemy's numbers."""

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
    present: int = 0  # squads on the table, as `medics` are the Medics there

    def joins(self, figures: Iterable[Figure]) -> None:
        """The next squads come on to a table that has these figures on it, and no others of the side."""
        here = standing(figures)
        self.present, self.medics = len({figure.squad for figure in here}), sum(figure.medic for figure in here)


class StartingForce(Struct, frozen=True):
    """Who a side starts with: the figures `named` in the scenario, and `count` more rolled from its list."""

    named: tuple[Figure, ...] = ()
    count: int = 0
    star: StarPlace = StarPlace.NONE
    ranked: bool = False  # the scenario gave the ranks
    formed: bool = False  # the named figures have their ids and Sections already, as in a career


class Mustered(Event, tag="Mustered"):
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


def muster(
    ref: MarineReferee, army: Army, draft: StartingForce, options: Options, grath: bool = False
) -> list[list[Figure]]:
    """Form a starting force into squads of six. With `grath`, every third member is a Grath (p. 7, R53)."""
    named = [*map(copy_figure, draft.named)]
    squads, unrolled, star = [], draft.count, draft.star
    if named:
        army.names += tuple(map(_NAME, named))
    if draft.formed:
        for number, members in groupby(sorted(named, key=_SECTION), attrgetter("squad")):
            squad = list(members)
            if grath:
                _bring_grath(ref, army, squad, options)
            squads.append(_finish_squad(ref, army, squad, number, options))
        named = []
    while named or unrolled:
        given, named = named[:SQUAD_SIZE], named[SQUAD_SIZE:]
        count = min(unrolled, SQUAD_SIZE - len(given))
        unrolled -= count
        squads.append(_form_squad(ref, army, given, count, options, star, draft.ranked, grath))
        if count:
            star = _NO_STAR
    if options.own_command and army.players:
        limit_command([figure for squad in squads for figure in squad])
    return squads


def _grath_due(size: int, members: Sequence[Figure]) -> int:
    """How many more Grath a Hishen boarding party of this size needs."""
    return max(size // 3 - sum(figure.race is GRATH for figure in members), 0)


def _bring_grath(ref: MarineReferee, army: Army, squad: list[Figure], options: Options) -> None:
    """In a squad that is already formed, Grath take the places of the most junior, who stay behind."""
    juniors = sorted((f for f in reversed(squad) if not f.star and f.race is not GRATH), key=seniority)
    for junior in juniors[: _grath_due(len(squad), squad)]:
        squad[squad.index(junior)] = grath = _roll_one(ref, army, "grath", options, leads=False)
        grath.section = junior.section
        ref.say("{}, a Grath, boards in place of {}.", grath, junior)


def roll_squad(ref: MarineReferee, army: Army, count: int, options: Options, grath: bool = False) -> list[Figure]:
    return _form_squad(ref, army, [], count, options, StarPlace.NONE, False, grath)


def roll_extra(ref: MarineReferee, army: Army, troops: str, options: Options, leads: bool = False) -> Figure:
    """One figure to attach to a squad that is already formed."""
    figure = _roll_one(ref, army, troops, options, leads)
    _turn_out(ref, army, [figure], options)
    return figure


def _roll_one(ref: MarineReferee, army: Army, troops: str, options: Options, leads: bool) -> Figure:
    figures = roll_grunts(ref, troops, 1, army)
    if options.enemies_rep_4:
        _apply_enemies_rep_4(army, figures)
    enlist(ref, army, figures)
    if leads or options.attributes is RandomAttributes.EVERYONE:
        roll_attributes(ref, figures, army)
    return figures[0]


def form_force(ref: MarineReferee, army: Army, figures: list[Figure], last_stand: bool = False) -> Force:
    """Line figures up for a fight, Section by Section. Those making a last stand always have cover (p. 24)."""
    force = Force(army.side, army.name, sorted(figures, key=_SECTION), last_stand, last_stand)
    force.may_have_star = force.may_have_unlucky = False
    for figure in figures:
        if figure.star:
            force.may_have_star = True
        if UNLUCKY in figure.attributes:
            force.may_have_unlucky = True
    if army.troops:
        faction = ref.rulebook.faction_of(army.troops)
        force.recovers_wounded, force.destroys_grath = faction.recovers_wounded, faction.destroys_grath
    return force


def enlist(ref: MarineReferee, army: Army, figures: Sequence[Figure]) -> None:
    """Give each new figure its id, and a name if it has none. It has a spacesuit if its side does."""
    id_of, number, lists = _player_id if army.players else _enemy_id, army.figures, ref.rulebook.lists
    for figure in figures:
        number += 1
        figure.id = id_of(number)
        if not army.suits:
            figure.suited = False
        if figure.name:
            continue
        if army.players:
            figure.name = _unused_name(ref, army, figure.race) or f"{figure.race.label} {number}"
            army.names += (figure.name,)
        else:
            troops = lists.get(figure.troops)
            figure.name = _numbered(troops.noun if troops and troops.race is figure.race else figure.race.label, number)
    army.figures = number


def _unused_name(ref: MarineReferee, army: Army, race: Race) -> str:
    unused = [name for name in ref.rulebook.names[race] if name not in army.names]
    return ref.pick(unused) if unused else ""


def _form_squad(
    ref: MarineReferee,
    army: Army,
    given: list[Figure],
    count: int,
    options: Options,
    star: StarPlace,
    ranked: bool,
    grath: bool,
) -> list[Figure]:
    rolled: list[Figure] = []
    has_star = count > 0 and star is not _NO_STAR
    if count:
        graths = min(_grath_due(len(given) + count, given), count - has_star) if grath else 0
        rolled = roll_grunts(ref, army.troops, count - graths, army, given, has_star)
        if graths:
            rolled += roll_grunts(ref, "grath", graths, army, [f for f in given + rolled if f.race is GRATH])
        if options.enemies_rep_4:
            _apply_enemies_rep_4(army, rolled)
    squad = given + rolled
    enlist(ref, army, squad)
    if has_star:
        make_star(rolled[0])
    army.squads += 1
    if rolled or not ranked:
        _give_ranks(ref, army, given, rolled if ranked else squad, rolled[0] if has_star else None, star)
    _assign_sections(squad, army.squads)
    if options.attributes is not _EVERYONE:
        rolled = [figure for figure in rolled if figure.star or figure.rank in _LEADERS]
    if rolled:
        roll_attributes(ref, rolled, army)
    if ref.listening:
        ref.tell(Mustered(army, squad))
    if has_star:
        choose_attribute(ref, rolled[0])
    return _finish_squad(ref, army, squad, army.squads, options)


def _assign_sections(squad: list[Figure], number: int) -> None:
    """Sort a squad by seniority, and put its figures into its two Sections alternately."""
    squad.sort(key=seniority, reverse=True)
    section, other = 2 * number - 1, 2 * number
    for figure in squad:
        figure.section, section, other = section, other, section


def _finish_squad(ref: MarineReferee, army: Army, squad: list[Figure], number: int, options: Options) -> list[Figure]:
    """Count the squad as mustered, turn it out, and add a Medic if it gets one."""
    army.squads, army.present = number, army.present + 1
    if options.drunk_on_duty or options.powered_suits or options.hacking_tools:
        _turn_out(ref, army, squad, options)
    if options.medics and army.troops and _has_medic(ref, army):
        squad.append(_roll_medic(ref, army, options))
    return squad


def _turn_out(ref: MarineReferee, army: Army, figures: list[Figure], options: Options) -> None:
    """Issue the kit that the options give the player's side. Drunkards test only at Encounters, unless told to."""
    if army.players:
        issued = {Kit.POWERED_SUIT: options.powered_suits and army.suits, Kit.HACKING_TOOL: options.hacking_tools}
        for figure in figures:
            figure.kit += tuple(kit for kit, due in issued.items() if due and kit not in figure.kit)
    if options.drunk_on_duty:
        check_drunkards(ref, figures)


def _apply_enemies_rep_4(army: Army, figures: list[Figure]) -> None:
    if not army.players:
        for figure in figures:
            figure.rep = 4


def _give_ranks(
    ref: Referee, army: Army, named: list[Figure], unranked: list[Figure], star: Figure | None, place: StarPlace
) -> None:
    """The highest Rep is Sergeant and the next is Corporal (p. 20). A Star takes the rank that `place` says (R9)."""
    in_line = sorted(unranked, key=_REP, reverse=True)
    if star:
        in_line.remove(star)
        if place is StarPlace.LEADER:
            in_line.insert(0, star)
    for rank in _vacancies(named) if named else _LEADERS:
        if in_line:
            in_line.pop(0).rank = rank
    roll_private_ranks(ref, army, in_line)


def _vacancies(named: list[Figure]) -> Sequence[Rank]:
    held = [COMMAND[figure.rank] for figure in named if COMMAND[figure.rank] >= _CORPORAL]
    if not held:
        return _LEADERS
    if max(held) == _CORPORAL:
        return [Rank.SERGEANT]
    return [Rank.CORPORAL] if len(held) == 1 else []


def roll_private_ranks(ref: Referee, army: Army, rankers: Sequence[Figure]) -> None:
    """Private 1st Class changes nothing in a fight, so only the player's own figures roll for it."""
    if army.players and rankers:
        for figure, face in zip(rankers, ref.roll(each(len(rankers)), _RANKERS, army), strict=True):
            figure.rank = Rank.PRIVATE_1ST_CLASS if face == 6 else Rank.PRIVATE


def _has_medic(ref: MarineReferee, army: Army) -> bool:
    """Whether the squad just mustered brings a Medic (p. 27)."""
    rule = ref.rulebook.faction_of(army.troops).medics
    if rule is MedicRule.NONE:
        return False
    served = _PLATOON if rule is MedicRule.PLATOON else _SQUADS_TO_A_SCARCE_MEDIC
    without = army.present - army.medics * served
    if without < 1:
        return False
    return without >= served or ref.roll(chance(2 if rule is MedicRule.PLATOON else without), _MEDIC, army)


def _roll_medic(ref: MarineReferee, army: Army, options: Options) -> Figure:
    """An extra, unarmed figure from the list (R35)."""
    medic = roll_extra(ref, army, army.troops, options)
    medic.medic, medic.weapon, medic.shots, medic.section = True, Weapon.NONE, 0, 2 * army.squads
    army.medics += 1
    ref.say("{} comes along as Medic.", medic)
    return medic
