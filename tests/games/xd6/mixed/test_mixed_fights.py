import msgspec
import pytest

from sixfold.games.xd6.mixed.fight import MixedFight
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.inputs.errors import InputError
from tests.games.xd6.mixed.field import Field, crewing, someone
from tests.games.xd6.people.scenes import script

CARGO = (2, 3, 1)  # the damage table's 5, and a tenth lost
COMBAT_ARM = {"chassis": "Large", "locomotion": "Tracks", "brain": "High AI", "arms": {"Combat Arm": 2}}


@pytest.mark.parametrize(
    ("attacker", "at", "av"),
    [
        (someone("Laser Welder"), "close", 3),
        ({"design": COMBAT_ARM}, "close", 2),
        (someone("Anti-Materiel Rifle"), "far", 2),
    ],
)
def test_av_dice_are_thrown_against_a_vehicles_armor(attacker, at, av):
    field = Field({"members": [attacker]}, crewing("Ground Car"), at)
    order = next(order for order in field.prompt("a1").orders if order.key.startswith("fire"))
    assert str(order.av) == f"{av}d6"
    to_hit = [6] * (2 + abs(order.aim().net))
    seven = [3, 4] if av == 2 else [1, 3, 3]  # over 6, and not over 8
    field.play("a1", order.key, *to_hit, *seven, *CARGO, *([1] if at == "close" and av == 3 else []))
    assert field.battle.vehicles[0].cargo == 90
    assert field.battle.turns[-1].actions == 1


def test_a_driver_dodges_a_kinetic_blast_with_vehicles():
    psion = someone(archetype="Mystic", powers=["Kinetic Blast"])
    field = Field({"members": [psion]}, crewing("Ground Car"), "near")
    order = next(order for order in field.prompt("a1").orders if order.key.startswith("fire"))
    assert order.trial().chance("miss") == pytest.approx(15 / 36)


def test_a_tanks_cannon_does_its_own_printed_damage_to_a_person():
    field = Field(crewing("Light Tank"), {"members": [someone()]})
    field.play("a1", "strike-gun2-b1-of-b1", 6, 6, 1, 2, 3, 4)
    assert field.battle.fighter("b1").stamina == 14 - 10
    assert field.battle.vehicles[0].mounts[1].loaded == 39


def test_a_mount_cannot_fire_at_close_range():
    field = Field(crewing("Light Tank"), {"members": [someone()]}, "close")
    assert not [key for key in field.offered("a1") if key.startswith("strike")]


def test_an_open_vehicle_gives_cover_and_a_closed_one_shuts_out_every_attack():
    rifle = {"members": [someone("Assault Rifle")]}
    prompt = Field(rifle, crewing("Ground Car")).prompt("a1")
    assert "Cover -2D" in prompt.option(prompt.read("attack-0-b1")).detail
    assert not [key for key in Field(rifle, crewing("Light Tank")).offered("a1") if key.endswith("b1")]


@pytest.mark.parametrize(("going", "farthest"), [("good", 5), ("rough", 3), ("very rough", 2)])
def test_rough_ground_halves_or_quarters_a_drive(going, farthest):
    field = Field(crewing("Ground Car", 2), {"members": [someone()]}, "distant", going=going)
    drives = [key for key in field.offered("a1") if key[-1].isdigit() and key.startswith("drive")]
    assert drives[-1] == f"drive-{farthest}"
    field.play("a1", drives[-1])
    assert field.battle.fighter("a2").band == farthest


def test_those_aboard_act_on_their_drivers_initiative():
    field = Field(crewing("Sky Car", 2), {"members": [someone()]})
    field.fight.begun = False
    field.fight.step(script(3, 3, 1, 1, 1, 1, 2, 2))
    assert [each.initiative for each in field.battle.everyone] == [6 + 2, 6 + 2, 2]


def test_an_empty_vehicle_can_be_taken_by_either_side():
    field = Field({"members": [someone()]}, crewing("Ground Car"), "near")
    field.play("b1", "get-out")
    ride, thief = field.battle.vehicles[0], field.battle.fighter("a1")
    assert ride.fate is VehicleFate.STOPPED
    thief.band, field.battle.turns = ride.band, []
    field.play("a1", "get-in-bv1")
    assert (ride.side, ride.driver, ride.running) == ("a", thief, True)


def test_a_restored_crew_are_the_fighters_themselves():
    saved = msgspec.json.encode(Field(crewing("Ground Car"), {"members": [someone()]}).fight)
    battle = msgspec.json.decode(saved, type=MixedFight).battle
    assert battle.vehicles[0].driver is battle.fighter("a1")


def test_a_hack_takes_one_action_a_round_and_leaves_the_other_free():
    goals = [{"action": "question", "planned": True}, "sabotage"]
    field = Field({"members": [someone("OmniComp", "Assault Rifle")], "hack": {"goals": goals}}, {"members": ["Guard"]})
    field.play("a1", "hack-agoal1", 4, 4, 3, 3)
    assert field.battle.systems[0].goals[0].until == 1 + 3
    assert field.battle.turns[-1].actions == 1
    assert "hack-agoal2" not in field.offered("a1")
    assert "attack-0-b1" in field.offered("a1")


def test_a_terminal_must_be_reached_and_its_hack_wins_the_fight():
    hack = {"goals": [{"action": "question", "planned": True}], "terminal": 4}
    field = Field({"members": [someone()], "hack": hack}, {"members": ["Guard"]})
    assert "hack-agoal1" not in field.offered("a1")
    field.play("a1", "move-4")
    field.play("a1", "hack-agoal1", 4, 4, 3, 3)
    field.fight.step(script())
    assert field.fight.result == "a"


@pytest.mark.parametrize(
    ("side", "words"),
    [
        (crewing("Sports Car", 3), "seats only 2"),
        ({"members": [someone(aboard="Tank")]}, "no vehicles"),
        ({"members": [someone()], "hack": {"goals": ["question"]}}, "terminal"),
    ],
)
def test_a_faulty_side_is_refused(side, words):
    with pytest.raises(InputError, match=words):
        Field(side, {"members": ["Guard"]})
