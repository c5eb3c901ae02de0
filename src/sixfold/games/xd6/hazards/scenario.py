"""The scenario file for a party that meets hazards."""

from collections.abc import Callable, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from sixfold.engine.rules.game import Report, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.catalogue.amounts import Count
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, Who
from sixfold.games.xd6.designs.base import Choices
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.members import Member, muster
from sixfold.games.xd6.fights.state import Team
from sixfold.games.xd6.hazards.draw import cards
from sixfold.games.xd6.hazards.ordeal import LOSSES, LOST, Ordeal
from sixfold.games.xd6.hazards.perils import Peril
from sixfold.games.xd6.people.attack_modes import sourced_effects
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key

PARTY = "party"


class HazardScenario(XD6Scenario, frozen=True, kw_only=True):
    """`supplies` are things at hand for everyone, such as an Auto Doc. Everyone begins with `rads`."""

    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=12)]
    hazards: Annotated[tuple[Peril, ...], Meta(min_length=1, max_length=20)]
    supplies: Choices = ()
    rads: Count = 0
    offer_hero_points: Orders = Orders.VITAL

    def seats(self) -> Sequence[Seat]:
        ids = dict.fromkeys(member.seat or PARTY for member in self.members)
        return [Seat(id, PARTY, id[:1].upper() + id[1:]) for id in ids]

    def results(self) -> Sequence[str]:
        return PARTY, LOSSES, LOST

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        saved = msgspec.json.encode(self._ordeal(rulebook))
        return lambda: msgspec.json.decode(saved, type=Ordeal)

    def report(self, rulebook: Rulebook) -> Report:
        ordeal = self._ordeal(rulebook)
        names, hazards = [each.name for each in ordeal.team.fighters], [peril.hazard.value for peril in self.hazards]
        return Report(ordeal.title, cards(ordeal), {"kind": self.kind, "members": names, "hazards": hazards})

    def _ordeal(self, rulebook: Rulebook) -> Ordeal:
        fighters = muster(self.members, PARTY, "a", rulebook, self.rules)
        for index, peril in enumerate(self.hazards):
            with inside("hazards", index):
                peril.check(rulebook)
                with inside("who"):
                    for name in peril.who:
                        find_key("member", name, [fighter.name for fighter in fighters])
        for index, name in enumerate(self.supplies):
            with inside("supplies", index):
                _supply(fighters, name, rulebook)
        group = GroupPoints(sum(fighter.tier is Tier.HERO for fighter in fighters), orders=self.offer_hero_points)
        team = Team(side=PARTY, fighters=fighters, group=group)
        for fighter in fighters:
            fighter.rads = self.rads
        return Ordeal.of(self.title or "Hazards", team, self.hazards)


def _supply(fighters: Sequence[Fighter], name: str, rulebook: Rulebook) -> None:
    """Hand out a shared supply. What is counted goes to the first fighter, and other gear to everyone."""
    item = rulebook.find(rulebook.goods, name)
    dose = any(
        effect.costs is Cost.USED_UP or effect.holds or effect.burns or effect.charges for effect in item.effects
    )
    shared = [e for e in item.effects if e.to is not Who.SELF or getattr(e, "move", None) in (Move.TEND, Move.NURSE)]
    if not (dose or shared):
        raise InputError(f"{item.name} cannot be shared; give it to a character as equipment")
    for fighter in fighters[:1] if dose else fighters:
        fresh = [
            k for k in sourced_effects(item.name, item.effects if dose else shared) if k not in fighter.profile.knacks
        ]
        fighter.profile = replace(fighter.profile, knacks=(*fighter.profile.knacks, *fresh))
        fighter.stock[item.name] = fighter.stock.get(item.name, 0) + 1
