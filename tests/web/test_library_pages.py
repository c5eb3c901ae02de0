import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sixfold
from sixfold.api import manage_saves
from sixfold.engine.view.drawing import Card
from sixfold.files.home import new_save_path, saved_games
from sixfold.files.library import Library, Work


def boat(name="Kestrel", cargo="Ore"):
    return Work("toy", "boat", name, {}, "A boat", [Card("Hold", ("Cargo",), ((cargo,),))])


def shelved(answer):
    return re.findall(r'<h2><a href="[^"]*">([^<]*)', answer.text)


def test_pages_hold_every_match_once_and_keep_the_search(client):
    for number in range(110):
        Library().add(boat(f"Boat {number}", "Ore" if number < 100 else "Salt"))
    answer, seen = client.get("/library?search=ore"), []
    while older := re.search(r'rel="next" href="([^"]*)"', answer.text):
        seen.append(shelved(answer))
        answer = client.get(older[1].replace("&amp;", "&"))
    assert [len(titles) for titles in (*seen, shelved(answer))] == [48, 48, 4]
    assert [*seen[0], *seen[1], *shelved(answer)] == [f"Boat {number}" for number in range(99, -1, -1)]
    assert shelved(client.get("/library?search=ore&page=99")) == shelved(answer)


@pytest.mark.parametrize(("title", "cause"), [(" ", "cannot be empty"), ("x" * 61, "longer than 60")])
def test_a_refused_title_stays_in_its_field(client, title, cause):
    Library().add(boat())
    answer = client.post("/library/1/rename", data={"title": title})
    assert (answer.status_code, cause in answer.text, f'value="{title.strip()}"' in answer.text) == (422, True, True)
    assert Library().get(1).title == "Kestrel"


def test_every_kind_in_a_released_library_is_renamed_in_its_own_page_and_goes_back(client, data_folder):
    data_folder.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1" / "library.sqlite", data_folder)
    for item in [Library().get(listed.id) for listed in Library().items()]:
        here, name = f"/library/{item.id}", f"Renamed {item.id}."
        client.post(f"{here}/rename", data={"title": name})
        for address in (f"/{item.game}/{item.kind}?id={item.id}", f"{here}.md", f"{here}.json"):
            assert name in client.get(address).text, (item.kind, address)
        assert f"<h1>{name} (copy)</h1>" in client.post(f"{here}/duplicate").text
        client.post(f"{here}/go-back", data={"revision": item.revision})
        assert Library().get(item.id).work == item.work


def test_erasing_asks_again_if_more_has_gone_into_the_bin_and_a_bare_post_erases(client):
    for name in ("One", "Two"):
        Library().remove(Library().add(boat(name)).id)
    assert "Erase 2 items for good?" in client.post("/library/empty-bin", data={"count": "1"}).text
    assert len(Library().items(removed=True)) == 2
    client.post("/library/empty-bin")
    assert Library().items(removed=True) == []


def test_rename_duplicate_and_go_back_with_double_clicks_back_and_a_second_tab(page, server):
    Library().update(Library().add(boat()).id, boat(cargo="Salt"))
    page.goto(f"{server.url}/library")
    page.get_by_role("link", name="Details of Kestrel").click()
    other = page.context.new_page()
    other.goto(page.url)

    page.get_by_label("Title").fill("Osprey")
    page.get_by_role("button", name="Rename").dblclick()
    expect(page.locator("h1")).to_have_text("Osprey")
    page.reload()
    assert len(Library().versions(1)) == 2

    page.get_by_role("button", name="Duplicate").dblclick()
    expect(page.locator("h1")).to_have_text("Osprey (copy)")
    assert [item.title for item in Library().items()] == ["Osprey (copy)", "Osprey"]
    Library().rename(2, "Tern")
    page.go_back()
    page.get_by_role("button", name="Duplicate").click()
    expect(page.locator("h1")).to_have_text("Osprey (copy)")
    assert [item.title for item in Library().items()] == ["Osprey (copy)", "Tern", "Osprey"]

    other.get_by_role("link", name="Kestrel").click()
    expect(other.locator("td")).to_have_text("Ore")
    other.get_by_role("button", name="Go back to this").dblclick()
    expect(other.get_by_role("status")).to_contain_text("Gone back")
    other.get_by_role("button", name="Go back to version 3").click()
    expect(other.locator("h1")).to_have_text("Osprey")
    expect(other.locator("td")).to_have_text("Salt")


@pytest.mark.parametrize("shelf", ["library", "saves"])
def test_erasing_a_bin_is_confirmed_without_scripts(browser, server, shelf):
    Library().remove(Library().add(boat()).id)
    sixfold.start("xd6/shootout", seed=1, save=(path := new_save_path("Kestrel"))).close()
    manage_saves.delete(path)

    def binned():
        return len(Library().items(removed=True) if shelf == "library" else saved_games(manage_saves.bin_folder()))

    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{server.url}/{shelf}")
        for role, answer, left in (("link", "Keep the bin", 1), ("button", "Erase for good", 0)):
            page.get_by_text("The bin:").click()
            page.get_by_role("link", name="Erase everything in the bin").click()
            assert binned() == 1
            page.get_by_role(role, name=answer).click()
            expect(page).to_have_url(f"{server.url}/{shelf}")
            assert binned() == left
