"""Into a fight on foot or in space, and back again with the damage."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight, joined
from sixfold.engine.rules.prompts import Odds
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.crews.hands import physical
from sixfold.games.xd6.designs import percent_of
from sixfold.games.xd6.fights import fighters
from sixfold.games.xd6.fights.battle import Battle, Field, Team
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.muster import npc_profile
from sixfold.games.xd6.fights.profiles import Profile, Tier
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.heroes import Group
from sixfold.games.xd6.rulebook import Rulebook, book
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.starship import Fate, Footing, Sky, Starship, Station
from sixfold.games.xd6.trade.choices import FIGHT, Way
from sixfold.games.xd6.trade.crew import living, stations_of, worn
from sixfold.games.xd6.trade.firm import CREW, DAY, OTHERS, Account, Firm, Job, Stakes
from sixfold.games.xd6.trade.holding import SHIP_ID, acquire, lose_ship
from sixfold.games.xd6.trade.ledger import enter
from sixfold.games.xd6.trade.lending import as_hand, as_team, crew_returns, team_returns, turn_out
from sixfold.games.xd6.trade.rehearsal import health, rehearse
from sixfold.games.xd6.trade.tables import Tenure, TradeTables
from sixfold.games.xd6.triage import Prognosis

FIGHT_COST = 120_000  # what the bot would pay to keep out of a fight on foot
_PODS = Source("Reaching an escape pod", provenance=Provenance.HOUSE)
_WRECKED = (Fate.KNOCKED_OUT, Fate.DESTROYED)


def gang_of(rules: Rulebook, gang: str) -> list[Profile]:
    return [npc_profile(rules.find(rules.npcs, name), rules) for name in rules.trade.house.gangs[gang]]


def spell_gang(tables: TradeTables, gang: str) -> str:
    names = tables.house.gangs[gang]
    return f"A fight with {joined(f'{names.count(name)} × {name}' for name in dict.fromkeys(names))}."


def by_force(ref: Referee, firm: Firm, label: str, gang: str, cost: float = FIGHT_COST, more: str = "") -> Way:
    rules = book(ref)
    detail = f"{spell_gang(rules.trade, gang)} {more}".strip()
    return Way(FIGHT, label, detail, cost, fight_odds(firm, rules, lambda: gang_of(rules, gang)))


def fight_odds(firm: Firm, rules: Rulebook, foes: Callable[[], Sequence[Profile]]) -> Odds:
    return rehearse(rules, lambda: _line_up(firm, rules, "", foes()), lambda fight: team_health(fight.battle))


def team_health(battle: Battle) -> list[Prognosis | None]:
    return [health(each.prognosis, each.fate is fighters.Fate.DEAD) for each in battle.team(CREW).fighters]


def brawl(ref: Referee, firm: Firm, title: str, gang: str, stakes: Stakes) -> Fight:
    return fight_on_foot(ref, firm, title, gang_of(book(ref), gang), stakes)


def fight_on_foot(ref: Referee, firm: Firm, title: str, foes: Sequence[Profile], stakes: Stakes) -> Fight:
    firm.stakes = stakes
    return _line_up(firm, book(ref), title, foes)


def _line_up(firm: Firm, rules: Rulebook, title: str, foes: Sequence[Profile]) -> Fight:
    names = [foe.name for foe in foes]
    theirs = [Fighter.fresh(f"b{number}", OTHERS, foe, Tier.REGULAR) for number, foe in enumerate(foes, 1)]
    for index, fighter in enumerate(theirs):
        fighter.name += f" {names[: index + 1].count(fighter.name)}" * (names.count(fighter.name) > 1)
    ours = as_team(firm, turn_out(firm), rules, fighting=True)
    return Fight.between(title, [ours, Team(side=OTHERS, fighters=theirs, group=Group())], Field())


def after_fight(ref: Referee, firm: Firm, fight: Fight) -> None:
    team_returns(ref, firm, fight.battle.team(CREW))
    firm.rested_at = firm.hour + DAY
    settle_stakes(ref, firm, fight.result == CREW)


def settle_stakes(ref: Referee, firm: Firm, won: bool) -> None:
    stakes, firm.stakes, firm.adventured = firm.stakes or Stakes(), None, True
    if firm.ending:
        return
    if not won:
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
    firm.stakes, members, ours = stakes, turn_out(firm), deepcopy(firm.ship.craft)
    ours.crew, ours.stations = [as_hand(firm, member) for member in members], stations_of(members)
    ours.group, ours.worn = replace(firm.group), worn(firm)
    ours.unnamed = max(ours.complement - len(firm.crew) - firm.spare_hands * firm.half_crewed, ours.damage.casualties)
    ours.cargo = 100 if firm.lots or firm.manifest.freight else 0
    if slow := sum(quirk.first_shot for quirk in firm.ship.quirks):
        ours.footing.bonus[Station.GUNNER] = slow
    return SpaceBattle(f"The {firm.name} against the {foe.name}", Sky([ours, foe]), CREW * fleeing, surprise)


def after_battle(ref: Referee, firm: Firm, battle: SpaceBattle) -> None:
    stakes, ours, craft = firm.stakes or Stakes(), battle.sky.ship(SHIP_ID), firm.ship.craft
    foe = next(ship for ship in battle.sky.ships if ship is not ours)
    firm.stakes, firm.adventured, firm.rested_at = None, True, firm.hour + DAY
    craft.damage, craft.torpedoes, craft.footing = replace(ours.damage, patched={}), ours.torpedoes, Footing()
    firm.ship.lost = ours.fate in _WRECKED
    crew_returns(ref, firm, ours)
    if firm.ending:
        return
    if firm.ship.lost:
        lose_ship(ref, firm)
        if ours.fate is Fate.KNOCKED_OUT:
            _run_for_the_pods(ref, firm)
        return
    if ours.cargo < 100:
        lose_cargo(ref, firm, 100 - ours.cargo)
    if ours.fate in (Fate.SURRENDERED, Fate.ADRIFT):
        yield_to(ref, firm, stakes)
        return
    _note_outlawry(ref, firm, stakes)
    if ours.fighting and foe.fate in (Fate.KNOCKED_OUT, Fate.SURRENDERED, Fate.ADRIFT):
        enter(ref, firm, Account.JOBS, stakes.reward, "Salvage from the {}", foe)


def _run_for_the_pods(ref: Referee, firm: Firm) -> None:
    """A ship that is Knocked Out has no life support. Those who fail a Physical throw are caught in it (house)."""
    slow = tuple(m.hand.name for m in living(firm) if not physical(m.hand, firm.group, _PODS).run(ref))
    if slow:
        firm.perils.append(
            Peril(hazard=Danger.SUFFOCATION, name="No life support", air=Air.THIN, lasts="7 minutes", who=slow)
        )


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
