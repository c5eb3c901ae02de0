"""Set up a battle with the players' own forces and maps."""

from collections.abc import Mapping, Sequence

from sixfold.engine.rules.bots import REGULAR
from sixfold.engine.rules.designs import written
from sixfold.engine.rules.scenes import DRAW
from sixfold.files.documents import Playable
from sixfold.files.library import Item, Library
from sixfold.games.gear.battle.scenario import BattleScenario
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.field.generator import Landscape
from sixfold.games.gear.field.maps import STOCK_MAPS, stock_map
from sixfold.games.gear.ui.api.builders import GAME, design_of
from sixfold.games.gear.ui.setup.options import OPTIONS, chosen_options
from sixfold.inputs.convert import convert
from sixfold.inputs.names import fold
from sixfold.kit.builder import kept_design
from sixfold.kit.plugin import Link
from sixfold.kit.setup_fields import Section, at_field, menu, number, struct_values, switch, terms
from sixfold.kit.setup_form import Answers, Data, Sent, SetupForm

_OWN = "own"  # as the scenario has it
_RANDOM = "random:"
_ORDERS = ("objectives", "withdraw", "start")  # these stay when a side takes another force
_SWITCHES = {"night": "At night", "simplified_damage": "Simplified damage"}


class BattleSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        def offered(kind: str) -> list[tuple[str, str]]:
            kept = [(str(item.id), f"{item.title}: {item.summary}") for item in Library().items(GAME, kind)]
            return [(_OWN, f"As in {answers.stock.scenario.title}"), *kept]

        forces = [*offered("force"), (_RANDOM, "A random force")]
        forces += [(_RANDOM + each.value, f"A random {each.spellings[-1]} force") for each in Faction]
        maps = offered("map") + [(name, stock_map(name).title) for name in STOCK_MAPS]
        maps += [(_RANDOM + each.value, f"Generated: {each.label}") for each in Landscape]
        sides = [
            Section(
                f"From the {edge}",
                [
                    menu(f"force-{at}", "Force", forces, f"sides.{at}"),
                    menu(f"points-{at}", "Command points on rolls", terms(Spending), f"sides.{at}.command_points"),
                ],
                side=at,
            )
            for at, edge in enumerate(("west", "east"))
        ]
        battle = [
            menu("map", "Map", maps),
            number("budget", "Agreed TV", "That of the dearer force"),
            number("rounds", "Rounds", 8),
            *(switch(name, label) for name, label in _SWITCHES.items()),
        ]
        return [*sides, Section("The battle", battle), OPTIONS]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        values = struct_values(stock.scenario)
        points = {f"points-{at}": values[f"sides.{at + 1}.command_points"] for at in (0, 1)}
        return points | {name: values[name] for name in ("rounds", *_SWITCHES) if name in values}

    def receive(self, answers: Answers, sent: Sent) -> None:
        """A force that has come from its builder meets a random one."""
        if force := answers.pop("force", ""):
            answers.update({"force-0": force, "force-1": _RANDOM})

    def document(self, answers: Answers) -> Data:
        stock = dict(written(answers.stock.scenario))
        sides, prices = zip(*(_side(stock, answers, at) for at in (0, 1)), strict=True)
        if len({DRAW, "referee", *(fold(side.get("name") or str(at)) for at, side in enumerate(sides))}) < 4:
            for side in sides:
                side.pop("name", None)
        own_rules = (side.get("force", {}).get("rules") for side in sides)
        stock_budget = stock.get("budget") if _OWN in (answers.get("force-0"), answers.get("force-1")) else 0
        return (
            {name: name in answers for name in _SWITCHES}
            | chosen_options(answers)
            | {
                "rules": next(filter(None, own_rules), {}),
                "rounds": answers.get("rounds"),
                "budget": answers.get("budget") or max(*prices, stock_budget or 0) or None,
                "map": _map(stock, answers),
                "sides": sides,
            }
        )


def _side(stock: Data, answers: Answers, at: int) -> tuple[Data, int]:
    """With the Threat Value of a force from the library."""
    choice, side = answers.get(f"force-{at}", _OWN), {"command_points": answers.get(f"points-{at}")}
    if choice == _OWN:
        return stock.get("sides", [{}, {}])[at] | side, 0
    side |= {key: value for key, value in stock.get("sides", [{}, {}])[at].items() if key in _ORDERS}
    with at_field(f"force-{at}"):
        if choice.startswith(_RANDOM):
            faction = choice.removeprefix(_RANDOM)
            return side | {"faction": faction, "name": faction and Faction.named(faction).label}, 0
        item = _kept(choice, "force")
        return side | {"name": item.title, "force": kept_design(item, ["force"])}, design_of(item).tv


def _map(stock: Data, answers: Answers) -> object:
    choice = answers.get("map", _OWN)
    if choice.startswith(_RANDOM):
        return {"landscape": choice.removeprefix(_RANDOM), "symmetric": True}
    if choice.isdecimal():
        with at_field("map"):
            return {"file": kept_design(_kept(choice, "map"), ["map"])}
    return stock.get("map") if choice == _OWN else choice


def _kept(choice: str, kind: str) -> Item:
    return Library().get(convert(choice, int), GAME, kind)


BATTLE = BattleSetup(
    GAME,
    BattleScenario,
    slug="battle",
    heading="Set up a battle",
    blurb="Your own forces and maps, against the computer or a friend.",
    see_also=[
        Link("Build a force", "/gear/force"),
        Link("Paint a map", "/gear/map"),
        Link("Scenario editor", "/gear/editor"),
        Link("Open a file", "/gear/"),
    ],
    usual="gear/patrol",
    start_label="Start the battle",
    unsent={"player-0": REGULAR},
    carried=("force-0", "force-1", "map"),
)
