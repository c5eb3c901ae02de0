"""What a boarding party meets in a section (p. 38)."""

from functools import partial

from sixfold.dice.rolls import D3, D6, passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.rulebook import Contact, MarineReferee, Rulebook
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.games.marine.squads.muster import roll_squad
from sixfold.games.marine.tables.deck_plans import SectionKind

CONTACT = Source("Boarding Contact", 38, {2: "Contact", 1: "Perhaps a contact", 0: "Nothing"})
_HOW_MANY = Source("How many captives", 38)
SQUAD_SIZES = {Contact.AMBUSH: 6, Contact.SIX: 6, Contact.FIVE: 5, Contact.FOUR: 4}
_BANDS = {
    Contact.NOTHING: Band(Tone.BEST, "Clear"),
    Contact.MEASURES: Band(Tone.EVEN, "Ship's defences"),
    Contact.AMBUSH: Band(Tone.WORST, "Ambush"),
}
_SQUAD = Band(Tone.BAD, "Enemy squad")


def roll_contact(ref: MarineReferee, morale: int, waiting: bool = False) -> Contact:
    """Roll what a party meets. One `waiting` at a locked door counts as pass 1 without a roll (p. 39)."""
    passed = 1 if waiting else ref.roll(passes(2, morale), CONTACT)
    if not passed:
        return Contact.NOTHING
    tables = ref.rulebook.tables
    return ref.consult(tables.boarding_contact_2 if passed == 2 else tables.boarding_contact_1)


def owed_squad(ref: MarineReferee) -> Contact:
    """The squad that is met at the last contact if none has been: a pass 2 row that has one, drawn by lot (R57)."""
    table = ref.rulebook.tables.boarding_contact_2
    rows = [table.at(roll).result for roll, ways in table.pool().weights() for _ in range(ways)]
    ref.say("No enemy has shown itself so far, and now one does.")
    return ref.pick([row for row in rows if row in SQUAD_SIZES] or [Contact.SIX])


def contact_odds(rulebook: Rulebook, morale: int, waiting: bool = False) -> Odds:
    def rule(ref: MarineReferee) -> Band:
        return _BANDS.get(roll_contact(ref, morale, waiting), _SQUAD)

    return Odds("Contact", partial(exact_odds, rule, rulebook))


def place_defenders(ref: MarineReferee, boarding: BoardingState, party: BoardingParty, contact: Contact) -> None:
    """Put the enemy in the party's section: one enemy squad for each squad in the party (R17)."""
    size, squads = SQUAD_SIZES[contact], len(party.squads)
    enemy = boarding.defender
    ref.tell(SectionEvent([party.at], "Contact! {} of the {}.", (size * squads, enemy), "contact"))
    enemy.joins(boarding.ship.sections[party.at].defenders)
    for _ in range(squads):
        boarding.ship.sections[party.at].defenders += roll_squad(ref, enemy, size, boarding.conditions.options)


def look_for_captives(ref: MarineReferee, boarding: BoardingState, id: str) -> None:
    """Prisoners and slaves in a Slaver's or Pirate's Cargo and Crew sections."""
    section = boarding.ship.sections[id]
    holds = ref.rulebook.ships[boarding.ship.model].captives and section.kind in (SectionKind.CARGO, SectionKind.CREW)
    if not holds or section.vacuum or boarding.conditions.vacuum:
        return
    die = ref.consult(ref.rulebook.tables.captives)
    if not die:
        ref.say("No captives are held here.", weight=Weight.MINOR)
        return
    count = ref.roll(D3 if die == 3 else D6, _HOW_MANY)
    section.captives = roll_grunts(ref, "lab-civilians", count, boarding.attacker)
    for number, captive in enumerate(section.captives, 1):
        captive.id, captive.name, captive.suited = f"c{id}-{number}", f"Captive {number}", False
    ref.tell(
        SectionEvent(
            [id], "{} held in {}.", (counted(count, "captive is", "captives are"), boarding.ship.name(id)), "captives"
        )
    )
