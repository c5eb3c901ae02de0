"""Set up any of the scenarios with other fleets and waters, to play or to print."""

from collections.abc import Mapping, Sequence
from typing import Any

from sixfold.files.documents import Playable
from sixfold.files.library import Library
from sixfold.games.fleet.operation import FleetOperationPlan
from sixfold.games.fleet.random_maps import WATERS
from sixfold.games.fleet.scenario import BattleScenario, set_up
from sixfold.games.fleet.ui.api.battles import Choice, arrange_battle
from sixfold.games.fleet.ui.api.builder import FLEET, GAME, KIND, open_design, read_fleet
from sixfold.games.fleet.ui.api.printing import opening_board, printed_battle
from sixfold.inputs.convert import convert
from sixfold.kit.builder import keep_once
from sixfold.kit.operation_form import OperationSetup
from sixfold.kit.plugin import Link
from sixfold.kit.setup_fields import Field, Input, Section, at_field, menu, number
from sixfold.kit.setup_form import Answers, Preview, Sent, SetupForm

_RANDOM = "random:"


class BattleSetup(SetupForm):
    """Its "draw" is the seed of its random fleets and waters, so what is previewed is what is played."""

    def sections(self, answers: Answers) -> Sequence[Section]:
        stock = _battle(answers.stock)
        kept = [(str(item.id), f"{item.title}: {item.summary}") for item in Library().items(GAME, KIND)]
        drawn = [(_RANDOM + key, f"At random: {race.name}") for key, race in answers.rulebook.races.items()]
        sides = [
            Section(
                side.name,
                [
                    menu(f"fleet-{at}", "Fleet", [("", "The scenario's own"), *kept, *drawn], f"sides.{at}"),
                    number(f"points-{at}", "Points", f"{side.points} if at random", f"sides.{at}.points"),
                    Field(f"file-{at}", "Or a fleet's file", Input.FILE),
                ],
                side=at,
            )
            for at, side in enumerate(stock.sides)
        ]
        waters = menu("waters", "Waters", [("", "Open sea"), *((name, name.capitalize()) for name in WATERS)], "map")
        battle = [
            *(() if stock.map.areas else [waters]),
            number("columns", "Columns", stock.map.columns, "map.columns"),
            number("rows", "Rows", stock.map.rows, "map.rows"),
            number("turns", "Turns", stock.turns),
            Field("draw", "", Input.HIDDEN),
        ]
        return [*sides, Section("The battle", battle)]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        return {}

    def receive(self, answers: Answers, sent: Sent) -> None:
        answers.keep_draw()
        for at in (0, 1):  # an upload goes into the library, and so survives a refusal
            with at_field(f"file-{at}"):
                if files := answers.uploads(sent, f"file-{at}"):
                    answers[f"fleet-{at}"] = str(keep_once(FLEET.work(read_fleet(files[0]))).id)

    def build(self, answers: Answers) -> Playable:
        fields: dict[str, Any] = answers.given("", "turns", "waters", "columns", "rows")
        with at_field("seed"):
            seed = convert(answers.get("seed") or answers["draw"], int)
        sides = [_choice(answers, at) for at in (0, 1)]
        answers.document = {"sides": [{"fleet": side.fleet and side.fleet.as_written} for side in sides]}
        return arrange_battle(answers.stock_id, sides, seed=seed, rules=answers.rules, **fields)

    def preview(self, playable: Playable, answers: Answers) -> Preview:
        board = opening_board(set_up(_battle(playable), playable.game.rulebook))
        at_random = answers.get("waters") or any(answers.get(f"fleet-{at}", "").startswith(_RANDOM) for at in (0, 1))
        return Preview(
            playable.game.report(playable.scenario).cards, board, bool(at_random) and not answers.get("seed")
        )

    def printed(self, playable: Playable) -> str:
        return printed_battle(playable, served=True)


def _battle(playable: Playable) -> BattleScenario:
    assert isinstance(playable.scenario, BattleScenario)
    return playable.scenario


def _choice(answers: Answers, at: int) -> Choice:
    picked, points = answers.get(f"fleet-{at}", ""), answers.get(f"points-{at}", "")
    if not picked or picked.startswith(_RANDOM):
        return Choice(None, picked.removeprefix(_RANDOM), points)
    with at_field(f"fleet-{at}"):
        return Choice(open_design(convert(picked, int)), "", points)


BATTLE = BattleSetup(
    GAME,
    BattleScenario,
    slug="battle",
    heading="Set up a sea battle",
    blurb="Your own fleets and other waters, or a kit for a real table.",
    see_also=[
        Link("Build a fleet", "/fleet/fleet"),
        Link("Scenario editor", "/fleet/editor"),
        Link("Shipyard", "/fleet/"),
    ],
    start_label="Start the battle",
    carried=("fleet-0", "fleet-1", "points-0", "points-1"),
    previews=True,
    print_label="Print cards, counters and map",
)
OPERATION = OperationSetup(
    GAME,
    FleetOperationPlan,
    force_kind=KIND,
    design_kind=KIND,
    designs_in=lambda fleet: fleet.ships,
    title_of=lambda ship: f"{ship.name} ({ship.type})" if ship.name else ship.type,
    see_also=[Link("Build a fleet", "/fleet/fleet")],
)
