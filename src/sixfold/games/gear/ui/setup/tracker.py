"""Set up the battle tracker with the players' own forces."""

from collections.abc import Mapping, Sequence

from sixfold.files.documents import Playable
from sixfold.files.library import Library
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.tracker.scenario import TrackerScenario
from sixfold.games.gear.ui.api.builders import BUILDERS, GAME, as_written, open_design, read_design
from sixfold.games.gear.ui.setup.options import OPTIONS, chosen_options
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import keep_once
from sixfold.kit.plugin import Link
from sixfold.kit.setup_fields import Field, Input, Section, at_field, menu, number, switch, terms
from sixfold.kit.setup_form import Answers, Data, Sent, SetupForm, versus

_USUAL = {"force-0": "stock-0", "force-1": "stock-1", "rounds": "8", "command_points": Spending.ASK.value}


class TrackerSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        forces = [(key, f"Sample: {force['name']}") for key, force in _samples(answers).items()]
        forces += [(str(item.id), item.title) for item in Library().items(GAME, "force")]
        sides = [
            Section(
                f"{which} force",
                [
                    menu(f"force-{at}", "Army list", forces, f"forces.{at}"),
                    Field(f"file-{at}", "Or its file", Input.FILE),
                ],
                side=at,
            )
            for at, which in enumerate(("First", "Second"))
        ]
        battle = [
            number("rounds", "Rounds"),
            menu("command_points", "Command points on rolls", terms(Spending)),
            switch("simplified", "Simplified damage, for a large battle", "simplified_damage"),
            switch("centimetres", "We measure in centimetres"),
        ]
        return [*sides, Section("The battle", battle), OPTIONS]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        return _USUAL

    def receive(self, answers: Answers, sent: Sent) -> None:
        for at in (0, 1):  # an upload goes into the library, and so survives a refusal
            with at_field(f"file-{at}"):
                if files := answers.uploads(sent, f"file-{at}"):
                    made = read_design(files[0])
                    answers[f"force-{at}"] = str(keep_once(BUILDERS[made.design.kind].work(made)).id)

    def document(self, answers: Answers) -> Data:
        forces = [_force(answers, f"force-{at}") for at in (0, 1)]
        rules: Data = next(filter(None, (force.get("rules") for force in forces)), {})
        data = {"forces": forces, "simplified_damage": "simplified" in answers, "rules": rules}
        data |= {"centimetres": "centimetres" in answers} | chosen_options(answers)
        return data | answers.given("", "rounds", "command_points")

    def default_title(self, answers: Answers, playable: Playable) -> str:
        return versus("Tracker", *(force.get("name", "") for force in answers.document["forces"]))


def _samples(answers: Answers) -> dict[str, Data]:
    assert isinstance(answers.stock.scenario, TrackerScenario)
    return {f"stock-{at}": as_written(force) for at, force in enumerate(answers.stock.scenario.forces)}


def _force(answers: Answers, name: str) -> Data:
    if force := _samples(answers).get(answers[name]):
        return force
    with at_field(name):
        design = open_design(convert(answers[name], int)).design
        if design.kind != "force":
            raise InputError(f"{design.name or 'that'} is a {design.kind}, and the tracker needs a force")
    return as_written(design)


TRACKER = TrackerSetup(
    GAME,
    TrackerScenario,
    slug="tracker",
    heading="Track a battle",
    blurb="Keep your own forces' cards through a battle on a real table. Sixfold adds up the modifiers and the damage.",
    see_also=[Link("Build a force", "/gear/force")],
    start_label="Start tracking",
    player_field="",
    unsent=_USUAL,
)
