from collections import Counter

import pytest

from sixfold.games.marine.squads.lists import roll_grunts
from tests.games.marine.helpers import BOOK, army, marine, script

ARMOR = {"S": "soft", "H": "hard", "E": "exo"}
# Race; then Rep, armor and shots for faces 1 to 6; then how many of six may have the best Rep, and the best weapon.
LISTS = {
    "free-companies": ("basic", "544443", "SSSSHH", "333334", 2, 1),
    "pdf": ("basic", "544443", "SSSSHH", "333334", 2, 1),
    "militia": ("basic", "444333", "SSSSHH", "333334", 3, 1),
    "rebels": ("basic", "544433", "SSSHHH", "333334", 2, 1),
    "star-marines": ("basic", "555443", "EEEEEE", "552222", 4, 2),
    "grath": ("grath", "444444", "EEEEEE", "533333", 6, 2),
    "hishen-infantry": ("hishen", "444443", "SSSSSS", "333334", 3, 1),
    "hishen-marines": ("hishen", "444443", "HHHHHH", "333334", 4, 1),
    "pirates": ("basic", "544333", "SSSSHE", "333334", 1, 1),
    "razor": ("razor", "555444", "SSSSSS", "000000", 6, 6),
    "starship-crew": ("basic", "544333", "SSSSSS", "111333", 2, 6),
    "xeog": ("xeog", "555443", "SSSSSS", "333334", 6, 6),
    "zhuh-zhuh-assault": ("zhuh-zhuh", "554444", "HHHHHH", "333334", 2, 1),
    "zhuh-zhuh-infantry": ("zhuh-zhuh", "544443", "SSSSSS", "333334", 1, 1),
    "zhuh-zhuh-marines": ("zhuh-zhuh", "555444", "HHHHHH", "333334", 4, 1),
    "civilians": ("basic", "443333", "SSSSSS", "000013", 6, 6),
    "criminals": ("basic", "544433", "SSSSSS", "111133", 6, 6),
    "lab-civilians": ("basic", "433322", "SSSSSS", "000013", 6, 6),
    "xenos": ("xeno", "444444", "HHHHHH", "000000", 6, 6),
    "bugs": ("xeno", "444444", "HHHHHH", "000000", 6, 6),
}
# The race on each face of the die that picks an alien.
ALIENS = {
    "free-companies": ["zhuh-zhuh"] * 4 + ["xeog"] * 2,
    "star-marines": ["zhuh-zhuh"] * 5 + ["xeog"],
    "pirates": ["zhuh-zhuh"] * 3 + ["xeog"] * 2 + ["razor"],
    "starship-crew": ["zhuh-zhuh"] * 5 + ["xeog"],
}


def roll(troops, count, faces, **more):
    ref = script(faces)
    figures = roll_grunts(ref, troops, count, army(troops), **more)
    assert ref.spent
    return figures


def shots(figure):
    return figure.weapon.value[-1].replace("e", "0")


def test_the_rulebook_holds_exactly_the_printed_lists():
    assert set(BOOK.lists) == set(LISTS)


@pytest.mark.parametrize("troops", LISTS)
def test_each_face_gives_the_printed_rep_armor_and_weapon(troops):
    race, reps, armor, weapons, _, _ = LISTS[troops]
    for face in range(1, 7):
        no_alien = "4" if face == 6 and troops in (*ALIENS, "hishen-marines") else ""
        (grunt,) = roll(troops, 1, f"{face}{no_alien} {face} {face}")
        printed = race, int(reps[face - 1]), ARMOR[armor[face - 1]], weapons[face - 1]
        assert (grunt.race.value, grunt.rep, grunt.armor.value, shots(grunt)) == printed


@pytest.mark.parametrize("troops", LISTS)
def test_what_exceeds_a_cap_drops_one_rep_or_to_the_usual_weapon(troops):
    _, reps, _, weapons, rep_cap, weapon_cap = LISTS[troops]
    best, usual = max(weapons), Counter(weapons).most_common(1)[0][0]
    squad = roll(troops, 6, "1" * 12 + str(weapons.index(best) + 1) * 6)
    assert [grunt.rep for grunt in squad] == [int(reps[0])] * rep_cap + [int(reps[0]) - 1] * (6 - rep_cap)
    assert "".join(map(shots, squad)) == best * weapon_cap + usual * (6 - weapon_cap)


@pytest.mark.parametrize("troops", ALIENS)
def test_a_six_for_rep_may_bring_an_alien(troops):
    found = [roll_grunts(script(f"63{face} 111"), troops, 1, army(troops))[0].race.value for face in range(1, 7)]
    assert found == ALIENS[troops]


def test_an_alien_marine_rolls_rep_again_and_keeps_marine_kit():
    (xeog,) = roll("star-marines", 1, "6 3 6 1  1 1")
    assert (xeog.rep, xeog.armor.value, xeog.shots) == (5, "exo", 5)


def test_an_alien_in_a_crew_keeps_the_rep_rolled():
    assert roll("starship-crew", 1, "6 3 1  1 1")[0].rep == 3


def test_an_alien_pirate_comes_from_its_own_list():
    (razor,) = roll("pirates", 1, "6 3 6  1 6 6")
    assert (razor.rep, razor.armor.value, razor.weapon.value) == (5, "soft", "none")


def test_a_hishen_marine_may_be_a_grath_from_the_grath_list():
    (grath,) = roll("hishen-marines", 1, "6 3  6 1 1")
    assert (grath.race.value, grath.rep, grath.armor.value, grath.shots) == ("grath", 4, "exo", 5)


def test_e12_the_best_figure_gets_the_auto_4():
    assert [(grunt.rep, grunt.shots) for grunt in roll("pdf", 3, "221 111 612")] == [(5, 4), (4, 3), (4, 3)]


def test_e20_a_squad_takes_six_dice_each_for_rep_armor_and_weapon():
    squad = roll("star-marines", 6, "123455 123456 123456")
    assert [(grunt.rep, grunt.shots) for grunt in squad] == [(5, 5), (5, 5), (5, 2), (4, 2), (4, 2), (4, 2)]


def test_e20_a_star_needs_no_rep_die_and_counts_towards_the_cap():
    assert [grunt.rep for grunt in roll("star-marines", 6, "11111" + "1" * 12, star=True)] == [5, 5, 5, 5, 4, 4]


def test_named_figures_count_towards_the_caps():
    (grunt,) = roll("star-marines", 1, "111", beside=[marine(5, weapon="auto-5") for _ in range(4)])
    assert (grunt.rep, grunt.shots) == (4, 2)


def test_squads_from_the_same_dice_share_no_figure():
    first, second = (roll_grunts(script("1" * 18), "pdf", 6, army("pdf")) for _ in range(2))
    first[0].rep = 1
    assert [grunt.rep for grunt in second] == [5, 5, 4, 4, 4, 4]
    assert len({*first, *second}) == 12
