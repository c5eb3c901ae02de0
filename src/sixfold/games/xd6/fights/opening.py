"""How a fight begins: surprise, the range, Tactics, Quick Draw and initiative."""

from collections.abc import Sequence

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.vocabulary import Activity, Hazard, Move, Reach, Situation, Who
from sixfold.games.xd6.fights.attack_actions import extra_attack
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.heights import ground_if_dry
from sixfold.games.xd6.fights.ordnance import set_up_beforehand
from sixfold.games.xd6.fights.state import STARTS, FightState, Team
from sixfold.games.xd6.fights.turns import in_order, precedence
from sixfold.games.xd6.people.advantage import dice_for_others, own_dice, throw_dice
from sixfold.games.xd6.people.attack_dice import PLAIN, walks
from sixfold.games.xd6.people.extra_attacks import quick_to_draw
from sixfold.games.xd6.people.person import WHOLE_FIGHT, TemporaryEffect
from sixfold.games.xd6.people.rounds import make_plan
from sixfold.games.xd6.people.suits import suit_up
from sixfold.games.xd6.people.throws import Throw, luckiest, skill_throw
from sixfold.games.xd6.terms import Skill

SURPRISE = Source("Surprise")
INITIATIVE = Source("Initiative")
_TIE = Source("Initiative tie")
_RANGE = Source("Encounter range", rows={face: "Far" if face <= 4 else "Near" for face in range(1, 7)})
_CROWD = 10
_SLOW_START = 7  # an initiative below this is worth a reroll


class ChooseRange(PickOne[Reach], tag="ChooseRange"):
    team: Team

    def question(self) -> str:
        return "You have surprise. At what range do you open the fight?"

    def choices(self) -> Sequence[Reach]:
        return Reach.NEAR, Reach.FAR

    def key(self, choice: Reach) -> str:
        return choice.value

    def option(self, choice: Reach) -> Option:
        suits = "Pistols, shotguns and grenades; one move from melee" if choice is Reach.NEAR else "Rifle range"
        return Option(choice.label, suits)


def deploy(battle: FightState, distance: Reach) -> None:
    """Place both sides at a range. A `bunched` side stands in pairs. At Close range, everyone shares one spot."""
    for team, band in zip(battle.teams, STARTS[distance], strict=True):
        for index, fighter in enumerate(team.fighters):
            paired = team.bunched and index % 2
            fighter.band, fighter.cover = band, team.in_cover
            fighter.anchor = band * (Move.TETHER in fighter.profile.moves)
            fighter.spot = 0 if distance is Reach.CLOSE else battle.spots if paired else battle.new_spot()
    battle.settle()


def open_fight(ref: Referee, battle: FightState) -> None:
    field = battle.field
    _share_cloaks(battle)
    hidden = [_sneaks(ref, battle, team) for team in battle.teams] if field.surprise else [False, False]
    ahead = battle.teams[hidden[1]] if hidden[0] != hidden[1] else None
    if ahead:
        battle.rival(ahead.side).surprised = True
        ref.say("Surprise goes to {}.", ahead, weight=Weight.MAJOR)
    if field.range or field.indoors:
        distance = field.range or Reach.NEAR
    elif ahead:
        distance = ref.ask(_scout(battle, ahead).seat, ChooseRange(ahead))
    else:
        distance = Reach.FAR if ref.roll(total(1), _RANGE) <= 4 else Reach.NEAR
    deploy(battle, distance)
    ref.say("The fight opens at {} range.", distance)
    for fighter in (fighter for fighter in battle.everyone if fighter.up):
        team = battle.team(fighter.side)
        if field.vacuum:
            suit_up(ref, fighter, [Hazard.VACUUM])
        if field.vacuum and Move.NEEDS_AIR in fighter.profile.moves:
            fighter.flag(Situation.GROUNDED)
            ref.say("{} has no air to fly in, and cannot move.", fighter)
        if fighter.profile.machine:
            ground_if_dry(ref, battle, fighter)
        if team.ambush or team.in_cover or fighter.profile.encamped:
            set_up_beforehand(ref, fighter)
        make_plan(ref, battle, fighter)
        for knack, _ in () if team.surprised else fighter.having(Move.QUICK_DRAW):
            weapons = [index for index, arm in enumerate(fighter.profile.arms) if quick_to_draw(arm)]
            extra_attack(ref, battle, fighter, knack.source, weapons, PLAIN.hindered(knack.source))
    _roll_initiative(ref, battle)
    if ahead:
        battle.queue = [fighter.id for fighter in in_order(ahead.fighters)]
        ref.say("Free round", weight=Weight.HEADING)


def _share_cloaks(battle: FightState) -> None:
    for owner in battle.everyone:
        for knack, cloak in owner.having(Move.UNSEEN):
            for ally in battle.standing(owner.side) if cloak.to is Who.ALLIES else ():
                ally.passing.append(TemporaryEffect(knack, WHOLE_FIGHT))


def surprise_dice(battle: FightState, team: Team) -> list[Modifier]:
    """The dice on a side's Surprise throw, which serves both to spring an ambush and to avoid one."""
    standing, foes = battle.standing(team.side), battle.standing(battle.rival(team.side).side)
    now = [] if battle.field.indoors else [Situation.BEYOND_NEAR]
    if any(map(walks, foes)) and not battle.field.water:
        now.append(Situation.AGAINST_WALKERS)
    dice = throw_dice(battle, _scout(battle, team), Skill.STEALTH, Activity.SNEAK, situations=now)
    for fighter in standing:
        knacks = [knack for knack in fighter.dice_knacks if getattr(knack.effect, "on", ())]
        dice += own_dice(knacks, Skill.STEALTH, Activity.AMBUSH if team.ambush else Activity.AVOID_SURPRISE, now)
    dice += [die for foe in foes for die in dice_for_others(foe, Who.ATTACKERS, Activity.AMBUSH)]
    dice += extra("Ambush", 2 * team.ambush) + extra("Vehicles or a crowd", -(team.vehicles or len(standing) > _CROWD))
    return list({die.name: die for die in dice}.values())


def _scout(battle: FightState, team: Team) -> Fighter:
    return max(battle.standing(team.side), key=lambda fighter: fighter.skill(Skill.STEALTH))


def _sneaks(ref: Referee, battle: FightState, team: Team) -> bool:
    scout = _scout(battle, team)
    rival = battle.rival(team.side)
    against = luckiest(rival.fighters, rival.group)
    return Throw(scout, Skill.STEALTH, SURPRISE, surprise_dice(battle, team), group=team.group, against=against).run(
        ref
    )


def _roll_initiative(ref: Referee, battle: FightState) -> None:
    standing = [fighter for fighter in battle.everyone if fighter.up]
    rolled: dict[str, int] = {}
    for fighter in standing:
        throw = battle.initiative_of(fighter) or skill_throw(
            battle, fighter, Skill.COMBAT, INITIATIVE, Activity.INITIATIVE
        )
        if throw.who.id not in rolled:
            rolled[throw.who.id] = throw.total(ref, _SLOW_START)
        fighter.initiative = rolled[throw.who.id]
    for team in battle.teams:
        _break_ties(ref, battle.standing(team.side))
    ref.say("The order is {}.", in_order(standing))


def _break_ties(ref: Referee, comrades: Sequence[Fighter]) -> None:
    """Comrades who are still tied roll once more. Any tied after that go in the order listed."""
    ranks = [precedence(fighter) for fighter in comrades]
    for fighter, rank in zip(comrades, ranks, strict=True):
        if ranks.count(rank) > 1:
            fighter.tiebreak = ref.roll(total(2), _TIE, fighter)
