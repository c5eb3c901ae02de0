"""Seeded games over every option and list, with checks on the state after each step."""

from collections import Counter
from random import Random
from typing import Any

from sixfold.dice.stream import Stream
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import RandomBot
from sixfold.engine.rules.prompts import PickOne, Prompt
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import Playable
from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.repel import RepelBoarders
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.game import StarMarine
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import Status
from tests.games.marine.helpers import BOOK, opening, scenario

MOST_STEPS = 5000
_GIVING_UP = ("fall-back", "withdraw", "slip-away", "exit", "leave", "challenge")
# Every contact of two passes is a measure, and every measure is as likely as the next.
_ALARMS = {
    "tables": {
        "boarding_contact_2": {"rows": [{"roll": "1-6", "result": "measures"}]},
        "measures": {
            "rows": [
                {"roll": str(roll), "result": result}
                for roll, result in enumerate(
                    ["lock-down", "power-down", "shake-n-bake", "vent-section", "self-destruct", "vent-ship"], 1
                )
            ]
        },
    }
}


class Explorer:
    """Tries every option, where the stock random bot never splits, waits or changes an order. It seldom gives up."""

    def decide(self, view: object, prompt: Prompt[Any], rng: Stream) -> Any:
        if not isinstance(prompt, PickOne):
            return prompt.at_random(rng)
        choice = rng.choice(prompt.choices())
        keen = rng.below(2) or (prompt.key(choice) in _GIVING_UP and rng.below(6))
        return prompt.default() if keen else choice


BOTS = (StarMarine.bot, Explorer(), Explorer(), RandomBot())


def any_scenario(seed: int) -> Playable:
    rng = Random(seed)
    kind = rng.choice(["boarding"] * 6 + ["firefight", "firefight", "challenge"])
    vacuum = rng.random() < 0.1
    first, second = ({"list": rng.choice(list(BOOK.lists)), "suits": vacuum or rng.random() < 0.6} for _ in range(2))
    ship = rng.choice(["", *BOOK.ships])
    first["role"] = rng.choice(["attacker", "attacker", "defender"])
    one_squad = set(BOOK.faction_of(first["list"]).ships) == {"trader"} or ship == "trader"
    first["count"] = rng.choice([1, 4, 6] if one_squad else [2, 6, 9, 12, 12])
    for side in (first, second):
        side["star"] = rng.choice(["none", "leader", "private"])
    keys: dict[str, Any] = {"vacuum": vacuum, "zero_g": rng.random() < 0.1, "dark": rng.random() < 0.1}
    keys["options"] = {
        **{name: rng.random() < 0.5 for name in ("grenades", "free_falling", "medics", "enemies_rep_4")},
        **{name: rng.random() < 0.2 for name in ("gentle", "own_command", "ambush_cover", "drunk_on_duty")},
        "attributes": rng.choice(["everyone", "leaders"]),
        "soft_kills": rng.choice(["total", "natural"]),
        "marines": rng.choice(["exo", "star-marines", "marine-lists", "nobody"]),
        "return_fire": rng.choice(["chains", "one-reply"]),
        "free_will": rng.choice(["leader", "any-rank"]),
    }
    if kind == "boarding":
        keys |= {"ship": ship, "rules": _ALARMS if rng.random() < 0.5 else {}}
    elif kind == "firefight":
        keys |= {"aboard": rng.random() < 0.5, "ambush": rng.choice(["", "", "us", "them"])}
    return scenario(kind, first, second, **keys)


def play_checked(playable: Playable, seed: int, bots: tuple[Any, Any]) -> Stack:
    game, document = playable
    stack = Stack([opening(playable)])
    ref = Silent(game, stack, seed, seated(game.seats(document), {"us": bots[0], "them": bots[1]}))
    for _ in range(MOST_STEPS):
        going = stack.advance(ref)
        check(stack)
        if not going:
            return stack
    raise AssertionError(f"game {seed} did not end")


def check(stack: Stack) -> None:
    """Nobody vanishes or is in two places, and nobody lives in a vacuum without a suit."""
    first, *rest = stack.scenes
    fighting = [f for scene in rest if isinstance(scene, Firefight) for force in scene.forces for f in force.figures]
    if isinstance(first, BoardingAssault) and (boarding := first.boarding):
        groups, ship, lost, losses = boarding.parties, boarding.ship, boarding.ashore, boarding.enemy_losses
        ours, theirs, waiting = boarding.attacker, boarding.defender, []

    elif isinstance(first, RepelBoarders) and (defence := first.defence):
        groups = [group for group in (defence.guard, *defence.raiders) if group]
        ship, lost, losses = defence.ship, defence.ashore, defence.enemy_losses
        ours, theirs, waiting = defence.defender, defence.attacker, [f for wave in defence.waves for f in wave]
    else:
        return
    places: list[tuple[str, list[Figure]]] = [(group.at, group.figures + group.captives) for group in groups]
    places += [(id, section.defenders + section.captives) for id, section in ship.sections.items()]
    everyone = [f for _, figures in places for f in figures] + fighting + lost + waiting
    ids = Counter(f.id for f in everyone)
    assert max(ids.values()) == 1, ids
    for army, prefix, gone in ((ours, "a", 0), (theirs, "b", losses)):
        razor_took_a_place = (bool(army.troops) and BOOK.faction_of(army.troops).hishen) or BOOK.ships[ship.model].razor
        assert army.figures - gone - sum(id.startswith(prefix) for id in ids) in (0, int(razor_took_a_place))
    assert all(figure.freed for figure in standing(lost))
    for id, figures in places:
        assert not (figures and ship.sections[id].exploded)
        ducked = [Status.DUCKED] if ship.sections[id].defenders else []  # by a special attack, with a fight to come
        assert all(f.status in (Status.UP, Status.OUT, *ducked) for f in figures)
        assert not ship.sections[id].vacuum or all(f.survives_vacuum for f in figures)
