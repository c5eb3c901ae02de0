"""Fights with vehicles and starships have figures on their enemies and previews, as any other fight does."""

import pytest

from sixfold.api.matches import viewpoint
from sixfold.engine.rules.previews import Pointing
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import decision
from sixfold.files.documents import stock_scenario
from sixfold.games.xd6 import threats
from sixfold.games.xd6.previews import preview
from sixfold.games.xd6.space.gunner import FireGuns
from sixfold.games.xd6.vehicles.shooting import FireAtVehicle
from tests.engine.test_previews import harm, play_until
from tests.playing import begin, everyone_plays


def test_each_figure_is_the_best_attack_that_is_listed():
    match = begin("xd6/roadblock", 1)
    _, prompt = play_until(match, lambda prompt: prompt.stored_tag == "ChooseMixedAction")
    shown = preview(prompt, Pointing())
    listed = [option for option in decision(match, viewpoint(match)).options if option.listed and option.odds]
    assert len(shown.prospects) == 6  # four guards and two vehicles
    for prospect in shown.prospects:
        assert prospect.ours.chance == max(harm(option) for option in listed if option.points_at == prospect.enemy)
    assert dict(shown.card)["Actions"] == "2"


def test_a_move_is_previewed_with_the_chances_that_then_hold():
    match = begin("xd6/roadblock", 1)
    seat, _ = play_until(match, lambda prompt: prompt.stored_tag == "ChooseMixedAction")
    in_cover = outlook(match, seat, "bv1").preview.prospects[0].theirs.chance
    shown = outlook(match, seat, "band4")
    match.answer(seat, shown.plans[0].key)
    assert len(shown.preview.prospects) == 6
    for before in shown.preview.prospects:
        after = next(each for each in outlook(match, seat, before.enemy).preview.prospects if each.theirs)
        assert (before.ours.chance, before.theirs.chance) == (after.ours.chance, after.theirs.chance)
    assert shown.preview.prospects[0].theirs.chance > in_cover


def test_a_click_on_an_enemy_takes_the_attack_whose_chance_it_shows():
    match, compared = begin("xd6/car-chase", 3), 0
    while match.result is None and compared < 8:
        for prospect in outlook(match, seat := viewpoint(match)).preview.prospects:
            plans = outlook(match, seat, prospect.enemy).preview.plans
            if prospect.ours.chance and len(plans) > 1:
                assert plans[0].option.label.startswith(prospect.ours.words)
                compared += 1
        match.answer(seat, match.hint(seat))
    assert compared


def test_a_starships_crew_are_drawn_by_name_so_that_the_debrief_names_them():
    match = begin("xd6/dogfight", 2)
    captain = outlook(match, viewpoint(match)).counter("station-captain")
    assert (captain.name, captain.caption) == ("Okonkwo", "Captain")


@pytest.mark.parametrize("scenario", ["xd6/dogfight", "xd6/car-chase"])
def test_the_danger_from_a_craft_is_no_less_than_the_shots_that_it_is_offered(scenario):
    match, equal = everyone_plays(stock_scenario(scenario), 2), 0
    for _ in range(30):
        prompt = match.now.prompts[seat := viewpoint(match)].prompt
        for order, option in zip(prompt.choices(), decision(match, seat).options, strict=True):
            if type(order) is FireGuns:
                danger = threats.in_space(order.sky, order.ship, order.foe)
            elif type(order) is FireAtVehicle:
                danger = threats.on_the_road(order.road, order.ride, order.foe)
            else:
                continue
            assert danger.chance >= harm(option)
            equal += danger.chance == harm(option)
        match.answer(seat, match.hint(seat))
    assert equal
