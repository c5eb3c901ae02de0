"""Resolving Contact (pp. 41-46, 53, 66): the roll, its odds, and the enemy whom it brings."""

from functools import partial

from sixfold.dice.rolls import D3, passes
from sixfold.engine.drawing import Tone
from sixfold.engine.exact import exact_odds
from sixfold.engine.prompts import Band, Odds
from sixfold.engine.referee import Referee
from sixfold.engine.tables import Source
from sixfold.games.marine.boarding.parties import Struck
from sixfold.games.marine.figures import Figure, new_figure
from sixfold.games.marine.mission import roll_ground_squad
from sixfold.games.marine.missions.tables import ContactTable, Encounter, Hazard
from sixfold.games.marine.muster import Army, enlist
from sixfold.games.marine.options import Options
from sixfold.games.marine.rulebook import Rulebook, book
from sixfold.games.marine.terms import Race

NOTHING = Encounter()
_ROWS = {2: "Contact", 1: "Perhaps a contact", 0: "Nothing"}
_CONTACT = {page: Source("Contact", page, _ROWS) for page in (41, 43, 44, 46, 53, 66)}
_HOW_MANY = Source("How many of the enemy", 53)


def is_xeno(rulebook: Rulebook, army: Army) -> bool:
    """Bugs are Xenos too (R65)."""
    return bool(army.troops) and rulebook.lists[army.troops].race is Race.XENO


def roll_encounter(ref: Referee, table: ContactTable, morale: int, owed: bool = False) -> Encounter:
    """A fight is `owed` at the last contact if no enemy has been met. Only pass 2 can then bring anything else."""
    page = table.pass_2.page
    passed = ref.roll(passes(2, morale), _CONTACT.get(page) or Source("Contact", page, _ROWS))
    encounter = ref.consult(table.pass_2 if passed == 2 else table.pass_1) if passed else NOTHING
    if not owed or passed == 2 or encounter.fight:
        return encounter
    ref.say("No enemy has shown itself so far, and now one does.")
    return table.last or _force_from_pass_2(ref, table)


def _force_from_pass_2(ref: Referee, table: ContactTable) -> Encounter:
    """One roll, and a lot among the rows with a force if it shows none: the odds of rolling until it does (R57)."""
    encounter = ref.consult(table.pass_2)
    if encounter.fight:
        return encounter
    rows = [table.pass_2.at(roll).result for roll, ways in table.pass_2.pool().weights() for _ in range(ways)]
    return ref.pick([row for row in rows if row.fight] or [encounter])


def encounter_odds(rulebook: Rulebook, table: ContactTable, morale: int, owed: bool = False) -> Odds:
    return Odds("Contact", partial(exact_odds, lambda ref: _band(roll_encounter(ref, table, morale, owed)), rulebook))


def _band(encounter: Encounter) -> Band:
    if encounter.fight:
        return Band(Tone.WORST, "Ambush") if encounter.ambush else Band(Tone.BAD, "A fight")
    if encounter.hazard:
        return Band(Tone.EVEN, "Pods" if encounter.hazard is Hazard.PODS else "Under fire")
    return Band(Tone.GOOD, "Civilians") if encounter.civilians else Band(Tone.BEST, "Clear")


def bring_on_enemy(
    ref: Referee, encounter: Encounter, squads: int, enemy: Army, place: str, options: Options, controls: bool = True
) -> list[Figure]:
    """The row's force, once for each squad present (R17)."""
    size = encounter.enemies + (ref.roll(D3, _HOW_MANY, enemy) if encounter.plus_d3 else 0)
    ref.tell(Struck([place], "Contact! {} of the {}.", (size * squads, enemy), "contact"))
    figures = []
    for _ in range(squads):
        if is_xeno(book(ref), enemy):
            figures += spawn(ref, enemy, size)
        else:
            figures += roll_ground_squad(ref, enemy, size, options, controls)
    return figures


def spawn(ref: Referee, enemy: Army, count: int) -> list[Figure]:
    """A pack of Xenos (p. 54). They all have the first profile on their list, and no ranks (H30)."""
    troops = book(ref).lists[enemy.troops]
    enemy.squads += 1
    pack = []
    for place in range(count):
        xeno = new_figure("", "", enemy.side, troops.rep[0], troops.armor[0], troops.weapon[0], troops.race)
        xeno.troops, xeno.section = enemy.troops, 2 * enemy.squads - 1 + place % 2
        enlist(ref, enemy, xeno)
        pack.append(xeno)
    return pack
