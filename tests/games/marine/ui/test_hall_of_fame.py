import shutil

import sixfold
from sixfold.api.hall_of_fame import hall_of_fame, save_of, update_hall_of_fame
from sixfold.files.home import new_save_path, saves_folder
from sixfold.files.library import Library
from sixfold.files.save_points import keep_point
from sixfold.files.saves import SaveFile
from tests.playing import begin


def test_a_renamed_entry_keeps_its_name_when_its_career_is_entered_again(client):
    game = sixfold.start("marine/career", seed=1)
    while game.result is None:
        game.answer(game.usual_answer())
    update_hall_of_fame(game._match)
    renamed = Library().rename(Library().items()[0].id, "Old Ironsides")
    update_hall_of_fame(game._match)
    assert [Library().get(item.id) for item in Library().items()] == [renamed]
    assert "Old Ironsides" in client.get("/marine/hall-of-fame").text


def saved_career(name, seed=1, finish=True):
    with SaveFile(new_save_path(name)) as save:
        match = begin("marine/career", seed, store=save)
        match.answer("squad", "hishen")
        keep_point(save, "Start")
        if finish:
            match.finish("squad", "career")
            update_hall_of_fame(match)
    return save.path


def test_two_careers_with_one_seed_and_name_have_an_entry_each_with_its_epilogue_and_link(client):
    paths = [saved_career("first"), saved_career("second")]
    page = client.get("/marine/hall-of-fame").text
    assert [" won " in entry.data["epilogue"] for entry in hall_of_fame("marine")] == [True, True]
    assert page.count('class="portrait"') == 2
    assert all(f'href="/marine/career/{path.stem}"' in page for path in paths)


def test_an_entry_does_not_link_to_another_game_that_has_its_files_name(client):
    saved_career("first").unlink()
    shutil.rmtree(next(saves_folder().glob("*-points")))
    saved_career("first", finish=False)
    assert list(map(save_of, hall_of_fame("marine"))) == [None]


def test_a_career_revived_from_a_save_point_is_struck_off_until_it_ends_again(client):
    table = f"/play/{saved_career('first').stem}"
    client.post(f"{table}/points", data={"return-to": "Start"})
    assert hall_of_fame("marine") == []
    client.post(f"{table}/finish", data={"span": "career"})
    assert (len(hall_of_fame("marine")), Library().items(removed=True)) == (1, [])
