"""Shows an `InputError` on a form: beside its field, in the form's own words, and in a summary that links to it.

It works on the rendered page, so a template needs only `error_summary()` from parts.html where the summary goes.
A control's key path is its name ("groups.0.name"), or else each of the paths in its `data-path` attribute.
Its words are its label, after the legends of its fieldsets and the `aria-label` of any `role="group"` around it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate, takewhile
from typing import Any

from markupsafe import Markup

from sixfold.inputs.errors import InputError, KeyPath
from sixfold.inputs.names import fold

_SUMMARY = '<div id="error-summary" hidden></div>'
_MESSAGE_ID, _FIELD_ID = "field-error", "faulty-field"
_BLANK = "fill this in"
_CONTROLS = ("input", "select", "textarea")
_NAMING_KEYS = ("name", "title", "sample", "npc", "type", "model", "item", "code")


@dataclass(eq=False)
class _Element:
    """`start` and `end` are offsets in the page. `words` are a label's text, or a group's name."""

    tag: str
    attributes: dict[str, str]
    around: list["_Element"]
    start: int
    end: int = 0
    words: str = ""
    paths: list[list[str]] = field(default_factory=list)

    @property
    def label(self) -> "_Element | None":
        return next((each for each in self.around if each.tag == "label"), None)

    @property
    def groups(self) -> list["_Element"]:
        return [each for each in self.around if each.tag == "fieldset" or each.attributes.get("role") == "group"]


def show_error(html: str, error: InputError | None, data: object = None, prefix: str = "") -> str:
    """The page with the error on it.

    `data` is the document that the error's path leads into, which gives the names of its units.
    `prefix` starts the controls' names and is no part of their paths, as "is." in "is.groups.0.name".
    """
    if error is None:
        return html
    error = _reworded(error)
    controls, depth, exact = _nearest(_FormReader(html, prefix).controls, error.path)
    if not controls:
        words = error.place or ", ".join(_unmatched(data, error.path, 0))
        return _with_summary(html, Markup.escape(f"{words}: {error.cause}" if words else error.cause))
    control = controls[0]
    groups = [group.words for group in control.groups if all(group in other.groups for other in controls)]
    label = control.attributes.get("aria-label") or (control.label.words if control.label else "")
    one_of_several = control.attributes.get("type") == "radio" and error.cause == _BLANK
    if one_of_several:  # the first button's label is only one of the choices
        error, label = InputError("choose one", error.path), ""
    own = [*groups, label] if exact else groups
    unit = list(_unit_names(data, error.path[:depth]).values())[-1:]
    unit = [name for name in unit if not any(fold(name) in fold(words) for words in own)]
    within = [error.place] if error.place else _unmatched(data, error.path, depth, keys=not exact)
    message = f"{', '.join(within)}: {error.cause}" if within else error.cause
    where = ", ".join(" ".join(words.split()) for words in (*groups, *unit, *own[len(groups) :]) if words.strip())
    id = control.attributes.get("id", _FIELD_ID)
    link = Markup('<a href="#{}">{}</a>: {}').format(id, where or "In the form", message)
    return _with_summary(_marked(html, control, message, exact), link)


def _reworded(error: InputError) -> InputError:
    """A file's missing key or empty list is, on a form, a field left blank."""
    if error.place:
        return error
    if missing := re.fullmatch(r'"(.+)" is missing', error.cause):
        path = error.path if error.path[-1:] == (missing[1],) else (*error.path, missing[1])
        return InputError(_BLANK, path)
    return InputError("choose one", error.path) if error.cause == "needs at least 1 entries, and has 0" else error


def _nearest(controls: Sequence[_Element], path: KeyPath) -> tuple[list[_Element], int, bool]:
    """The controls that share most of the path, how many keys they share, and whether that is their whole path."""
    wanted = [fold(str(key)) for key in path]

    def fit(own: list[str]) -> tuple[int, bool]:
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(own, wanted, strict=False))))
        return shared, shared == len(own)

    fits = [max(map(fit, control.paths)) for control in controls]
    depth, exact = best = max(fits, default=(0, False))
    return [control for control, each in zip(controls, fits, strict=True) if depth and each == best], depth, exact


def _unmatched(data: object, path: KeyPath, depth: int, keys: bool = True) -> list[str]:
    """Words for the part of the path that no control stands for: its units' names, and perhaps its last key."""
    names = [name for at, name in _unit_names(data, path).items() if at >= depth]
    last = path[-1] if keys and len(path) > depth else None
    return [*names, last.replace("_", " ").capitalize()] if isinstance(last, str) else names


def _unit_names(data: Any, path: KeyPath) -> dict[int, str]:
    """The name of each list entry that the path goes through, by its place in the path."""
    names = {}
    for at, key in enumerate(path):
        try:
            data = data[key]
        except (LookupError, TypeError):
            break
        if isinstance(key, int) and (name := next(_names_of(data), "")):
            names[at] = name[:60]
    return names


def _names_of(entry: object) -> Iterator[str]:
    if isinstance(entry, Mapping):
        yield from (name for key in _NAMING_KEYS if isinstance(name := entry.get(key), str) and name.strip())
        yield from (name for inner in entry.values() if isinstance(inner, Mapping) for name in _names_of(inner))
    elif isinstance(entry, str):
        yield entry


def _marked(html: str, control: _Element, message: str, exact: bool) -> str:
    """A fault of one field goes under it. A fault of several goes above the first of them."""
    attributes = f' aria-describedby="{_MESSAGE_ID}"'
    attributes += ' aria-invalid="true"' if exact else ""
    attributes += "" if "id" in control.attributes else f' id="{_FIELD_ID}"'
    # Hidden from screen readers so that it stays out of the label's name; aria-describedby still reads it.
    note = str(Markup('<small class="field-error" id="{}" aria-hidden="true">{}</small>').format(_MESSAGE_ID, message))
    holder = control.label or control
    insertions = {control.start + len(f"<{control.tag}"): attributes, holder.end if exact else holder.start: note}
    for offset in sorted(insertions, reverse=True):
        html = html[:offset] + insertions[offset] + html[offset:]
    return html


def _with_summary(html: str, words: Markup) -> str:
    return html.replace(_SUMMARY, f'<div id="error-summary" class="alert" role="alert">{words}</div>', 1)


class _FormReader(HTMLParser):
    """Finds a page's visible controls, each with the elements around it."""

    def __init__(self, html: str, prefix: str) -> None:
        super().__init__()
        self.controls: list[_Element] = []
        self._prefix = prefix
        self._open: list[_Element] = []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        element = _Element(tag, attributes, list(self._open), self._offset(), words=attributes.get("aria-label", ""))
        if tag == "input":
            element.end = element.start + len(self.get_starttag_text() or "")
        else:
            self._open.append(element)
        if tag in _CONTROLS and attributes.get("name") and attributes.get("type") != "hidden":
            paths = attributes.get("data-path", "").split() or [attributes["name"].removeprefix(self._prefix)]
            element.paths = [[fold(key) for key in path.split(".")] for path in paths]
            self.controls.append(element)

    def handle_endtag(self, tag: str) -> None:
        while any(each.tag == tag for each in self._open):
            closed = self._open.pop()
            closed.end = self._offset() + (len(f"</{tag}>") if tag in _CONTROLS else 0)
            if closed.tag == "legend" and self._open:
                self._open[-1].words = closed.words
            if closed.tag == tag:
                break

    def handle_data(self, data: str) -> None:
        if self._open and self._open[-1].tag not in ("option", "optgroup", "small", *_CONTROLS):
            for element in self._open:
                if element.tag in ("label", "legend"):
                    element.words += data

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
