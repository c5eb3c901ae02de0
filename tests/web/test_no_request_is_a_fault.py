"""Every route is sent missing, blank, over-long and wrong values, and none may answer with a 500."""

import re
from html.parser import HTMLParser
from urllib.parse import quote

import pytest
from starlette.routing import Mount

import sixfold
from sixfold.dice.stream import Stream
from sixfold.files.home import new_save_path
from sixfold.files.links import read_sharing, write_sharing
from sixfold.files.saves import SaveFile
from sixfold.web.app import create_app
from tests.effort import ROUNDS
from tests.playing import begin

BAD = ["", " ", "x" * 5000, "-1", "0", "9" * 40, "1e999", "²", "../..", "\0", "{", "[]", "é\u200f😀", "nan", "0101"]
USUAL_FIELDS = ["do", "id", "name", "seat", "answer", "scenario", "game", "format", "seed", "revision", "rules", "read"]
SLOW_BUTTONS = {"try", "sweep", "balance", "fair"}  # these start simulations


class Fields(HTMLParser):
    """The names and values that a page's own forms send."""

    def __init__(self, html):
        super().__init__()
        self.sent, self.buttons, self._select = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "button" and name and value not in SLOW_BUTTONS:
            self.buttons.append((name, value))
        elif tag == "option" and self._select and ("selected" in given or self._select not in self.sent):
            self.sent[self._select] = value
        elif tag == "select":
            self._select = name
        elif tag in ("input", "textarea") and name and given.get("type") != "file":
            self.sent[name] = value


def all_routes(routes, prefix=""):
    for route in routes:
        if isinstance(route, Mount):
            yield from all_routes(route.routes, prefix + route.path)
        elif not route.path.endswith("/live"):  # which waits for a change
            yield from ((method, prefix + route.path) for method in sorted(route.methods - {"HEAD"}))


def area(path):
    return path.split("/")[1].partition(".")[0] or "home"


ROUTES = list(all_routes(create_app().routes))
GROUPS = {"xd6", "gear", "fleet", "marine", "play", "seat"}


@pytest.fixture
def known():
    """A real value for each kind of path parameter."""
    with SaveFile(new_save_path("fight")) as save:
        match = begin("marine/firefight", seed=6, store=save)
    sharing = read_sharing(save.path, match.setup)
    sharing.invite("referee")
    write_sharing(save.path, sharing)
    id = sixfold.fleet.keep_design(sixfold.fleet.random_fleet(seed=1))
    return {"name": save.path.stem, "key": sharing.keys["referee"], "id": str(id), "game": "marine"}


def requests(method, path, known, client, rng):
    def address(good):
        return re.sub(r"\{(\w+)[^}]*\}", lambda m: quote(good.get(m[1]) or rng.choice(BAD) or "-", safe=""), path)

    if "{" in path:
        yield address({}), {}
    actions = (
        re.findall(r'action="[^"]*/([\w-]+)"', client.get(address(known).rpartition("/")[0]).text)
        if "{action}" in path
        else []
    )
    for good in [known | {"action": action} for action in sorted(set(actions))] or [known]:
        url = address(good)
        form = Fields(client.get(url).text if method == "POST" else "")
        yield url, {}
        for _ in range(ROUNDS):
            yield url, {name: rng.choice(BAD) for name in USUAL_FIELDS if rng.below(3) == 0}
        for _ in range(ROUNDS if form.sent else 0):
            button = dict([rng.choice(form.buttons)]) if form.buttons else {}
            spoiled = {rng.choice(list(form.sent)): rng.choice(BAD) for _ in range(1 + rng.below(2))}
            yield url, form.sent | button | spoiled


@pytest.mark.timeout(180 * ROUNDS)
@pytest.mark.parametrize("group", [*sorted(GROUPS), "others"])
def test_bad_values_get_a_refusal(group, client, known):
    faults, rng = [], Stream(ROUNDS, group)
    for method, path in ROUTES:
        if (area(path) if area(path) in GROUPS else "others") != group:
            continue
        for url, values in requests(method, path, known, client, rng):
            try:
                sent = {"data": values} if method == "POST" else {"params": values}
                if client.request(method, url, **sent, follow_redirects=False).status_code >= 500:
                    faults.append((method, url[:60]))
            except Exception as error:
                spoiled = {name: value[:12] for name, value in values.items() if value in BAD[1:] or name == "do"}
                faults.append((method, url[:60], repr(error)[:200], spoiled))
    assert not faults, "\n".join(map(str, faults))
