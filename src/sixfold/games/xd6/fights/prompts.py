"""The decisions of a turn, as a person sees them."""

from collections.abc import Sequence
from functools import cached_property

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Odds, Option, PickOne, YesOrNo
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.basics.throws import TARGET, chance, net_dice
from sixfold.games.xd6.fights.fighters import Fighter, Trigger
from sixfold.games.xd6.fights.handlers import HANDLING, handling_option
from sixfold.games.xd6.fights.legal_actions import legal_actions
from sixfold.games.xd6.fights.ordnance import ORDNANCE, ordnance_option, set_up_actions
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FighterTurn, FightState, band_id, reach_of
from sixfold.games.xd6.people.abilities import takes_an_action
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.attack_dice import (
    BURST_SHOTS,
    SUPPRESSIVE,
    SUPPRESSIVE_SHOTS,
    AttackManner,
    attack_dice,
    manner_of,
)
from sixfold.games.xd6.people.attacks import bystanders, caught_in_blast
from sixfold.games.xd6.people.odds import Chances, attack_odds, throw_odds
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.referee_calls import MARK
from sixfold.games.xd6.people.sheet import attack_summary
from sixfold.games.xd6.terms import Skill

PASS = FightAction(ActionKind.PASS)
SHOTS = (ActionKind.ATTACK, ActionKind.AUTOMATIC, ActionKind.SUPPRESS)
_NOT_FOR_BOTS = (
    ActionKind.READY,
    ActionKind.ORDERS,
    ActionKind.SURRENDER,
    ActionKind.FLEE,
    ActionKind.REFEREE,
    ActionKind.THROW,
)
_WEAPONS, _MOVE, _TALENTS, _OTHER = "Weapons", "Move", "Talents and luck", "Other"
_FIRE = {
    ActionKind.AUTOMATIC: f"Automatic fire, {2 * BURST_SHOTS} shots",
    ActionKind.SUPPRESS: f"Suppressive fire, {SUPPRESSIVE_SHOTS} shots",
}
_WORDING = {
    ActionKind.AIM: ("Aim", "+1D on the next single shot, unless hurt or moving first", _WEAPONS),
    ActionKind.LAND: ("Come down", "", _MOVE),
    ActionKind.COVER: ("Take cover", "-2D on attacks from beyond Close", _MOVE),
    ActionKind.DISENGAGE: ("Disengage", "Step out of melee with no attack of opportunity", _MOVE),
    ActionKind.DROP: ("Drop prone", "Free. -1D on attackers; standing takes an action", _MOVE),
    ActionKind.STAND: ("Stand up", "", _MOVE),
    ActionKind.HERO_DIE: ("Spend a Hero Point", "Free. +1D on the next throw", _TALENTS),
    ActionKind.PLAN_DIE: ("Spend a Tactics die", "Free. +1D on the next throw", _TALENTS),
    ActionKind.ORDERS: ("Change Hero Point orders", "Free. When to be offered a reroll", _TALENTS),
    ActionKind.REFEREE: (MARK, "Use something that needs judgement", _OTHER),
    ActionKind.THROW: ("Try something else", f"{MARK}. Throw any skill, at a difficulty", _OTHER),
    ActionKind.PASS: ("End the turn", "", _OTHER),
    ActionKind.FLEE: ("Flee", "Leave the fight for good", _OTHER),
    ActionKind.SURRENDER: ("Surrender", "Everyone you play gives up", _OTHER),
}


class _Attacks(PickOne[FightAction], dict=True, tag="_Attacks"):
    battle: FightState
    actor: Fighter

    def subject(self) -> str:
        return self.actor.id

    def key(self, choice: FightAction) -> str:
        return choice.key

    def _shot(self, action: FightAction, manner: AttackManner, group: str = "") -> Option:
        battle, actor, index = self.battle, self.actor, action.index or 0
        arm, target = actor.profile.arms[index], battle.fighter(action.target)

        def solve() -> Chances:
            return attack_odds(battle, actor, target, arm, manner)

        verb, title = {
            ActionKind.AUTOMATIC: ("Two bursts at", "Each burst"),
            ActionKind.SUPPRESS: ("Suppress", "Besides a morale check"),
        }.get(action.deed, ("Strike" if arm.melee else "Shoot" if arm.magazine else "Attack", arm.name))
        dice = attack_dice(battle, actor, target, arm, manner) if arm.rolls_to_hit else []
        others = [f.name for f in caught_in_blast(battle, target, arm) if f is not target]
        if arm.sprays:
            others = [each.name for each in bystanders(battle, actor, target)]
        notes = [*map(str, dice), *([f"also at {', '.join(others)}"] if others else [])]
        distance = battle.range_of(actor, target, arm).label
        notes = notes if any(note.startswith(f"{distance} range") for note in notes) else [distance, *notes]
        preview = (Effect(Stroke.AIM, target.id, actor.id),)
        points_at = target.id if action.deed is ActionKind.ATTACK else ""
        return Option(f"{verb} {target.name}", " · ".join(notes), points_at, Odds(title, solve), preview, group)


class ChooseAction(_Attacks, tag="ChooseAction"):
    """Attacks with weapons not in hand are legal, but are listed only once the weapon is readied."""

    opens_step = True

    turn: FighterTurn

    def question(self) -> str:
        cuts_in = " cuts in" if self.turn.cuts_in else ""
        return f"{self.actor.name}{cuts_in}: {counted(self.turn.actions, 'action')} left"

    def detail(self) -> str:
        actor, arm = self.actor, self.actor.arm
        points = self.battle.purse(actor).points
        facts = (
            arm and f"{arm.name} ({attack_summary(actor, arm)})",
            f"Combat {actor.skill(Skill.COMBAT)}",
            points and counted(points, "Hero Point"),
        )
        return " · ".join(fact for fact in facts if fact)

    @cached_property
    def _legal(self) -> list[FightAction]:
        return legal_actions(self.battle, self.actor, self.turn)

    def choices(self) -> Sequence[FightAction]:
        return self._legal

    def default(self) -> FightAction:
        return PASS

    def candidates(self) -> Sequence[FightAction]:
        return [action for action in self._legal if action.deed not in _NOT_FOR_BOTS]

    def big_choices(self) -> Sequence[FightAction]:
        """Whom to attack with the weapon in hand."""
        attacks = (action for action in self._legal if action.deed is ActionKind.ATTACK)
        return [attack for attack in attacks if self.actor.profile.arms[attack.index or 0] is self.actor.arm][:3]

    def option(self, choice: FightAction) -> Option:
        actor, deed = self.actor, choice.deed
        if deed in _WORDING:
            label, detail, group = _WORDING[deed]
            return Option(label, detail, group=group)
        if deed in (*SHOTS, ActionKind.RELOAD, ActionKind.READY):
            return self._with_arm(choice, actor.profile.arms[choice.index or 0])
        if deed in HANDLING:
            return handling_option(self.battle, actor, choice)
        if deed in ORDNANCE:
            return ordnance_option(self.battle, actor, choice)
        if deed is ActionKind.BRACE:
            left = counted(set_up_actions(actor) - self.battle.braced(actor), "action")
            return Option("Set up the weapon", f"{left}. It is then steady until the next move", group=_WEAPONS)
        if deed is ActionKind.FETCH:
            return Option(f"Fetch {actor.profile.packed[choice.index or 0]}", "From the backpack", group=_WEAPONS)
        if deed is ActionKind.RISE:
            detail = "Out of reach of those who walk, and cover counts for neither side"
            return Option(f"Go aloft ({actor.profile.knacks[choice.index or 0].source})", detail, group=_MOVE)
        if deed is ActionKind.HOLD:
            return Option(f"Hold until {Trigger(choice.target).label}", "Then act first", group=_OTHER)
        if deed is ActionKind.MOVE:
            return self._move(choice.band)
        target = self.battle.fighter(choice.target or actor.id)
        if deed is ActionKind.CHARGE:
            preview = (Effect(Stroke.MOVE, target.id, actor.id),)
            return Option(f"Close with {target.name}", self._parting_blows(), preview=preview, group=_MOVE)
        if deed is ActionKind.DOUSE:
            odds = None if self.battle.field.douses else self._throw(Skill.PHYSICAL)
            return Option(f"Put out the flames on {target.name}", "Two actions", odds=odds, group=_OTHER)
        knack = actor.profile.knacks[choice.index or 0]
        on = f" to band {choice.band}" if choice.band else "" if target is actor else f" on {target.name}"
        detail = ("" if takes_an_action(knack) else "Free. ") + str(knack.effect)
        risk = self._throw(knack.effect.throw, knack.effect.target) if knack.effect.throw else None
        return Option(knack.source + on, detail, odds=risk, group=_TALENTS)

    def _with_arm(self, choice: FightAction, arm: AttackMode) -> Option:
        actor, deed = self.actor, choice.deed
        if deed is ActionKind.READY:
            return Option(f"Ready {arm.name}", f"Free. {attack_summary(actor, arm)}", group=_WEAPONS)
        if deed is ActionKind.RELOAD:
            cost = "Free" if actor.profile.reloads_itself(arm) else counted(arm.reload_actions, "action")
            return Option(f"Reload {arm.weapon}", cost, group=_WEAPONS)
        if choice.index != actor.in_hand:
            how = {ActionKind.AUTOMATIC: "Two bursts at", ActionKind.SUPPRESS: "Suppress"}.get(deed, "Attack")
            return Option(f"{how} {self.battle.fighter(choice.target).name} with {arm.name}", listed=False)
        manner = SUPPRESSIVE if deed is ActionKind.SUPPRESS else manner_of(actor, arm, deed is ActionKind.AUTOMATIC)
        return self._shot(choice, manner, _FIRE.get(deed, "Attack"))

    def _move(self, band: int) -> Option:
        gaps = [min(abs(foe.band - at) for foe in self.battle.foes(self.actor)) for at in (band, self.actor.band)]
        notes = (
            f"{reach_of(gaps[0]).label} range to the closest foe",
            "has cover" if band in self.battle.field.cover else "",
            self._parting_blows(),
        )
        label = f"{'Advance' if gaps[0] < gaps[1] else 'Withdraw' if gaps[0] > gaps[1] else 'Move'} to band {band}"
        preview = (Effect(Stroke.MOVE, band_id(band), self.actor.id),)
        return Option(label, " · ".join(filter(None, notes)), band_id(band), preview=preview, group=_MOVE)

    def _parting_blows(self) -> str:
        return "risks an attack of opportunity" if self.battle.engaged(self.actor) else ""

    def _throw(self, skill: Skill, target: int = TARGET) -> Odds:
        net = net_dice(throw_dice(self.battle, self.actor, skill))
        return Odds(f"{skill.label} throw", lambda: throw_odds(chance(self.actor.skill(skill), net, target)))


class ExtraAttack(_Attacks, tag="ExtraAttack"):
    """Offers an attack that costs no action, such as a Frenzy."""

    why: str
    shots: Sequence[FightAction]
    manner: AttackManner
    usual: str = ""  # the id of the target if no choice is made

    def question(self) -> str:
        return f"{self.why}: does {self.actor.name} attack?"

    def choices(self) -> Sequence[FightAction]:
        return [*self.shots, PASS]

    def default(self) -> FightAction:
        return next((shot for shot in self.shots if shot.target == self.usual), PASS)

    def option(self, choice: FightAction) -> Option:
        return Option("No") if choice == PASS else self._shot(choice, self.manner)


class CutIn(YesOrNo, tag="CutIn"):
    reaction = "Take a held action"
    who: Fighter
    foe: Fighter
    trigger: Trigger

    def question(self) -> str:
        return f"{self.foe.name} {self.trigger.value}. Does {self.who.name} take the held action first?"

    def subject(self) -> str:
        return self.foe.id

    def option(self, choice: bool) -> Option:
        return Option("Act now" if choice else "Keep waiting")


class ChooseOrders(PickOne[Orders], tag="ChooseOrders"):
    def question(self) -> str:
        return "When should Hero Points be offered?"

    def choices(self) -> Sequence[Orders]:
        return tuple(Orders)

    def key(self, choice: Orders) -> str:
        return choice.value

    def option(self, choice: Orders) -> Option:
        return Option(choice.label.capitalize())
