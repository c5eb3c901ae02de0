import sixfold
from sixfold.api.hall_of_fame import add_finished_game
from sixfold.files.library import Library


def test_a_renamed_entry_keeps_its_name_when_its_career_is_entered_again(client):
    game = sixfold.start("marine/career", seed=1)
    while game.result is None:
        game.answer(game.usual_answer())
    add_finished_game(game._match)
    renamed = Library().rename(Library().items()[0].id, "Old Ironsides")
    add_finished_game(game._match)
    assert [Library().get(item.id) for item in Library().items()] == [renamed]
    assert "Old Ironsides" in client.get("/marine/hall-of-fame").text
