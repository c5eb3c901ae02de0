"""Roll Grunts on a faction list (pp. 19-22)."""

from collections.abc import Sequence

from sixfold.dice.rolls import D6, chance, each
from sixfold.engine.referee import Referee, Roller
from sixfold.engine.tables import Source
from sixfold.games.marine.figures import Figure, new_figure
from sixfold.games.marine.rulebook import Recruit, TroopList, book
from sixfold.games.marine.terms import ARMOR_GRADE, SHOTS, Race, Weapon

_REP, _ARMOR, _WEAPON = (Source(f"List: {column}", 19) for column in ("Rep", "Armor", "Weapon"))
_ALIEN = Source("List: an alien in the ranks", 20)
_WHICH_ALIEN = Source("List: which alien", 20)
STAR_REP = 5


def roll_grunts(
    ref: Referee, list_id: str, count: int, owner: Roller, beside: Sequence[Figure] = (), star: bool = False
) -> list[Figure]:
    """Nameless figures for one squad, best first, with the best kit in the best hands.

    Those `beside` them count towards the squad's caps. With `star`, the first needs no Rep die: it is Rep 5 (R9).
    """
    troops = book(ref).lists[list_id]
    recruits: list[tuple[int, Race]] = []
    outsiders: list[Figure] = []
    for face in ref.roll(each(count - star), _REP, owner) if count > star else ():
        rep, race = troops.rep[face - 1], troops.race
        if face == 6 and troops.aliens and ref.roll(chance(3), _ALIEN, owner):
            alien = troops.aliens[ref.roll(D6, _WHICH_ALIEN, owner) - 1 if len(troops.aliens) > 1 else 0]
            if troops.aliens_join is Recruit.OWN_LIST and alien != list_id:
                outsiders += roll_grunts(ref, alien, 1, owner)
                continue
            race = book(ref).lists[alien].race
            if troops.aliens_join is Recruit.NEW_REP:
                rep = troops.rep[ref.roll(D6, _REP, owner) - 1]
        recruits.append((rep, race))
    recruits.sort(key=lambda recruit: -recruit[0])
    if star:
        recruits.insert(0, (STAR_REP, troops.race))
    if not recruits:
        return outsiders
    dice = each(len(recruits))
    armor = sorted([troops.armor[face - 1] for face in ref.roll(dice, _ARMOR, owner)], key=ARMOR_GRADE.__getitem__)
    weapons = _capped_weapons(troops, [troops.weapon[face - 1] for face in ref.roll(dice, _WEAPON, owner)], beside)
    best = max(troops.rep)
    room = count if troops.most_of_best_rep is None else troops.most_of_best_rep - sum(f.rep >= best for f in beside)
    figures = []
    for index, (rep, race) in enumerate(recruits):
        if rep == best and index >= room and not (star and index == 0):
            rep = max(rep - 1, 1)
        figure = new_figure("", "", owner.side, rep, armor[-1 - index], weapons[index], race)
        figure.troops = list_id
        figures.append(figure)
    return figures + outsiders


def _capped_weapons(troops: TroopList, weapons: list[Weapon], beside: Sequence[Figure]) -> list[Weapon]:
    weapons.sort(key=SHOTS.__getitem__, reverse=True)
    if troops.most_of_best_weapon is None:
        return weapons
    best = max(troops.weapon, key=SHOTS.__getitem__)
    room = max(troops.most_of_best_weapon - sum(figure.weapon is best for figure in beside), 0)
    if best in weapons[room:]:
        usual = max(troops.weapon, key=troops.weapon.count)
        weapons[room:] = [usual if weapon is best else weapon for weapon in weapons[room:]]
    return weapons
