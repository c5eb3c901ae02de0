"""The pages that every game gets: house rules and odds."""

import re
from html import unescape

import pytest

from sixfold.files.house_rules import rules_in_force

GAMES = ["marine", "xd6", "gear", "fleet"]


def example_rules(client, game):
    return unescape(re.search(r"<pre>(.*)</pre>", client.get(f"/{game}/house-rules").text, re.DOTALL)[1])


def upload(client, address, text):
    return client.post(address, files={"file": ("mine.toml", text)})


@pytest.mark.parametrize("game", GAMES)
def test_the_example_rules_are_loaded_downloaded_and_removed(client, game):
    example = example_rules(client, game)
    assert "Your house rules are in force" in upload(client, f"/{game}/house-rules", example).text
    assert [other for other in GAMES if rules_in_force(other)] == [game]
    assert client.get(f"/{game}/house-rules.toml").text == example
    client.post(f"/{game}/house-rules", data={"do": "remove"})
    assert rules_in_force(game) == {}


@pytest.mark.parametrize(("game", "other"), list(zip(GAMES, GAMES[1:] + GAMES[:1], strict=True)))
def test_another_games_rules_are_refused_and_change_nothing(client, game, other):
    upload(client, f"/{game}/house-rules", example := example_rules(client, game))
    refused = upload(client, f"/{game}/house-rules", example_rules(client, other))
    assert (refused.status_code, f"these rules are for {other}" in refused.text) == (422, True)
    assert client.get(f"/{game}/house-rules.toml").text == example


@pytest.mark.parametrize(
    ("address", "field"),
    [("/marine/odds", "a-rep"), ("/xd6/throw", "skill"), ("/xd6/ship-odds", "guns"), ("/gear/odds", "range")],
)
def test_a_bad_odds_question_is_refused_on_its_own_form(client, address, field):
    assert 'class="chances"' in client.get(address).text
    refused = client.get(address, params={field: "<lots>"})
    assert refused.status_code == 422
    assert 'expected a whole number, not "<lots>"' in unescape(refused.text)
    assert (f'name="{field}"' in refused.text, "<lots>" in refused.text) == (True, False)


def test_star_marines_odds_keep_what_was_ticked(client):
    text = client.get("/marine/odds?a-attributes=rage&a-attributes=genius&cover=yes").text
    assert re.findall(r'value="(\w+)" checked', text) == ["rage", "genius", "yes"]
