"""Medals of Valor (p. 30) and Fame (p. 13)."""

from collections.abc import Mapping
from typing import NamedTuple

from sixfold.dice.rolls import chance, passes
from sixfold.engine.people.records import Milestone, RecordEvent
from sixfold.engine.rules.events import Event, Weight, joined
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.prompts import Nominate, roll_with_odds
from sixfold.games.marine.career.records import entry
from sixfold.games.marine.career.service import SQUAD, MedalRule, Service, Soldier
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import Attribute, Deed, MissionKind
from sixfold.games.marine.rulebook import MarineReferee

MEDALS = Source("Medals of Valor", 30, {2: "A Major Medal", 1: "A Medal", 0: "Nobody was watching"})
_EARLY_BOARD = Source("A check for promotion", 30, {True: "It comes at once", False: "It must wait"})
_AWARDS = {2: Band(Tone.BEST, "Major Medal"), 1: Band(Tone.GOOD, "Medal"), 0: Band(Tone.EVEN, "Nothing")}
_SMALL_MISSIONS = (MissionKind.ESCORT, MissionKind.QUESTIONING)
_MARKSMAN = 10  # enemies downed in one mission (R43)

Fame = dict[str, int]


class Decorated(RecordEvent, tag="Decorated"):
    soldier: Soldier
    major: bool
    deed: str
    month: int

    def text(self) -> str:
        medal = "Major Medal" if self.major else "Medal"
        return f"{self.soldier.title} is awarded a {medal} of Valor for {self.deed}."

    def weight(self) -> Weight:
        return Weight.MAJOR


def deed_of(figure: Figure, debrief: Debrief) -> Deed | None:
    if debrief.won and len(debrief.figures) > 1 and standing(debrief.figures) == [figure] and not figure.deed:
        return Deed.LAST_STANDING
    return figure.deed or (Deed.MARKSMAN if figure.shot_down >= _MARKSMAN else None)


class Award(NamedTuple):
    grade: int  # 2 for a Major Medal, 1 for a Medal and 0 for none
    promotes: bool = False  # it brings an immediate check for promotion


def award_medals(
    ref: MarineReferee, service: Service, served: Mapping[Soldier, Figure], debrief: Debrief
) -> dict[Soldier, Award]:
    """The player puts up anyone it likes (p. 30). By the gentler rule one is put up for any deed, the Star first."""
    if service.ways.medals is MedalRule.OFF or not ref.rulebook.career.empires[service.empire].medals:
        return {}
    deeds = {soldier: deed for soldier, figure in served.items() if (deed := deed_of(figure, debrief))}
    nominees = list(deeds)[:1]
    if service.ways.medals is MedalRule.NOMINATED:
        offers = {s.id: Option(s.title, f"For {deeds[s].label}." if s in deeds else "", s.id) for s in served}
        usual = [soldier.id for soldier, deed in deeds.items() if deed is Deed.SAVED_SHIP]  # the book's example (R43)
        chosen = ref.ask(SQUAD, Nominate("Who is put up for a medal?", offers, usual, noticed=bool(deeds)))
        nominees = [soldier for soldier in served if soldier.id in chosen]
    return {s: award_medal(ref, service, s, deeds[s].label if s in deeds else "gallantry") for s in nominees}


def award_medal(ref: MarineReferee, service: Service, soldier: Soldier, deed: str) -> Award:
    figure = soldier.figure

    def rule(ref: Referee) -> int:
        return ref.roll(passes(2, figure.rep), MEDALS, figure)

    grade = roll_with_odds(ref, f"{soldier.name} is put up for a medal", f"For {deed}.", rule, _AWARDS, figure.star)
    if not grade:
        ref.say("Nobody who matters saw what {} did.", soldier)
        return Award(0)
    soldier.major_medals, soldier.medals = soldier.major_medals + (grade == 2), soldier.medals + (grade == 1)
    figure.attributes = tuple(attribute for attribute in figure.attributes if attribute is not Attribute.COWARD)
    words = f"won a {'Major Medal' if grade == 2 else 'Medal'} of Valor for {deed}"
    ref.tell(
        Decorated(soldier, grade == 2, deed, service.month, entries=[entry(service, soldier, Milestone.MEDAL, words)])
    )
    return Award(grade, ref.roll(chance(2 * grade), _EARLY_BOARD, figure))


def mission_fame(star: Figure, kind: MissionKind, debrief: Debrief, medal: int) -> Fame:
    """Each row of the Fame table that applies. Shooting pays once a mission, and melee for each opponent (R14)."""
    rows = {
        "the mission": (1 if kind in _SMALL_MISSIONS else 2) if debrief.won else -3,
        "shooting": int(star.shot_down > 0),
        "melees won": star.melees_won + 2 * star.graths_beaten,
        "melees lost": -star.melees_lost,
        "civilians": debrief.fame,
        "a medal": medal,
    }
    return {cause: points for cause, points in rows.items() if points}


def award_fame(ref: Referee, service: Service, fame: Fame, strained: bool = False) -> None:
    """Any Decreasing Rep d6 cancels the gains, but not the losses (R15)."""
    if strained and any(points > 0 for points in fame.values()):
        fame = {cause: points for cause, points in fame.items() if points < 0}
        ref.say("{} was too hard pressed to win any Fame.", service.star)
    if fame:
        service.gain_fame(sum(fame.values()))
        ref.tell(CareerFameChanged(fame, service.fame))


class CareerFameChanged(Event, tag="FameChanged"):
    causes: Fame
    fame: int

    def text(self) -> str:
        return f"Fame {joined(f'{points:+} for {cause}' for cause, points in self.causes.items())}: now {self.fame}."
