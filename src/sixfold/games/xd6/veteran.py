"""The questions that the `veteran` bot works out for itself. It answers the rest by playing imagined games."""

from typing import Any

from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.prompts import Prompt
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.fights.prompts import ChooseAction, ChooseOrders, ExtraAttack
from sixfold.games.xd6.fights.veteran import advise_action, advise_extra
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder
from sixfold.games.xd6.space.veteran import advise_order


def advise(prompt: Prompt[Any]) -> Advice | None:
    match prompt:
        case ChooseAction():
            return advise_action(prompt)
        case ExtraAttack():
            return advise_extra(prompt)
        case ChooseBridgeOrder():
            return advise_order(prompt)
        case ChooseOrders():
            return Advice(Orders.ALWAYS, "An offer can always be declined.")
    return None
