"""Write a scenario as the text of a file that `documents` reads back."""

from typing import Any

import msgspec
import tomli_w

from sixfold.engine.rules.game import Scenario


def write_scenario(scenario: Scenario) -> str:
    """Write a scenario as one TOML file, with any roster included and defaults left out."""
    return tomli_w.dumps(_written(scenario))


def _written(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        fields = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        return {field.encode_name: _written(item) for field, item in fields if item not in (field.default, {})}
    return [_written(item) for item in value] if isinstance(value, tuple | list) else msgspec.to_builtins(value)
