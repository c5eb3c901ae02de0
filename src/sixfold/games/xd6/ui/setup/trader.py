"""Set up a free trader, with a ship, a crew and a sector from the library."""

from collections.abc import Mapping, Sequence

import msgspec

from sixfold.files.documents import Playable
from sixfold.files.library import Library
from sixfold.games.xd6.trade.scenario import TraderScenario
from sixfold.games.xd6.ui.api.generators import open_sheet
from sixfold.games.xd6.ui.setup import menus
from sixfold.inputs.convert import convert
from sixfold.kit.plugin import Link
from sixfold.kit.setup_fields import Field, Input, Section, as_settings, at_field, menu, struct_fields, struct_values
from sixfold.kit.setup_form import Answers, Data, Preview, Sent, SetupForm
from sixfold.lab.settings import changed

_TRIAL_YEARS = 40  # in all, over however many games that makes
_CREW_NOTE = "Tick up to twelve of your own characters. With none you get a broker, a pilot, an engineer and a gunner."


class TraderSetup(SetupForm):
    def stocks(self) -> dict[str, Playable]:
        """A party's scenario extends a trader's, but has a form of its own."""
        return {id: each for id, each in super().stocks().items() if type(each.scenario) is self.scenario_type}

    def sections(self, answers: Answers) -> Sequence[Section]:
        def own(kind: str) -> list[tuple[str, str]]:
            return [(str(item.id), item.title) for item in Library().items(menus.GAME, kind)]

        samples = [(ship.name, f"The sample {ship.name}") for ship in answers.rulebook.ships.values()]
        venture = [
            menu("ship", "Ship", [*samples, *own("ship")], "sample"),
            menu("sector", "Sector", [("", "A new one"), *own("sector")]),
            *struct_fields(answers.stock.scenario, titled_only=True),
        ]
        return [
            Section("The venture", venture, "Any ship with FTL Engines, and any sector, in your library will do."),
            Section("The crew", [Field("crew", "Characters", Input.SEVERAL, own("character"))], _CREW_NOTE),
        ]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        return struct_values(stock.scenario, titled_only=True) | {"ship": _trader(stock).sample}

    def receive(self, answers: Answers, sent: Sent) -> None:
        if ticked := sent.all("crew"):
            answers["crew"] = ",".join(ticked)

    def document(self, answers: Answers) -> Data:
        stock, ship = answers.stock.scenario, answers.get("ship", "")
        data = changed(stock, as_settings(struct_fields(stock, titled_only=True), answers))
        with at_field("ship"):
            data |= {"ship": menus.kept_design(ship), "sample": ""} if ship.isdecimal() else {"sample": ship}
        with at_field("sector"):
            if sector := answers.get("sector"):
                data["sector"] = msgspec.to_builtins(open_sheet(convert(sector, int)).draft)
        with at_field("crew"):
            if crew := answers.get("crew"):
                data["crew"] = [{"character": menus.kept_design(id)} for id in crew.split(",")]
        return data

    def keeps_stock_title(self, answers: Answers) -> bool:
        return False  # a venture goes by its own name

    def default_title(self, answers: Answers, playable: Playable) -> str:
        return _trader(playable).name or answers.stock.scenario.title

    def trial_games(self, playable: Playable) -> int:
        return max(_TRIAL_YEARS // max(_trader(playable).years, 1), 4)

    def preview(self, playable: Playable, answers: Answers) -> Preview:
        return Preview(playable.game.report(playable.scenario).cards[:2])


def _trader(playable: Playable) -> TraderScenario:
    assert isinstance(playable.scenario, TraderScenario)
    return playable.scenario


TRADER = TraderSetup(
    menus.GAME,
    TraderScenario,
    slug="free-trader",
    heading="Start a free trader",
    blurb="Take your own ship and crew trading, in your own sector.",
    see_also=[
        Link("Build a ship", "/xd6/ship"),
        Link("Make a character", "/xd6/character"),
        Link("Make a sector", "/xd6/sector"),
    ],
    quick_trial=True,
)
