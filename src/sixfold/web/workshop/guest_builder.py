"""A game's own builder, cut off from the host's library and house rules. Saving takes the design into play."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from starlette.datastructures import FormData
from starlette.responses import Response

from sixfold.engine.rules.rulebook import Overrides
from sixfold.web.pages import Call, see
from sixfold.web.workshop.builder import BuilderPage, Editing
from sixfold.web.workshop.builder_fields import Form, pressed


class GuestBuilder(BuilderPage[Any]):
    """It is served at `address`, and opens with the fields of `start`. Once `take` has the design, it goes `onward`."""

    def __init__(
        self,
        own: BuilderPage[Any],
        start: Mapping[str, Any],
        rules: Overrides,
        limit: str,
        take: Callable[[Any], None],
        address: str,
        onward: str,
    ) -> None:
        super().__init__(own.builder)
        self._own, self._start, self._rules, self._limit, self._take = own, start, rules, limit, take
        self.template, self.address, self._onward = own.template, address, onward

    def answer(self, call: Call) -> Response:
        fields = [(name, value) for name, value in call.fields.multi_items() if name not in ("id", "revision", "rules")]
        return super().answer(call._replace(fields=FormData([*fields, ("rules", json.dumps(self._rules))])))

    def as_form(self, made: Any) -> Form:
        return self._own.as_form(made) | {"rules": self._rules}

    def read_form(self, call: Call, book: Any) -> Form:
        return self._own.read_form(call, book)

    def as_data(self, form: Form) -> Form:
        return self._own.as_data(form)

    def opening(self, call: Call) -> Any:
        return self.builder.from_data({**self.builder.blank, **self._start, "rules": self._rules})

    def start_again(self, form: Form, call: Call) -> Form | None:
        return self._own.start_again(form, call)

    def edit(self, form: Form, call: Call, book: Any) -> Form:
        return form if pressed(call)[0] in self._own.library_buttons else self._own.edit(form, call, book)

    def house_rules(self) -> Overrides:
        return self._rules

    def context(self, editing: Editing[Any], book: Any) -> dict[str, Any]:
        return self._own.context(editing, book) | {"guest": True, "action": self.address, "limit": self._limit}

    def _finish(self, editing: Editing[Any], made: Any) -> Response | None:
        verb = pressed(editing.call)[0]
        if verb != "save":
            return super()._finish(editing, made) if verb in ("toml", "markdown", "json") else None
        self._take(made)
        editing.go_to, editing.nothing_to_lose = self._onward, True
        return None if editing.call.get("in-place") else see(self._onward)
