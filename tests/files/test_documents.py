import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sixfold
from sixfold import InputError
from sixfold.files import documents
from sixfold.files.text import TextFile, decode, read_text

NO_FILES = documents.among({})
SQUAD = [
    ("Okonkwo", 5, "auto-5", "basic", ("born-leader",), "sergeant", False),
    ("Muñoz", 5, "auto-5", "basic", ("crack-shot", "resilient"), "corporal", True),
    ("Ødegård", 4, "auto-2", "basic", (), "private-1st-class", False),
    ("Brakka", 4, "auto-2", "zhuh-zhuh", ("rage",), "private", False),
    ("Lindqvist", 4, "auto-2", "basic", ("unlucky",), "private", False),
    ("Tran", 3, "auto-2", "basic", (), "private", False),
]


def figures(data):
    listed = documents.check(decode("squad.csv", data), NO_FILES).fields["figures"]
    assert {figure["armor"] for figure in listed} == {"exo"}
    return [tuple(value for key, value in figure.items() if key != "armor") for figure in listed]


def separated(text, separator):
    return text.replace(",", separator).replace(f"Shot{separator}", "Shot,")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: unicodedata.normalize("NFD", text).replace(",5,", ",5.00E+00,").replace(",3,", ",３,").encode(),
        lambda text: text.replace("Star\n", "Star,Remarks\n").replace("yes\n", "yes,owes Tran money\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: separated(text, "\t").encode("utf-16"),
        lambda text: ("sep=;\n" + separated(text, ";")).encode(),
        lambda text: ("Second squad,,,\n\n" + text + ",,,,,,,\n").encode(),
        lambda text: text.replace("Armor,", " ARMOUR ,").replace("Auto-", "auto – ").replace(",4,", ",4.0,").encode(),
        lambda text: text.replace("yes", "TRUE").replace("Basic,,", "Human,none,").replace("\n", ",\n").encode(),
    ],
)
def test_the_sample_roster_reads_the_same_however_it_is_saved(samples, save):
    assert figures(save((samples / "squad.csv").read_text("utf-8"))) == SQUAD


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Unlucky", "Unluky", 'line 6, column Attributes: unknown attribute "Unluky". Did you mean "Unlucky"'),
        ("Tran,3", "Tran,9", "line 7, column Rep: 9 is out of range"),
        ("Tran,3", "Tran,", 'line 7, column Rep: "rep" is missing'),
        ("Weapon", "Wepon", 'line 1, column 4: unknown field "Wepon". Did you mean "weapon"'),
        ("Race", "Armour", "line 1, column 5: .* repeats an earlier column"),
        ('"Crack Shot, Resilient"', "Crack Shot, Resilient", "line 3, column 9: .* put it in double quotes"),
        ('Resilient"', "Resilient", "line 3: a double quote opens here"),
        ("yes", "perhaps", "line 3, column Star: expected yes or no"),
    ],
)
def test_a_faulty_roster_is_refused_with_the_place_and_the_cause(samples, old, new, message):
    with pytest.raises(InputError, match=f"squad.csv, {message}"):
        figures((samples / "squad.csv").read_text("utf-8").replace(old, new).encode())


def test_the_sample_scenario_has_its_roster_its_named_figure_and_five_more(samples):
    marines, hishen = sixfold.start(samples / "airlock.toml", seed=1)._match.now.stack.scenes[1].forces
    assert sorted(figure.name for figure in marines.figures) == sorted(name for name, *_ in SQUAD)
    (overseer,) = (figure for figure in hishen.figures if figure.name == "Overseer")
    assert (overseer.rep, overseer.race, overseer.attributes) == (5, "razor", ("mental-blast",))
    assert len(hishen.figures) == 6


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Hishen Marines", "Hishen Marnes", 'line 13, sides #2, list: unknown list .* Did you mean "Hishen Marines"'),
        ('"razor"', '"rasor"', 'line 15, sides #2, figures #1, race: unknown race "rasor". Did you mean "Razor"'),
        ("count =", "cuont =", 'line 14, sides #2, cuont: unknown field "cuont". Did you mean "count"'),
        ('"defender"', '"attacker"', "line 12, sides #2, role: both sides are attackers"),
        ('"marine"', '"marin"', 'line 1, game: unknown game "marin". Did you mean "marine"'),
        ('"firefight"', '"firefite"', 'line 2, kind: .* Did you mean "firefight"'),
        ('"hishen"', '"draw"', "line 11, sides #2, name: a side cannot be called"),
        ("squad.csv", "gone.csv", 'line 8, sides #1, roster: names the file "gone.csv"'),
        ("count = 5", "count = 5000", "line 14, sides #2, count: 5000 is out of range"),
        ('list = "Hishen Marines"', "", "line 11, sides #2: needs a faction list"),
        ('"Airlock three"', "“Airlock three”", "line 3, column 9: is not valid TOML.* straight quotes"),
    ],
)
def test_a_faulty_scenario_is_refused_with_the_place_and_the_nearest_name(samples, old, new, message):
    file = TextFile("airlock.toml", read_text(samples / "airlock.toml").text.replace(old, new))
    with pytest.raises(InputError, match=f"airlock.toml, {message}"):
        documents.check(file, documents.beside(samples / "airlock.toml"))


def test_house_rules_change_play_are_marked_house_and_travel_in_the_save(tmp_path):
    rules = tmp_path / "mine.toml"
    rules.write_text(
        'game = "marine"\nkind = "rules"\n[lists.hishen-infantry]\nrep = [2, 2, 2, 2, 2, 2]\nnoun = "Drone"'
    )
    sixfold.start("marine/firefight", seed=1, rules=rules, save=tmp_path / "a.sixfold").close()
    rules.unlink()
    resumed = sixfold.resume(tmp_path / "a.sixfold")
    hishen = resumed._match.now.stack.scenes[1].forces[1].figures
    assert all(figure.rep <= 2 and figure.name.startswith("Drone") for figure in hishen)
    assert resumed._match.game.rulebook.lists["hishen-infantry"].provenance == "house"
    resumed.close()


def test_a_faulty_rules_file_is_refused_with_its_line():
    text = 'game = "marine"\nkind = "rules"\n\n[tables.measures]\nrows = [{ roll = "1-5", result = "lock down" }]'
    with pytest.raises(InputError, match=r"mine.toml, line 5, tables, measures, rows: .* no row for a roll of 6"):
        documents.check(TextFile("mine.toml", text), NO_FILES)


@given(st.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(data):
    path = (
        Path(__file__).parents[1] / "fixtures" / "samples" / data.draw(st.sampled_from(["squad.csv", "airlock.toml"]))
    )
    whole = path.read_bytes()
    at, cut = data.draw(st.integers(0, len(whole))), data.draw(st.integers(0, 12))
    damaged = (
        whole[:at] + data.draw(st.binary(max_size=4) | st.sampled_from([b"[", b'"', b"\n", b","])) + whole[at + cut :]
    )
    try:
        outcome = documents.check(decode(path.name, damaged), documents.beside(path)).title
    except InputError as error:
        outcome = error.place
    assert outcome


def test_no_break_spaces_are_spaces(samples):
    clean = read_text(samples / "explorer.toml")
    pasted = decode(clean.name, clean.text.replace(" ", "\xa0").encode())
    assert documents.check(pasted, documents.among({})).fields == documents.check(clean, documents.among({})).fields
