"""What a campaign does with its people: lend them to a scene, take them back, and let time pass."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.effects import Protects
from sixfold.games.xd6.catalogue.equipment import Weapon
from sixfold.games.xd6.catalogue.vocabulary import Move, State
from sixfold.games.xd6.people.attack_modes import loads_a_purchase, weapon_mode
from sixfold.games.xd6.people.clock import DAY, FOREVER, NIGHTS_REST, WEEK, count_down, fixed_rounds
from sixfold.games.xd6.people.person import WHOLE_FIGHT, Fate, Person
from sixfold.games.xd6.people.profiles import Body, Profile
from sixfold.games.xd6.people.suits import wear_usual_suit
from sixfold.games.xd6.robots.build import INSTALLED
from sixfold.games.xd6.rulebook import Rulebook

P = TypeVar("P", bound=Person)

FOUGHT = "a fight"  # in `Person.used` for a day after one


def lend(person: Person, kind: type[P], *, encamped: bool, fighting: bool = False) -> P:
    """A copy of the person for a scene. If they are `fighting` for the second time in a day, they are Fatigued."""
    lent = kind.of(person)
    lent.old_wounds, lent.on_loan = lent.wounds, True
    if lent.profile.encamped != encamped:
        lent.profile = replace(lent.profile, encamped=encamped)
    if fighting:
        if FOUGHT in lent.used:
            lent.states[State.FATIGUED] = WHOLE_FIGHT
        lent.used[FOUGHT] = DAY
    return lent


def take_back(lent: Person) -> Person:
    """The person after a scene and ten minutes' rest. Injuries, Fatigue, spent kit and timers stay as they are."""
    person = Person.of(lent)
    person.profile = replace(person.profile, encamped=True)
    wear_usual_suit(person)
    if not person.dead:
        catch_breath(person)
        outlook = person.prognosis
        if outlook and outlook.lasting:
            person.scars, person.prognosis = (*person.scars, outlook.lasting), replace(outlook, lasting="")
        if not (outlook and outlook.days):
            person.wounds, person.prognosis = 0, None
    person.states = {state: left for state, left in person.states.items() if state is State.FATIGUED}
    person.doses = {drug: since for drug, since in person.doses.items() if since < WEEK}
    person.forget_scene()
    return person


def catch_breath(person: Person) -> bool:
    """Ten minutes restore Stamina, but Durability only with Self-Repair. Returns whether any came back."""
    if person.profile.body is Body.ROBOT and not (person.stamina > 0 and person.having(Move.SELF_REPAIR)):
        person.fate = Fate.FIGHTING if person.stamina > 0 else person.fate
        return False
    winded = person.stamina < person.profile.stamina
    person.stamina, person.hits, person.fate = person.profile.stamina, 0, Fate.FIGHTING
    return winded


def wear_off(person: Person, rounds: int) -> None:
    """Run down the timers that go on whatever the person is doing."""
    person.running_for = max(person.running_for - rounds, 0)
    if person.active.get(person.running, rounds + person.running_for) <= rounds:
        person.end_power()
    for knack in person.profile.knacks if person.active else ():
        ends = person.active.get(knack.source, FOREVER) <= rounds
        if ends and isinstance(knack.effect, Protects) and knack.effect.sleep:
            person.sleep_owed, person.states[State.FATIGUED] = fixed_rounds(knack.effect.sleep), WHOLE_FIGHT
    person.used, person.active = count_down(person.used, rounds), count_down(person.active, rounds)
    person.doses = {drug: since + rounds for drug, since in person.doses.items()}


def rest(ref: Referee, person: Person, rounds: int) -> None:
    """Rest frees locked powers and heals injuries, and eight hours of it end Fatigue. Call `wear_off` as well."""
    person.locked = count_down(person.locked, rounds)
    owed, person.sleep_owed = person.sleep_owed, max(person.sleep_owed - rounds, 0)
    if rounds >= (owed or NIGHTS_REST):
        person.states.pop(State.FATIGUED, None)
    if (outlook := person.prognosis) and not person.dead:
        days, person.rested = divmod(person.rested + rounds, DAY)
        person.prognosis = replace(outlook, days=outlook.days - days)
        if days >= outlook.days:
            person.wounds, person.old_wounds = max(person.wounds - person.old_wounds, 0), 0
            person.prognosis, person.rested = None, 0
            ref.say("{} is fit again.", person)


def start_evening(person: Person) -> None:
    """A new evening of play restores Hero Points, and whatever works once an evening."""
    person.used = {name: left for name, left in person.used.items() if left != FOREVER}
    if person.hero:
        person.hero_points = person.profile.hero_points


def refit(person: Person, profile: Profile) -> None:
    """Give the person a new sheet, after an advance or a change of kit. What was spent or lost stays so."""
    old, full = person.profile, Person.fresh("", "", profile, person.tier)
    person.stock = _less_spent(full.stock, old.stock, person.stock)
    person.magazines = _less_spent(full.magazines, old.magazines, person.magazines)
    person.loaded = {weapon: min(person.loaded.get(weapon, most), most) for weapon, most in full.loaded.items()}
    person.stamina += profile.stamina - old.stamina
    person.profile, person.in_hand = profile, 0


def _less_spent(new: Mapping[str, int], old: Mapping[str, int], left: Mapping[str, int]) -> dict[str, int]:
    return {name: max(count - old.get(name, 0) + left.get(name, 0), 0) for name, count in new.items()}


def price_of_restocking(person: Person, book: Rulebook) -> int | None:
    """What it costs to replace all that the person has used up, or None if nothing is missing. Recharging is free."""
    profile, goods = person.profile, {item.name: item for item in book.goods.values()}
    items = Counter(profile.stock) - Counter(person.stock)
    magazines = Counter(profile.magazines) - Counter(person.magazines)
    magazines.update({arm.spares for arm in profile.arms if arm.magazine and person.loaded[arm.weapon] < arm.magazine})
    if not (items or magazines or person.drained):
        return None
    guns = ((gun, count) for name, count in magazines.items() if isinstance(gun := goods.get(name), Weapon))
    built_in = profile.machine.built_in if profile.machine else ()
    ammunition = sum(
        gun.ammo_cost * -(-count // loads_a_purchase(gun, book)) * (INSTALLED if gun.name in built_in else 1)
        for gun, count in guns
        if not weapon_mode(gun, book).energy
    )
    return ammunition + sum(goods[name].cost * count for name, count in items.items() if name in goods)


def restock(person: Person) -> None:
    full = Person.fresh("", "", person.profile, person.tier)
    person.stock, person.magazines, person.loaded, person.drained = full.stock, full.magazines, full.loaded, {}
