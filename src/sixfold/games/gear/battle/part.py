"""What the battle on a map hands to the game."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext, Part
from sixfold.engine.rulings.levers import Lever, dial
from sixfold.games.gear.battle.bot import deeds, staff
from sixfold.games.gear.battle.declaration import Declare
from sixfold.games.gear.battle.draw import draw_engagement, draw_rounds
from sixfold.games.gear.battle.engagement import Engagement
from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.battle.rounds import Rounds
from sixfold.games.gear.battle.scenario import BattleScenario
from sixfold.games.gear.battle.sequence import ActFirst, PickUnit
from sixfold.games.gear.battle.signals import FireMission
from sixfold.games.gear.battle.support import CallStrike
from sixfold.games.gear.combat.levers import unit_levers


def _levers(rounds: Rounds, sight: DrawContext) -> Iterator[Lever]:
    battle = rounds.battle
    yield dial("battle", "The battle", "Last round", battle, "last_round", max(battle.round, 1), 30)
    for number, (side, command) in enumerate(battle.commands.items()):
        yield dial(f"side-{number}", side, "Command points", command, "points", 0, 20)
    for piece in battle.on_map():
        yield from unit_levers(piece.unit)


PART = Part(
    scenes=(Engagement, Rounds),
    documents={"battle": BattleScenario},
    stock=("duel", "patrol", "combined-arms"),
    tactics={
        GiveOrder: deeds.give_order,
        Declare: staff.declare,
        ActFirst: staff.act_first,
        PickUnit: staff.pick_unit,
        FireMission: staff.fire_mission,
        CallStrike: staff.call_strike,
    },
    drawers={Engagement: draw_engagement, Rounds: draw_rounds},
    levers={Rounds: _levers},
)
