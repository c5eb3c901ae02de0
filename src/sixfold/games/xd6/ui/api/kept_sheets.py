"""Sheets in the library: renaming them, and what is kept on a sector's worlds."""

from typing import Any

from msgspec.structs import replace

from sixfold.files.library import Item, Library, Work
from sixfold.games.xd6.generators.drafts import Draft, Sheet
from sixfold.games.xd6.generators.kinds import KINDS, SECTOR
from sixfold.games.xd6.generators.sectors import Sector
from sixfold.games.xd6.ui.api.generators import as_work, sheet_of
from sixfold.kit.design_editor import DesignEditor


class SheetEditor(DesignEditor):
    def renamed(self, item: Item, title: str) -> Work:
        if item.kind not in KINDS:
            return super().renamed(item, title)
        return as_work(sheet_of(item).edit({KINDS[item.kind].title_key: title}))

    def after_parent_changed(self, child: Item, before: Item, after: Item) -> Work | None:
        """What was rolled on a world takes the world's new name, unless it has been given another."""
        if after.kind != SECTOR.id or child.kind not in KINDS:
            return None
        old, new = (sector.read(Draft).fields.get(f"{child.place}.name") for sector in (before, after))
        if new in (None, old) or old not in (None, child.read(Draft).fields.get("world")):
            return None
        return as_work(sheet_of(child).edit({"world": new}))


def displaced(id: int, before: Sheet[Any], after: Sheet[Any]) -> list[str]:
    """A sentence for each thing kept on a world that a change to sheet `id` would remove or roll anew."""
    if not isinstance(before.result, Sector):
        return []
    sentences = []
    for kept in Library().items(parent=id):
        old, new = before.result.at(kept.place), after.result.at(kept.place)
        if old is None:
            continue
        where = f"{kept.title} is kept on {old.name} ({old.hex})"
        renamed = new and (f"{new.hex}.name" in after.draft.edited or new == replace(old, name=new.name))
        if new is None:
            sentences.append(f"{where}, which would become empty space.")
        elif new.name != old.name and not renamed:
            sentences.append(f"{where}, which would become another world, {new.name}.")
    return sentences
