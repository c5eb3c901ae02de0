"""Roll Grunts on a faction list (pp. 19-22)."""

from collections.abc import Sequence
from functools import cache, lru_cache

from sixfold.dice.rolls import D6, chance, each
from sixfold.dice.stream import Faces
from sixfold.engine.rules.referee import Roller
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.model.figures import Figure, copy_figure, new_figure
from sixfold.games.marine.model.terms import ARMOR_GRADE, MENTAL_BLAST, SHOTS, Armor, Race, Weapon
from sixfold.games.marine.rulebook import MarineReferee, Recruit

_REP, _ARMOR, _WEAPON = (Source(f"List: {column}", 19) for column in ("Rep", "Armor", "Weapon"))
_ALIEN = Source("List: an alien in the ranks", 20, {True: "An alien joins", False: "No alien"})
_WHICH_ALIEN = Source("List: which alien", 20)
_UNCAPPED = 1000
STAR_REP = 5


def roll_grunts(
    ref: MarineReferee, list_id: str, count: int, owner: Roller, beside: Sequence[Figure] = (), star: bool = False
) -> list[Figure]:
    """Roll unnamed figures for one squad, highest Rep first. The best armor and weapons go to the highest Reps.

    `beside` are the figures already in the squad, who count towards the list's limits on its best Rep and weapon. With
    `star`, the first figure is Rep 5 and rolls no Rep die (R9).
    """
    troops = ref.rulebook.lists[list_id]
    faces = ref.roll(each(count - star), _REP, owner) if count > star else ()
    outsiders: list[Figure] = []
    if troops.aliens and 6 in faces:
        reps, races, outsiders = _with_aliens(ref, list_id, faces, owner)
    else:
        reps, races = _reps_rolled(troops.rep, *sorted(faces)), (troops.race,) * len(faces)
    if star:
        reps, races = (STAR_REP, *reps), (troops.race, *races)
    best_rep, best_weapon = _best_of(troops.rep, troops.weapon)
    rep_room = _UNCAPPED if troops.most_of_best_rep is None else troops.most_of_best_rep
    weapon_room = _UNCAPPED if troops.most_of_best_weapon is None else troops.most_of_best_weapon
    for figure in beside:
        rep_room -= figure.rep >= best_rep
        weapon_room -= figure.weapon is best_weapon
    figures: list[Figure] = []
    if reps:
        dice = each(len(reps))
        armor = _armor_issued(troops.armor, *sorted(ref.roll(dice, _ARMOR, owner)))
        weapons = _weapons_issued(troops.weapon, weapon_room, *sorted(ref.roll(dice, _WEAPON, owner)))
        reps = _capped_reps(reps, best_rep, max(rep_room, 1) if star else rep_room)
        figures += map(copy_figure, _template_figures(list_id, owner.side, reps, races, armor, weapons))
    for alien in outsiders:  # the limits are the squad's, so they bind aliens from other lists too
        if alien.rep >= best_rep and sum(figure.rep >= best_rep for figure in figures) >= rep_room:
            alien.rep = max(best_rep - 1, 1)
        if alien.weapon is best_weapon and sum(figure.weapon is best_weapon for figure in figures) >= weapon_room:
            alien.weapon = _usual(troops.weapon)
            alien.shots = alien.shots if MENTAL_BLAST in alien.attributes else SHOTS[alien.weapon]
        figures.append(alien)
    return figures


def _usual(weapons: tuple[Weapon, ...]) -> Weapon:
    return max(weapons, key=weapons.count)


def _with_aliens(
    ref: MarineReferee, list_id: str, faces: Faces, owner: Roller
) -> tuple[tuple[int, ...], tuple[Race, ...], list[Figure]]:
    """Check each Rep die of 6 for an alien recruit.

    Returns the Reps, highest first, the race that goes with each, and any aliens who were rolled on their own list.
    """
    troops = ref.rulebook.lists[list_id]
    recruits: list[tuple[int, Race]] = []
    outsiders: list[Figure] = []
    for face in faces:
        rep, race = troops.rep[face - 1], troops.race
        if face == 6 and ref.roll(chance(3), _ALIEN, owner):
            alien = troops.aliens[ref.roll(D6, _WHICH_ALIEN, owner) - 1 if len(troops.aliens) > 1 else 0]
            if troops.aliens_join is Recruit.OWN_LIST and alien != list_id:
                outsiders += roll_grunts(ref, alien, 1, owner)
                continue
            race = ref.rulebook.lists[alien].race
            if troops.aliens_join is Recruit.NEW_REP:
                rep = troops.rep[ref.roll(D6, _REP, owner) - 1]
        recruits.append((rep, race))
    recruits.sort(key=lambda recruit: -recruit[0])
    return tuple(rep for rep, _ in recruits), tuple(race for _, race in recruits), outsiders


# The rest are cached: a simulation meets the same few squads again and again.


@cache
def _best_of(reps: tuple[int, ...], weapons: tuple[Weapon, ...]) -> tuple[int, Weapon]:
    return max(reps), max(weapons, key=SHOTS.__getitem__)


@cache
def _reps_rolled(column: tuple[int, ...], *faces: int) -> tuple[int, ...]:
    return tuple(sorted([column[face - 1] for face in faces], reverse=True))


@cache
def _capped_reps(reps: tuple[int, ...], best: int, room: int) -> tuple[int, ...]:
    """Only `room` figures may have the list's `best` Rep. Any others who rolled it get one less."""
    return tuple(max(rep - 1, 1) if rep == best and place >= room else rep for place, rep in enumerate(reps))


@cache
def _armor_issued(column: tuple[Armor, ...], *faces: int) -> tuple[Armor, ...]:
    return tuple(sorted([column[face - 1] for face in faces], key=ARMOR_GRADE.__getitem__, reverse=True))


@cache
def _weapons_issued(column: tuple[Weapon, ...], room: int, *faces: int) -> tuple[Weapon, ...]:
    """The weapons rolled, best first. Only `room` figures get the list's best one; the rest get its usual one."""
    best, usual = max(column, key=SHOTS.__getitem__), _usual(column)
    weapons = sorted([column[face - 1] for face in faces], key=SHOTS.__getitem__, reverse=True)
    return tuple(usual if weapon is best and place >= room else weapon for place, weapon in enumerate(weapons))


@lru_cache(maxsize=4096)
def _template_figures(
    list_id: str,
    side: str,
    reps: tuple[int, ...],
    races: tuple[Race, ...],
    armor: tuple[Armor, ...],
    weapons: tuple[Weapon, ...],
) -> Sequence[Figure]:
    """Shared through the cache, so callers must copy these figures and never change them."""
    return [new_figure("", "", side, *kit, troops=list_id) for kit in zip(reps, armor, weapons, races, strict=True)]
