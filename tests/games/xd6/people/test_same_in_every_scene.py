"""The same person, weapon and dice do the same harm, and get the same care, wherever they are."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.scenes import Stack
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.equipment import WeaponGroup
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation
from sixfold.games.xd6.crews.craft import AttackResult, reaches_damage_table
from sixfold.games.xd6.crews.hiring import CrewEntry, hire
from sixfold.games.xd6.designs.base import Purchase
from sixfold.games.xd6.fights.draw import roster_card
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.attack_modes import weapon_mode
from sixfold.games.xd6.people.attacks import HitRoll, attack, burn
from sixfold.games.xd6.people.damage import risk_wound
from sixfold.games.xd6.people.hits import damage_written
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.rulings import body_levers
from sixfold.games.xd6.people.triage import triage_dice
from sixfold.games.xd6.space.starship import ShipFate, SpaceState
from sixfold.games.xd6.trade.company.crew import rebuild_sheet
from sixfold.games.xd6.trade.company.state import Stakes
from sixfold.games.xd6.trade.encounters import heists
from sixfold.games.xd6.trade.encounters.fights import fight_gang
from sixfold.games.xd6.vehicles.damage import check_driver
from sixfold.games.xd6.vehicles.state import VehicleFate
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import PISTOL, Arena, beast, hero, person, robot
from tests.games.xd6.people.scenes import bridge_orders, car, names, ordeal, orders, road, script, ship
from tests.games.xd6.trade.campaigns import RULES, venture


class Dice(Solitary):
    """Seeded dice, on which every attack roll hits and takes nothing from the stream."""

    def roll(self, dice, why, by=None, modifiers=()):
        return HitRoll.HIT if why.name == "Attack" else super().roll(dice, why, by, modifiers)

    def ask(self, seat, prompt):
        return getattr(prompt, "wise", None) or prompt.default()


def harm(victim):
    return victim.stamina, victim.wounds, victim.fate, victim.burning, victim.states, victim.prognosis, victim.stock


SMALL_ARMS = [
    weapon.name
    for weapon in BOOK.weapons.values()
    if weapon.group in (WeaponGroup.MELEE, WeaponGroup.PROJECTILE, WeaponGroup.ENERGY)
    and weapon.for_sale
    and weapon.damage
]
SUITS = [suit.name for suit in BOOK.armor.values()]
victims = st.one_of(
    st.builds(
        lambda suit, kit, talent, tier: person(suit, *kit, talents=[talent], tier=tier),
        st.sampled_from(SUITS),
        st.lists(st.sampled_from(["Energy Shield", "Advanced Medkit", "Trauma Tab", "SlowMo"]), unique=True),
        st.sampled_from(["Hardy", "Endurance", "Evasive Action", "Relentless", "Medic"]),
        st.sampled_from(list(Tier)),
    ),
    st.builds(robot),
    st.builds(beast),
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(SMALL_ARMS), victims, st.integers(0, 999))
def test_three_hits_and_their_triage_are_the_same_on_foot_and_in_a_car(weapon, victim, seed):
    attacker = person({"item": weapon, "count": 3})
    attacker.loaded = dict.fromkeys(attacker.loaded, 9)
    arm = attacker.profile.arms[0]
    assume(damage_written(victim, arm) and Move.BLAST not in arm.moves)
    ours, theirs = car(attacker), car(victim, person(), side="b")
    chase = road(ours, theirs)
    arena = Arena(attacker, [victim, person()], at="near")
    arena.b2.spot = arena.b1.spot  # side by side, as they are in the car
    if arm.melee:
        ours.away["a1"], arena.a1.spot = "car-b", arena.b1.spot
    driver, on_foot, in_a_car = theirs.crew[0], Dice(seed, BOOK), Dice(seed, BOOK)
    for _ in range(3):
        if not driver.up:
            break
        orders(chase, ours)["strike-gun1-b1-of-car-b"].carry_out(in_a_car)
        attack(on_foot, arena.battle, arena.a1, arena.b1, arm)
        assert harm(driver) == harm(arena.b1)
    resolve_aftermath(on_foot, arena.battle)
    resolve_aftermath(in_a_car, theirs.setting)
    assert harm(driver) == harm(arena.b1)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(victims, st.integers(0, 999))
def test_a_wound_is_the_same_on_foot_and_aboard_a_ship_and_flames_the_same_in_a_hazard(victim, seed):
    crew, party = ship(victim, person()), ordeal(victim.copy(), person(), perils=[])
    arena = Arena([victim.copy(), person()], person())
    outcomes = []
    for setting in (arena.battle, crew.setting, party.battle):
        ref, patient = Dice(seed, BOOK), setting.everyone[0]
        burn(ref, setting, patient, "5d6")
        risk_wound(ref, setting, patient)
        resolve_aftermath(ref, setting)
        outcomes.append(harm(patient))
    assert outcomes[0] == outcomes[1] == outcomes[2]


def shot_in_a_car(weapon, victim, *faces, boarding=False):
    chase = road(car(person(weapon)), car(victim, side="b"))
    if boarding:
        chase.rides[0].away["a1"] = "car-b"
    order, ref = orders(chase, chase.rides[0])["strike-gun1-b1-of-car-b"], script(*faces)
    odds = {band.label: share for band, share in order.option().odds.solve().items()}
    order.carry_out(ref)
    assert ref.spent
    return chase.rides[1].crew[0], odds


def test_an_energy_shield_stops_a_pistol_in_a_car():
    victim, odds = shot_in_a_car(PISTOL, person("Energy Shield"), 6, 6, 6, 6)
    assert (victim.stamina, set(odds)) == (14, {"Miss", "No harm"})


def test_plate_mail_has_its_full_protection_against_a_sword_in_a_car():
    victim, _ = shot_in_a_car("Sword", person("Plate Mail"), 6, 6, 4, 4, 4, boarding=True)
    plate = BOOK.find(BOOK.armor, "Plate Mail")
    assert plate.protection > plate.modern_protection
    assert victim.stamina == 14 - (12 - plate.protection)


def test_the_odds_of_a_shot_at_a_driver_tell_a_kill_from_a_wound():
    assert {"Killed", "Out"} <= set(shot_in_a_car("Plasma Rifle", person(), 1, 1, 1, 1)[1])


def test_an_auto_doc_and_a_wounded_medic_both_help_triage_aboard():
    medic = hero("Auto Doc", talents=["Medic"], encamped=True)
    craft = ship(medic)
    craft.crew[0].wounds = 1
    resolve_aftermath(ref := script(1, 1, 4, 4), craft.setting)
    assert (ref.spent, craft.crew[0].prognosis) == (True, Prognosis(Injury.MODERATE, 1))


def test_a_traders_auto_doc_goes_into_a_chase_and_not_into_a_fight_on_foot():
    firm = venture().firm
    owner = firm.crew[0]
    owner.character = replace(
        owner.character, equipment=(*owner.character.equipment, Purchase("Auto Doc")), earned=10_000
    )
    rebuild_sheet(owner, RULES)
    ride, fight = (
        heists.chase(firm, RULES, "", "thugs").road.rides[0],
        fight_gang(script(), firm, "", "thugs", Stakes()),
    )
    assert "Auto Doc +1D" in names(triage_dice(ride.setting, ride.crew[1]))
    assert "Auto Doc +1D" not in names(triage_dice(fight.battle, fight.battle.everyone[1]))


def test_an_emp_on_a_vehicle_does_nothing_to_a_boarder():
    chase = road(car(person("EMP Grenade"), person()), car(person(), side="b", model="Sky Car"))
    ours = chase.rides[0]
    ours.away["a2"] = "car-b"
    ref = Dice(1, BOOK)
    ref.roll = lambda dice, why, *_: 1 if why.name.startswith("Clinging") else why.name == "EMP Grenade"
    orders(chase, ours)["fire-gun1-car-b"].carry_out(ref)
    assert ours.crew[1].stamina == 14


def test_control_rig_feedback_spoils_aim():
    ride = car(person(cybernetics=["Control Rig Implant"]))
    ride.rigged = True
    ride.driver.flag(Situation.AIMED)
    reaches_damage_table(script(1, 1, 3), ride, ride.driver, AttackResult.REGULAR)
    assert (ride.driver.stamina, Situation.AIMED in ride.driver.flags) == (11, False)


def test_a_free_turn_does_not_break_a_disengage():
    sky = SpaceState([ship(person()), ship(person(), side="b")], turn=3)
    sky.ships[0].position, sky.ships[1].footing.edge_turn = 9, 2
    bridge_orders(sky)["magnificent-bastardo"].carry_out(script(6, 6, 6, 6))
    sky.turn, sky.ships = 4, sky.ships[::-1]
    bridge_orders(sky)["disengage"].carry_out(script(1, 1, 6, 6))
    assert sky.ships[0].fate is ShipFate.ESCAPED


def test_a_mount_is_a_beam_or_guided_by_its_entry_and_not_by_its_name():
    laser, missile, cannon = (
        BOOK.weapons[key] for key in ("laser-cannon", "mounted-anti-tank-missile", "light-cannon")
    )
    renamed = replace(laser, name="Lance"), replace(missile, name="Dart"), replace(cannon, name="Laser Anti-Aircraft")
    modes = [weapon_mode(weapon, BOOK) for weapon in renamed]
    assert [(arm.energy, arm.guided) for arm in modes] == [(True, False), (False, True), (False, False)]


def test_everything_that_a_character_carries_comes_into_a_chase():
    kit = {"item": "Molotov Cocktail", "count": 5}, {"item": "Disposable Rocket", "count": 2}, "Bow"
    ride = car(person(*kit, cybernetics=[{"implant": "Internal Weapon", "weapon": PISTOL}]))
    driver = ride.driver
    assert (driver.stock["Molotov Cocktail"], driver.loaded["Bow"]) == (5, 20)
    assert driver.loaded["Disposable Rocket"] + driver.magazines["Disposable Rocket"] == 2
    assert f"Internal {PISTOL}" in [gun.name for gun in ride.guns]


def test_a_robot_drives_and_shuts_down_where_a_person_is_wounded():
    name = next(iter(BOOK.robots.values())).name
    ride = car(hire(CrewEntry(npc=name), "", "a", "a", BOOK).person)
    chase = road(ride, car(person(), side="b"))
    ref = Dice(1, BOOK)
    ref.roll = lambda *_: False
    risk_wound(ref, ride.setting, ride.driver)
    check_driver(ref, chase, ride)
    assert (ride.crew[0].fate, ride.fate) == (Fate.SHUT_DOWN, VehicleFate.STOPPED)


def test_a_creature_that_cannot_pierce_armor_says_why_it_holds_back():
    arena = Arena(beast(), person("Powered Armor"))
    assert arena.act("pass").journal == ["A1 has no attack that can harm a foe, and holds back."]


def test_a_fall_says_when_stamina_comes_back():
    fall = ordeal(person(), perils=[Peril(hazard=Danger.FALL, meters=2)])
    Stack([fall]).play_out(ref := script(5))
    assert "A1 loses 5 Stamina, and has 9 left." in ref.journal
    assert "After ten minutes' rest, A1 is back to 14 Stamina." in ref.journal


def test_a_fight_shows_hits_spare_magazines_and_bursts():
    arena = Arena(person({"item": "Assault Rifle", "magazines": 2}), person(tier=Tier.HENCHMAN))
    assert "2 spare" in roster_card(arena.battle.teams[0], 0).rows[0][5]
    assert "a burst" in arena.act("auto-0-b1", *[1] * 6).journal[0]
    next(body_levers("b1", arena.b1)).pull(script(), 1)
    assert roster_card(arena.battle.teams[1], 1).rows[0][3] == "1 hit"
