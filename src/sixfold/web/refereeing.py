"""The referee's screen: Rule 0 in the browser."""

from itertools import groupby

from starlette.responses import Response

from sixfold.api.matches import open_match
from sixfold.engine.rule_zero import rule, rulings
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, page, route, see
from sixfold.web.table import address, save_path


def referee(call: Call) -> Response:
    error = ""
    with SaveFile(save_path(call)) as save:
        match = open_match(save)
        if call.request.method == "POST":
            try:
                rule(match, call.get("ruling"), call.get("value"))
                return see(address(call))
            except InputError as refusal:
                error = f"Nothing was changed: {refusal.cause}."
        groups = [
            (group, [ruling.decision for ruling in run]) for group, run in groupby(rulings(match), lambda r: r.group)
        ]
    typed = {call.get("ruling"): call.get("value")}
    context = {"title": match.setup.title, "groups": groups, "here": address(call), "error": error, "typed": typed}
    return page("referee.html", 422 if error else 200, **context)


ROUTES = [route("/play/{name}/referee", referee, "GET", "POST")]
