"""The crew's service records, which the journal keeps."""

from collections.abc import Sequence

from sixfold.engine.people import person as shared
from sixfold.engine.people.records import Milestone, RecordEntry, RecordEvent
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.designs.character import HUMAN
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.trade.company.ledger import month_name
from sixfold.games.xd6.trade.company.state import CREW, MONTH, CompanyMember, TradingCompany

_FACES = {
    "gray": shared.Species.GREY,
    "reptil": shared.Species.CRESTED,
    "gekko": shared.Species.CRESTED,
    "insect": shared.Species.BRUTE,
}
_ARMORED = 8  # Protection that shows in a portrait


class Recorded(RecordEvent, tag="Recorded", kw_only=True):
    words: str
    set_as: Weight

    def text(self) -> str:
        return self.words

    def weight(self) -> Weight:
        return self.set_as


def on_record(member: CompanyMember) -> shared.Person:
    """A seat's id passes to whoever takes the place of the dead, so the name is part of the id."""
    person, species = member.person, member.character.species.lower() if member.character else HUMAN.lower()
    face = next((face for word, face in _FACES.items() if word in species), shared.Species.VIVID)
    if person.profile.body is Body.ROBOT:
        face = shared.Species.ROBOT
    elif species == HUMAN.lower():
        face = shared.Species.HUMAN
    outfit = shared.Outfit.ARMOR if person.profile.armor >= _ARMORED else shared.Outfit.PLAIN
    return shared.Person(f"{person.id} {person.name}", person.name, person.name, shared.Look(person.name, face, outfit))


def _entry(firm: TradingCompany, member: CompanyMember, milestone: Milestone, words: str) -> RecordEntry:
    return RecordEntry(on_record(member), milestone, month_name(firm.hour // MONTH), words)


def record_joining(ref: Referee, firm: TradingCompany, member: CompanyMember) -> None:
    entry = _entry(firm, member, Milestone.JOINED, f"joined on {firm.world.name}")
    ref.tell(Recorded(words=f"{member.person.name} joins the party.", set_as=Weight.MAJOR, entries=[entry]))


def record_rank(ref: Referee, firm: TradingCompany, member: CompanyMember, rank: str, gain: str) -> None:
    entry = _entry(firm, member, Milestone.PROMOTED, f"was promoted to {rank}")
    words = f"{member.person.name} rises in Rank, and gains {gain}."
    ref.tell(Recorded(words=words, set_as=Weight.MAJOR, entries=[entry]))


def record_scene(ref: Referee, firm: TradingCompany, title: str, people: Sequence[Person], won: bool | None) -> None:
    """`people` are those of the scene, as it left them."""
    if not ref.listening:
        return
    lent, entries = {each.id: each for each in people if each.side == CREW}, []
    for member in firm.crew:
        if (after := lent.get(member.person.id)) and not member.person.dead:
            hurt = after.prognosis is not None and after.prognosis != member.person.prognosis
            when = month_name(firm.hour // MONTH)
            entries.append(RecordEntry(on_record(member), Milestone.MISSION, when, title, 1, 0, int(hurt), won))
            entries += [_entry(firm, member, Milestone.FELL, f"died on {firm.world.name}")] if after.dead else []
    ref.tell(Recorded(words=f"On the record: {title}.", set_as=Weight.MINOR, entries=entries))
