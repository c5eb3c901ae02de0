"""The XD6 workshop from Python."""

from sixfold.api.games.xd6.exports import export_sheet, foundry_table, tables
from sixfold.api.games.xd6.generators import generate, keep_sheet, open_sheet, reach, route, sector

__all__ = [
    "export_sheet",
    "foundry_table",
    "generate",
    "keep_sheet",
    "open_sheet",
    "reach",
    "route",
    "sector",
    "tables",
]
