"""Out in the wilds (Xenofauna Encounters). Bounties, and which animals attack, are house rules."""

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators.creatures import Habitat, roll_creature
from sixfold.games.xd6.generators.fields import Lookup
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.tables import Happening
from sixfold.games.xd6.generators.terms import Attitude, Niche, Slot
from sixfold.games.xd6.generators.wilds import anything_met, sight
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.aftermath import tend_the_wounded
from sixfold.games.xd6.people.between_scenes import lend
from sixfold.games.xd6.people.damage import protection, take_damage
from sixfold.games.xd6.people.make_profiles import creature_profile
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import MeetingForm, background_referee
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import best_throw, living
from sixfold.games.xd6.trade.company.crew_transfer import crew_returns
from sixfold.games.xd6.trade.company.decisions import (
    FIGHT,
    DilemmaChoice,
    PortOrder,
    decide,
    risk,
    throw_odds,
)
from sixfold.games.xd6.trade.company.repairs import damage
from sixfold.games.xd6.trade.company.state import DAY, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, fight_odds, fight_on_foot

_MOST_BEASTS = 4
_STRETCH = 10  # the metres of harmful ground for each roll of damage
_MOST_TRIES = 10  # house: by then the others have dug them out
_ROUNDS, _TRACK = Source("Rounds that it lasts"), Source("Finding game")
_SHELTER = Source("Reaching shelter", provenance=Provenance.HOUSE)
_SNEAK = Source("Backing away", provenance=Provenance.HOUSE)
_LANDING = Source("Landing in the wild", provenance=Provenance.HOUSE)


def terrain_of(firm: TradingCompany, rules: Rulebook) -> str:
    """Empty for a world with no life."""
    terrain = rules.trade.house.terrains.get(firm.world.characteristic, "")
    return terrain if terrain in rules.fauna.terrains else ""


def half_day(ref: XD6Referee, firm: TradingCompany, hunter: Throw | None = None) -> Next:
    rules = ref.rulebook
    terrain = terrain_of(firm, rules)
    if not terrain or not (hunter.run(ref) if hunter else anything_met(rules, terrain).roll(ref)):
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
    """An event that lasts falls on everyone, and any other on one person. A cliff is a climb or a fall (house)."""
    event = Lookup(ref.rulebook.fauna.event, allowed=lambda event: terrain not in event.not_in)(ref)
    ref.say("{}. {}", event, event.text, weight=Weight.MAJOR)
    why = Source(event.name)
    rounds = ref.roll(total(event.rounds_dice), _ROUNDS) if event.rounds_dice else event.rounds
    caught = [member.person for member in (living(firm) if rounds else [ref.pick(living(firm))])]
    if event.damage:
        _batter(ref, firm, caught, event, rounds or event.meters // _STRETCH or 1)
    elif event.escape:
        throw = skill_throw(firm.setting, caught[0], event.escape, why, Activity.SURVIVAL)
        tries = next((tries for tries in range(1, _MOST_TRIES) if throw.run(ref)), _MOST_TRIES)
        ref.say("{} gets out, in {}.", caught[0], counted(tries, "try", "tries"))
    elif event.meters and not skill_throw(firm.setting, caught[0], Skill.PHYSICAL, why, Activity.ATHLETICS).run(ref):
        firm.perils.append(Peril(hazard=Danger.FALL, meters=event.meters, who=(caught[0].name,)))
    else:
        ref.say("{} comes through unhurt.", caught[0])


def _batter(ref: XD6Referee, firm: TradingCompany, caught: list[Person], event: Happening, rounds: int) -> None:
    """Each round that a hazard goes on, a Physical throw reaches shelter, and the fallen are dragged there (house)."""
    lent = {hand.id: lend(hand, Person, encamped=True) for hand in caught}
    party = together([lent.get(each.person.id, each.person) for each in living(firm)], firm.group)
    for hand in lent.values():
        for left in reversed(range(rounds)):
            if (harm := ref.roll(total(event.damage), Source(event.name), hand) - protection(hand, None)) > 0:
                take_damage(ref, party, hand, harm)
            if not (left and hand.up) or skill_throw(party, hand, Skill.PHYSICAL, _SHELTER, Activity.SURVIVAL).run(ref):
                break
        if event.fire and not left and hand.up:  # still in the blaze at its end, so their clothes may catch
            firm.perils.append(Peril(hazard=Danger.FIRE, damage=f"{event.damage}d6", who=(hand.name,)))
    tend_the_wounded(ref, party)
    crew_returns(ref, firm, list(lent.values()), firm.group)


class Hunt(PortOrder):
    verb = "hunt"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["Hunt"]:
        return [cls(firm, rules)] if firm.ship.lands and not firm.market.hunted and terrain_of(firm, rules) else []

    def throw(self) -> Throw:
        return best_throw(self.firm, Skill.STEALTH, _TRACK, Activity.SURVIVAL)

    def option(self) -> Option:
        terrain, odds = terrain_of(self.firm, self.rules), throw_odds(self.throw(), "Something met", "Nothing")
        detail = f"One day in the {terrain}, after specimens for collectors."
        return Option("Go hunting", detail, odds=odds, group="Work")

    def carry_out(self, ref: XD6Referee) -> Next:
        firm = self.firm
        firm.market.hunted, stiff = True, sum(quirk.wild_landing for quirk in firm.ship.quirks)
        if stiff and not best_throw(firm, Skill.VEHICLES, _LANDING, Activity.DRIVING, ("Landing legs", stiff)).run(ref):
            damage(firm, System.HULL)
            ref.say("A landing leg sticks, and the hull is breached.")
        pass_time(ref, firm, DAY)
        return None if firm.ending else half_day(ref, firm, self.throw())
