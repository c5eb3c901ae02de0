"""A roll table as a Foundry Virtual Tabletop RollTable document, for its "Import Data" command."""

from collections import Counter
from html import escape
from typing import Any

from sixfold.engine.rules.tables import RollTable, Row

# Without a version, Foundry takes a document for a very old one, and its migration may change the rows' type.
_CORE_VERSION = "13.341"
# Foundry would read "d66" as one die with 66 sides.
_FORMULAS = {"d26": "1d2 * 10 + 1d6", "d36": "1d3 * 10 + 1d6", "d66": "1d6 * 10 + 1d6"}
# Foundry runs [[rolls]] and @links even in escaped HTML, so a word joiner parts them.
_INERT = str.maketrans({"[": "[\u2060", "@": "@\u2060"})


def roll_table(table: RollTable[Any], credit: str = "") -> dict[str, Any]:
    ways: Counter[int] = Counter(dict(table.pool().weights()))
    results = []
    for row in table.rows:
        low, high = table.span(row)
        words = _html(_words(row))
        results.append(
            {
                "type": "text",
                "name": "",
                "description": words,
                "text": words,  # its name up to version 12, which users' scripts may read
                "range": [low, high],
                "weight": max(1, sum(ways[roll] for roll in range(low, high + 1))),
                "drawn": False,
                "_stats": {"coreVersion": _CORE_VERSION},
            }
        )
    return {
        "name": table.name,
        "description": f"<p>{_html(f'Source: {table.provenance.cite(table.page)}. {credit}'.strip())}</p>",
        "formula": _FORMULAS.get(table.dice, table.dice),
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": {"coreVersion": _CORE_VERSION},
    }


def _words(row: Row[Any]) -> str:
    return f"{row.words}: {row.detail}" if row.detail else row.words


def _html(text: str) -> str:
    return escape(text, quote=False).translate(_INERT)
