"""Generated worlds, encounters and creatures as files: their kinds, and how they are checked."""

from collections.abc import Mapping

from sixfold.engine.rules.game import Document, Report
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.generators.kinds import KINDS
from sixfold.games.xd6.generators.reports import sheet_report
from sixfold.games.xd6.generators.tables import Setting
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key

SETTING_DOCUMENTS: Mapping[str, type[Document]] = dict.fromkeys(KINDS, Draft)


def setting_report(document: Document, setting: Setting) -> Report:
    assert isinstance(document, Draft)
    sheet = reopen(setting, document)
    for key in document.fields:
        if key not in sheet.draft.fields:
            with inside("fields", key):
                raise InputError(f'write this field as "{find_key("field", key, sheet.lines)}"')
    return sheet_report(sheet)
