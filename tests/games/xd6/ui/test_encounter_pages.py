import tomllib

import pytest

import sixfold
from sixfold.games.xd6.hazards.perils import Danger
from tests.web.browsing import click, fits, kind

HAZARD = {"lasts": "3 hours", "pathogen": "Anthrax", "degrees": "-25", "meters": "10", "source": "Open reactor core"}


def test_each_is_set_up_and_played_to_its_end_on_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    for encounter in ("chase", "hack", "hazard"):
        page.goto(f"{server.url}/xd6/{encounter}")
        assert fits(page)
        if encounter == "chase":
            page.get_by_label("Range bands").select_option("far")
            page.get_by_label("Turns").fill("1")
        page.get_by_label("Seed").fill("3")
        page.get_by_role("button", name="Play", exact=True).click()
        page.wait_for_selector("#decision .option")
        assert fits(page)
        while kind(page):
            click(page, ".option")
        assert page.locator("#result").is_visible()


@pytest.mark.parametrize("danger", Danger)
def test_each_hazard_takes_only_its_own_settings(client, danger):
    saved = client.post("/xd6/hazard", data={**HAZARD, "hazard": danger, "who0": "sample:Guard", "do": "save"})
    assert f'hazard = "{danger}"' in saved.text
    assert ("meters" in saved.text) == (danger is Danger.FALL)


def test_a_refused_form_says_why_and_keeps_what_was_typed(client):
    refused = client.post("/xd6/hazard", data={"hazard": "vacuum", "lasts": "<soon>", "who0": "sample:Guard"})
    assert refused.status_code == 422
    assert "expected rounds" in refused.text
    assert 'value="&lt;soon&gt;"' in refused.text


def test_a_space_battle_takes_a_ship_and_a_character_from_the_library(client):
    ship = sixfold.xd6.keep_design(sixfold.xd6.build("ship", sixfold.xd6.sample("ship", "Explorer"), name="Wren"))
    ana = sixfold.xd6.keep_design(sixfold.xd6.random_character(1, name="Ana"))
    assert "Wren" in client.get("/xd6/dogfight").text
    form = {"ship": f"library:{ship}", "captain": f"library:{ana}", "pilot": f"library:{ana}", "engineer": "hero"}
    form |= {"enemy1": "Gunship", "enemy3": "Merchant", "enemy3.npc_crew": "Civilian", "quarry": "crew", "seed": "1"}
    ours, theirs = tomllib.loads(client.post("/xd6/dogfight", data=form | {"do": "save"}).text)["sides"]
    assert (ours["fleeing"], ours["ships"][0]["design"]["name"]) == (True, "Wren")
    assert [sorted(each["stations"]) for each in ours["ships"][0]["crew"]] == [["captain", "pilot"], ["engineer"]]
    assert [each["sample"] for each in theirs["ships"]] == ["Gunship", "Merchant"]
    table = client.post("/xd6/dogfight", data=form)
    assert (table.url.path.startswith("/play/"), "Wren" in table.text) == (True, True)
    assert "among their stations" in client.post("/xd6/dogfight", data=form | {"pilot": ""}).text
