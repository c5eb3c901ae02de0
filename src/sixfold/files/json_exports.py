"""Find the document inside JSON that Sixfold exported, among the figures worked out from it."""

import json
from typing import Any

from sixfold.engine.registry import game_ids, game_type
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError


def is_json(file: TextFile) -> bool:
    return file.text.lstrip().startswith("{") or file.name.lower().endswith(".json")


def parse_json(file: TextFile) -> dict[str, Any]:
    try:
        data = json.loads(file.text)
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {error.msg}", place=file.place(error.lineno)) from None
    except (RecursionError, ValueError):
        raise InputError("nests too deep, or holds a number that is too long", place=file.name) from None
    if not isinstance(data, dict):
        raise InputError("is JSON, but not an export from Sixfold", place=file.name)
    for wrapper in ("data", "design"):  # a library item holds its data, and a builder's data holds its design
        if isinstance(inner := data.get(wrapper), dict):
            data = inner
    return _without_results(data if "game" in data else _guess_kind(data) | data)


def _guess_kind(data: dict[str, Any]) -> dict[str, str]:
    """The library keeps some designs without their game and kind. Name them, if only one kind has those fields."""
    fitting = [
        {"game": game, "kind": kind}
        for game in game_ids()
        for kind, shape in game_type(game).documents.items()
        if set(data) <= set(shape.__struct_encode_fields__)
    ]
    return fitting[0] if len(fitting) == 1 else {}


def _without_results(data: dict[str, Any]) -> dict[str, Any]:
    """Only an export has every field of its document. In any other file, an unknown key stays, to be reported."""
    game, kind = data.get("game"), str(data.get("kind"))
    shape = game_type(game).documents.get(kind) if game in game_ids() else None
    if shape and set(shape.__struct_encode_fields__) <= set(data):
        return {name: data[name] for name in shape.__struct_encode_fields__}
    return data
