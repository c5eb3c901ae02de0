"""Set up a referee's campaign, with characters, a sector and any ship from the library."""

from collections.abc import Mapping, Sequence

from sixfold.files.documents import Playable
from sixfold.games.xd6.trade.party_scenario import PartyScenario
from sixfold.games.xd6.ui.setup import menus
from sixfold.games.xd6.ui.setup.trader import TraderSetup
from sixfold.kit.plugin import Link
from sixfold.kit.setup_fields import Section, menu
from sixfold.kit.setup_form import Answers, Data

_OF_THE_PARTY = ("party", "cash", "open_seats", "sector", "start", "hero_points")
_READY_MADE = "ready_made"


class PartySetup(TraderSetup):
    def sections(self, answers: Answers) -> Sequence[Section]:
        venture, crew = super().sections(answers)
        fields = {field.name: field for field in venture.fields}
        ready = menu(_READY_MADE, "If none is ticked", [("yes", "Ready-made heroes"), ("no", "Only open seats")])
        ship = fields.pop("ship")
        ship = ship._replace(choices=[("", "No ship"), *ship.choices])
        party = [fields.pop(name) for name in _OF_THE_PARTY]
        return [
            Section("The party", party, "Each character and each open seat gets a link of its own on the Seats page."),
            Section("Characters from your library", [*crew.fields, ready]),
            Section("A ship, and the computer's part", [ship, *fields.values()], _TERM_NOTE),
        ]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        return {**super().opening(stock), _READY_MADE: "yes"}

    def document(self, answers: Answers) -> Data:
        data = super().document(answers)
        return data | {"crew": []} if answers.get(_READY_MADE) == "no" and not answers.get("crew") else data

    def default_title(self, answers: Answers, playable: Playable) -> str:
        stock, scenario = answers.stock.scenario, playable.scenario
        assert isinstance(stock, PartyScenario)
        assert isinstance(scenario, PartyScenario)
        return scenario.party if scenario.party not in ("", stock.party) else stock.title


_TERM_NOTE = "A party needs no ship. The years and months count only while the computer referees."
PARTY = PartySetup(
    menus.GAME,
    PartyScenario,
    slug="campaign",
    heading="Start a referee's campaign",
    blurb="One save for the party, their kit, the sector and the journal, evening after evening.",
    see_also=[Link("Make a character", "/xd6/character"), Link("Make a sector", "/xd6/sector")],
)
