"""Pay the Piper (p. 31)."""

from functools import partial

from sixfold.dice.rolls import D3, passes
from sixfold.engine.people.records import Milestone
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Band
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.promotion import RANKS, bust
from sixfold.games.marine.career.prompts import roll_with_odds
from sixfold.games.marine.career.records import note, weight_of_news
from sixfold.games.marine.career.recovery import lose_rep
from sixfold.games.marine.career.roster import bring_up_to_strength, demote, remove_from_roster
from sixfold.games.marine.career.service import CareerEnding, Service, Soldier
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Attribute
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.career import Sentence

PIPER = Source("Pay the Piper", 31, {2: "Nobody noticed", 1: "Loses a point of Rep", 0: "Charged"})
_YEARS = Source("Years in prison, beyond five", 31)
_CHARGE = "Running from a fight or being arrested may be overlooked, or it may be punished."
_BANDS: dict[int | Sentence, Band] = {
    2: Band(Tone.BEST, "Unnoticed"),
    1: Band(Tone.EVEN, "Loses Rep"),
    Sentence.CLEARED: Band(Tone.GOOD, "Cleared"),
    Sentence.DEMOTED: Band(Tone.BAD, "Punished"),
    Sentence.MOVED: Band(Tone.BAD, "Punished"),
    Sentence.BUGS: Band(Tone.BAD, "Punished"),
    Sentence.PRISON: Band(Tone.WORST, "Prison"),
    Sentence.EXECUTED: Band(Tone.WORST, "Executed"),
}
_GRUNT_FATES = {
    Sentence.MOVED: "was reduced in rank and sent to another unit",
    Sentence.PRISON: "went to prison",
    Sentence.EXECUTED: "was executed for cowardice",
    Sentence.BUGS: "was sent to fight the Bugs",
}


def brand_coward(ref: Referee, service: Service, soldier: Soldier) -> None:
    figure = soldier.figure
    if Attribute.COWARD not in figure.attributes:
        figure.attributes = (*(a for a in figure.attributes if a is not Attribute.NERVES_OF_STEEL), Attribute.COWARD)
        note(ref, service, soldier, "ran without orders, and is now a Coward", "was branded a Coward")


def _verdict(ref: MarineReferee, figure: Figure, court_martial: bool) -> int | Sentence:
    passed = ref.roll(passes(2, figure.rep), PIPER, figure)
    return passed or ref.consult(
        ref.rulebook.career.court_martial if court_martial else ref.rulebook.career.summary_justice, figure
    )


def pay_the_piper(ref: MarineReferee, service: Service, soldier: Soldier) -> None:
    figure = soldier.figure
    rule = partial(_verdict, figure=figure, court_martial=ref.rulebook.career.empires[service.empire].court_martial)
    verdict = roll_with_odds(ref, f"{soldier.name} must Pay the Piper", _CHARGE, rule, _BANDS, figure.star)
    if verdict in (2, Sentence.CLEARED):
        ref.say("{} Pays the Piper, and escapes punishment.", soldier, weight=weight_of_news(soldier))
    elif not isinstance(verdict, Sentence):
        note(ref, service, soldier, "is punished before the company", "was punished before the company")
        lose_rep(ref, service, soldier)
    elif figure.star:
        _sentence_star(ref, service, verdict)
    elif verdict is Sentence.DEMOTED:
        demote(ref, service, soldier)
    else:
        remove_from_roster(ref, service, soldier, _GRUNT_FATES[verdict])


def _sentence_star(ref: MarineReferee, service: Service, sentence: Sentence) -> None:
    """A demotion keeps the Star's Fame, and a Private stays a Private (R13)."""
    star = service.star
    ref.say("The verdict on {}: {}.", star, sentence.label[0].lower() + sentence.label[1:], weight=Weight.MAJOR)
    if sentence in (Sentence.DEMOTED, Sentence.MOVED) and service.rank is not RANKS[0]:
        bust(ref, service, RANKS[RANKS.index(service.rank) - 1])
    if sentence is Sentence.MOVED:
        service.roster = [star]
        bring_up_to_strength(ref, service, forming=True)
    elif sentence is Sentence.PRISON:
        years = 5 + ref.roll(D3, _YEARS, star.figure)
        news = f"serves {years} years, and is thrown out of the service"
        note(ref, service, star, news, f"was sent to prison for {years} years")
        service.month, service.ending = service.month + 12 * years, CareerEnding.DISHONOURED
        service.prison_years += years
    elif sentence is Sentence.EXECUTED:
        service.ending = CareerEnding.EXECUTED
        note(ref, service, star, "is executed on the spot", "was executed", Milestone.FELL)
    elif sentence is Sentence.BUGS:
        service.to_the_bugs, service.war = True, None
        note(ref, service, star, "will fight the Bugs next", "was sent to fight the Bugs")
