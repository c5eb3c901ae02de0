"""Into a fight on foot or in space, and back again with the damage."""

from collections.abc import Sequence
from copy import deepcopy

from msgspec.structs import replace

from sixfold.engine.events import Weight, joined
from sixfold.engine.referee import Referee
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.crews.hiring import rules_of
from sixfold.games.xd6.designs import percent_of
from sixfold.games.xd6.fights import fighters
from sixfold.games.xd6.fights.battle import Field, Team
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.muster import character_profile, npc_profile
from sixfold.games.xd6.fights.profiles import Profile, Tier
from sixfold.games.xd6.heroes import Group
from sixfold.games.xd6.rulebook import Rulebook, book
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.starship import Fate, Footing, Sky, Starship, Station
from sixfold.games.xd6.trade.crew import lend, stations_of, take_back, turn_out
from sixfold.games.xd6.trade.firm import CREW, OTHERS, Account, Firm, Job, Member, Stakes
from sixfold.games.xd6.trade.holding import SHIP_ID, acquire, lose_ship
from sixfold.games.xd6.trade.ledger import enter
from sixfold.games.xd6.trade.tables import Tenure, TradeTables

FIGHT_COST = 120_000  # what the bot would pay to keep out of a fight on foot
_WRECKED = (Fate.KNOCKED_OUT, Fate.DESTROYED)


def spell_gang(tables: TradeTables, gang: str) -> str:
    names = tables.house.gangs[gang]
    return f"A fight with {joined(f'{names.count(name)} × {name}' for name in dict.fromkeys(names))}."


def brawl(ref: Referee, firm: Firm, title: str, gang: str, stakes: Stakes) -> Fight:
    rules = book(ref)
    foes = [npc_profile(rules.find(rules.npcs, name), rules) for name in rules.trade.house.gangs[gang]]
    return fight_on_foot(ref, firm, title, foes, stakes)


def fight_on_foot(ref: Referee, firm: Firm, title: str, foes: Sequence[Profile], stakes: Stakes) -> Fight:
    firm.stakes, names = stakes, [foe.name for foe in foes]
    ours = [_fighter(member, book(ref)) for member in turn_out(ref, firm)]
    theirs = [Fighter.fresh(f"b{number}", OTHERS, foe, Tier.REGULAR) for number, foe in enumerate(foes, 1)]
    for index, fighter in enumerate(theirs):
        fighter.name += f" {names[: index + 1].count(fighter.name)}" * (names.count(fighter.name) > 1)
    teams = [
        Team(side=CREW, fighters=ours, group=replace(firm.group)),
        Team(side=OTHERS, fighters=theirs, group=Group()),
    ]
    return Fight.between(title, teams, Field())


def _fighter(member: Member, rules: Rulebook) -> Fighter:
    hand = member.hand
    if member.character:
        rules = rules_of(member.character, rules)
        profile = character_profile(build_character(member.character, rules), rules)
    else:
        profile = npc_profile(rules.find(rules.npcs, member.npc), rules)
    profile = replace(profile, skills={skill: level for skill, level in hand.skills.items() if level})
    fighter = Fighter.fresh(hand.id, CREW, profile, Tier.HERO if hand.hero else Tier.REGULAR, hand.name)
    fighter.hero_points, fighter.player = hand.hero_points, hand.seat
    return fighter


def after_fight(ref: Referee, firm: Firm, fight: Fight) -> None:
    stakes, team = firm.stakes or Stakes(), fight.battle.team(CREW)
    firm.stakes, firm.group.points, firm.adventured = None, team.group.points, True
    for fighter in team.fighters:
        member = _member(firm, fighter.id)
        member.hand.hero_points = fighter.hero_points
        take_back(ref, firm, member, fighter.wounds, fighter.prognosis, fighter.fate is fighters.Fate.DEAD)
    if firm.ending:
        return
    if fight.result != CREW:
        enter(ref, firm, Account.TROUBLE, -stakes.forfeit, "The price of defeat")
        return
    enter(ref, firm, Account.JOBS, stakes.reward, "Won by force")
    _note_outlawry(ref, firm, stakes)
    if stakes.job:
        collect_fee(ref, firm, stakes.job)
    if stakes.prize:
        acquire(ref, firm, stakes.prize)


def collect_fee(ref: Referee, firm: Firm, job: Job) -> None:
    table = book(ref).trade.house.payment
    row = table.at(ref.roll(table.pool(), table, firm))
    firm.adventured = True
    ref.say("The job is done. The patron {}.", row.words[:1].lower() + row.words[1:], weight=Weight.MAJOR)
    enter(ref, firm, Account.JOBS, percent_of(job.fee, row.result), "Fee from {}", job.patron)


def fight_in_space(
    ref: Referee, firm: Firm, foe: Starship, stakes: Stakes, surprise: str, fleeing: bool
) -> SpaceBattle:
    firm.stakes, members, ours = stakes, turn_out(ref, firm), deepcopy(firm.ship.craft)
    ours.crew, ours.stations, ours.group = [lend(m) for m in members], stations_of(members), replace(firm.group)
    ours.unnamed = max(ours.complement - len(firm.crew) - firm.spare_hands * firm.half_crewed, ours.damage.casualties)
    ours.cargo = 100 if firm.lots or firm.manifest.freight else 0
    if slow := sum(quirk.first_shot for quirk in firm.ship.quirks):
        ours.footing.bonus[Station.GUNNER] = slow
    return SpaceBattle(f"The {firm.name} against the {foe.name}", Sky([ours, foe]), CREW * fleeing, surprise)


def after_battle(ref: Referee, firm: Firm, battle: SpaceBattle) -> None:
    stakes, ours, craft = firm.stakes or Stakes(), battle.sky.ship(SHIP_ID), firm.ship.craft
    foe = next(ship for ship in battle.sky.ships if ship is not ours)
    firm.stakes, firm.group.points, firm.adventured = None, ours.group.points, True
    craft.damage, craft.torpedoes, craft.footing = replace(ours.damage, patched={}), ours.torpedoes, Footing()
    firm.ship.lost = ours.fate in _WRECKED
    for hand in ours.crew:
        member = _member(firm, hand.id)
        member.hand.hero_points = hand.hero_points
        take_back(ref, firm, member, hand.wounds, hand.prognosis, hand.dead)
    if firm.ending:
        return
    if firm.ship.lost:
        lose_ship(ref, firm)
        return
    if ours.cargo < 100:
        lose_cargo(ref, firm, 100 - ours.cargo)
    if ours.fate in (Fate.SURRENDERED, Fate.ADRIFT):
        yield_to(ref, firm, stakes)
        return
    _note_outlawry(ref, firm, stakes)
    if ours.fighting and foe.fate in (Fate.KNOCKED_OUT, Fate.SURRENDERED, Fate.ADRIFT):
        enter(ref, firm, Account.JOBS, stakes.reward, "Salvage from the {}", foe)


def yield_to(ref: Referee, firm: Firm, stakes: Stakes) -> None:
    """Raiders empty the hold. The law takes back a stolen ship, and otherwise its fine."""
    if not stakes.lawless:
        lose_cargo(ref, firm, 100)
    elif firm.ship.tenure is Tenure.STOLEN:
        lose_ship(ref, firm)
    else:
        enter(ref, firm, Account.TROUBLE, -stakes.forfeit, "A fine")
        firm.wanted = False


def lose_cargo(ref: Referee, firm: Firm, percent: int) -> None:
    lost = percent_of(firm.manifest.freight, percent)
    firm.manifest.freight -= lost
    for lot in firm.lots:
        lost += (spaces := percent_of(lot.spaces, percent))
        lot.spaces -= spaces
    firm.lots = [lot for lot in firm.lots if lot.spaces]
    if lost:
        ref.say("Cargo lost: {} of the hold's spaces.", lost, weight=Weight.MAJOR)


def _note_outlawry(ref: Referee, firm: Firm, stakes: Stakes) -> None:
    if stakes.lawless and not firm.wanted:
        firm.wanted = True
        ref.say("The crew is wanted by the law until it pays a fine.", weight=Weight.MAJOR)


def _member(firm: Firm, id: str) -> Member:
    return next(member for member in firm.crew if member.hand.id == id)
