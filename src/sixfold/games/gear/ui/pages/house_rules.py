"""The house rules that this game's pages start new things with."""

from functools import partial

from starlette.responses import Response

from sixfold.files import house_rules
from sixfold.files.text import TextFile
from sixfold.web.pages import see

in_force = partial(house_rules.rules_in_force, "gear")


def put_in_force(file: TextFile) -> Response:
    house_rules.put_in_force("gear", file)
    return see("/gear/house-rules")
