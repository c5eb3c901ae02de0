"""Deals gone bad. The book names the problem and who is behind it; the ways out are house rules."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.decisions import FIGHT, DilemmaChoice, decide, risk, throw_odds
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import Account, CargoLot, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.fights import fight_choice, fight_gang

_GERM = "Pneumonia"
_TOPICS = {
    Skill.SOCIAL: Activity.NEGOTIATE,
    Skill.KNOWLEDGE: Activity.RESEARCH,
    Skill.STEALTH: Activity.UNDERWORLD,
    Skill.TECHNOLOGY: Activity.REPAIR,
    Skill.VEHICLES: Activity.DRIVING,
}
_FIX = Source("Saving the deal", provenance=Provenance.HOUSE)


def deal_goes_bad(ref: XD6Referee, firm: TradingCompany, value: int, lot: CargoLot | None = None) -> Next:
    """Roll a problem with a deal worth `value`. A `lot` just bought may become contraband, unless a bribe is paid."""
    tables = ref.rulebook.trade
    problem, foe = ref.consult(tables.bad_deals, firm), ref.consult(tables.antagonists, firm)
    ref.say("The deal goes bad. {}. Behind it is {}.", problem, foe, weight=Weight.MAJOR)
    gain, loss = value * problem.windfall, percent_of(value, problem.percent)
    bribe, shady = percent_of(gain + loss, foe.price), bool(lot and problem.contraband)
    activity = Activity.SMUGGLING if problem.contraband else _TOPICS.get(problem.skill)
    throw = best_throw(firm, problem.skill, _FIX, activity, ("Antagonist", foe.dice))
    odds = throw_odds(throw, "Solved", f"{credits(gain + loss)} lost")
    ways = [
        DilemmaChoice(
            "solve", "Sort it out", "The goods stay contraband." if shady else "", risk(throw) * (gain + loss), odds
        )
    ]
    if 0 < bribe <= firm.cash:
        ways.append(DilemmaChoice("pay", "Spend your way out", credits(bribe), bribe))
    if foe.gang:
        ways.append(fight_choice(ref, firm, "Settle it by force", foe.gang))
    way = decide(
        ref, f"{problem.name}. What now?", f"Behind it is {foe.name}. {credits(gain + loss)} is at stake.", ways
    )
    if lot:
        lot.contraband = shady and way != "pay"
    if way == FIGHT:
        return fight_gang(ref, firm, "A deal gone bad", foe.gang, Stakes(gain, loss))
    if way == "pay":
        record_money(ref, firm, Account.TROUBLE, -bribe, "Smoothing things over")
    elif not throw.run(ref):
        ref.say("{} cannot put it right.", throw.who)
        record_money(ref, firm, Account.TROUBLE, -loss, "Lost on the deal")
        if problem.germs:
            firm.perils.append(
                Peril(hazard=Danger.PATHOGEN, name="A tainted load", pathogen=_GERM, who=(throw.who.name,))
            )
        return None
    ref.say("The deal is saved.")
    record_money(ref, firm, Account.SALES, gain, "The load's extra worth")
    return None
