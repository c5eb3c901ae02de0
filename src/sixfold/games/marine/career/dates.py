"""A career counts months from January 2220 (p. 35)."""

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
FIRST_YEAR = 2220


def date(month: int) -> str:
    year, index = divmod(month, 12)
    return f"{MONTHS[index]} {FIRST_YEAR + year}"
