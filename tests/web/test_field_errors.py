import re

import pytest

from sixfold.inputs.errors import InputError
from sixfold.web.pages import templates
from sixfold.web.workshop.field_errors import show_error

FORM = """{% from "parts.html" import error_summary, select, text %}{{ error_summary() }}
<form><input type="hidden" name="is.ships.1.type">{{ text("Budget", "is.points", "") }}
<fieldset><legend>The fleet</legend>
{% for at in (0, 1) %}{{ text("How many", "is.ships.%d.count" % at, "") }}{% endfor %}
<div role="group" aria-label="Bridge"><label>Pilot <select name="who" data-path="crew.0 helm">
<option>Nobody</option></select></label></div>
</fieldset></form>"""
DATA = {"ships": [{"type": "Frigate"}, {"name": "<Wren>"}], "crew": [{"kit": ["Rope"]}], "escorts": [{"name": "Tug"}]}


def shown(path, place=""):
    return show_error(templates().from_string(FORM).render(), InputError("<bad>", path, place), DATA, "is.")


def summary(html):
    return re.sub("<.*?>", "", re.search('role="alert">(.*?)</div>', html)[1])


@pytest.mark.parametrize(
    ("path", "words", "invalid"),
    [
        (("Points",), "Budget", "is.points"),
        (("ships", 1, "count"), "The fleet, &lt;Wren&gt;, How many", "is.ships.1.count"),
        (("crew", 0, "stations"), "The fleet, Bridge, Pilot", "who"),
        (("crew", 0, "kit", 0), "The fleet, Bridge, Pilot: Rope", "who"),
        (("helm",), "The fleet, Bridge, Pilot", "who"),
        (("ships", 0, "gun_deck"), "The fleet, Frigate: Gun deck", None),
        (("ships",), "The fleet", None),
        (("escorts", 0, "speed"), "Tug, Speed", None),
    ],
)
def test_an_error_is_placed_in_the_words_of_the_form(path, words, invalid):
    html = shown(path)
    assert summary(html) == f"{words}: &lt;bad&gt;"
    assert re.findall(r'aria-invalid="true"[^>]* name="([^"]+)"', html) == ([invalid] if invalid else [])


def test_the_summary_links_to_the_field_and_the_field_names_its_message():
    html = shown(("points",), "fleet.toml, line 2")
    target = re.search('href="#([^"]+)"', html)[1]
    field = re.search(rf'<input aria-describedby="([^"]+)"[^>]* id="{target}"[^>]*>(.*?)</label>', html)
    assert re.fullmatch(rf'<small [^>]*id="{field[1]}"[^>]*>fleet.toml, line 2: &lt;bad&gt;</small>', field[2])


def test_an_error_about_no_field_is_only_in_the_summary():
    assert summary(shown(())) == "&lt;bad&gt;"
    assert "field-error" not in shown(())
