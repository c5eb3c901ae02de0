"""What the campaign hands to the game."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.trade.choices import Dilemma
from sixfold.games.xd6.trade.draw import draw_venture
from sixfold.games.xd6.trade.levers import venture_levers
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.trade.scenario import TraderScenario
from sixfold.games.xd6.trade.tactics import give_orders
from sixfold.games.xd6.trade.venture import Venture

PART = Part(
    scenes=(Venture,),
    documents={"free-trader": TraderScenario},
    stock=("free-trader",),
    tactics={GiveOrders: give_orders, Dilemma: Dilemma.cheapest},
    drawers={Venture: draw_venture},
    levers={Venture: venture_levers},
)
