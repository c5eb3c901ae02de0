"""Chances in words."""

from fractions import Fraction


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance as a percentage. Only the impossible is shown as 0%, and only the certain as 100%."""
    step = 10.0**-places
    value = float(chance) * 100
    if value < step / 2 and chance > 0:
        return f"<{step:.{places}f}%"
    if value >= 100 - step / 2 and chance < 1:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"


def fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
