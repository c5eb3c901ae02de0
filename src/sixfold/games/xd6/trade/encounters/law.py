"""Brushes with the law (Legal Encounters). What each reaction comes to is a house rule."""

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators.terms import Attitude, Law
from sixfold.games.xd6.hacking.goals import Action, HackGoal
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.decisions import FIGHT, DilemmaChoice, decide, risk, throw_odds
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import DAY, Account, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, fight_choice, fight_gang
from sixfold.games.xd6.trade.encounters.heists import hack, hack_odds

WANTED_TIMES = 10
TALKING_ROUND = (Activity.NEGOTIATE, Activity.FRIENDLINESS)
_FINE = Source("A fine", provenance=Provenance.HOUSE)
_HIDE = Source("Hiding contraband", provenance=Provenance.HOUSE)
_ARGUE = Source("Arguing the case", provenance=Provenance.HOUSE)


def roll_fine(ref: XD6Referee, firm: TradingCompany) -> int:
    return ref.roll(total(2), _FINE, firm) * ref.rulebook.trade.house.fine_a_pip


def search(ref: XD6Referee, firm: TradingCompany) -> None:
    """It takes a day, and any contraband that is found is seized."""
    if not any(lot.contraband for lot in firm.lots):
        ref.say("The search takes a day, and finds nothing.")
    elif best_throw(firm, Skill.STEALTH, _HIDE, Activity.SMUGGLING).run(ref):
        ref.say("The search takes a day, and misses the contraband.")
    else:
        firm.lots = [lot for lot in firm.lots if not lot.contraband]
        ref.say("The contraband is found and seized.", weight=Weight.MAJOR)
        record_money(ref, firm, Account.TROUBLE, -roll_fine(ref, firm), "A fine for smuggling")
    pass_time(ref, firm, DAY)


def stopped(ref: XD6Referee, firm: TradingCompany, law: Law, attitude: Attitude | None) -> Next:
    if attitude is Attitude.HOSTILE or firm.wanted:
        return _arrest(ref, firm, law)
    if attitude is Attitude.UNFRIENDLY:
        ref.say("{} insist on searching the ship.", law)
        search(ref, firm)
    else:
        ref.say("{} check the crew's papers, and wave it on.", law)
    return None


def _arrest(ref: XD6Referee, firm: TradingCompany, law: Law) -> Next:
    fine, gang = roll_fine(ref, firm) * (WANTED_TIMES if firm.wanted else 1), law.value
    ref.say("{} move to arrest the crew.", law, weight=Weight.MAJOR)
    throw = best_throw(firm, Skill.SOCIAL, _ARGUE, TALKING_ROUND, ("Hostile", -1), ("Wanted", -firm.wanted))
    rules, warrant = ref.rulebook, HackGoal(id="warrant", name="Erase the warrant", action=Action.SUBVERT)
    ways = [
        DilemmaChoice("pay", "Pay the fine", credits(fine), fine),
        DilemmaChoice(
            "talk", "Argue the case", "", risk(throw) * 2 * fine, throw_odds(throw, "Cleared", "The fine doubles")
        ),
        DilemmaChoice(
            "hack", "Hack their records", "Fail, and the fine trebles.", 3 * fine, hack_odds(firm, rules, warrant)
        ),
        fight_choice(ref, firm, "Resist", gang, 2 * FIGHT_COST + fine, "Win, and you are wanted."),
    ]
    way = decide(ref, f"{law.label} want to take you in. What now?", "", ways)
    firm.wanted = False
    if way == "hack":
        firm.stakes = Stakes(forfeit=3 * fine)
        return hack(firm, rules, f"The records of {firm.world.name}", [warrant])
    if way == FIGHT:
        return fight_gang(ref, firm, "Resisting arrest", gang, Stakes(forfeit=3 * fine, lawless=True))
    if way == "talk" and throw.run(ref):
        ref.say("{} has the charges dropped.", throw.who)
    else:
        record_money(ref, firm, Account.TROUBLE, -fine * (2 if way == "talk" else 1), "A fine")
    return None
