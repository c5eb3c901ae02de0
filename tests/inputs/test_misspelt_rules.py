"""Mistakes in house rules, made in every table of entries of every game."""

import tomllib

import pytest

from sixfold.engine.registry import game_type, load_game
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold

GAMES = ["marine", "xd6", "gear", "fleet"]


def data_of(game):
    files = (file for file in (game_type(game).own_files() / "data").iterdir() if file.name.endswith(".toml"))
    return {key: table for file in files for key, table in tomllib.loads(file.read_text("utf-8")).items()}


def refusal(game, rules):
    with pytest.raises(InputError) as refused:
        load_game(game, rules)
    return str(refused.value)


@pytest.mark.parametrize(
    ("game", "rules", "meant"),
    [
        ("xd6", {"weapons": {"revolvr": {"cost": 5}}}, "revolver"),
        ("xd6", {"fauna": {"terrains": {"dessert": {"size": 1}}}}, "desert"),
        ("marine", {"lists": {"pirate": {"rep": [5, 5, 4, 4, 4, 3]}}}, "pirates"),
        ("gear", {"chassis": {"Huntr": {"ground": {"combat": 7}}}}, "Hunter"),
        ("gear", {"weapons": {"Light Autocannon": {"dm": 9}}}, "LAC"),
        ("fleet", {"ships": {"destoryer": {"cost": 7}}}, "destroyer"),
    ],
)
def test_a_misspelt_entry_is_refused_with_the_nearest(game, rules, meant):
    assert f'Did you mean "{meant}"? If it is meant to be new, "' in refusal(game, rules)


@pytest.mark.parametrize("game", GAMES)
def test_no_table_takes_a_misspelt_entry_for_a_new_one(game):
    for name, table in data_of(game).items():
        if all(isinstance(entry, dict) for entry in table.values()):
            key = max(table, key=len)
            advice = refusal(game, {name: {key + key[-1]: {}}}).partition(f'"{key}{key[-1]}".')[2]
            assert fold(key) in fold(advice), name


@pytest.mark.parametrize(
    ("game", "table", "like", "new"),
    [
        ("xd6", "weapons", "revolver", "revolvers"),
        ("marine", "lists", "pirates", "pirate"),
        ("gear", "chassis", "Hunter", "Hunter2"),
        ("fleet", "ships", "destroyer", "destroyers"),
    ],
)
def test_a_complete_entry_is_new_however_near_its_name_is(game, table, like, new):
    entry = data_of(game)[table][like] | {"name": "Novelty"}
    entries = getattr(load_game(game, {table: {new: entry}}).rulebook, table)
    assert (entries[new].name, like in entries) == ("Novelty", True)


@pytest.mark.parametrize(
    ("game", "table", "key", "advice"),
    [
        ("xd6", "weapons", "revolver", 'Did you mean "cost"?'),
        ("fleet", "ships", "destroyer", 'Did you mean "cost"?'),
        ("gear", "weapons", "LAC", " tv,"),
        ("marine", "ships", "cutter", " hull,"),
    ],
)
def test_another_word_for_a_field_is_answered_with_real_fields(game, table, key, advice):
    said = refusal(game, {table: {key: {"price": 5}}})
    assert advice in said
    assert "provenance" not in said
    assert "printed" not in said


def test_a_misspelt_provenance_is_still_recognised():
    assert 'Did you mean "provenance"?' in refusal("fleet", {"ships": {"destroyer": {"provenence": "printed"}}})


def test_an_optional_table_that_is_incomplete_is_not_called_an_unknown_entry():
    assert refusal("gear", {"chassis": {"Hunter": {"hover": {"combat": 5}}}}).endswith('hover: "top" is missing')
