"""Whatever is written in any game's scenario is played or refused, and a name stays text."""

import html
import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixfold import InputError
from sixfold.api.matches import seating, start_match
from sixfold.files.documents import among, build_scenario, stock_ids, stock_scenario
from sixfold.files.scenario_writer import write_scenario

HOSTILE = "=<x-y>'\"{0}../[/b]"
ODD = st.sampled_from([10**9, -5, 0, 1.5, "", HOSTILE, "x" * 500, True, [], [[]], {}, {"a": 1}, ["a"] * 3000])


def as_data(id):
    return json.loads(msgspec.json.encode(stock_scenario(id).scenario))


def slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


@given(st.sampled_from(stock_ids()), st.integers(0), ODD)
def test_one_odd_value_anywhere_is_played_or_refused(id, where, value):
    everywhere = list(slots(data := as_data(id)))
    holder, key = everywhere[where % len(everywhere)]
    holder[key] = value
    try:
        playable = build_scenario(data, among({}))
    except InputError as error:
        refusal = error
    else:
        assert start_match(playable, seating(playable), 1).now.stack.scenes
        return
    assert 0 < len(refusal.cause) < 3000


@pytest.mark.parametrize("id", ["marine/firefight", "xd6/shootout", "gear/duel", "fleet/action"])
def test_a_hostile_name_stays_text_on_every_page(id, client):
    data = as_data(id) | {"title": HOSTILE}
    for number, (holder, key) in enumerate(slots(data)):
        if key == "name" and holder[key]:
            holder[key] = f"{HOSTILE}{number}"
    file = {"files": ("mine.toml", write_scenario(build_scenario(data, among({})).scenario))}
    table = client.post("/open", data={"do": "play"}, files=file)
    pages = [table, client.post("/open", data={"do": "check"}, files=file), client.post("/lab", files=file)]
    pages += [client.get(table.url.path + more) for more in ("/journal", "/dice", "/referee", "/seats")]
    for page in pages:
        assert page.status_code == 200, page.url
        assert "<x-y" not in page.text.lower(), page.url
        assert "<x-y>" in html.unescape(page.text).lower(), page.url
