"""The Reaction roll, for people, ships and animals."""

from sixfold.engine.rules.tables import RollTable
from sixfold.games.xd6.generators.fields import FromTable, Lookup, extra_dice, switch
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.tables import Reaction


def react(form: Form, table: RollTable[Reaction], animal: bool = False, near: bool = True) -> Reaction:
    """Only someone who is `near` can be swayed by a power."""
    talent = "Beast Friendship" if animal else "Empath"
    gifted = form.fill("friend" if animal else "empath", switch(f"The party has {talent}", False))
    lookup = Lookup(table, form.reaction_dice(animal) or [extra_dice(talent, int(gifted))])
    rolled = form.fill("reaction", FromTable("Reaction", lookup, (lambda _: "") if animal else None)).result
    steps = [row.result for row in table.rows]
    return steps[form.sway([step.name for step in steps], steps.index(rolled))] if near else rolled
