"""What happened, as a player is shown it: playback, the debrief, sound, forced questions and notes."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from sixfold.api.matches import open_match, seating, start_match
from sixfold.engine.match.journal import JournalLine, RollNote
from sixfold.engine.match.notes import own_notes, rewrite_note
from sixfold.engine.match.record import Pace
from sixfold.engine.rules.events import Weight
from sixfold.files.documents import stock_scenario
from sixfold.files.home import new_save_path, saves_folder
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError
from sixfold.lab.debrief import debrief, luck
from tests.playing import begin, sentences
from tests.web.browsing import press, ready


def saved(scenario, seed, people=None):
    with SaveFile(new_save_path("game")) as save:
        return begin(scenario, seed, people, save), f"/play/{save.path.stem}"


@pytest.mark.parametrize(
    "scenario", ["marine/firefight", "marine/boarding", "xd6/shootout", "gear/duel", "fleet/convoy"]
)
def test_the_debrief_agrees_with_the_journal(scenario):
    match = begin(scenario, 3, [])
    told, said = debrief(match, match.seats[0].id), " ".join(sentences(match))
    units = [unit for _, side in told.sides for unit in side]
    assert sorted(name for unit in units for name in unit.felled) == sorted(u.name for u in units if u.fell_to)
    assert any(unit.felled for unit in units)
    assert all(unit.hits <= unit.attacks and (unit.name in said or not unit.lost) for unit in units)
    assert all(unit.name in told.cost for unit in told.sides[0][1] if unit.lost)
    assert told.turning_points


def test_luck_is_ranked_among_fair_dice():
    """Twelve fours are half a pip up, and the mean of twelve has a deviation of 0.493: z is 1.01."""
    line = JournalLine(1, "", Weight.PLAIN, (RollNote("", "", (4,) * 12, "", side="red"),), ())
    assert next(luck([line], ["red"], "")) == "Red: 12 dice averaging 4.0, higher than in 84% of games."


def test_a_death_heads_the_debrief_and_a_rematch_is_a_new_game(client):
    _, table = saved("marine/boarding", 3, [])
    match = begin("marine/boarding", 3, [])
    assert f'<p class="cost">{debrief(match, "marines").cost}</p>' in client.get(table).text
    assert client.post(f"{table}/rematch").raise_for_status().url.path not in (table, f"{table}/rematch")


def test_a_page_shows_a_move_that_was_made_elsewhere_since_its_last_request(client):
    _, table = saved("gear/duel", 3)
    before = client.get(table).text
    with SaveFile(saves_folder() / f"{table.rpartition('/')[2]}.sixfold") as save:
        match = open_match(save)
        match.answer(seat := match.seats[0].id, match.hint(seat))
    token = f'name="token" value="{match.token(seat)}"'
    assert (token in before, token in client.get(table).text) == (False, True)


@pytest.mark.parametrize(
    ("skips", "pace", "asked"), [(True, Pace.KEY, False), (True, Pace.EVERY, True), (False, Pace.KEY, True)]
)
def test_a_question_with_one_answer_is_put_only_to_programs_and_to_those_who_want_every_step(skips, pace, asked):
    playable = stock_scenario("fleet/submarine-hunt")
    match, sizes = start_match(playable, replace(seating(playable, pace=pace), skips_forced=skips), 3), set()
    for _ in range(8):
        ((seat, (prompt, _)),) = match.now.prompts.items()
        sizes.add(len(prompt.keys()))
        match.answer(seat, match.hint(seat))
    assert (1 in sizes) == asked


def test_notes_are_rewritten_deleted_and_found_and_stay_so_after_an_undo(client):
    with SaveFile(new_save_path("game")) as save:
        match, table = begin("gear/duel", 3, store=save), f"/play/{save.path.stem}"
        seat = match.seats[0].id
        for note in ("alpha", "alpha", "beta"):
            match.note(seat, note)
        match.answer(seat, match.hint(seat))
        match.note(seat, "gamma")
        _, second, beta, gamma = own_notes(match, seat)
        with pytest.raises(InputError, match="no note"):
            rewrite_note(match, match.seats[1].id, str(second), "theirs")
    for fields in (
        {"line": second, "note": "<delta>"},
        {"line": beta, "delete": "yes"},
        {"line": gamma, "note": "eta"},
    ):
        client.post(f"{table}/journal", data=fields).raise_for_status()
    found = client.get(f"{table}/journal", params={"find": "DELTA"}).text
    assert ("&lt;delta&gt;" in found, "alpha" in found) == (True, False)
    with SaveFile(save.path) as save:
        match = open_match(save)
        match.undo(seat)
        assert [line.text for line in own_notes(match, seat).values()] == ["alpha", "<delta>", "eta"]
        assert not {"beta", ""} & set(sentences(match))


def test_a_long_journal_has_each_line_on_one_of_its_pages(client, monkeypatch):
    monkeypatch.setattr("sixfold.web.table.journal._LONG_JOURNAL", 3)
    with SaveFile(new_save_path("game")) as save:
        match = begin("gear/duel", 3, store=save)
        for number in range(1, 8):
            match.note(match.seats[0].id, f"memo{number}")

    def memos(page):
        text = client.get(f"/play/{save.path.stem}/journal", params={"find": "memo", "page": page}).text
        return "".join(dict.fromkeys(re.findall(r"memo(\d)", text)))

    assert [memos(page) for page in (1, 2, 3, 99, "x")] == ["123", "456", "7", "7", "123"]


def test_sound_is_off_until_asked_for_and_then_comes_with_the_events(page, server):
    page.add_init_script("""window.heard = [];
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function () { heard.push(this.type); start.call(this); };""")
    heard = {}
    for setting in ("Off", "On"):
        page.goto(server.url + saved("marine/firefight", 3)[1])
        ready(page)
        page.keyboard.press("p")
        page.get_by_label("Events play").select_option(label="Quickly")
        if setting == "On":
            page.get_by_label("Sound").select_option(label=setting)
            assert page.evaluate("heard.splice(0)") == ["sawtooth"]  # a sample
        press(page, "Escape", "1")
        expect(page.locator(".beat")).to_be_visible()
        heard[setting] = page.evaluate("heard")
    assert (heard["Off"], bool(heard["On"])) == ([], True)


def test_events_play_one_at_a_time_and_the_key_that_skips_them_answers_nothing(page, server):
    _, table = saved("xd6/shootout", 3)
    page.goto(server.url.rstrip("/") + table)
    ready(page)
    page.keyboard.press("p")
    page.get_by_label("Events play").select_option(label="Slowly")
    page.keyboard.press("Escape")
    while not page.locator(".playing").count():
        page.keyboard.press("1")
        page.wait_for_selector("#table:not([aria-busy=true])")
    expect(page.locator(".beat")).to_be_visible()
    expect(page.locator("#decision")).to_have_css("opacity", "0")
    token = page.locator("[name=token]").input_value()
    page.keyboard.press("1")
    expect(page.locator("#decision")).to_have_css("opacity", "1")
    page.reload()
    ready(page)
    assert (page.locator("[name=token]").input_value(), page.locator(".beat").count()) == (token, 0)
