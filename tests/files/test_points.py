import pytest

from sixfold.api.matches import open_match
from sixfold.files.save_points import keep_point, points, return_to_point
from sixfold.files.saves import SaveError, SaveFile
from sixfold.inputs.errors import InputError
from tests.example_game import hunt
from tests.playing import begin, sentences


def test_going_back_to_a_point_keeps_the_game_as_it_stood_and_shuts_out_other_windows(tmp_path):
    path, name = tmp_path / "game.sixfold", "../Day one: 100%"
    with SaveFile(path) as save, SaveFile(path) as other:
        match = begin(hunt(), store=save)
        stale = open_match(other)
        keep_point(save, name)
        match.answer("hound", "2")
        return_to_point(save, name)
        assert sentences(open_match(save)) == []
        with pytest.raises(SaveError, match="another window"):
            stale.answer("hound", "3")
        assert set(points(path)) == {name, "Before going back 1"}
        return_to_point(save, "before going back 1")
        assert sentences(open_match(save)) == sentences(match)
    assert {file.parent.name for file in tmp_path.rglob("at-*")} == {"game.sixfold-points"}


@pytest.mark.parametrize(
    ("ironman", "name", "message"), [(True, "Two", "ironman"), (False, "ONE", "already"), (False, "...", "short name")]
)
def test_a_point_is_refused(tmp_path, ironman, name, message):
    with SaveFile(tmp_path / "game.sixfold") as save:
        begin(hunt(), store=save, ironman=ironman)
        if not ironman:
            keep_point(save, "One")
        with pytest.raises(InputError, match=message):
            keep_point(save, name)
