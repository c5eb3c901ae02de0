"""Resolving Contact (pp. 41-46, 53, 66): the roll, its odds, and the enemy whom it brings."""

from functools import partial

from sixfold.dice.rolls import D3, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.boarding.parties import SectionEvent
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.rulebook import MarineReferee, Rulebook
from sixfold.games.marine.squads.enemies import roll_ground_squad
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.missions import ContactTable, Encounter, Hazard

NOTHING = Encounter()
_ROWS = {2: "Contact", 1: "Perhaps a contact", 0: "Nothing"}
_CONTACT = {page: Source("Contact", page, _ROWS) for page in (41, 43, 44, 46, 53, 66)}
_HOW_MANY = Source("How many of the enemy", 53)


def roll_encounter(ref: Referee, table: ContactTable, morale: int, owed: bool = False) -> Encounter:
    """Roll a contact. With `owed`, any result but pass 2 is turned into a fight.

    A fight is owed at the last contact of a mission on which no enemy has been met.
    """
    page = table.pass_2.page
    passed = ref.roll(passes(2, morale), _CONTACT.get(page) or Source("Contact", page, _ROWS))
    encounter = ref.consult(table.pass_2 if passed == 2 else table.pass_1) if passed else NOTHING
    if not owed or passed == 2 or encounter.fight:
        return encounter
    ref.say("No enemy has shown itself so far, and now one does.")
    return table.last or _force_from_pass_2(ref, table)


def _force_from_pass_2(ref: Referee, table: ContactTable) -> Encounter:
    """An enemy force from the pass 2 table (R57).

    If the roll shows no force, one of the rows that do is drawn by lot. That has the same odds as rolling again.
    """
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
    ref: MarineReferee,
    encounter: Encounter,
    squads: int,
    enemy: Army,
    place: str,
    options: Options,
    controls: bool = True,
) -> list[Figure]:
    """Roll the encounter's enemy force, once for each of the player's squads present (R17)."""
    size = encounter.enemies + (ref.roll(D3, _HOW_MANY, enemy) if encounter.plus_d3 else 0)
    ref.tell(SectionEvent([place], "Contact! {} of the {}.", (size * squads, enemy), "contact"))
    enemy.joins(())
    return [figure for _ in range(squads) for figure in roll_ground_squad(ref, enemy, size, options, controls)]
