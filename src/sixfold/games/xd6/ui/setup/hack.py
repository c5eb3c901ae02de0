"""Set up a hack. A scenario file can say more than this form."""

from collections.abc import Mapping, Sequence

from sixfold.files.documents import Playable
from sixfold.games.xd6.hacking.goals import Action
from sixfold.games.xd6.hacking.scenario import HackScenario
from sixfold.games.xd6.ui.setup import menus
from sixfold.kit.setup_fields import Section, menu, number, struct_values, switch, terms, text
from sixfold.kit.setup_form import Answers, Data, SetupForm, versus

_GOALS = [f"goal{at}" for at in range(4)]
_SETTINGS = ("time", "encryption", "earlier_hacks", "response", "terminal", "alarm")


class HackSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        system = [
            menu("hacker", "Hacker", menus.member_choices(answers.rulebook)),
            text("time", "Time at the terminal", "30 minutes"),
            menu("encryption", "Encryption", menus.ENCRYPTION),
            number("earlier_hacks", "Earlier hacks today", 0),
            number("response", "Rounds left after an alarm", 5),
            switch("terminal", "A terminal is at hand"),
            switch("alarm", "The alarm is already raised"),
        ]
        actions = [*menus.NONE, *terms(Action), *menus.stock_choices(_ready(answers.stock))]
        filled = menus.filled(answers, _GOALS)
        goals = [
            menu(name, f"Goal {at}", actions, menus.entry_path(filled, name, "goals"))
            for at, name in enumerate(_GOALS, 1)
        ]
        return [Section("The hacker and the system", system), Section("Goals", goals)]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        form = {name: value for name, value in struct_values(stock.scenario).items() if name in _SETTINGS}
        hacker = menus.STOCK + menus.name_of(menus.stock_data(stock)["hacker"])
        return form | {"hacker": hacker} | dict(zip(_GOALS, _ready(stock), strict=False))

    def document(self, answers: Answers) -> Data:
        goals = [_ready(answers.stock).get(goal, goal) for goal in answers.given("", *_GOALS).values()]
        return {"hacker": menus.member(answers, "hacker"), "goals": goals, **answers.given("", *_SETTINGS)}

    def default_title(self, answers: Answers, playable: Playable) -> str:
        return versus("Hack", menus.name_of(answers.document["hacker"]))


def _ready(stock: Playable) -> dict[str, Data]:
    return menus.by_name(menus.stock_data(stock)["goals"])


HACK = HackSetup(
    menus.GAME,
    HackScenario,
    slug="hack",
    heading="Set up a hack",
    blurb="One hacker against a system and the clock.",
    see_also=menus.WORKSHOP,
    quick_trial=True,
)
