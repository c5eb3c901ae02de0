from fractions import Fraction

import pytest

from sixfold.engine.registry import load_game
from sixfold.games.marine.combat.firefight import roll_action
from sixfold.games.marine.combat.wounded import take_prisoners
from sixfold.games.marine.missions.contacts import bring_on_enemy, encounter_odds, roll_encounter
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Status
from sixfold.games.marine.squads.muster import roll_squad
from sixfold.games.marine.tables.missions import Encounter
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import BARE, BOOK, army, chances, figure, force, script, states

TABLES = BOOK.missions.contacts
# Faces 1 to 6 on pass 2, and on pass 1 (pp. 41, 43, 44, 46, 53 and 66). "!" is an ambush.
PRINTED = {
    "defend": ("6! sniper,6 5 5 5 shelling", "5 5 4 sniper - -"),
    "escort": ("6! sniper,6 5 5 mines mortar", "5 5 sniper 4 - -"),
    "raid": ("6! 6 5 5 civilians civilians", "5 4 sniper civilians civilians civilians"),
    "rescue": ("6! 6 5 5 4 mines", "5 4 4 sniper - -"),
    "phoebe": ("3+d3! 3+d3! 3+d3 3+d3 pods civilians", "3+d3! 3+d3 3+d3 - - pods"),
    "xenos": ("3+d3! 3+d3! special,0+d3 3+d3 pods civilians", "3+d3! 3+d3 3+d3 special - pods"),
}


def short(met):
    force = f"{met.enemies}{'+d3' * met.plus_d3}{'!' * met.ambush}" * met.fight
    return ",".join(filter(None, (met.hazard and met.hazard.value, force, "civilians" * met.civilians))) or "-"


def rolled(table, faces, **more):
    ref = script(faces, lots=more.pop("lots", ()))
    met = roll_encounter(ref, getattr(TABLES, table), 4, **more)
    assert ref.spent
    return short(met)


@pytest.mark.parametrize("table", PRINTED)
def test_each_face_of_a_contact_table_gives_the_printed_result(table):
    for passes, row in zip(("44", "45"), PRINTED[table], strict=True):
        assert " ".join(rolled(table, f"{passes} {face}") for face in range(1, 7)) == row
    assert rolled(table, "56") == "-"


def test_a_last_contact_with_no_enemy_met_brings_a_squad_from_the_row_for_pass_2():
    assert rolled("raid", "56 1", owed=True) == "6!"
    assert rolled("raid", "45 4 3", owed=True) == "5"
    assert rolled("raid", "56 6", owed=True, lots=[1]) == "6"


def test_that_clause_leaves_pass_2_and_a_squad_from_pass_1_alone():
    assert rolled("raid", "44 5", owed=True) == "civilians"
    assert rolled("raid", "45 2", owed=True) == "4"


@pytest.mark.parametrize("table", ["phoebe", "xenos"])
def test_for_xenos_that_clause_brings_five_and_a_d3(table):
    assert rolled(table, "56", owed=True) == rolled(table, "45 5", owed=True) == "5+d3"


def test_the_odds_of_a_contact_are_those_of_its_table():
    two, one, none = Fraction(4, 9), Fraction(4, 9), Fraction(1, 9)
    assert chances(encounter_odds(BOOK, TABLES.raid, 4)) == {
        "Ambush": two / 6,
        "A fight": two * 3 / 6 + one * 2 / 6,
        "Under fire": one / 6,
        "Civilians": two * 2 / 6 + one * 3 / 6,
        "Clear": none,
    }
    forced = none + one * 4 / 6
    assert chances(encounter_odds(BOOK, TABLES.raid, 4, owed=True))["Ambush"] == two / 6 + forced / 4


@pytest.mark.parametrize("troops", ["xenos", "bugs"])
def test_xenos_are_rep_4_in_hard_body_with_rage_and_come_once_for_each_squad(troops):
    pack = bring_on_enemy(script("3"), Encounter(3, plus_d3=True), 2, army(troops), "", BARE)
    assert len({xeno.id for xeno in pack}) == 2 * (3 + 2)
    assert {(x.rep, x.armor.value, x.shots, *(a.value for a in x.attributes)) for x in pack} == {(4, "hard", 0, "rage")}
    assert BOOK.faction_of(troops).morale == 5


def test_xenos_mustered_as_a_squad_roll_no_attributes():
    ref = script("11 11 11")
    assert [len(xeno.attributes) for xeno in roll_squad(ref, army("xenos"), 2, Options())] == [1, 1]
    assert ref.spent


@pytest.mark.parametrize("face", "23")
def test_xenos_count_as_the_attacker_even_when_attacked(face):
    ours, theirs = force("us", [figure()]), force("them", [figure(race="xeno")])
    assert roll_action(script(f"{face} 11 11"), ours, theirs)[0] is (theirs if face == "2" else ours)


@pytest.mark.parametrize(("victor", "fallen"), [("xeno", "basic"), ("basic", "xeno")])
def test_no_prisoners_are_taken_by_xenos_or_from_them(victor, fallen):
    beaten = force("them", [figure(race=fallen, status=Status.OUT)])
    take_prisoners(script(), force("us", [figure(race=victor)]), beaten)
    assert states(beaten.figures) == "dead"


def test_a_mixed_enemy_rolls_its_list_by_who_controls_the_planet():
    def race(controls):
        enemy = army("hishen-infantry", mixed=True)
        return bring_on_enemy(script("2 111 16"), Encounter(1), 1, enemy, "", BARE, controls)[0].race.value

    assert (race(True), race(False)) == ("hishen", "grath")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"lab": {"doors": ["1-2"]}}, "no doors lead"),
        ({"lab": {"sections": {"1": {"kind": "lab"}, "4": {"kind": "lab"}}}}, "needs a Hangar"),
        ({"shelling": {"rows": [{"roll": "1-6", "result": "shelling"}]}}, "must name an attack"),
    ],
)
def test_house_rules_that_cannot_be_played_are_refused(rules, cause):
    with pytest.raises(InputError, match=cause):
        load_game("marine", {"missions": rules})
