"""Other ships, met on entering and on leaving a system (Space Encounters)."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.dice.rolls import chance
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import BANDS, AttackResult, odds_of
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.designs.ship import Ship
from sixfold.games.xd6.generators.names import place_name
from sixfold.games.xd6.generators.terms import Attitude, Stance
from sixfold.games.xd6.generators.traffic import Sensors, ShipEncounter, contact_lookup, ship_encounter
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.ships.build import BuiltShip, build_ship
from sixfold.games.xd6.space.fitting_out import npc_ship
from sixfold.games.xd6.space.gunnery import FIRE_GUNS, GunAttack
from sixfold.games.xd6.space.orders import CONTACT
from sixfold.games.xd6.space.sensors import can_see
from sixfold.games.xd6.space.starship import Starship
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import MeetingForm
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.decisions import FIGHT, DilemmaChoice, decide, risk, two_bands
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.repairs import maneuvers
from sixfold.games.xd6.trade.company.shipping import revenue
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, Account, Stakes, TradingCompany
from sixfold.games.xd6.trade.encounters.fights import fight_in_space, yield_to
from sixfold.games.xd6.trade.encounters.law import TALKING_ROUND, WANTED_TIMES, roll_fine, search

_RAIDERS = (Stance.PIRATE, Stance.HOSTILE)
_CHASE, _DETECT, _GLITCH = Source("Chase"), Source("Detecting a ship"), Source("Sensor glitch")
_PARLEY = Source("Talking them round", provenance=Provenance.HOUSE)
_MOODS = {Attitude.HOSTILE: -3, Attitude.UNFRIENDLY: -2, Attitude.INDIFFERENT: -1, Attitude.FRIENDLY: 1}
_GREETINGS = {
    Attitude.HOSTILE: "warns you off",
    Attitude.UNFRIENDLY: "ignores your hail",
    Attitude.INDIFFERENT: "passes by",
    Attitude.FRIENDLY: "swaps gossip",
    Attitude.HELPFUL: "passes on a market tip, worth +1D on the next search for a deal",
}
_INCOMING: Mapping[Hashable, Band] = {
    blow: Band(tone, blow.label)
    for blow, tone in zip(AttackResult, (Tone.BEST, Tone.GOOD, Tone.BAD, Tone.WORST), strict=True)
}
_CREWS = {"pirate": "military", "patrol": "military", "warship": "spacer"}
_PLAINLY_STRONGER = 2  # house: Guns dice
_BATTLE_COST = 150_000  # what the bot would pay, for each Guns die, to keep out of a fight


def raider_chance(world: World, rules: Rulebook) -> Fraction:
    """The chance that one encounter roll here brings a pirate or a hostile ship."""
    known, kind = rules.trade.dangers, (world.settlement, world.trade_class)
    if kind not in known:
        lookup = contact_lookup(rules, world)
        known[kind] = exact_odds(lambda ref: lookup(ref).stance in _RAIDERS).get(True, Fraction(0))
    return known[kind]


def _glitches(ref: XD6Referee, firm: TradingCompany) -> bool:
    return any(quirk.glitches for quirk in firm.ship.quirks) and ref.roll(chance(3), _GLITCH, firm)


def traffic(ref: XD6Referee, firm: TradingCompany) -> Next:
    glitch = _glitches(ref, firm)
    craft = firm.ship.craft
    faults = ("Sensors", -(glitch + bool(craft.state(System.SENSORS))))
    watch = best_throw(firm, Skill.TECHNOLOGY, _DETECT, Activity.SURVEY, faults, craft.power_fault, craft.sensor_suite)
    sensors = Sensors(watch.who.skill(Skill.TECHNOLOGY), dice=watch.dice, blind=not can_see(craft))
    met = ship_encounter(MeetingForm(ref, firm.setting), firm.world, sensors)
    if met is None:
        ref.say("No other ship is near.", weight=Weight.MINOR)
        return None
    return meet(ref, firm, met, glitch)


def summon(ref: XD6Referee, firm: TradingCompany, kind: str) -> Next:
    """Meet a pirate or a patrol that a human referee has called for. It is hostile, and has seen the crew."""
    stance, vessel = Stance.PIRATE if kind == "pirate" else None, ref.rulebook.space.vessels[kind]
    met = ShipEncounter(
        name=place_name(ref),
        vessel=vessel,
        stance=stance,
        we_detect=True,
        they_detect=True,
        attitude=Attitude.HOSTILE,
        boards=not stance,
    )
    return meet(ref, firm, met, _glitches(ref, firm))


def meet(ref: XD6Referee, firm: TradingCompany, met: ShipEncounter, glitch: bool = False) -> Next:
    if met.boards:
        if firm.wanted or firm.ship.tenure is Tenure.STOLEN:
            ref.say("The patrol ship {} knows who you are, and closes to board.", met, weight=Weight.MAJOR)
            return _standoff(ref, firm, met, Stakes(forfeit=roll_fine(ref, firm) * WANTED_TIMES, lawless=True), glitch)
        if met.we_detect and not met.they_detect and maneuvers(firm) and _slips_past(ref, firm, met):
            return None
        ref.say("The patrol ship {} sends an inspector aboard.", met)
        search(ref, firm)
    elif met.stance in _RAIDERS and _attacks(firm, met, ref.rulebook):
        ref.say("The {}, a {} {}, turns to attack.", met, met.stance.value, _hull_word(met), weight=Weight.MAJOR)
        prize = percent_of(_vessel(met, ref.rulebook).hull.cost, ref.rulebook.trade.house.prize_percent)
        return _standoff(ref, firm, met, Stakes(reward=prize), glitch)
    elif met.stance in _RAIDERS:
        ref.say("The {}, a {} {}, looks you over and keeps away.", met, met.stance.value, _hull_word(met))
    else:
        firm.tip |= met.attitude is Attitude.HELPFUL
        ref.say("The {} {} {}.", met.vessel.name.lower(), met, _GREETINGS[met.attitude])
    return None


def _hull_word(met: ShipEncounter) -> str:
    return "corsair" if met.vessel.name == "Pirate" else f"{met.vessel.name.lower()} ship"


def _attacks(firm: TradingCompany, met: ShipEncounter, rules: Rulebook) -> bool:
    """Whether a raider attacks. That depends on its reaction and on whether it is outgunned."""
    if met.attitude is Attitude.HELPFUL:
        return False
    sour = met.attitude in (Attitude.HOSTILE, Attitude.UNFRIENDLY)
    outgunned = firm.ship.craft.guns - _ship(met, rules).guns
    if met.stance is Stance.HOSTILE:
        return met.attitude is Attitude.UNFRIENDLY or (sour and outgunned < _PLAINLY_STRONGER)
    return (sour or met.vessel.name == "Pirate") and outgunned < 1 + (met.attitude is Attitude.HOSTILE)


def _vessel(met: ShipEncounter, rules: Rulebook) -> BuiltShip:
    design = rules.find(rules.ships, met.vessel.design).design if met.vessel.design else Ship(hull=met.vessel.hull)
    return build_ship(design, rules)


def _ship(met: ShipEncounter, rules: Rulebook) -> Starship:
    grade = rules.craft.npc_crews[_CREWS.get(met.vessel.name.lower(), "civilian")]
    return npc_ship(_vessel(met, rules), "foe", met.name, OTHERS, grade)


class _Flight(NamedTuple):
    """An attempt to run: one roll each, with ties to the pursuer. A ship not yet `seen` must first be spotted."""

    ours: Throw
    foe: Starship
    seen: bool

    def run(self, ref: Referee) -> bool:
        them = self.foe.crew[0]
        if not self.seen and not Throw(them, Skill.TECHNOLOGY, _DETECT).run(ref):
            return True
        return Throw(them, Skill.VEHICLES, _CHASE, plus=self.foe.agility).position(ref) < self.ours.position(ref)


def _pilot(firm: TradingCompany) -> Throw:
    craft = firm.ship.craft
    engine = "Engine", -bool(craft.state(System.ENGINE))
    throw = best_throw(firm, Skill.VEHICLES, _CHASE, Activity.POSITION, engine, craft.power_fault)
    return replace(throw, plus=craft.handling(0))


def _hails(ref: Referee, firm: TradingCompany) -> bool:
    """Whether the crew gets through to another ship. Damaged Communications need a throw."""
    craft = firm.ship.craft
    if not craft.state(System.COMMS):
        return True
    return best_throw(firm, Skill.TECHNOLOGY, CONTACT, None, ("Communications", -1), craft.power_fault).run(ref)


def _slips_past(ref: XD6Referee, firm: TradingCompany, met: ShipEncounter) -> bool:
    flight = _Flight(_pilot(firm), _ship(met, ref.rulebook), seen=False)
    odds = odds_of("Chase", flight.run, two_bands("Away", "Boarded"))
    ways = [
        DilemmaChoice("run", "Slip away unseen", f"{flight.ours}.", 0, odds),
        DilemmaChoice("yield", "Hold your course", "It will send an inspector aboard.", 1),
    ]
    away = decide(ref, f"The patrol ship {met.name} has not seen you. What now?", "", ways) == "run" and flight.run(ref)
    if away:
        ref.say("The {} gets clear of the {}.", firm, met)
    return away


def _standoff(ref: XD6Referee, firm: TradingCompany, met: ShipEncounter, stakes: Stakes, glitch: bool) -> Next:
    """Running and talking can each be tried once, and each failure raises a raider's price by half (house)."""
    rules, craft = ref.rulebook, firm.ship.craft
    foe, house = _ship(met, rules), rules.trade.house
    cargo = firm.goods_cost + revenue(firm.manifest, rules.trade)
    tribute = max(percent_of(cargo, house.tribute_percent), house.least_tribute)
    pilot = _pilot(firm)
    flight = _Flight(pilot, foe, met.they_detect or not met.we_detect)
    parley = best_throw(firm, Skill.SOCIAL, _PARLEY, TALKING_ROUND, (met.attitude.label, _MOODS[met.attitude]))
    surprise = "" if met.we_detect == met.they_detect else CREW if met.we_detect else OTHERS
    tried = {"run": not maneuvers(firm), "talk": stakes.lawless or not craft.works(System.COMMS)}
    stolen = stakes.lawless and firm.ship.tenure is Tenure.STOLEN
    gunner = best_throw(firm, Skill.COMBAT, FIRE_GUNS).who
    incoming = _shot_odds("Each of its shots, from Position", foe.crew[0], foe, craft, _INCOMING)
    outgoing = _shot_odds("Each of your shots, from Position", gunner, craft, foe, BANDS)

    def talks(ref: Referee) -> bool:
        return _hails(ref, firm) and parley.run(ref)

    while True:
        ways = []
        if not tried["run"]:
            odds = odds_of("Chase", flight.run, two_bands("Away", "Caught"))
            ways.append(
                DilemmaChoice("run", "Run" if flight.seen else "Slip away unseen", f"{pilot}.", tribute * 0.9, odds)
            )
        if not tried["talk"]:
            odds = odds_of(f"{parley.who.name}, {parley}", talks, two_bands("They leave", "They do not"))
            ways.append(DilemmaChoice("talk", "Talk them round", "", risk(parley) * 1.5 * tribute, odds))
        if not stakes.lawless and tribute <= firm.cash:
            ways.append(DilemmaChoice("pay", "Pay them off", credits(tribute), tribute))
        taken = "the ship" if stolen else f"a fine of {credits(stakes.forfeit)}" if stakes.lawless else "all the cargo"
        cost = firm.ship.price if stolen else stakes.forfeit or cargo + tribute
        ways.append(DilemmaChoice("yield", "Heave to", f"They take {taken}.", cost))
        battle = _BATTLE_COST * max(2 * foe.guns - craft.guns, 1)
        ways.append(
            DilemmaChoice(
                "flee", "Make a fighting retreat", "A space battle, which you win by getting away.", battle, incoming
            )
        )
        ways.append(
            DilemmaChoice(FIGHT, "Stand and fight", "A Critical hit can wreck either ship.", battle + 1, outgoing)
        )
        way = decide(ref, f"The {foe.name} is closing. What now?", _compare(craft, foe), ways)
        if way in (FIGHT, "flee"):
            return fight_in_space(ref, firm, foe, stakes, surprise, way == "flee", glitch)
        if way == "pay":
            record_money(ref, firm, Account.TROUBLE, -tribute, "Tribute to the {}", foe)
        elif way == "yield":
            ref.say("The {} heaves to.", firm)
            yield_to(ref, firm, stakes)
        elif (flight.run if way == "run" else talks)(ref):
            ref.say("The {} gets clear of the {}.", firm, foe)
        else:
            ref.say("It is no use: the {} comes on.", foe)
            tried[way], tribute, surprise = True, percent_of(tribute, 150), ""
            flight = flight._replace(seen=True)
            continue
        return None


def _shot_odds(title: str, gunner: Person, ship: Starship, target: Starship, bands: Mapping[Hashable, Band]) -> Odds:
    return odds_of(title, GunAttack(Throw(gunner, Skill.COMBAT, FIRE_GUNS), [ship.guns], target.armor).run, bands)


def _compare(ours: Starship, theirs: Starship) -> str:
    def figures(ship: Starship) -> str:
        return f"{ship.guns}d6 guns, armor {ship.armor[0]}/{ship.armor[1]} and Agility {ship.agility:+}"

    return f"It has {figures(theirs)}. You have {figures(ours)}."
