"""Only anti-air weapons go on overwatch, and then they fire only at aircraft (section III)."""

from collections.abc import Sequence

from sixfold.engine.rules.events import joined
from sixfold.engine.rules.prompts import Option, PickSeveral, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.games.fleet.battle.declaring import aim_odds, weapons_named
from sixfold.games.fleet.battle.firing import shoot, spend
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.battle.targeting import FiringOption, can_attack, under_control
from sixfold.games.fleet.rulebook import FleetReferee, Rulebook, TargetType
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit

UnitMount = tuple[Unit, int]  # a unit, and the number of one of its mounts


def only_anti_air(post: UnitMount) -> bool:
    unit, number = post
    return unit.mounts[number].gun.targets == (TargetType.AIR,)


class MarkOverwatch(PickSeveral[UnitMount], tag="MarkOverwatch"):
    posts: Sequence[UnitMount]

    def question(self) -> str:
        return "Which weapons wait for aircraft?"

    def detail(self) -> str:
        return "Each may fire once, as an enemy aircraft ends its move. It sits out the Fire phase either way."

    def routine(self) -> bool:
        return all(map(only_anti_air, self.posts))

    def choices(self) -> Sequence[UnitMount]:
        return self.posts

    def default(self) -> Sequence[UnitMount]:
        return [post for post in self.posts if only_anti_air(post) and not post[0].flies]

    def key(self, choice: UnitMount) -> str:
        return f"{choice[0].id.lower()}-{choice[1] + 1}"

    def option(self, choice: UnitMount) -> Option:
        unit, number = choice
        return Option(unit.mount_name(number), group=unit.name)


class OverwatchShot(YesOrNo, tag="SnapShot"):
    reaction = "Fire on overwatch"
    rules: Rulebook
    unit: Unit
    aim: FiringOption

    def question(self) -> str:
        assert self.aim.target
        return f"Does {self.unit.name} fire its {weapons_named(self.unit, self.aim.mounts)} at {self.aim.target.name}?"

    def subject(self) -> str:
        return self.unit.id

    def routine(self) -> bool:
        return True

    def option(self, choice: bool) -> Option:
        assert self.aim.target
        odds = aim_odds(self.rules, self.unit, self.aim, self.aim.target)
        return Option("Fire", points_at=self.aim.target.id, odds=odds) if choice else Option("Wait for another")


def mark_overwatch(ref: Referee, battle: Battle) -> None:
    prompts = {}
    for side in battle.sides:
        if any(unit.flies for unit in battle.of(battle.enemy(side))):
            free = (unit for unit in battle.of(side) if not unit.submerged and not unit.shaken)
            posts = [(unit, n) for unit in free for n in unit.working() if unit.mounts[n].gun.anti_air]
            if posts:
                prompts[side] = MarkOverwatch(posts)
    for marked in ref.ask_all(prompts).values():
        for unit, number in marked:
            unit.mounts[number].watching = unit.mounts[number].busy = True
        if marked:
            ref.say("On overwatch: {}.", joined(dict.fromkeys(unit.name for unit, _ in marked)))


def fire_overwatch(ref: FleetReferee, battle: Battle, aircraft: Unit) -> None:
    """An aircraft has ended its move, and may be shot down before it can attack."""
    rules = ref.rulebook
    for unit in battle.targets(aircraft.side):
        for number, mount in enumerate(unit.mounts):
            if not (mount.watching and aircraft.in_play and can_attack(rules, unit, mount, aircraft)):
                continue
            aim = FiringOption((number,), RANGE[aircraft.at - unit.at], aircraft)
            if under_control(rules, battle, unit, aircraft) and ref.ask(unit.side, OverwatchShot(rules, unit, aim)):
                mount.watching = False
                spend(unit, aim.mounts)
                shoot(ref, battle, unit, mount.gun, 1, aircraft)
