"""Set up a fight or a chase from a scenario's data, and play single orders with written dice."""

from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.state import FighterTurn
from sixfold.games.xd6.mixed.prompts import ChooseMixedAction, orders_for
from sixfold.games.xd6.mixed.scenario import MixedScenario
from sixfold.inputs.convert import convert
from tests.games.xd6.designs import BOOK
from tests.games.xd6.people.scenes import script


def someone(*equipment, aboard="", **choices):
    design = {"archetype": "Diplomat", "earned": 10**7, "equipment": list(equipment), **choices}
    return {"design": design, "tier": "regular", "aboard": aboard}


def scenario(ours, theirs, at="far", **more):
    sides = [{"name": name, **side} for name, side in (("a", ours), ("b", theirs))]
    return {"game": "xd6", "kind": "fight", "field": {"range": at, "surprise": False}, "sides": sides, **more}


def crewing(model, count=1, **vehicle):
    return {"transport": [{"model": model, **vehicle}], "members": [someone(aboard=model)] * count}


class Field:
    def __init__(self, ours, theirs, at="far", **more):
        self.fight = convert(scenario(ours, theirs, at, **more), MixedScenario).opening(BOOK)()
        self.battle = self.fight.battle
        self.fight.begun, self.battle.round = True, 1

    def prompt(self, who):
        actor = self.battle.fighter(who)
        on_foot = ChooseAction(self.battle, actor, FighterTurn(who, 2))
        return ChooseMixedAction(self.battle, on_foot, orders_for(self.battle, actor))

    def offered(self, who):
        return list(self.prompt(who).keys())

    def play(self, who, key, *faces):
        """Every face must be used."""
        self.battle.turns = self.battle.turns or [FighterTurn(who, 2)]
        ref = script(*faces, answers=[key])
        self.fight.step(ref)
        assert ref.spent, ref.journal
        return ref
