"""The debrief, as text."""

from rich.console import Console
from rich.text import Text

from sixfold.engine.view.drawing import Card
from sixfold.lab.debrief import Debrief
from sixfold.render.terminal import card_table


def print_debrief(out: Console, debrief: Debrief) -> None:
    if debrief.cost:
        out.print(Text(debrief.cost, "bold red"))
    for card in debrief.objectives:
        out.print(card_table(card))
    for side, units in debrief.sides:
        rows = tuple((unit.name, unit.fate, unit.deeds) for unit in units)
        out.print(card_table(Card(side[:1].upper() + side[1:], ("Unit", "Fate", "Deeds"), rows)))
    for title, lines in (("Turning points", [text for _, text in debrief.turning_points]), ("The dice", debrief.luck)):
        if lines:
            out.print(Text(title, "bold"), *(Text(f"  {line}") for line in lines), sep="\n")
