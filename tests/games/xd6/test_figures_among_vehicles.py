"""A fight with vehicles in it has a card and figures on its enemies, as any other fight does."""

from sixfold.api.matches import viewpoint
from sixfold.engine.rules.previews import Pointing
from sixfold.engine.view.seat_view import decision
from sixfold.games.xd6.previews import preview
from tests.engine.test_previews import harm, play_until
from tests.playing import begin


def test_each_figure_is_the_best_attack_that_is_listed():
    match = begin("xd6/roadblock", 1)
    _, prompt = play_until(match, lambda prompt: prompt.stored_tag == "ChooseMixedAction")
    shown = preview(prompt, Pointing())
    listed = [option for option in decision(match, viewpoint(match)).options if option.listed and option.odds]
    assert len(shown.prospects) == 6  # four guards and two vehicles
    for prospect in shown.prospects:
        assert prospect.ours.chance == max(harm(option) for option in listed if option.points_at == prospect.enemy)
    assert dict(shown.card)["Actions"] == "2"
