import json

from hypothesis import given
from hypothesis import strategies as st

from sixfold.engine.match.deltas import applied, delta

texts = st.lists(st.sampled_from(["a", "b", "é🎲", "0123456789" * 3, "the same long stretch of words"])).map("".join)


@given(texts, texts)
def test_a_delta_turns_any_text_into_any_other(old, new):
    assert applied(old, delta(old, new)) == new


def test_a_delta_holds_only_what_changed_even_among_units_that_are_alike():
    units = [{"id": id, "chassis": "Hunter", "weapons": ["autocannon"] * 20, "hits": 0} for id in range(500)]
    old = json.dumps(units)
    units[7]["hits"], units[250]["hits"], units[-1]["hits"] = 1, 22, 333
    assert [(drop, text) for _, drop, text in delta(old, json.dumps(units))] == [(1, "1"), (1, "22"), (1, "333")]
    assert delta(old, old) == []
