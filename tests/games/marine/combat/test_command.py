import pytest

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Stack
from sixfold.games.marine.combat.command import limit_command
from sixfold.games.marine.combat.orders import ConfirmOrders, give_orders
from sixfold.games.marine.combat.plans import SideActivation
from sixfold.games.marine.combat.will import will_to_fight
from sixfold.games.marine.model.figures import leader
from sixfold.games.marine.model.options import Conditions, Options
from sixfold.games.marine.model.terms import DEAD, OUT
from tests.games.marine.helpers import PLAIN, figure, force, hishen, opening, scenario, script

OWN_COMMAND = Conditions(Options(own_command=True))


def test_the_first_squads_leader_replaces_the_platoon_leader():
    first, second = figure(3, rank="sergeant", section=1), figure(5, rank="sergeant", section=3)
    assert leader([figure(rank="lieutenant", status=OUT), second, first]) is first


def test_command_passes_even_if_the_leader_falls_as_the_fight_ends():
    star, private = figure(rank="corporal", star=True), figure(by_the_rules=True)
    ours = force("us", [figure(rank="sergeant", status=OUT), star, private], stood=3)
    will_to_fight(script(), ours, force("them", [hishen(status=DEAD)]), PLAIN)
    assert (star.took_command, private.by_the_rules) == (True, False)


def under_a_corporal():
    squad = [figure(rank="sergeant"), figure(), figure(rank="corporal", star=True, section=2), figure(section=2)]
    limit_command(squad)
    enemies = [hishen()]
    return squad, SideActivation(force("us", squad), force("them", enemies), OWN_COMMAND, enemies)


def test_a_corporal_gives_orders_only_to_its_section():
    squad, situation = under_a_corporal()
    assert ConfirmOrders(situation, situation.plan({})).keys() == [
        "go",
        squad[2].id,
        squad[3].id,
        "fall-back",
        "challenge",
    ]
    orders = give_orders(script("", "fall-back"), situation)
    assert [order.act.value for order in orders] == ["shoot", "shoot", "leave", "leave"]


def test_nobody_is_asked_once_the_stars_command_is_gone():
    squad, situation = under_a_corporal()
    squad[2].status = squad[3].status = DEAD
    assert (len(give_orders(ref := script(), situation)), ref.asked) == (2, [])


@pytest.mark.parametrize(
    ("faces", "more", "fate"),
    [("33", (), "up"), ("44", (), "out"), ("34 34", ("yes",), "out"), ("34", ("no",), "up")],
)
def test_a_challenge_in_a_fight_has_the_difficulty_helps_and_stake_that_the_player_gives(faces, more, fate):
    hero, enemies = figure(3, name="Billy"), [hishen()]
    situation = SideActivation(force("us", [hero]), force("them", enemies), PLAIN, enemies)
    ref = script(faces, "challenge", "Leap the gap", "difficult", "skill", "out", "yes", *more)
    orders = give_orders(ref, situation)
    assert ref.spent
    assert (hero.status.value, len(orders)) == (fate, fate == "up")
    assert "Billy takes a Challenge: Leap the gap" in ref.journal


class OwnCommandOnly:
    """Plays as the regular bot, and checks that it is offered no figure whom the rules run."""

    def __init__(self, bot):
        self.bot, self.offered = bot, set()

    def decide(self, view, prompt, rng):
        if isinstance(prompt, ConfirmOrders) and not any(
            figure.took_command for figure in prompt.situation.own.figures
        ):
            self.offered |= {(choice.star, choice.by_the_rules) for choice in prompt.choices()[1:-2]}
        return self.bot.decide(view, prompt, rng)


@pytest.mark.parametrize("kind", ["boarding", "repel", "defend", "escort", "raid", "rescue", "tabletop"])
def test_a_private_runs_only_itself_in_every_kind_of_mission(kind):
    ours = {"list": "Star Marines", "star": "private", "role": "defender" if kind == "repel" else None}
    keys = {"options": {"own_command": True, "medics": False}}
    playable = scenario("boarding" if kind == "repel" else kind, ours, {"list": "Rebels"}, **keys)
    game, watcher = playable.game, OwnCommandOnly(playable.game.bot)
    for seed in range(2):
        stack = Stack([opening(playable)])
        stack.play_out(
            Silent(game, stack, seed, seated(game.seats(playable.scenario), {"us": watcher, "them": game.bot}))
        )
    assert watcher.offered == {(True, False)}
