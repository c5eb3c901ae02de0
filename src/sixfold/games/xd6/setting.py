"""The part of the rulebook that makes worlds, encounters and creatures."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from sixfold.engine.drawing import Card
from sixfold.engine.game import Document, Report
from sixfold.inputs.errors import InputError

SETTING_DOCUMENTS: Mapping[str, type[Document]] = {}


class Setting(Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True):
    pass


def setting_report(document: Document, setting: Setting) -> Report:
    raise InputError(f"there is no such kind of file as {document.kind}", ("kind",))


def setting_reference(setting: Setting) -> Sequence[Card]:
    return ()
