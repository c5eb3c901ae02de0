"""The departures from the printed rules, as both set-up forms offer them."""

from sixfold.games.gear.combat.options import Departure
from sixfold.kit.setup_fields import Section, switch
from sixfold.kit.setup_form import Answers, Data

_LABELS = {each.value: each.label for each in Departure} | {"gentle": "Both of these gentler rules"}
OPTIONS = Section(
    "Departures from the book", [switch(name, label, f"options.{name}") for name, label in _LABELS.items()]
)


def chosen_options(answers: Answers) -> Data:
    chosen = {name: True for name in _LABELS if name in answers}
    return {"options": chosen} if chosen else {}
