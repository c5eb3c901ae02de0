"""Every field of XD6's data is read by a rule. The reads are watched while the game is built with and played."""

from collections.abc import Mapping
from functools import cache

import msgspec

from sixfold.games.xd6.characters.at_random import *


def fields_in(value):
    """Each class and field in which the data gives something other than the default."""
    if isinstance(value, msgspec.Struct):
        for field in _fields(type(value)):
            held = getattr(value, field.name)
            if held != field.default and held not in ((), {}):
                yield type(value), field.name
                yield from fields_in(held)
    elif isinstance(value, Mapping | tuple | list):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from fields_in(each)


_fields = cache(msgspec.structs.fields)
