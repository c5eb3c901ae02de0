"""The Spacecraft Damage Table and its results."""

from msgspec.structs import replace

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Activity, Hazard, Move
from sixfold.games.xd6.crews.craft import AttackResult, announce, reaches_damage_table
from sixfold.games.xd6.people.advantage import proof_against
from sixfold.games.xd6.people.damage import AVOID_WOUND, fall, risk_wound, wound
from sixfold.games.xd6.people.person import WHOLE_FIGHT, Fate, Person, TemporaryEffect, stand_in
from sixfold.games.xd6.people.profiles import Body, SourcedEffect
from sixfold.games.xd6.people.setting import Surroundings
from sixfold.games.xd6.people.throws import Throw, passes_throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.starship import DESTROYED, STATES, ShipFate, Starship, Station
from sixfold.games.xd6.tables.craft import Harm, Ruin, System
from sixfold.games.xd6.terms import Skill

CARGO_LOST = Source("Cargo lost, in tenths")
CREW_AT_RISK = Source("People at risk")
ABANDON_SHIP = Source("Abandon ship")
AIR_LEFT = Source("Turns of air left")
DON_SUIT = Source("Reaching a spacesuit")
SELF_SEAL = Source("Organic Hull")
_SACRIFICED = SourcedEffect("Self-Sacrifice", Advantage(-1, (Activity.TRIAGE,)))
_SYSTEMS = {Harm.WEAPON: System.WEAPONS, Harm.ENGINE: System.ENGINE, Harm.POWER_PLANT: System.POWER_PLANT}


class Sacrifice(YesOrNo, tag="Sacrifice"):
    reaction = "Take a ship's damage as its captain"
    ship: Starship
    captain: Person
    blow: AttackResult

    def question(self) -> str:
        return f"{self.ship.name} is about to take {self.blow.label} damage. Will {self.captain.name} take it instead?"

    def subject(self) -> str:
        return self.ship.id

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        triage = ", with -1D on Triage" if self.blow is AttackResult.CRITICAL else ""
        if choice:
            return Option("Self-Sacrifice", f"The Captain takes a Wound{triage}. Once a battle.")
        return Option("Let the ship take it")


def apply_ship_damage(
    ref: XD6Referee,
    ship: Starship,
    blow: AttackResult,
    turn: int,
    chosen: Harm | None = None,
    disintegrates: bool = False,
) -> None:
    """`chosen` is the system that Target Systems has picked for a Regular result."""
    if not reaches_damage_table(ref, ship, ship.first_at(Station.PILOT), blow) or _self_sacrifice(ref, ship, blow):
        return
    harm = (
        Harm.CRITICAL if blow is AttackResult.CRITICAL else chosen or ref.consult(ref.rulebook.craft.ship_regular, ship)
    )
    if harm is Harm.CRITICAL:
        _critical(ref, ship)
    elif harm is Harm.CARGO and ship.cargo:
        lost = 10 * ref.roll(total(2, -2), CARGO_LOST, ship)
        ship.cargo = ship.cargo * (100 - lost) // 100
        ship.damage.holds += 1
        announce(ref, ship, "Cargo", "{} loses {}% of its cargo.", lost)
    elif harm in (Harm.BREACH, Harm.CARGO):
        _breach(ref, ship, turn, disintegrates)
    elif harm is Harm.CREW:
        _crew_hit(ref, ship)
    elif system := system_hit(ref, ship, harm):
        hit_system(ref, ship, system, turn)
    if ship.fighting and not ship.able:
        put_out(ref, ship, ShipFate.ADRIFT)


def system_hit(ref: XD6Referee, ship: Starship, harm: Harm) -> System | None:
    """The system that a Regular result falls on, if it names one."""
    return ref.consult(ref.rulebook.craft.ship_electronics, ship) if harm is Harm.ELECTRONICS else _SYSTEMS.get(harm)


def hit_system(ref: Referee, ship: Starship, system: System, turn: int) -> None:
    if ship.state(system) < DESTROYED:
        ship.damage.hits[system] = ship.damage.hits.get(system, 0) + 1
    state = ship.state(system)
    announce(ref, ship, system.label, "{}: {} {}.", system, STATES[state].lower())
    if system is System.POWER_PLANT:
        ship.footing.blackout_until = turn + 1
        if state == DESTROYED:
            put_out(ref, ship, ShipFate.KNOCKED_OUT)


def put_out(ref: Referee, ship: Starship, fate: ShipFate) -> None:
    ship.fate = fate
    ref.count_loss(ship.side, ship)
    announce(ref, ship, fate.label, "{} is out of the fight: {}.", fate.label.lower(), major=True)
    if fate is ShipFate.DESTROYED and not ship.npc_actions:
        setting = replace(ship.setting, field=Surroundings(vacuum=True))
        for hand in ship.crew:
            while not risk_wound(ref, setting, hand, ABANDON_SHIP, Activity.SPACE_WORK):
                pass


def self_seal(ref: Referee, ship: Starship) -> None:
    """An Organic Hull rolls each turn for its Breaches, and for its armor."""
    if not (organic := ship.special(Move.SELF_SEAL)):
        return
    if ship.damage.open_hits(System.HULL) and ref.roll(D6, SELF_SEAL, ship) >= int(organic.amount):
        ship.damage.hits[System.HULL] -= 1
        announce(ref, ship, "Sealed", "{} heals a Breach.")
    if ship.damage.armor_rows_lost and ref.roll(D6, SELF_SEAL, ship) >= int(organic.amount):
        ship.damage.armor_rows_lost -= 1
        announce(ref, ship, "Regrown", "{} regrows a row of armor.")


def lose_air(ref: Referee, ship: Starship, turn: int) -> None:
    """Once an open Breach has emptied the hull, each unsuited person throws Physical to reach a suit, or dies."""
    if not ship.damage.open_hits(System.HULL):
        ship.footing.airless_turn = 0
    if not (ship.unsuited and 0 < ship.footing.airless_turn <= turn):
        return
    ship.unsuited, setting = False, replace(ship.setting, field=Surroundings(vacuum=True))
    announce(ref, ship, "Vacuum", "{} is open to vacuum.")
    for hand in () if ship.npc_actions else ship.crew:
        if hand.dead or hand.profile.body is Body.ROBOT or proof_against(setting, hand, Hazard.VACUUM):
            continue
        if not passes_throw(ref, setting, hand, Skill.PHYSICAL, DON_SUIT, activity=Activity.SPACE_WORK, vital=True):
            fall(ref, hand, Fate.DEAD)
    throw = Throw(_anyone(ship), Skill.PHYSICAL, DON_SUIT)
    _lose_people(ref, ship, *(sum(not throw.run(ref) for _ in range(count)) for count in _unnamed_left(ship)))
    if not ship.able:
        put_out(ref, ship, ShipFate.ADRIFT)


def _anyone(ship: Starship) -> Person:
    level = ship.crew[0].skill(Skill.PHYSICAL) if ship.npc_actions else 0
    return stand_in(f"{ship.name}'s crew", ship.side, {Skill.PHYSICAL: level})


def _unnamed_left(ship: Starship) -> tuple[int, int]:
    """The crew and the passengers who are still unhurt."""
    return ship.unnamed - ship.damage.casualties, ship.passengers - ship.damage.passengers_hurt


def _self_sacrifice(ref: Referee, ship: Starship, blow: AttackResult) -> bool:
    captain = None if ship.npc_actions or ship.footing.sacrifice_used else ship.first_at(Station.CAPTAIN)
    if not captain or not ref.ask(captain.seat, Sacrifice(ship, captain, blow)):
        return False
    ship.footing.sacrifice_used = True
    if blow is AttackResult.CRITICAL:
        captain.passing.append(TemporaryEffect(_SACRIFICED, WHOLE_FIGHT))
    announce(ref, ship, "Self-Sacrifice", "{} is spared: {} takes the blow.", captain)
    wound(ref, ship.setting, captain)
    if not ship.able:
        put_out(ref, ship, ShipFate.ADRIFT)
    return True


def _breach(ref: Referee, ship: Starship, turn: int, disintegrates: bool) -> None:
    ship.damage.hits[System.HULL] = ship.damage.hits.get(System.HULL, 0) + 1
    ship.footing.breach_until = turn + 1
    announce(ref, ship, "Breach", "{} is breached: its crew is at -1D for this turn and the next.")
    if ship.unsuited and not ship.footing.airless_turn:
        ship.footing.airless_turn = turn + ref.roll(D6, AIR_LEFT, ship)
        ref.say("Its people are unsuited, and its air will be gone by turn {}.", ship.footing.airless_turn)
    if disintegrates:
        ship.damage.armor_rows_lost += 1
        if ship.damage.armor_rows_lost >= len(ship.armor_rows):
            put_out(ref, ship, ShipFate.DESTROYED)
        else:
            ref.say("The armor of {} is eaten down to {}/{}.", ship, *ship.armor)


def _crew_hit(ref: Referee, ship: Starship) -> None:
    announce(ref, ship, "Crew", "{} is hit in the crew spaces.")
    named = [] if ship.npc_actions else [hand for hand in ship.crew if not hand.dead]
    others, fallen, throw = list(_unnamed_left(ship)), [0, 0], Throw(_anyone(ship), Skill.PHYSICAL, AVOID_WOUND)
    for _ in range(min(ref.roll(D6, CREW_AT_RISK, ship), len(named) + sum(others))):
        if (lot := ref.draw(len(named) + sum(others))) < len(named):
            risk_wound(ref, ship.setting, named.pop(lot))
        else:
            passenger = lot >= len(named) + others[0]
            others[passenger] -= 1
            fallen[passenger] += not throw.run(ref)
    _lose_people(ref, ship, *fallen)


def _critical(ref: XD6Referee, ship: Starship) -> None:
    rolls = 2 if ship.special(Move.VOLATILE) else 1
    ruin = max((ref.consult(ref.rulebook.craft.ship_critical, ship) for _ in range(rolls)), key=list(Ruin).index)
    if ruin is not Ruin.CREW:
        put_out(ref, ship, ShipFate.DESTROYED if ruin is Ruin.DESTROYED else ShipFate.KNOCKED_OUT)
        return
    announce(ref, ship, "Crew", "{} is raked from end to end.")
    for hand in () if ship.npc_actions else ship.crew:
        risk_wound(ref, ship.setting, hand)
    crew, passengers = _unnamed_left(ship)
    _lose_people(ref, ship, min(-(-ship.unnamed // 4), crew), min(-(-ship.passengers // 4), passengers))


def _lose_people(ref: Referee, ship: Starship, fallen: int, passengers: int) -> None:
    if passengers:
        ship.damage.passengers_hurt += passengers
        ref.say("{} of the {} passengers aboard {} are down.", passengers, ship.passengers, ship)
    if fallen:
        ship.damage.casualties += fallen
        ref.say("{} loses {} of its {} unnamed people.", ship, fallen, ship.unnamed)
    if ship.npc_actions and ship.damage.casualties >= ship.unnamed:
        ship.crew[0].fate = Fate.DOWN
