"""Set up a stock scenario with changed choices, from Python or the terminal. The choices are its set-up form's."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sixfold.files import documents
from sixfold.files.documents import HouseRules, Playable
from sixfold.files.scenario_writer import write_scenario
from sixfold.files.text import TextFile, read_text
from sixfold.inputs.convert import convert, field_names
from sixfold.inputs.errors import InputError, spell_path
from sixfold.inputs.names import Names, find_key
from sixfold.kit.setup_fields import ON, Field, Input, Section, fields_in
from sixfold.kit.setup_form import TITLE, Answers, SetupForm, form_for
from sixfold.lab.settings import changed

_FILES = (Input.FILE, Input.FILES)


class SetupChoice(NamedTuple):
    """`options` has the label of each value that a menu takes."""

    label: str
    value: str
    options: dict[str, str]


class _Files(NamedTuple):
    """What a command sends besides its answers."""

    by_field: dict[str, list[TextFile]]

    def all(self, name: str) -> list[str]:
        return []

    def files(self, name: str) -> list[TextFile]:
        return self.by_field.get(name, [])


def setup_choices(scenario: str, *, rules: HouseRules = None) -> dict[str, SetupChoice]:
    """What `set_up` can change in a built-in scenario, by name."""
    form, answers = _opened(scenario, rules)
    return {
        field.name: SetupChoice(label, _value(field, answers), {choice[0]: choice[1] for choice in field.choices})
        for field, label in _labelled([Section("", [TITLE]), *form.sections(answers)])
    }


def set_up(
    scenario: str, choices: Mapping[str, object] | None = None, *, seed: int | None = None, rules: HouseRules = None
) -> Playable:
    """A built-in scenario with some of its `setup_choices` or `settings` changed, for `start`, `play` or `simulate`.

    A menu takes a value or its label, and a file takes a path. `seed` draws what the form leaves to chance.
    """
    form, answers = _opened(scenario, rules)
    files, settings = _Files({}), {}
    answers["seed"] = "" if seed is None else str(seed)
    for name, given in (choices or {}).items():
        value = ",".join(map(str, given)) if isinstance(given, list | tuple) else "" if given is None else str(given)
        fields = {field.name: field for field in (TITLE, *fields_in(form.sections(answers)))}
        if name not in fields and field_names(type(answers.stock.scenario)).get(name.partition(".")[0]):
            settings[name] = value
        elif (field := fields[find_key("choice", name, fields)]).input in _FILES:
            files.by_field[field.name] = [read_text(Path(value))]
        else:
            _answer(answers, field, value)
    try:
        form.receive(answers, files)
        playable = form.arrange(answers)
    except InputError as error:
        raise _at_its_field(error, form.sections(answers)) from None
    return documents.build_scenario(changed(playable.scenario, settings), documents.among({})) if settings else playable


def scenario_text(scenario: Playable) -> str:
    """What `set_up` made, as a scenario file that stands alone."""
    return write_scenario(scenario.scenario)


def _opened(scenario: str, rules: HouseRules) -> tuple[SetupForm, Answers]:
    game, stock = documents.stock_scenario(scenario)
    form = form_for(stock) or SetupForm(game.id, type(stock))
    return form, form.opened(scenario, documents.given_rules(rules, game.id))


def _answer(answers: Answers, field: Field, value: str) -> None:
    options = Names("value", ((choice[0], [choice[1], choice[0]]) for choice in field.choices))

    def chosen(word: str) -> str:
        return word if any(word == choice[0] for choice in field.choices) else options.find(word)

    try:
        if field.input is Input.SWITCH:
            answers.pop(field.name, None)
            answers.update({field.name: ON} if convert(value, bool) else {})
        elif field.input is Input.SEVERAL:
            answers[field.name] = ",".join(chosen(word.strip()) for word in value.split(",") if word.strip())
        else:
            answers[field.name] = chosen(value) if field.input is Input.MENU else value
    except InputError as error:
        raise InputError(error.cause, place=f"{field.name} ({field.label})") from None


def _value(field: Field, answers: Answers) -> str:
    return answers.get(field.name, "no" if field.input is Input.SWITCH else "")


def _labelled(sections: Sequence[Section], above: tuple[str, ...] = ()) -> list[tuple[Field, str]]:
    """Each field that is shown, with its label after those of its section and row."""
    labelled = []
    for section in sections:
        titles = (*above, section.title) if section.title else above
        labelled += [(f, ", ".join((*titles, f.label))) for f in section.fields if f.input is not Input.HIDDEN]
        labelled += _labelled(section.rows, titles)
    return labelled


def _at_its_field(error: InputError, sections: Sequence[Section]) -> InputError:
    """Placed at the field that sets most of its path, unless it has a place in a file."""
    wanted = "".join(f"{key}." for key in error.path)
    fitting = [
        (len(path), f"{field.name} ({label})")
        for field, label in _labelled(sections)
        for path in field.paths
        if wanted.startswith(f"{path}.")
    ]
    place = max(fitting, key=lambda fit: fit[0])[1] if fitting else spell_path(error.path)
    return InputError(error.cause, error.path, error.place or place)
