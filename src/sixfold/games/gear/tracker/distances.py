"""Distances as a tape measure gives them. The rules count in whole inches, rounded up."""

import re
from fractions import Fraction
from math import ceil

from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.tracker.ledger import TABLE, Ledger
from sixfold.games.gear.tracker.menus import AskNumber
from sixfold.inputs.errors import InputError, quoted

MOST_INCHES = 999
_CENTIMETRE = Fraction(100, 254)
_INCH_MARKS = ('"', "''", "″", "”", "“", "in", "inch", "inches")
_CENTIMETRES = ("cm", "centimetre", "centimetres", "centimeter", "centimeters")
_UNITS = dict.fromkeys(_INCH_MARKS, Fraction(1)) | dict.fromkeys(_CENTIMETRES, _CENTIMETRE) | {"mm": _CENTIMETRE / 10}
_DISTANCE = re.compile(r"\+?([0-9]{1,6}(?:[.,][0-9]{0,6})?|[.,][0-9]{1,6})\s*(\D*)")


class AskDistance(AskNumber, tag="Distance"):
    """Its answer is in inches. A bare number is in centimetres if the table measures in them."""

    centimetres: bool = False

    def detail(self) -> str:
        bare = 'Centimetres, or inches as in 8"' if self.centimetres else "Inches, or centimetres as in 20 cm"
        return f"{bare}. It is rounded up to whole inches. {self.more}".strip()

    def write(self, answer: int) -> str:
        return f'{answer}"' if self.centimetres else str(answer)

    def _parse(self, text: str) -> int:
        written = _DISTANCE.fullmatch(text.lower())
        unit = written and (written[2] or ("cm" if self.centimetres else "in"))
        if not written or unit not in _UNITS:
            raise InputError(f'{quoted(text)} is not a distance. Write one such as 7.5, 8" or 20 cm')
        inches = ceil(Fraction(written[1].replace(",", ".")) * _UNITS[unit])
        if not self.least <= inches <= self.most:
            raise InputError(f'give from {self.least}" to {self.most}", not {inches}"')
        return inches


def measure(
    ref: Referee, ledger: Ledger, asked: str, usual: int, most: int = MOST_INCHES, least: int = 0, more: str = ""
) -> int:
    return ref.ask(TABLE, AskDistance(asked, usual, most, least, more, ledger.centimetres))
