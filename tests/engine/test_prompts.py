from sixfold.engine.rules.prompts import TypeFaces


def test_a_player_with_real_dice_is_told_not_to_halve_a_d3():
    assert "as it fell" in TypeFaces(1, "Planet Class", "1d3").detail()
    assert TypeFaces(1, "Sector", "1d6").detail() == "1d6"
