import html
import re

import pytest

from sixfold.api.hints import hint
from sixfold.api.matches import viewpoint
from sixfold.engine.view.seat_view import seat_view
from sixfold.files import documents
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.files.text import TextFile
from tests.example_game import hunt
from tests.playing import begin

SETUP = {
    "scenario": "marine/firefight",
    "title": "Mine",
    "0.name": "us",
    "1.name": "them",
    "1.list": "pirates",
    "seed": "1",
}
SETUP |= {"0.list": "star-marines", "1.player": "regular", "0.suits": "yes", "1.suits": "yes", "do": "play"}


def token(response):
    return html.unescape(re.search(r'name="token" value="([^"]*)"', response.text)[1])


def saved(playable, **how):
    with SaveFile(new_save_path("hunt")) as save:
        begin(playable, store=save, **how)
    return f"/play/{save.path.stem}"


@pytest.mark.parametrize(
    "path", ["/", "/dice?notation=5d6!&roll=yes", "/tables/marine", "/marine/odds", "/static/table.js"]
)
def test_pages_open(client, path):
    response = client.get(path)
    assert response.status_code == 200
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_other_sites_are_kept_out(client, data_folder):
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 403
    start = {"scenario": "marine/boarding"}
    assert client.post("/start", data=start, headers={"Origin": "http://elsewhere.example"}).status_code == 403
    assert not data_folder.exists()
    assert client.post("/start", data=start, headers={"Origin": "http://127.0.0.1"}).status_code == 200


@pytest.mark.parametrize("path", ["/play/nothing", "/play/..%2F..%2Fsecret", "/play/%00"])
def test_only_saves_in_the_folder_open(client, path):
    assert client.get(path).status_code == 404


def test_the_table_works_without_scripts_and_refuses_a_repeated_answer(client):
    table = saved(hunt())
    answer = {"token": token(client.get(table)), "answer": "2"}
    assert client.post(f"{table}/answer", data=answer).url.path == table
    again = client.post(f"{table}/answer", data=answer)
    assert (again.status_code, again.text.count("The hound digs at den 2.")) == (409, 1)


def test_the_hounds_pages_are_the_same_wherever_the_fox_is(client):
    pages = []
    for den in (5, 6):
        table = saved(hunt(den=den))
        played = client.post(f"{table}/answer", data={"token": token(client.get(table)), "answer": "2"})
        shown = [played, client.get(f"{table}/journal"), client.get(f"{table}?hint=yes")]
        pages.append([page.text.replace(table, "") for page in shown])
    assert pages[0] == pages[1]


def test_a_refused_answer_keeps_what_was_typed(client):
    table = saved(hunt(prepared=False))
    named = client.post(f"{table}/answer", data={"token": token(client.get(table)), "answer": "Rex, the 2nd"})
    refused = client.post(f"{table}/answer", data={"token": token(named), "answer": "99"})
    assert refused.status_code == 422
    assert "Give from 3 to 5, not 99" in refused.text
    assert 'value="99"' in refused.text


def test_two_people_must_agree_to_an_undo_across_dice(client):
    table = saved(hunt(), people=["hound", "fox"])
    for seat, answer in (("hound", "2"), ("fox", "4")):
        asked = token(client.get(f"{table}?seat={seat}"))
        client.post(f"{table}/answer", data={"seat": seat, "token": asked, "answer": answer})
    assert "Is it agreed by Fox?" in client.post(f"{table}/undo", data={"seat": "hound"}).text
    assert "was taken back" in client.post(f"{table}/undo", data={"seat": "hound", "consent": "yes"}).text


def test_a_set_up_is_saved_as_a_file_that_stands_alone(client, samples):
    form = SETUP | {
        "scenario": "marine/boarding",
        "ship": "pirate",
        "options.grenades": "yes",
        "0.star": "leader",
        "do": "save",
    }
    response = client.post("/marine/setup", data=form, files={"0.roster.file": (samples / "squad.csv").read_bytes()})
    assert response.headers["content-disposition"] == 'attachment; filename="mine.toml"'
    scenario = documents.read_scenario(TextFile("mine.toml", response.text), documents.among({})).scenario
    assert (scenario.ship, scenario.options.grenades, scenario.sides[1].troops) == ("pirate", True, "pirates")
    assert [figure.name for figure in scenario.sides[0].roster][1:3] == ["Muñoz", "Ødegård"]


def test_a_refused_set_up_keeps_the_form_and_the_roster(client):
    roster = ("mine.csv", b"Name,Rep,Race\nAda,4,Hishn\n")
    response = client.post("/marine/setup", data=SETUP, files={"0.roster.file": roster})
    text = html.unescape(response.text)
    assert response.status_code == 422
    assert 'mine.csv, line 2, column Race: unknown race "Hishn". Did you mean "Hishen"?' in text
    assert "Ada,4,Hishn" in text
    assert 'value="them"' in text


def test_an_empty_roster_file_is_refused(client):
    response = client.post("/marine/setup", data=SETUP, files={"0.roster.file": ("mine.csv", b"\n")})
    assert response.status_code == 422
    assert "mine.csv: is empty" in response.text


def test_a_roster_with_no_star_column_gets_the_star_that_the_form_asks_for(client):
    form = SETUP | {"0.star": "leader", "0.count": "", "0.roster": "Name,Rep\nAda,4\nBo,5\n", "do": "save"}
    saved = TextFile("mine.toml", client.post("/marine/setup", data=form | {"options.gentle": "on"}).text)
    game, scenario = documents.read_scenario(saved, documents.among({}))
    scene = game.opening(scenario)()
    assert [figure.name for figure in scene.drafts[0].named if figure.star] == ["Bo"]
    assert scene.conditions.options.stack_shots


def test_a_set_up_can_be_tried_between_bots(client):
    assert "500 games between regular bots" in client.post("/marine/setup", data=SETUP | {"do": "try"}).text


def test_users_own_files_are_checked_and_played(client, samples):
    files = [("files", (name, (samples / name).read_bytes())) for name in ("airlock.toml", "squad.csv")]
    assert "Overseer" in client.post("/open", data={"do": "check"}, files=files).text
    assert "Muñoz" in client.post("/open", data={"do": "play"}, files=files).text
    assert "choose that file too" in client.post("/open", data={"do": "play"}, files=files[:1]).text


def test_names_stay_text(client):
    name = '<img src=x>{0}"'
    table = client.post("/marine/setup", data=SETUP | {"title": name, "0.name": name, "0.roster": "Name,Rep\n<b>{x},5"})
    for page in (table, client.get("/"), client.get(f"{table.url.path}/journal")):
        assert page.status_code == 200
        assert "&lt;img src=x&gt;{0}" in page.text
        assert "<img src=x>" not in page.text
        assert "<b>{x}" not in page.text


def test_a_hint_that_is_only_on_the_board_joins_the_list(client):
    with SaveFile(new_save_path("game")) as save:
        match = begin("gear/duel", 1, store=save)
        seat = viewpoint(match)
        while (advice := hint(match, seat)).answer not in [
            option.key for option in seat_view(match, seat).decision.options if not option.listed
        ]:
            match.answer(seat, advice.answer)
    page = client.get(f"/play/{save.path.stem}?hint=yes").text
    assert re.findall(r'class="option hinted[^>]* value="([^"]*)"', page) == [advice.answer]
