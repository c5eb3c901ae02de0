"""Putting a career's people and events on the shared service records."""

from sixfold.engine.people.person import Look, Outfit, Person, Species
from sixfold.engine.people.records import Milestone, RecordEntry, RecordEvent
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.service import Service, Soldier
from sixfold.games.marine.model.terms import Armor, Race

_SPECIES = {
    Race.BASIC: Species.HUMAN,
    Race.GRATH: Species.BRUTE,
    Race.HISHEN: Species.GREY,
    Race.RAZOR: Species.CRESTED,
    Race.XEOG: Species.VIVID,
    Race.ZHUH_ZHUH: Species.APE,
    Race.XENO: Species.BRUTE,
}
_OUTFITS = {Armor.SOFT: Outfit.UNIFORM, Armor.HARD: Outfit.ARMOR, Armor.EXO: Outfit.HEAVY_ARMOR}


class Noted(RecordEvent, tag="Noted"):
    sentence: str
    set_as: Weight

    def text(self) -> str:
        return self.sentence

    def weight(self) -> Weight:
        return self.set_as


def person(service: Service, soldier: Soldier) -> Person:
    """Only the Star has an age."""
    figure = soldier.figure
    female = figure.race is Race.XEOG or (figure.female if figure.star or figure.gender_known else None)
    seed, age = f"{soldier.id} {soldier.name} {service.story.born}", service.age if figure.star else 0
    look = Look(seed, _SPECIES[figure.race], _OUTFITS[figure.armor], female, age)
    return Person(soldier.id, soldier.name, soldier.title, look)


def entry(service: Service, soldier: Soldier, milestone: Milestone, words: str) -> RecordEntry:
    return RecordEntry(person(service, soldier), milestone, date(service.month), words)


def weight_of_news(soldier: Soldier) -> Weight:
    """The Star's news is part of the story, and a Grunt's is not."""
    return Weight.MAJOR if soldier.figure.star else Weight.PLAIN


def note(
    ref: Referee, service: Service, soldier: Soldier, news: str, words: str, milestone: Milestone = Milestone.NOTED
) -> None:
    """Tell the `news` after the soldier's name, and put `words` on its record."""
    if ref.listening:
        entries = [entry(service, soldier, milestone, words)]
        ref.tell(Noted(f"{soldier.name} {news}.", weight_of_news(soldier), entries=entries))
