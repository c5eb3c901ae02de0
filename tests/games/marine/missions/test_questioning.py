from fractions import Fraction

import pytest

from sixfold.games.marine.checks.interaction import standing_with
from sixfold.games.marine.missions.questioning import Questioning, TalkTally, TalkTo, Topic
from tests.games.marine.helpers import chances, figure, play, script
from tests.games.marine.missions.setting import civilian

# A Private's two dice, then the three of a civilian who stands higher.
WINS, TIES, LOSES = "11 666 ", "16 166 ", "66 111 "


def talk(topic, target, socials, faces, star=True):
    scene = Questioning.of(
        script(), [figure(star=star)], [civilian(social) for social in socials], TalkTally(topic, target)
    )
    play(scene, script(faces))
    return scene.talks


@pytest.mark.parametrize(("topic", "fame", "lost"), [("goodwill", 7, 0), ("intelligence", 2, 1), ("outbreak", 7, 1)])
def test_standing_won_over_beyond_the_morale_earns_the_printed_prize(topic, fame, lost):
    talks = talk(Topic(topic), 5, [3, 3], WINS * 2)
    assert (talks.total, talks.fame, talks.morale_lost) == (6, fame, lost)


def test_standing_that_only_equals_the_morale_earns_nothing():
    talks = talk(Topic.OUTBREAK, 5, [5, 4, 3], WINS + TIES + LOSES)
    assert (talks.total, talks.fame, talks.morale_lost) == (5, 1 - 1, 0)


def test_the_prize_is_paid_once():
    talks = talk(Topic.OUTBREAK, 3, [4, 4, 4], WINS * 3)
    assert (talks.fame, talks.morale_lost) == (3 + 5, 1)


def test_talk_can_take_the_last_point_of_morale():
    assert talk(Topic.INTELLIGENCE, 1, [4], WINS).morale_lost == 1


def test_only_a_star_earns_fame():
    talks = talk(Topic.OUTBREAK, 3, [4], WINS, star=False)
    assert (talks.fame, talks.morale_lost) == (0, 1)


def test_the_star_speaks_or_else_the_leader():
    sergeant, private, star = figure(rank="sergeant"), figure(5), figure(star=True)
    speakers = [
        Questioning.of(script(), squad, [], TalkTally(Topic.GOODWILL, 4)).speaker.id
        for squad in ([sergeant, star], [private, sergeant])
    ]
    assert speakers == [star.id, sergeant.id]


def test_a_player_may_say_no_more():
    scene = Questioning.of(script(), [figure()], [civilian(3)], TalkTally(Topic.GOODWILL, 4))
    assert play(scene, script("", "done")).finished
    assert not scene.outcomes


def test_each_civilian_shows_the_odds_of_the_interaction():
    other = civilian(2, rep=3)
    odds = chances(TalkTo(figure(3), [other], TalkTally(Topic.GOODWILL, 4)).option(other).odds)
    assert odds == {"Wins them over": Fraction(5, 16), "Pleasantries": Fraction(6, 16), "Goes badly": Fraction(5, 16)}


@pytest.mark.parametrize(("female", "standing"), [(False, 3), (True, 2)])
def test_a_xeog_is_female_and_so_stuns_the_men_whom_she_questions(female, standing):
    other = figure(civilian=True, female=female)
    scene = Questioning.of(script(), [figure(race="xeog")], [other], TalkTally(Topic.GOODWILL, 4))
    assert standing_with(scene.speaker, other) == standing  # a Private's 2, and 1 for Stunning (pp. 10, 22)


@pytest.mark.parametrize(("face", "female"), [("4", False), ("5", True)])
def test_a_stunning_speakers_gender_is_rolled_once(face, female):
    squad = [figure(4, "stunning")]
    for faces in (face, ""):
        assert (
            Questioning.of(script(faces), squad, [civilian(2)], TalkTally(Topic.GOODWILL, 5)).speaker.female is female
        )
