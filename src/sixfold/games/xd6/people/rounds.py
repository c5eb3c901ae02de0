"""What happens to a person at the start of a fight, and in each of its rounds, on foot or aboard."""

from sixfold.dice.rolls import total
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Strike
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Period, State
from sixfold.games.xd6.people.afflictions import break_charm, shake_off_delusion
from sixfold.games.xd6.people.attacks import burn
from sixfold.games.xd6.people.costs import UseEffect, by_chance, pay, usable
from sixfold.games.xd6.people.damage import fall, keeps_running
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.hits import SHIELD_DOWN, SHIELD_JUST_HIT, resolve_hit
from sixfold.games.xd6.people.person import NEXT_THROW, WHOLE_FIGHT, Fate, Person, TemporaryEffect
from sixfold.games.xd6.people.profiles import Body, SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.terms import Skill


def make_plan(ref: Referee, setting: Setting, person: Person) -> None:
    """At the start of a fight, the Tactics talent makes dice for the whole party."""
    for knack, effect in person.having(Move.PLAN):
        if group := setting.group(person):
            skill = effect.throw or Skill.KNOWLEDGE
            made = skill_throw(setting, person, skill, Source(knack.source), Activity.TACTICS).margin(ref)
            group.plan += made
            ref.say("{}'s {} gives the side {} to spend.", person, knack.source, f"+{made}D" if made else "nothing")


def boosters(setting: Setting, person: Person) -> list[tuple[SourcedEffect, int]]:
    """What can still give the person a second go once in this battle, with the actions that it gives."""
    extras = person.having(Move.EXTRA_ACTIONS) if Move.EXTRA_ACTIONS in person.profile.moves else ()
    return [(k, int(e.amount)) for k, e in extras if e.once_a is Period.BATTLE and usable(setting, person, k)]


def go_first(ref: Referee, setting: Setting, person: Person) -> int:
    """As a round begins, offer a Neural Booster's second go before anyone else. Returns the actions gained."""
    for knack, actions in boosters(setting, person) if person.able else ():
        if ref.ask(person.seat, UseEffect(person.id, knack, "Does {} go before anyone else?", (person,), wise=True)):
            pay(ref, setting, person, knack)
            announce(ref, person, "Cuts in", "{} goes first ({}).", knack.source)
            return actions
    return 0


def new_round(setting: Setting) -> None:
    """A shield that was hit in the last round can recharge from this one."""
    for person in setting.everyone:
        if SHIELD_JUST_HIT in person.spent:
            person.spent.remove(SHIELD_JUST_HIT)


def start_round(ref: Referee, setting: Setting, actor: Person) -> None:
    """Flames burn, shields recharge and damaged robots throw to keep running."""
    actor.this_round = []
    break_charm(ref, setting, actor)
    if actor.burning and State.IN_STASIS not in actor.states:
        announce(ref, actor, "Burns", "{} is on fire.")
        burn(ref, setting, actor, actor.burning)
    if actor.up and actor.profile.knacks:
        _upkeep(ref, setting, actor)


def _upkeep(ref: Referee, setting: Setting, actor: Person) -> None:
    for knack, shield in actor.having(Move.ENERGY_SHIELD):
        drained = SHIELD_DOWN in actor.spent and SHIELD_JUST_HIT not in actor.spent
        if drained and ref.roll(total(1), Source(knack.source), actor) >= int(shield.amount):
            actor.spent.remove(SHIELD_DOWN)
            announce(ref, actor, "Shield up", "{}'s energy shield recharges.")
    for knack, regrowth in actor.having(Move.REGENERATE):
        if actor.stamina < actor.profile.stamina and by_chance(ref, actor, knack):
            gained = ref.roll(pool(regrowth.amount).roll(), Source(knack.source), actor)
            actor.stamina = min(actor.stamina + gained, actor.profile.stamina)
            announce(ref, actor, "Regrows", "{} is back to {} Stamina.", actor.stamina)
    if actor.profile.body is Body.ROBOT and actor.stamina <= 0 and not keeps_running(ref, setting, actor):
        fall(ref, actor, Fate.SHUT_DOWN)


def end_round(ref: Referee, setting: Setting, actor: Person) -> None:
    """Count down whatever lasts so many rounds."""
    if actor.running:
        actor.running_for -= 1
        if actor.running_for <= 0:
            actor.end_power()
    actor.resting = {name: left - 1 for name, left in actor.resting.items() if left > 1}
    actor.passing = [TemporaryEffect(p.knack, max(p.rounds - 1, NEXT_THROW)) for p in actor.passing if p.rounds != 1]
    if State.DELUDED in actor.states and actor.up:
        shake_off_delusion(ref, setting, actor)
    for state, left in list(actor.states.items()):
        if left > 1:
            actor.states[state] = left - (left < WHOLE_FIGHT)
            continue
        del actor.states[state]
        if state is State.ANIMATED:
            fall(ref, actor, Fate.DEAD)
        elif actor.up:
            ref.say("{} is no longer {}.", actor, state)


class Concentrate(YesOrNo, tag="Concentrate"):
    who: Person

    def question(self) -> str:
        return f"Does {self.who.name} keep up {self.who.running}?"

    def subject(self) -> str:
        return self.who.id

    def option(self, choice: bool) -> Option:
        return Option("Concentrate", "Takes an action") if choice else Option("Let it end")


def concentrate(ref: Referee, actor: Person, actions: int) -> int:
    """At the start of a turn, offer to keep up a power that needs concentration. Returns the actions that takes."""
    if not actor.concentrating:
        return 0
    if actor.able and actions > 0 and ref.ask(actor.seat, Concentrate(actor)):
        ref.say("{} concentrates on {}.", actor, actor.running)
        return 1
    actor.end_power()
    return 0


def keep_grip(ref: Referee, setting: Setting, actor: Person) -> None:
    """A power such as Choke strikes its victim again in each round."""
    for victim in (each for each in setting.everyone if each.id == actor.running_on and each.up):
        for arm in actor.profile.arms:
            if arm.power and arm.power == actor.running and isinstance(arm.special, Strike):
                ref.say("{} keeps up {} on {}.", actor, arm, victim)
                resolve_hit(ref, setting, actor, victim, arm)
