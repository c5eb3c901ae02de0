"""The shape of this chapter's file in `data`."""

from msgspec import Struct


class MissionsTables(Struct, frozen=True, forbid_unknown_fields=True):
    pass
