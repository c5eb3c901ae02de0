"""The scenario file for a fight on foot."""

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.engine.rules.game import OVERSEER, Name, Report, Seat
from sixfold.engine.rules.scenes import DRAW, Scene
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.fights.draw import roster_card
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.members import MOST_A_SIDE, Member, muster, pets_of
from sixfold.games.xd6.fights.state import Battlefield, Team
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import fold


class FightSide(Struct, frozen=True, kw_only=True):
    """The group's Hero Points are one for each hero, unless `group_points` says otherwise."""

    name: Name
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MOST_A_SIDE)]
    ambush: bool = False
    vehicles: bool = False
    in_cover: bool = False
    bunched: bool = False
    encamped: bool = False
    seat_each: bool = False
    group_points: Annotated[int, Meta(ge=0, le=50)] | None = None
    offer_hero_points: Orders = Orders.VITAL

    @property
    def seated(self) -> Sequence[Member]:
        """With `seat_each`, every member that has a name of its own is played from a seat of that name."""
        if not self.seat_each:
            return self.members
        return [replace(m, seat=m.seat or m.name or str(m.design.get("name", ""))) for m in self.members]


class FightScenario(XD6Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[FightSide, ...], Meta(min_length=2, max_length=2)]
    field: Battlefield = Battlefield()

    def seats(self) -> Sequence[Seat]:
        seats = ((member.seat or side.name, side.name) for side in self.sides for member in side.seated)
        return [Seat(id, side, id[:1].upper() + id[1:]) for id, side in dict.fromkeys(seats)]

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        teams = self._teams(rulebook)

        def fresh(team: Team) -> Team:
            return replace(team, fighters=[f.copy() for f in team.fighters], group=replace(team.group), checked=[])

        return lambda: Fight.between(self.title or "Fight", [fresh(team) for team in teams], self.field)

    def report(self, rulebook: Rulebook) -> Report:
        teams = self._teams(rulebook)
        sides = [{"name": team.side, "members": [fighter.name for fighter in team.fighters]} for team in teams]
        cards = [roster_card(team, index) for index, team in enumerate(teams)]
        fields = {"kind": self.kind, "title": self.title, "sides": sides}
        return Report(f"{self.title or 'Untitled'} ({self.kind})", cards, fields)

    def _teams(self, rulebook: Rulebook) -> list[Team]:
        teams, taken = [], ["", DRAW, OVERSEER.id]
        for index, side in enumerate(self.sides):
            with inside("sides", index):
                if fold(side.name) in taken:
                    raise InputError(f"{quoted(side.name)} cannot name this side; choose another name", ("name",))
                taken.append(fold(side.name))
                self._check_seats(side, taken)
                members = [replace(each, encamped=each.encamped or side.encamped) for each in side.seated]
                fighters = muster(members, side.name, "ab"[index], rulebook, self.rules)
            fighters += pets_of(fighters)
            heroes = sum(fighter.tier is Tier.HERO for fighter in fighters)
            group = GroupPoints(
                heroes if side.group_points is None else side.group_points, orders=side.offer_hero_points
            )
            posture = {"ambush": side.ambush, "vehicles": side.vehicles, "in_cover": side.in_cover}
            teams.append(replace(Team(side=side.name, fighters=fighters, group=group), bunched=side.bunched, **posture))
        return teams

    @staticmethod
    def _check_seats(side: FightSide, taken: list[str]) -> None:
        own = [side.name]
        for index, seat in enumerate(member.seat for member in side.seated):
            if seat and seat not in own:
                if fold(seat) in taken:
                    raise InputError(f"{quoted(seat)} is taken; choose another name", ("members", index, "seat"))
                own.append(seat)
                taken.append(fold(seat))
