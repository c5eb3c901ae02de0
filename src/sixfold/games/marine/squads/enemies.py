"""Roll the enemy squads and Xeno packs that are met on a mission (pp. 54, 59)."""

from sixfold.games.marine.model.figures import Figure, new_figure
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Race
from sixfold.games.marine.rulebook import MarineReferee, Rulebook
from sixfold.games.marine.squads.muster import Army, enlist, roll_squad


def roll_ground_squad(ref: MarineReferee, enemy: Army, count: int, options: Options, controls: bool) -> list[Figure]:
    """A squad met on a planet. A `mixed` army first rolls which of its faction's lists it is from (p. 59)."""
    if is_xeno(ref.rulebook, enemy):
        return spawn_xenos(ref, enemy, count)
    types = ref.rulebook.squad_types.get(ref.rulebook.faction_of(enemy.troops).empire) if enemy.mixed else None
    if types:
        enemy.troops = ref.consult(types.controlling if controls else types.contesting, enemy)
    return roll_squad(ref, enemy, count, options)


def is_xeno(rulebook: Rulebook, army: Army) -> bool:
    """Bugs are Xenos too (R65)."""
    return bool(army.troops) and rulebook.lists[army.troops].race is Race.XENO


def spawn_xenos(ref: MarineReferee, enemy: Army, count: int) -> list[Figure]:
    """A pack of Xenos (p. 54). They all have the first profile on their list, and no ranks (H30)."""
    troops = ref.rulebook.lists[enemy.troops]
    enemy.squads += 1
    pack = []
    for place in range(count):
        xeno = new_figure("", "", enemy.side, troops.rep[0], troops.armor[0], troops.weapon[0], troops.race)
        xeno.troops, xeno.section = enemy.troops, 2 * enemy.squads - 1 + place % 2
        pack.append(xeno)
    enlist(ref, enemy, pack)
    return pack
