"""A career's service records, and its story."""

import json
import shutil
from contextlib import closing
from copy import copy

import pytest

import sixfold
from sixfold.engine.rules.events import Weight
from sixfold.engine.view.seat_view import highlights, journal, ledger, service_records
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from sixfold.games.marine.career import history
from sixfold.games.marine.career.campaign import MissionEnded
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.sheets import service_in
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, MissionKind, Status
from sixfold.lab.debrief import debrief
from tests.cli.test_company import run
from tests.games.marine.career.careers import Watched, campaign, career, rolling
from tests.playing import begin
from tests.test_stored_games import FIXTURES

NAMES = "Star", "Abara", "Brandt", "Costa", "Demir", "Eklund"


def told(won, *changes, faces="", kind="boarding", missions=(0, 0)):
    """The story's lines for one mission, with these changes to the figures in turn."""
    service = career()
    for soldier, name in zip(service.roster, NAMES, strict=True):
        soldier.figure.name = name
    service.roster[0].missions, service.roster[1].missions = missions
    figures = [copy(soldier.figure) for soldier in service.roster]
    for figure, change in zip(figures, changes, strict=False):
        for field, value in change.items():
            setattr(figure, field, value)
    campaign(service, kind=MissionKind(kind))._debrief(ref := rolling(Watched(faces)), Debrief(won, figures))
    return [event.text() for event in ref.events if event.weight() in (Weight.STORY, Weight.MAJOR)]


def test_a_mission_is_told_in_one_paragraph_of_what_each_figure_did():
    grunts = {"status": DEAD}, {"shot_down": 4}, {"status": OUT, "carried": True}, {"ran": True, "left_table": True}
    assert told(True, {"shot_down": 2, "took_command": True}, *grunts)[0] == (
        "Off Front V, Sergeant Abara's squad cuts its way into a ship held by the Pirates. "
        "Six of the enemy go down, four of them to Brandt. Abara is killed; Costa is badly hit. "
        "Demir breaks and runs. Star takes command and shoots down two. The Bridge is taken, at a price."
    )


@pytest.mark.parametrize(
    ("missions", "words"),
    [(9, "Abara had been with Star from the start"), (4, "come through four missions"), (0, "Abara's first time out")],
)
def test_the_paragraph_says_how_long_the_dead_had_served(missions, words):
    assert words in told(True, {}, {"status": DEAD}, missions=(9, missions))[0]


@pytest.mark.parametrize(
    ("change", "faces", "turns"),
    [
        ({"status": Status.CAPTURED}, "66", ["falls into enemy hands", "is a prisoner", "never exchanged"]),
        ({"status": Status.CAPTURED}, "11 2", ["falls into enemy hands", "is a prisoner", "held for 2 months"]),
        ({"freed": True}, "", ["falls into enemy hands and is freed"]),
        ({"status": OUT, "went_down": True}, "11", ["goes down wounded", "pulls through"]),
        ({"status": OUT, "went_down": True}, "66", ["goes down wounded", "will never fight again"]),
        ({"status": OUT, "went_down": True, "carried": True}, "11 1", ["is carried out", "pulls through", "Rep 4"]),
        ({"went_down": True, "treated": True}, "66", ["wounded and is patched up", "will never fight again"]),
        ({"status": LEFT, "left_table": True}, "66", ["falls back", "never comes back"]),
        ({"status": LEFT, "ran": True, "left_table": True}, "66", ["breaks and runs", "never comes back"]),
        ({"ran": True, "left_table": True}, "11 2 66 3", ["runs", "is back", "Coward", "prison", "serves 7 years"]),
        ({"status": Status.LOST}, "", ["is lost in space", "never picked up"]),
    ],
)
def test_the_story_has_every_turn_of_the_stars_fate(change, faces, turns):
    lines = told(True, change, faces=faces)
    assert [turn for turn, line in zip(turns, lines, strict=False) if turn in line] == turns


def test_the_story_says_how_the_star_came_out_of_a_lost_mission_and_leaves_out_a_grunts_rep():
    lines = told(False, {"status": LEFT}, {"status": LEFT, "left_table": True}, faces="11 1")
    assert "Star gets away." in lines[0]
    assert not any("Rep" in line for line in lines)


@pytest.mark.parametrize(("seed", "faction"), [(1, "gaea-prime"), (2, "hishen"), (3, "zhuh-zhuh")])
def test_the_records_agree_with_the_roster_and_the_story_has_a_paragraph_for_each_mission(seed, faction):
    match = begin("marine/career", seed)
    match.answer("squad", faction)
    match.finish("squad", "campaign" if "campaign" in match.spans() else "career")
    service, records = service_in(match.now.stack), service_records(match, "squad", history.RECORD_EVENTS)
    for soldier in service.roster:
        record = records[soldier.id]
        assert (record.missions, record.kills, record.wounds) == (soldier.missions, soldier.kills, soldier.wounds)
    assert sum(record.fell for id, record in records.items() if id != service.star.id) == service.fallen
    story = highlights(journal(match, "squad"))
    paragraphs = [at for at, line in enumerate(story) if line.weight is Weight.STORY and "night is" not in line.text]
    assert len(paragraphs) == len(ledger(match, "squad", [MissionEnded])[MissionEnded]) > 0
    assert {story[at - 1].weight for at in paragraphs} == {Weight.CHAPTER}


def test_the_debrief_covers_the_whole_career():
    for seed in range(1, 20):  # most Hishen Stars are killed
        match = begin("marine/career", seed)
        match.answer("squad", "hishen")
        match.finish("squad", "career")
        if service_in(match.now.stack).ending == "killed":
            break
    service, ending = service_in(match.now.stack), debrief(match, "squad")
    assert ending.cost == f"{service.star.title} was killed in action. {service.fallen} comrades fell."
    ((_, unit),) = ending.sides
    assert (unit[0].name, unit[0].fate) == (service.star.name, "Killed in action")
    assert unit[0].deeds.startswith(f"{service.star.missions} missions")
    assert len(ending.objectives[0].rows) == 3
    *_, last_mission, end = (text for _, text in ending.turning_points)
    assert "is killed" in last_mission
    assert end == f"{date(service.month)}: {service.star.name} will not be coming home."


def test_a_career_from_before_service_records_keeps_its_totals(tmp_path):
    with closing(sixfold.resume(shutil.copy(FIXTURES / "format-1" / "marine-career.sixfold", tmp_path))) as game:
        service = service_in(game._match.now.stack)
        records = history.everyone(service, {}, ledger(game._match, "squad", history.EVENTS))
    assert {r.person.id: (r.missions, r.kills) for r in records} == {
        s.id: (s.missions, s.kills) for s in service.roster
    }
    assert service.star.missions


def test_the_page_and_the_terminal_have_the_obituaries_and_each_service_record(client):
    with SaveFile(new_save_path("career")) as save:
        match = begin("marine/career", 2, store=save)
        assert "Nobody has enlisted yet" in client.get(f"/marine/career/{save.path.stem}").text
        match.answer("squad", "hishen")
        match.finish("squad", "career")
    people = json.loads(run("marine", "career", save.path, "--json"))["people"]
    fallen = [person for person in people if person["obituary"]]
    page = client.get(f"/marine/career/{save.path.stem}").text
    assert page.count('class="portrait"') == len(people)
    assert fallen
    assert all(person["obituary"] in page.replace("&#39;", "'") for person in fallen)
    assert run("marine", "career", save.path).count("†") == len(fallen)
    assert f"Service record: {fallen[-1]['title']}" in run("marine", "career", save.path, "--who", fallen[-1]["name"])
