"""Setting up shared games."""

from types import SimpleNamespace

from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.example_game import hunt
from tests.playing import begin
from tests.server import Server
from tests.web.replies import FRAGMENT, field, links


class HuntServer(Server):
    """One that knows the toy game too."""

    program = (
        "-c",
        "import sys; sys.path.append('examples/hunt/src'); from tests.example_game import hunt; hunt();"
        "from sixfold.cli.main import main; main()",
    )


def saved(playable, **how):
    with SaveFile(new_save_path("game")) as save:
        begin(playable, store=save, **how)
    return f"/play/{save.path.stem}"


def share(client, playable=None, **how):
    """A hunt with a link for everyone."""
    table = saved(playable or hunt(), people=["hound", "fox"], **how)
    client.post(f"{table}/seats", data={"invite": "referee"})
    page = client.post(f"{table}/seats", data={"player-0": "link", "player-1": "link", "invite": "*"})
    found = links(page)
    return SimpleNamespace(host=table, watcher=found.pop("*"), **found)


def answer(client, table, text, **fields):
    asked = client.get(table, params=fields)
    return client.post(
        f"{table}/answer", data={"token": field(asked, "token"), "answer": text} | fields, headers=FRAGMENT
    )


def invite(page, server, table, seat):
    """As the host, give a seat a link and go to the table."""
    page.goto(f"{server.url}{table}/seats")
    page.get_by_label(seat, exact=False).first.select_option("link")
    page.get_by_role("button", name="Apply").click()
    link = page.get_by_role("textbox", name=f"Link for {seat}").input_value()
    assert link.startswith(server.guests_url)
    page.locator(".code svg").wait_for()
    page.get_by_role("button", name="Go to the table").click()
    page.locator("#table").wait_for()
    page.wait_for_load_state()
    return link
