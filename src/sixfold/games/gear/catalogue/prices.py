"""The prices of changing a chassis. The sheets price only weapons, so all of these are house."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.gear.catalogue.entry import Entry, Figure

Percent = Annotated[int, Meta(ge=0, le=999)]


class Cost(Struct, frozen=True, omit_defaults=True):
    """What one step of a change costs or refunds, before the division by 3."""

    tv: Annotated[int, Meta(ge=0, le=99_999)] = 0
    percent: Percent = 0  # of the whole vehicle, weapons included
    guns: Percent = 0  # a percentage of its weapons that roll Gunnery

    def __str__(self) -> str:
        parts = {f"{self.tv}": self.tv, f"{self.percent}%": self.percent, f"{self.guns}% of its guns": self.guns}
        return " and ".join(words for words, amount in parts.items() if amount) or "nothing"


class RefitRule(Entry, frozen=True, kw_only=True):
    """One figure of a chassis: the price of each point more, the refund for each point less, and how far it may go."""

    price: Cost
    refund: Cost = Cost()
    rise: Figure
    fall: Figure
    highest: Figure = 999


class Refits(Struct, frozen=True):
    armor: RefitRule
    maneuver: RefitRule
    fire_control: RefitRule
    sensors: RefitRule
    sensor_range: RefitRule
    comms: RefitRule
    combat_mp: RefitRule
    top_mp: RefitRule


class RefitTerms(Entry, frozen=True, kw_only=True):
    action: Cost  # each one gained, by whatever perk
    new_mode: Cost
    turret: Cost  # for each weapon; its `percent` is of that weapon alone
    side: Percent  # of the price for the front, for a perk or flaw on one side
    rear: Percent
    resale: Percent  # of its price, for a stock perk that is taken off
    repair: Percent  # of its refund, to be rid of a stock flaw
    most_refund: Percent  # of the whole vehicle, for all refunds together
    balanced_loads: bool  # whether the sheet's sum is corrected, by the next three figures
    least_load: Figure  # what the weapons count as costing, at least
    spare_load: Figure  # how far above its least price a vehicle pays for weapons in full
    spare_discount: Annotated[int, Meta(ge=0, le=100)]  # a percentage, off the rest
