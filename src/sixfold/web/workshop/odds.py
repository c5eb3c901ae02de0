"""A page of exact odds. A game declares its questions: what each asks for, and how it is answered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from starlette.responses import Response

from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Term
from sixfold.web.pages import Call, page

Asked = dict[str, str]  # by field name. A switch that is off is "", and ticked choices are joined by "+"
Answers = Mapping[str, Mapping[str, Fraction]]  # tables of outcomes, by title


class Field(NamedTuple):
    """A text box with `choices` is a menu. "switches" has one switch for each choice."""

    name: str
    label: str
    usual: str = ""
    kind: Literal["text", "number", "switch", "switches"] = "text"
    choices: Iterable[Term | tuple[str, str]] = ()

    def read(self, call: Call) -> str:
        return "+".join(call.all(self.name)) if self.kind == "switches" else call.get(self.name, self.usual)


class Question(NamedTuple):
    """`groups` holds the fields under their legends. A question with one group needs no legend."""

    title: str
    groups: Mapping[str, Sequence[Field]]
    answer: Callable[[Asked], Answers]
    lead: str = ""
    id: str = ""  # tells a later question on the page from the first


class _Answered(NamedTuple):
    question: Question
    asked: Asked
    answers: Answers
    error: str = ""


def odds_page(call: Call, game_id: str, *questions: Question) -> Response:
    answered = [_answered(question, call) for question in questions]
    status = 422 if any(each.error for each in answered) else 200
    return page("odds.html", status, game=game_id, address=call.request.url.path, answered=answered)


def _answered(question: Question, call: Call) -> _Answered:
    asked = {field.name: field.read(call) for fields in question.groups.values() for field in fields}
    try:
        return _Answered(question, asked, question.answer(asked))
    except InputError as error:
        return _Answered(question, asked, {}, str(error))
