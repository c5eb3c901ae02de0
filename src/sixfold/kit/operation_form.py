"""The set-up form of an operation, for any game that has one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from sixfold.dice.stream import fresh_seed
from sixfold.engine.operations.draw import theatre_board
from sixfold.engine.operations.generator import USUAL_BATTLES, generate
from sixfold.engine.operations.scenario import OperationPlan
from sixfold.engine.rules.designs import written
from sixfold.files.documents import Playable
from sixfold.files.library import Library
from sixfold.inputs.convert import convert, shorthand_field
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import Builders, keep_once
from sixfold.kit.plugin import load_plugin
from sixfold.kit.setup_fields import Field, Input, Section, at_field, menu, number, text
from sixfold.kit.setup_form import Answers, Data, Preview, Sent, SetupForm

_MIRROR = "mirror"
_LENGTHS = range(USUAL_BATTLES, 9)


@dataclass(frozen=True, kw_only=True)
class OperationSetup(SetupForm):
    """Its "draw" is the seed of a generated theatre, so what is previewed is what is played."""

    force_kind: str  # of the builder that makes a force, which is also a side's field for it
    design_kind: str  # of the builder whose work can be bought or refitted to
    designs_in: Callable[[Any], Iterable[Any]]  # a side's `designs`, from one piece of that work
    title_of: Callable[[Any], str]  # one of those
    slug: str = "operation"
    heading: str = "Set up an operation"
    blurb: str = "Five to eight linked battles with a force of your own, in a stock theatre or a new one."
    start_label: str = "Start the operation"
    previews: bool = True

    def sections(self, answers: Answers) -> Sequence[Section]:
        forces, designs = (
            [(str(item.id), item.title) for item in Library().items(self.game_id, kind)]
            for kind in (self.force_kind, self.design_kind)
        )
        sides = []
        for at, name in enumerate(_plan(answers.stock).names()):
            path, mirror = f"sides.{at}", [(_MIRROR, "The same as the first side's")] if at else []
            fields = [
                text(f"name-{at}", "Name", name, f"{path}.name"),
                menu(
                    f"force-{at}",
                    "Force",
                    [("", "The stock one"), *mirror, *forces],
                    f"{path} {path}.{self.force_kind}",
                ),
                Field(f"file-{at}", "Or its file", Input.FILE),
            ]
            own = Field(
                f"designs-{at}", "Your designs, to buy or refit to", Input.SEVERAL, designs, "", f"{path}.designs"
            )
            sides.append(Section(name, [*fields, own] if designs else fields, side=at))
        stock = _plan(answers.stock)
        theatres = [("", stock.title), *((str(length), f"A new one, of {length} battles") for length in _LENGTHS)]
        terms = [
            menu("theatre", "Theatre", theatres, "missions"),
            number("rounds", "Rounds in a battle", stock.rounds),
            number("supply", "Supply at the start", stock.supply),
            number("income", "Supply after each battle", stock.income),
            Field("draw", "", Input.HIDDEN),
        ]
        return [*sides, Section("The operation", terms)]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        return {}

    def receive(self, answers: Answers, sent: Sent) -> None:
        answers.keep_draw()
        for at in (0, 1):  # an upload goes into the library, and so survives a refusal
            with at_field(f"file-{at}"):
                if files := answers.uploads(sent, f"file-{at}"):
                    made = self._builders().read_design(files[0])
                    answers[f"force-{at}"] = str(keep_once(self._builders()[made.design.kind].work(made)).id)

    def document(self, answers: Answers) -> Data:
        stock = _plan(answers.stock)
        data: Data = written(stock)
        for at, side in enumerate(data["sides"]):
            side["name"] = answers.get(f"name-{at}") or side["name"]
            if (picked := answers.get(f"force-{at}")) == _MIRROR:
                side |= data["sides"][0] | {"name": side["name"]}
            elif picked:
                with at_field(f"force-{at}"):
                    force = self._kept(picked, self.force_kind)
                side[self.force_kind], side["designs"] = written(force), []
                data["rules"] = data.get("rules") or force.rules
            for picked in filter(None, answers.get(f"designs-{at}", "").split(",")):
                with at_field(f"designs-{at}"):
                    own = self.designs_in(self._kept(picked, self.design_kind))
                side["designs"] = [*side.get("designs", ()), *map(written, own)]
        if length := answers.get("theatre"):
            with at_field("seed"):
                seed = convert(answers.get("seed") or answers.get("draw") or fresh_seed(), int)
            with at_field("theatre"):
                if (battles := convert(length, int)) not in _LENGTHS:
                    raise InputError(f"a new theatre has from {_LENGTHS[0]} to {_LENGTHS[-1]} battles")
            data |= written(generate(stock.scene.arms(answers.rulebook), seed, battles))
        return data | answers.given("", "rounds", "supply", "income")

    def default_title(self, answers: Answers, playable: Playable) -> str:
        """A new theatre is named after a place where it may end."""
        last = _plan(playable).missions[-1].name
        return f"The road to {last}" if answers.get("theatre") else super().default_title(answers, playable)

    def trial_games(self, playable: Playable) -> int:
        return 20

    def preview(self, playable: Playable, answers: Answers) -> Preview:
        plan, rulebook = _plan(playable), playable.game.rulebook
        campaign = plan.operation(rulebook).campaign
        campaign.open = campaign.theatre.first
        board = theatre_board(plan.scene.arms(rulebook), campaign, forces=False)
        return Preview(plan.report(rulebook).cards, board, bool(answers.get("theatre")) and not answers.get("seed"))

    def own_designs(self) -> list[tuple[str, str]]:
        """Each design in the library, with its title, as the JSON that adds it to an operation under way."""
        found = {}
        for item in Library().items(self.game_id, self.design_kind):
            with suppress(InputError):
                for design in self.designs_in(self._kept(str(item.id), self.design_kind)):
                    found[msgspec.json.encode(_as_table(design)).decode()] = self.title_of(design)
        return [(title, answer) for answer, title in found.items()]

    def _builders(self) -> Builders[Any]:
        return Builders(*load_plugin(self.game_id).builders())

    def _kept(self, id: str, kind: str) -> Any:
        design = self._builders().open_design(convert(id, int)).design
        if design.kind != kind:
            raise InputError(f"that is a {design.kind}, and a {kind} is needed here")
        return design


def _as_table(design: Any) -> Data:
    """Never in shorthand."""
    data = written(design)
    return data if isinstance(data, dict) else {str(shorthand_field(type(design))): data}


def _plan(playable: Playable) -> OperationPlan:
    assert isinstance(playable.scenario, OperationPlan)
    return playable.scenario
