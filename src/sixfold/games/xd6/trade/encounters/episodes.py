"""Play an episode from `data/adventures.toml`: a situation, a choice, a throw by one of the crew and its outcome."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.adventures import BLANK, Episode, Outcome, Tellings, Tie, Trouble, Way, tellings
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.contacts import change_regard, lower_first, make_contact
from sixfold.games.xd6.trade.company.crew import best_throw, specialists, up_and_about
from sixfold.games.xd6.trade.company.decisions import FIGHT, DilemmaChoice, decide, risk, throw_odds
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import DAY, Account, AgendaItem, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, fight_choice, fight_gang

# What the bot takes these to be worth, in Credits.
A_DAY, _A_TIP, _A_FRIEND, _TROUBLE = 6000, 3000, 8000, 15_000
_EDGE_SHARE = 0.15  # of the fee, for each die


class Played(NamedTuple):
    """`won` is None when it has come to a `fight`."""

    won: bool | None
    fight: Next = None


class Situation(Struct):
    """An episode as it comes up. `them` is the patron, rival or enemy in it. A `decisive` one settles a job."""

    firm: TradingCompany
    rules: Rulebook
    episode: Episode
    title: str
    them: str = ""
    decisive: bool = False
    result: str = ""
    hand: Person | None = None
    told: int = 0  # how often the episode has come up before

    def words(self, text: Tellings, who: Person | None = None) -> str:
        """Texts with as many tellings as each other keep in step, so an outcome can refer to its situation."""
        work, who = self.firm.work, who or self.hand
        blanks: Mapping[str, str] = {
            "who": who.name if who else "The crew",
            "them": self.them or "a stranger",
            "foe": lower_first(work.job.foe) if work else "the opposition",
            "world": self.firm.world.name,
            "result": lower_first(self.result),
        }
        filled = BLANK.sub(lambda blank: blanks[blank[1]], (texts := tellings(text))[self.told % len(texts)])
        return filled[:1].upper() + filled[1:]

    def means_a_fight(self, way: Way) -> bool:
        work = self.firm.work
        return way.fight or bool(way.usual and work and work.job.errand.skill is Skill.COMBAT)

    def throw(self, way: Way) -> Throw | None:
        firm, work, adventures = self.firm, self.firm.work, self.rules.adventures
        skill, topics = (
            (work.job.errand.skill, work.job.errand.topics) if way.usual and work else (way.skill, way.topics)
        )
        if skill is None:
            return None
        dice = [("Difficulty", way.dice), ("The job so far", work.edge if work else 0)]
        dice += [(name, tag.throws.get(skill, 0)) for name, tag in adventures.effects_of(firm.world.tags).items()]
        helped = skill in specialists(firm, self.rules).values()
        why = Source(self.words(way.label), provenance=Provenance.HOUSE)
        busy = work.busy if work else ""
        return best_throw(firm, skill, why, topics, *dice, ("Hired help", helped), only=self.hand, busy=busy)

    def choice(self, key: str, way: Way) -> DilemmaChoice:
        throw, gain, loss = self.throw(way), spell_outcome(way.gain), spell_outcome(way.loss)
        if throw is None:
            return DilemmaChoice(key, self.words(way.label), gain and f"No throw: {gain}.", -self.worth(way.gain))
        fee = self.firm.work.job.fee if self.firm.work else 0
        lost = fee if self.decisive else _EDGE_SHARE * fee
        cost = risk(throw) * (lost - self.worth(way.loss)) - (1 - risk(throw)) * self.worth(way.gain)
        detail = " ".join(filter(None, (gain and f"Win: {gain}.", loss and f"Lose: {loss}.")))
        odds = throw_odds(throw, "Success", "Fight or give up" if self.decisive else "Failure")
        return DilemmaChoice(key, f"{self.words(way.label)} ({throw.who.name})", detail, cost, odds)

    def worth(self, outcome: Outcome) -> float:
        firm = self.firm
        fee = firm.work.job.fee * (outcome.fee / 100 + outcome.edge * _EDGE_SHARE) if firm.work else 0
        freight = firm.market.freight * self.rules.trade.freight * outcome.freight / 100
        friends = outcome.regard + (0 if outcome.makes is None else 1 if outcome.makes is Tie.PATRON else -1)
        trouble = 0 if not outcome.trouble else _A_FRIEND if outcome.trouble is Trouble.PATRON else -_TROUBLE
        return (
            outcome.cash + fee + freight + friends * _A_FRIEND + outcome.tip * _A_TIP + trouble - outcome.days * A_DAY
        )


def spell_outcome(outcome: Outcome) -> str:
    effects = {
        f"{'gain' if outcome.cash > 0 else 'pay'} {credits(abs(outcome.cash))}": outcome.cash,
        f"{counted(outcome.days, 'day')} lost": outcome.days,
        f"fee {outcome.fee:+}%": outcome.fee,
        f"{outcome.edge:+}D on the job's next stage": outcome.edge,
        f"freight here {outcome.freight:+}%": outcome.freight,
        f"they think {'better' if outcome.regard > 0 else 'worse'} of you": outcome.regard,
        "a market tip": outcome.tip,
        f"a new {outcome.makes and outcome.makes.value}": outcome.makes,
        outcome.trouble.label if outcome.trouble else "": outcome.trouble,
    }
    return ", ".join(text for text, holds in effects.items() if holds)


def next_episode(ref: XD6Referee, firm: TradingCompany, ids: Sequence[str]) -> tuple[Episode, int]:
    """Of these, one that the crew has met least, and how often it has."""
    least = min(firm.tellings.get(id, 0) for id in ids)
    fresh = [id for id in ids if firm.tellings.get(id, 0) == least]
    firm.tellings[id := ref.pick(fresh) if len(fresh) > 1 else fresh[0]] = least + 1
    return ref.rulebook.adventures.episodes[id], least


def play_episode(ref: XD6Referee, at: Situation) -> Played:
    firm, episode, rules = at.firm, at.episode, at.rules
    if episode.table:
        at.result = ref.consult(rules.social_tables[episode.table], firm)
    if episode.anyone:
        at.hand = ref.pick(up_and_about(firm) or firm.crew).person
    ref.say("{}", story := at.words(episode.text), weight=Weight.MAJOR)
    ways = {FIGHT if at.means_a_fight(way) else f"way-{number}": way for number, way in enumerate(episode.ways, 1)}
    gang = ref.consult(rules.trade.house.opposition) if FIGHT in ways else ""
    choices = [
        fight_choice(ref, firm, at.words(way.label), gang, FIGHT_COST) if key == FIGHT else at.choice(key, way)
        for key, way in ways.items()
    ]
    key = decide(ref, f"{at.title}. What now?", story, choices) if len(choices) > 1 else choices[0].key
    way, job = ways[key], firm.work.job if firm.work and at.decisive else None
    if key == FIGHT:
        ref.say("{}", at.words(way.win), weight=Weight.MAJOR)
        stakes = Stakes(max(way.gain.cash, 0), max(-way.loss.cash, 0), job, enemy="" if firm.work else at.them)
        return Played(None, fight_gang(ref, firm, at.title, gang, stakes))
    throw = at.throw(way)
    won = throw is None or throw.run(ref)
    ref.say("{}", at.words(way.win if won else way.lose, throw.who if throw else None), weight=Weight.MAJOR)
    if firm.work and not episode.anyone:
        firm.work.edge, firm.work.busy = 0, throw.who.id if throw else ""
    _apply(ref, at, way.gain if won else way.loss)
    return Played(won)


def _apply(ref: XD6Referee, at: Situation, outcome: Outcome) -> None:
    firm, market = at.firm, at.firm.market
    record_money(ref, firm, Account.JOBS if outcome.cash > 0 else Account.TROUBLE, outcome.cash, "{}", at.title)
    if work := firm.work:
        work.edge += outcome.edge
        if outcome.fee:
            work.job = replace(work.job, fee=percent_of(work.job.fee, 100 + outcome.fee))
            ref.say("The fee is now {}.", credits(work.job.fee))
    freight = min(percent_of(market.freight, 100 + outcome.freight), firm.ship.hold)
    if outcome.freight and freight != market.freight:
        market.freight = freight
        ref.say("The freight on offer is now {}.", counted(market.freight, "space"))
    firm.tip |= outcome.tip
    change_regard(ref, firm, at.them, outcome.regard)
    if outcome.makes:
        make_contact(ref, firm, outcome.makes)
    if outcome.trouble:
        firm.agenda.insert(0, AgendaItem(outcome.trouble.value))
    if outcome.days:
        pass_time(ref, firm, outcome.days * DAY)
