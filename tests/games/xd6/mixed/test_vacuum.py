"""A fight in a vacuum."""

import msgspec

from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.mixed.fight import MixedFight
from sixfold.games.xd6.people.person import Fate
from tests.games.xd6.mixed.field import Field, someone
from tests.games.xd6.people.scenes import script

A_ROUND = [1, 1, 1, 6, 6]  # 30 rads, and the best Triage


def test_vacuum_irradiates_and_suffocates_the_unsuited_and_from_the_third_round_knocks_them_out():
    sides = {"members": [someone("Pressure Tent")]}, {"members": [someone("Spacesuit")]}
    fight = Field(*sides, field={"range": "far", "vacuum": True}).fight
    for faces in (A_ROUND, A_ROUND):
        fight.step(ref := script(*faces))
        assert ref.spent
        fight.battle.turns, fight.battle.queue = [], []
        fight = msgspec.json.decode(msgspec.json.encode(fight), type=MixedFight)
    bare, suited = fight.battle.everyone
    assert (bare.rads, bare.fate) == (60, Fate.FIGHTING)
    fight.step(script(*A_ROUND, 1, 1, *[6] * 6))
    assert (fight.result, bare.rads, bare.fate, bare.prognosis.injury) == ("b", 90, Fate.UNCONSCIOUS, Injury.FLESH)
    assert (suited.rads, suited.prognosis) == (0, None)
