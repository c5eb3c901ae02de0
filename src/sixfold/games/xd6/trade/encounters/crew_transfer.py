"""Copy the crew into a fight, chase, hack or hazard, and copy their Wounds and Hero Points back afterwards."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.games.xd6.basics.triage import Injury, Prognosis, prognosis
from sixfold.games.xd6.catalogue.vocabulary import Move, State
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.crews.craft import Craft
from sixfold.games.xd6.crews.hiring import rules_of
from sixfold.games.xd6.crews.injury import reopen_wounds
from sixfold.games.xd6.crews.members import CrewMember
from sixfold.games.xd6.fights.fighters import WHOLE_FIGHT, Fighter, FighterFate
from sixfold.games.xd6.fights.make_profiles import character_profile, npc_profile
from sixfold.games.xd6.fights.profiles import Tier
from sixfold.games.xd6.fights.state import Team
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import CREW, DAY, Account, CompanyMember, TraderEnding, TradingCompany


def fit_for_duty(firm: TradingCompany) -> list[CompanyMember]:
    """The crew who take part in a fight: those who are not recovering or, if nobody is fit, all the living."""
    return [member for member in living(firm) if not member.hand.prognosis] or living(firm)


def _outlook(firm: TradingCompany, member: CompanyMember) -> Prognosis | None:
    """A member's prognosis, with its days cut to those still left."""
    old = member.hand.prognosis
    return old and Prognosis(old.injury, max(-(-(member.fit_at - firm.hour) // DAY), 1))


def as_crew_member(firm: TradingCompany, member: CompanyMember) -> CrewMember:
    hand, tired = member.hand, firm.hour < firm.rested_at
    outlook = _outlook(firm, member)
    return replace(hand, skills=dict(hand.skills), prognosis=outlook, old_wounds=hand.wounds, fatigued=tired)


def as_team(firm: TradingCompany, members: Sequence[CompanyMember], rules: Rulebook, fighting: bool = False) -> Team:
    fighters = [_fighter(firm, member, rules) for member in members]
    for fighter in fighters if fighting and firm.hour < firm.rested_at else ():
        fighter.states[State.FATIGUED] = WHOLE_FIGHT
    return Team(side=CREW, fighters=fighters, group=replace(firm.group))


def _fighter(firm: TradingCompany, member: CompanyMember, rules: Rulebook) -> Fighter:
    hand = member.hand
    if member.character:
        rules = rules_of(member.character, rules)
        profile = character_profile(build_character(member.character, rules), rules)
    else:
        profile = npc_profile(rules.find(rules.npcs, member.npc), rules)
    profile = replace(profile, skills={skill: level for skill, level in hand.skills.items() if level})
    fighter = Fighter.fresh(hand.id, CREW, profile, Tier.HERO if hand.hero else Tier.REGULAR, hand.name)
    fighter.hero_points, fighter.player = hand.hero_points, hand.seat
    fighter.wounds, fighter.prognosis = hand.wounds, _outlook(firm, member)
    return fighter


def team_returns(ref: XD6Referee, firm: TradingCompany, team: Team) -> None:
    """Copy a team's health and Hero Points back to the crew. Fighters that a referee added to it are ignored."""
    firm.group.points, fighters = team.group.points, {fighter.id: fighter for fighter in team.fighters}
    for member in firm.crew:
        if fighter := fighters.get(member.hand.id):
            member.hand.hero_points = fighter.hero_points
            update_health(ref, firm, member, fighter.wounds, fighter.prognosis, fighter.fate is FighterFate.DEAD)


def crew_returns(ref: XD6Referee, firm: TradingCompany, craft: Craft) -> None:
    firm.group.points, hands = craft.group.points, {hand.id: hand for hand in craft.crew}
    for member in firm.crew:
        if hand := hands.get(member.hand.id):
            if old := member.hand.prognosis:
                reopen_wounds(ref, hand, firm.group, old)
            member.hand.hero_points = hand.hero_points
            update_health(ref, firm, member, hand.wounds, hand.prognosis, hand.dead)


def update_health(
    ref: XD6Referee, firm: TradingCompany, member: CompanyMember, wounds: int, outlook: Prognosis | None, dead: bool
) -> None:
    """Set a member's health after a scene. `wounds` and `outlook` include the injuries from before it.

    Stamina returns at once, and Wounds last until the recovery time is over.
    """
    hand, before = member.hand, _outlook(firm, member)
    if outlook and outlook.injury is Injury.DEATH and firm.ship.craft.special(Move.CRYO_BERTH) and not firm.ship.lost:
        ref.say("{} is rushed into a cryo-tube, and may yet live.", hand, weight=Weight.MAJOR)
        outlook, dead = prognosis(ref, Injury.CRITICAL, hand.purse(firm.group), hand.skill(Skill.PHYSICAL)), False
    if dead or (outlook and outlook.injury is Injury.DEATH):
        hand.dead = hand.out = True
        ref.say("The crew mourns {}.", hand, weight=Weight.MAJOR)
        if not any(each.hand.hero for each in living(firm)):
            firm.ending = TraderEnding.DEAD
        return
    member.scars += [outlook.lasting] if outlook and outlook.lasting else []
    if not (outlook and outlook.days):
        hand.wounds, hand.prognosis, member.fit_at = 0, None, 0
        return
    hand.wounds, hand.prognosis = min(wounds, hand.wounds_survived), outlook
    if more_days := outlook.days - (before.days if before else 0):
        member.fit_at = firm.hour + outlook.days * DAY
    nursed = any(each.hand.special(Move.NURSE) for each in living(firm))
    if outlook.injury in (Injury.SEVERE, Injury.CRITICAL) and more_days > 0 and not nursed:
        cost = more_days * ref.rulebook.trade.house.care_a_day
        record_money(ref, firm, Account.SUNDRIES, -cost, "Medical care for {}", hand)
