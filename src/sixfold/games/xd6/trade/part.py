"""The scene, scenario file, bot tactics, drawing and rulings of the campaign."""

from sixfold.engine.rules.parts import Part
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.decisions import Dilemma
from sixfold.games.xd6.trade.draw import draw_campaign
from sixfold.games.xd6.trade.outfitting import choose_deal
from sixfold.games.xd6.trade.party_scenario import PartyScenario
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.trade.rulings import campaign_levers
from sixfold.games.xd6.trade.scenario import TraderScenario
from sixfold.games.xd6.trade.shipyard import ChooseDeal
from sixfold.games.xd6.trade.tactics import give_orders

PART = Part(
    scenes=(Campaign,),
    documents={"free-trader": TraderScenario, "campaign": PartyScenario},
    stock=("free-trader", "campaign"),
    tactics={GiveOrders: give_orders, Dilemma: Dilemma.cheapest, ChooseDeal: choose_deal},
    drawers={Campaign: draw_campaign},
    levers={Campaign: campaign_levers},
)
