"""Out in the wilds (Xenofauna Encounters). Bounties, and which animals attack, are house rules."""

from sixfold.dice.rolls import total
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators.creatures import Habitat, roll_creature
from sixfold.games.xd6.generators.fields import Lookup
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.terms import Attitude, Niche, Slot
from sixfold.games.xd6.generators.wilds import anything_met, sight
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.aftermath import tend_the_wounded
from sixfold.games.xd6.people.between_scenes import lend
from sixfold.games.xd6.people.damage import protection, take_damage
from sixfold.games.xd6.people.make_profiles import creature_profile
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import MeetingForm, background_referee
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import best_throw, living
from sixfold.games.xd6.trade.company.decisions import (
    FIGHT,
    DilemmaChoice,
    PortOrder,
    decide,
    risk,
    throw_odds,
    two_bands,
)
from sixfold.games.xd6.trade.company.repairs import damage
from sixfold.games.xd6.trade.company.state import DAY, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.crew_transfer import crew_returns
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, fight_odds, fight_on_foot

_MOST_BEASTS = 4
_SNEAK = Source("Backing away", provenance=Provenance.HOUSE)
_LANDING = Source("Landing in the wild", provenance=Provenance.HOUSE)


def terrain_of(firm: TradingCompany, rules: Rulebook) -> str:
    """Empty for a world with no life."""
    terrain = rules.trade.house.terrains.get(firm.world.characteristic, "")
    return terrain if terrain in rules.fauna.terrains else ""


def half_day(ref: XD6Referee, firm: TradingCompany) -> Next:
    rules = ref.rulebook
    if not (terrain := terrain_of(firm, rules)) or not anything_met(rules, terrain).roll(ref):
        ref.say("Nothing stirs in the wilds.")
        return None
    slot = ref.consult(rules.fauna.layouts["bell"])
    if slot is Slot.EVENT:
        _mishap(ref, firm, terrain)
        return None
    return beast(ref, firm, Niche(slot.value))


def beast(ref: XD6Referee, firm: TradingCompany, niche: Niche = Niche.PREDATOR) -> Next:
    rules, form = ref.rulebook, Form(background_referee(ref))
    met = sight(MeetingForm(ref, firm.setting), roll_creature(form, Habitat(terrain_of(firm, rules) or "mixed"), niche))
    creature, number = met.creature, min(met.number, _MOST_BEASTS)
    bounty = creature.stamina * number * rules.trade.house.specimen_a_stamina
    kind = f"{creature.size.lower()} {creature.niche.value}"
    ref.say("The crew meets {} × {}, a {}. {}", met.number, creature, kind, met.reason.text, weight=Weight.MAJOR)
    pack, terms = [creature_profile(creature, rules)] * number, f"Collectors would pay {credits(bounty)}."
    odds = fight_odds(firm, rules, lambda: pack)
    ways = [DilemmaChoice(FIGHT, "Attack", f"A fight with {number}. {terms}", FIGHT_COST - bounty, odds)]
    throw = best_throw(firm, Skill.STEALTH, _SNEAK, (Activity.SNEAK, Activity.SURVIVAL))
    tame = met.attitude in (Attitude.FRIENDLY, Attitude.HELPFUL)
    if fierce := (niche is Niche.PREDATOR or met.reason.alone) and not tame:
        ways.insert(
            0, DilemmaChoice("leave", "Back away", "", risk(throw) * FIGHT_COST, throw_odds(throw, "Away", "A fight"))
        )
    else:
        ways.insert(0, DilemmaChoice("leave", "Leave them be", "", 0))
    story = f"Stamina {creature.stamina}, armor {creature.armor}, damage {creature.damage}. {creature.skill_list}."
    way = decide(ref, f"{creature.name}, a {kind}. What now?", story, ways)
    if way == FIGHT or (fierce and not throw.run(ref)):
        return fight_on_foot(ref, firm, f"The wilds of {firm.world.name}", pack, Stakes(reward=bounty))
    ref.say("The crew leaves it in peace.")
    return None


def _mishap(ref: XD6Referee, firm: TradingCompany, terrain: str) -> None:
    """An event catches one of the party, for one round. A cliff is a climb, and a fall on a failure (house)."""
    event = Lookup(ref.rulebook.fauna.event, allowed=lambda event: terrain not in event.not_in)(ref)
    member = ref.pick(living(firm))
    hand, party, why = member.person, firm.setting, Source(event.name)
    ref.say("{}. {}", event, event.text, weight=Weight.MAJOR)
    if event.fire:
        firm.perils.append(Peril(hazard=Danger.FIRE, damage=f"{max(event.damage, 1)}d6", who=(hand.name,)))
        return
    if (
        event.meters
        and not event.damage
        and not skill_throw(party, hand, Skill.PHYSICAL, why, Activity.ATHLETICS).run(ref)
    ):
        firm.perils.append(Peril(hazard=Danger.FALL, meters=event.meters, who=(hand.name,)))
        return
    if not event.damage or (event.escape and skill_throw(party, hand, event.escape, why, Activity.SURVIVAL).run(ref)):
        ref.say("{} comes through unhurt.", hand)
        return
    hand = lend(hand, Person, encamped=True)
    party = together([hand if each is member else each.person for each in living(firm)], firm.group)
    if (harm := ref.roll(total(event.damage), why, hand) - protection(hand, None)) > 0:
        take_damage(ref, party, hand, harm)
    tend_the_wounded(ref, party)
    crew_returns(ref, firm, [hand], firm.group)


class Hunt(PortOrder):
    verb = "hunt"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["Hunt"]:
        return [cls(firm, rules)] if not firm.market.hunted and terrain_of(firm, rules) else []

    def option(self) -> Option:
        terrain = terrain_of(self.firm, self.rules)
        meeting, bands = anything_met(self.rules, terrain), two_bands("Something met", "Nothing")
        odds = Odds("A day out", lambda: {bands[met]: p for met, p in exact_odds(meeting.roll, self.rules).items()})
        detail = f"One day in the {terrain}, after specimens for collectors."
        return Option("Go hunting", detail, odds=odds, group="Work")

    def carry_out(self, ref: XD6Referee) -> Next:
        firm = self.firm
        firm.market.hunted, stiff = True, sum(quirk.wild_landing for quirk in firm.ship.quirks)
        if stiff and not best_throw(firm, Skill.VEHICLES, _LANDING, Activity.DRIVING, ("Landing legs", stiff)).run(ref):
            damage(firm, System.HULL)
            ref.say("A landing leg sticks, and the hull is breached.")
        pass_time(ref, firm, DAY)
        return None if firm.ending else half_day(ref, firm)
