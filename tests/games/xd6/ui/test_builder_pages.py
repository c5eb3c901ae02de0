import re
import tomllib

import pytest
from playwright.sync_api import expect

import sixfold
from sixfold.games.xd6.listings.index import TITLES


def figure(page, label):
    return page.locator(".figures div", has=page.get_by_text(label, exact=True)).locator("dd")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_every_catalogue_has_a_page(client):
    for key, title in TITLES.items():
        assert f"<caption>{title}: " in client.get(f"/xd6/catalogue/{key}").text


def test_a_refused_form_keeps_what_was_typed_as_text(client):
    typed = {"name": '"><i>Ana', "archetype": "Scout", "xp": "lots", "equipment.0.item": "Rifle", "do": "save"}
    refused = client.post("/xd6/character", data=typed | {"equipment.0.count": "two"})
    assert refused.status_code == 422
    for kept in ('value="&#34;&gt;&lt;i&gt;Ana"', 'value="lots"', 'value="two"', "expected a whole number"):
        assert kept in refused.text
    assert "Nothing yet" in client.get("/xd6/").text


def test_the_builder_keeps_a_pet_a_backpacks_contents_and_what_implants_hold(server, page):
    kit = ["Backpack", {"item": "Revolver", "packed": True}]
    implants = [{"implant": "Chem Injector", "poison": "Arsenic"}, {"implant": "Internal Weapon", "weapon": "Stunner"}]
    choices = {"talents": ["Pet (wolf)"], "equipment": kit, "cybernetics": implants, "earned": 50_000}
    id = sixfold.xd6.keep_design(sixfold.xd6.build("character", archetype="Scout", pet_skills={"combat": 4}, **choices))
    page.goto(f"{server.url}/xd6/character?id={id}")
    page.get_by_label("Pet's talent 1").select_option("Hardy")
    page.get_by_label("Reloads: Internal Weapon").fill("2")
    with page.expect_download() as download:
        press(page, "TOML")
    saved = sixfold.xd6.load_design(download.value.path()).design
    assert (saved.pet_skills, saved.pet_talents, saved.equipment[1].packed) == ({"combat": 4}, ("Hardy",), True)
    assert (saved.cybernetics[0].poison, saved.cybernetics[1].magazines) == ("Arsenic", 2)


def test_a_save_from_a_stale_window_overwrites_nothing(client):
    id = sixfold.xd6.keep_design(sixfold.xd6.sample("ship", "Gunship"))
    form = {"id": id, "revision": 1, "hull": "Pod", "do": "save"}
    assert "Saved in the library" in client.post("/xd6/ship", data=form).text
    assert "changed in another window" in client.post("/xd6/ship", data=form | {"hull": "Micro"}).text
    assert sixfold.xd6.open_design(id).design.hull == "Pod"


def test_a_faulty_upload_is_refused_with_its_line(client, samples):
    text = (samples / "explorer.toml").read_text().replace("Picket", "Pickle")
    assert "x.toml, line 5, hull: unknown hull" in client.post("/xd6/open", files={"file": ("x.toml", text)}).text


def test_a_character_is_built_in_chromium(server, page):
    page.goto(f"{server.url}/xd6/character")
    page.get_by_label("Name").press_sequentially("Ana Reyes", delay=30)
    page.get_by_role("radio", name="Soldier").check()
    page.get_by_label("Physical 3").check()
    page.get_by_label("Talent 1").select_option("Scholar")
    page.get_by_label("Its field").fill("ballistics")
    page.get_by_label("Talent 2").select_option("Medic")
    expect(page.get_by_role("status")).to_contain_text("Breaks: Soldier")
    page.get_by_label("Talent 2").select_option("Hardy")
    page.get_by_label("Package").select_option("Soldier")
    page.get_by_label("Search the shop").fill("revolver")
    press(page, "Buy Revolver")
    press(page, "Buy Revolver")
    expect(figure(page, "Cash")).to_have_text("4,410 Cr")
    page.get_by_label("Credits earned").fill("30000")
    press(page, "Browse implants")
    press(page, "Install Advanced Cyberarms")
    press(page, "Install Head Bomb")
    expect(page.get_by_role("status")).to_contain_text("Breaks: Cybernetic Loss")
    press(page, "Throw Social for Loss")
    page.get_by_label("XP", exact=True).fill("5")
    page.get_by_role("combobox", name="Expert", exact=True).select_option("skill:Physical")
    press(page, "Save to library")
    expect(page.get_by_role("status")).to_contain_text("Saved in the library")
    hero = sixfold.xd6.open_design(1).fields
    assert (hero["name"], hero["talents"], hero["legal"]) == ("Ana Reyes", ["Scholar (ballistics)", "Hardy"], True)
    assert (hero["stamina"], hero["protection"], hero["cash"]) == (26, 8, 4410 + 30_000 - 23_000)
    press(page, "Roll the rest")
    expect(page.locator(".gauge", has_text="Skill points")).to_contain_text("5 of 5")
    expect(page.get_by_label("Name")).to_have_value("Ana Reyes")


def test_the_explorer_is_built_by_keyboard_in_chromium(server, page):
    page.goto(f"{server.url}/xd6/ship")
    page.get_by_label("Scout", exact=True).press("ArrowDown")
    expect(figure(page, "Price")).to_have_text("28,000,000 Cr")
    page.keyboard.press("Tab")
    for keys in (["Up"], ["Down"], ["Up"], ["Up"], ["Down", "Down"], ["Down", "Down"]):
        for key in keys:
            page.keyboard.press(f"Arrow{key}")
        page.keyboard.press("Tab")
    page.get_by_label("FTL Engines").press("Space")
    page.get_by_label("Advanced Sensors").press("Space")
    page.get_by_label("Small, 24 spaces").fill("1")
    page.keyboard.press("Enter")
    expect(figure(page, "Monthly")).to_have_text("138,500 Cr")
    expect(page.get_by_role("status")).to_contain_text("Legal Price 27,700,000 Cr")
    expect(page.get_by_label("Small, 24 spaces")).to_be_focused()
    with page.expect_popup() as sheet:
        press(page, "Printable sheet")
    expect(sheet.value.locator(".figures")).to_contain_text("230,834 Cr")


LOOSE_FILES = {
    "robot": 'size = "large"\nlocomotion = "2 legs"\nbrain = "low si"\nbrain_modifications = ["skill board"]\n'
    'upgrades = ["humanoid (PERFECT)", "shell"]\nextra_armor = 9\narms = { multi-arm = 1 }\nchips = { tech = 0 }\n'
    'skills = { combat = 4 }\ngear = ["comm", { item = "rifle", reloads = 2, accessories = ["scope", "tripod"] }]\n',
    "character": 'archetype = "mystic"\nrace = "insectoids (Female)"\npowers = ["blink"]\nfunds = 9000\nxp = 10\n'
    'advances = [{ gain = "talent", name = "status (Baron)" }, { gain = "skill", name = "know" }]\n'
    'implants = [{ name = "weapon, internal", weapon = "stunner", check = "Passed" }]\nnotes = "Owes <b>money</b>."\n'
    "[rules.weapons.stunner]\ncost = 1\n",
    "ship": 'hull = "cruiser"\nmods = ["ftl", "lowest bidder"]\ntravel = "1/2"\ncryo_tubes = 3\n'
    "steps = { guns = 9 }\ntorpedoes = { from_cargo = 1, carried = 9 }\nshuttles = { pod = 2 }\n",
}


@pytest.mark.parametrize("kind", LOOSE_FILES)
def test_a_loosely_written_file_survives_its_builder_and_fits_a_phone(server, page, tmp_path, kind):
    (file := tmp_path / "design.toml").write_text(f'game = "xd6"\nkind = "{kind}"\n{LOOSE_FILES[kind]}')
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/xd6/")
    page.get_by_label("A file:").set_input_files(file)
    press(page, "Open it")
    with page.expect_download() as download:
        press(page, "TOML")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert tomllib.loads(download.value.path().read_text())["kind"] == kind
    before, after = (sixfold.xd6.load_design(path).summary for path in (file, download.value.path()))
    assert (after.figures, after.notes, after.review.remarks) == (before.figures, before.notes, before.review.remarks)
    assert sorted(map(str, after.review.breaches)) == sorted(map(str, before.review.breaches))


def test_the_catalogue_is_searched_while_typing_in_chromium(server, page):
    page.goto(f"{server.url}/xd6/catalogue")
    page.get_by_label("Search every catalogue").fill("plasma")
    expect(page.get_by_role("rowheader", name="Plasma Pistol")).to_be_visible()
    page.get_by_label("Available by").select_option("late-interstellar")
    expect(page.get_by_role("rowheader")).to_have_text(
        [
            "Plasma Gun",
            "Plasma Grenade",
            "Grav Launcher",
            "Mounted Grenade Launcher",
            "Plasma Thrusters",
            "Rotors or Thrusters",
            "Tethered Thrusters",
        ]
    )


BOUGHT = {"equipment": ["Revolver", "Shotgun", "Binoculars"], "cybernetics": ["Advanced Cyberarms"]}


def test_new_designs_print_on_one_page_of_a4_or_letter(page):
    xd6 = sixfold.xd6
    for made in (
        xd6.random_character(1, package="Soldier"),
        *(
            xd6.random_character(seed, archetype="Soldier", package="Soldier", earned=30_000, **BOUGHT)
            for seed in (1, 3)
        ),
        xd6.sample("robot", "Ingot"),
        xd6.sample("ship", "Explorer"),
    ):
        page.set_content(xd6.export_design(made, "html"))
        pages = [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]
        assert pages == [1, 1], made.summary.title


def test_notes_keep_their_paragraphs_in_every_export(client):
    client.post("/xd6/ship", data={"hull": "Pod", "notes": "One  line.\r\n\r\n\r\nTwo.\r\nThree. ", "do": "save"})
    ship, export = sixfold.xd6.open_design(1), sixfold.xd6.export_design
    assert tomllib.loads(export(ship, "toml"))["notes"] == "One line.\n\nTwo.\nThree."
    assert "| One line. |\n| Two. |\n| Three. |" in export(ship, "markdown")
    assert "<p>One line.</p><p>Two.</p><p>Three.</p>" in export(ship, "html")


def test_the_steps_offered_allow_for_guns_given_to_torpedoes(client):
    assert "Standard: 4d6" in client.post("/xd6/ship", data={"hull": "Picket", "torpedoes.from_guns": "2"}).text


def test_the_ship_form_stows_vehicles(client):
    page = client.post("/xd6/ship", data={"hull": "Carrier", "vehicles.Helicopter": "2", "crated": "true"}).text
    assert "Helicopter ×2" in page
    assert '<option value="true" selected' in page
