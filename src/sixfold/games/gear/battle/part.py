"""What the battle on a map hands to the game."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext, Part
from sixfold.engine.rulings.levers import Lever, dial
from sixfold.games.gear.battle.activation_order import ActFirst, PickUnit
from sixfold.games.gear.battle.bot import side_decisions, unit_orders
from sixfold.games.gear.battle.communications import FireMission
from sixfold.games.gear.battle.declaration import Declare
from sixfold.games.gear.battle.draw import draw_rounds, draw_set_up
from sixfold.games.gear.battle.follow_up import FollowUp
from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.battle.rounds import Rounds
from sixfold.games.gear.battle.scenario import BattleScenario
from sixfold.games.gear.battle.set_up import BattleSetUp
from sixfold.games.gear.battle.strikes import CallStrike
from sixfold.games.gear.combat.rulings import unit_levers
from sixfold.games.gear.rulebook import Rulebook


def _levers(rounds: Rounds, sight: DrawContext[Rulebook]) -> Iterator[Lever]:
    battle = rounds.battle
    yield dial("battle", "The battle", "Last round", battle, "last_round", max(battle.round, 1), 30)
    for number, (side, command) in enumerate(battle.commands.items()):
        yield dial(f"side-{number}", side, f"{side}'s command points", command, "points", 0, 20)
    for piece in battle.on_map():
        yield from unit_levers(piece.unit)


PART = Part(
    scenes=(BattleSetUp, Rounds),
    documents={"battle": BattleScenario},
    stock=("duel", "patrol", "combined-arms", "hold", "breakthrough", "convoy"),
    tactics={
        GiveOrder: unit_orders.give_order,
        FollowUp: unit_orders.complete_order,
        Declare: side_decisions.declare,
        ActFirst: side_decisions.act_first,
        PickUnit: side_decisions.pick_unit,
        FireMission: side_decisions.fire_mission,
        CallStrike: side_decisions.call_strike,
    },
    drawers={BattleSetUp: draw_set_up, Rounds: draw_rounds},
    levers={Rounds: _levers},
)
