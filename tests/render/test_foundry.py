"""Checked against RollTableData and TableResultData in Foundry VTT's API documentation, version 14."""

import json
import re
from itertools import product

from sixfold import xd6
from sixfold.engine.rules.tables import RollTable, Row
from sixfold.render.foundry import roll_table

TABLE_FIELDS = {
    "name": str,
    "description": str,
    "_stats": dict,
    "formula": str,
    "replacement": bool,
    "displayRoll": bool,
    "results": list,
}
# Version 13 has `name` and `description` in place of `text`, which it migrates.
RESULT_FIELDS = {
    "type": str,
    "text": str,
    "description": str,
    "range": list,
    "weight": int,
    "drawn": bool,
    "name": str,
    "_stats": dict,
}


def totals(formula):
    if digits := re.fullmatch(r"1d([236]) \* 10 \+ 1d6", formula):
        return [10 * ten + unit for ten in range(1, int(digits[1]) + 1) for unit in range(1, 7)]
    count, sides = map(int, formula.split("d"))
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]


def test_every_table_has_the_documented_fields_and_one_result_for_each_roll():
    files = [xd6.foundry_table(id) for id in xd6.tables()]
    files.append(xd6.export_sheet(xd6.generate("encounter-table", 1, layout="even"), "foundry"))
    for table in map(json.loads, files):
        assert {name: type(value) for name, value in table.items()} == TABLE_FIELDS
        for result in table["results"]:
            assert {name: type(value) for name, value in result.items()} == RESULT_FIELDS
            assert (result["type"], result["weight"] > 0) == ("text", True)
        ranges = [result["range"] for result in table["results"]]
        assert all(sum(low <= total <= high for low, high in ranges) == 1 for total in totals(table["formula"]))


def test_the_reaction_table_as_the_book_has_it():
    results = json.loads(xd6.foundry_table("NPC Reaction"))["results"]
    assert [result["range"] for result in results] == [[2, 2], [3, 5], [6, 8], [9, 11], [12, 12]]
    assert [result["weight"] for result in results] == [1, 9, 16, 9, 1]
    assert results[0]["text"].startswith("Hostile: Attacks")


def test_text_cannot_become_markup_or_a_roll():
    text = roll_table(RollTable("Test", (Row("1-6", "<img src=x> [[/r 1d6]] @UUID[a]"),)))["results"][0]["text"]
    assert not re.search(r"<|\[\[|@\w", text)
    assert text.replace("\u2060", "") == "&lt;img src=x&gt; [[/r 1d6]] @UUID[a]"


def test_the_table_and_each_result_name_their_schemas_version():
    table = roll_table(RollTable("Test", (Row("1-6", "Rain"),)))
    assert [part["_stats"]["coreVersion"].split(".")[0] for part in (table, *table["results"])] == ["13", "13"]
