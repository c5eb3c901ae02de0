"""When a house price rises, a list that fitted its budget before stays legal, with a remark."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct, structs

S = TypeVar("S", bound=Struct)


def at_former_price(entry: S, standard: S, field: str, price: int) -> S:
    """A price that a user's rules file has changed from the `standard` one stays as it is."""
    return structs.replace(entry, **{field: price}) if getattr(entry, field) == getattr(standard, field) else entry


def at_former_prices(
    entries: Mapping[str, S], standard: Mapping[str, S], field: str, prices: Mapping[str, int]
) -> dict[str, S]:
    former = {key: at_former_price(entries[key], standard[key], field, price) for key, price in prices.items()}
    return {**entries, **former}


def price_rise(subject: str, excess: str) -> str:
    """The remark on a list that fits only at the former prices."""
    return (
        f"{subject} is {excess} over budget at today's house prices. It is allowed, since it fitted before they rose, "
        "but trim it for a fair fight."
    )
