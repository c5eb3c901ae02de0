"""Renaming a design in the library changes the name in the design itself, so its builder and its files show it too."""

from collections.abc import Sequence
from typing import Any

from msgspec.inspect import Metadata

from sixfold.files.library import Item, ItemEditor, Work
from sixfold.inputs.convert import field_names
from sixfold.kit.builder import Builder, kept_design


class DesignEditor(ItemEditor):
    def __init__(self, builders: Sequence[Builder[Any]]) -> None:
        self._by_kind = {builder.kind: builder for builder in builders}

    def renamed(self, item: Item, title: str) -> Work:
        builder = self._by_kind.get(item.kind)
        fields = [name for name in ("name", "title") if builder and name in builder.shape.__struct_fields__]
        if not (builder and fields):
            return super().renamed(item, title)
        text = field_names(builder.shape).find(fields[0]).type
        longest = getattr(text.type if isinstance(text, Metadata) else text, "max_length", None)
        if longest and title.startswith(item.title) and len(ending := title.removeprefix(item.title)) < longest:
            title = item.title[: longest - len(ending)] + ending  # so that a copy of the longest name still fits
        return builder.work(builder.from_data(kept_design(item, [item.kind]) | {fields[0]: title}))
