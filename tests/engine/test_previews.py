"""A preview tells the truth: it changes nothing, its plans can be followed, and its figures are those then offered."""

from fractions import Fraction

import pytest

from sixfold.api.matches import viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.match.plans import can_cancel, cancel, follow_plan
from sixfold.engine.rules.scenes import Snapshot
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import decision, seat_view
from sixfold.games.gear.battle.actions.action import ATTACKS
from sixfold.games.marine.combat.orders import ConfirmOrders
from sixfold.games.marine.model.terms import DUCKED
from sixfold.inputs.errors import InputError
from sixfold.render.svg import preview_svg
from tests.playing import begin, sentences

HARMLESS = {"Miss", "No effect", "Nobody falls", "No damage", "No harm"}


def play_until(match, wanted):
    while not wanted(prompt := match.now.prompts[seat := viewpoint(match)].prompt):
        match.answer(seat, match.hint(seat))
    return seat, prompt


def can_attack(prompt):
    return prompt.stored_tag == "GiveOrder" and prompt.active.aims and not prompt.active.activation.orders


def harm(option):
    return sum((chance.fraction for chance in option.odds if chance.label not in HARMLESS), Fraction())


@pytest.mark.parametrize(
    "scenario",
    [
        "gear/combined-arms",
        "fleet/carrier-strike",
        "marine/tabletop",
        "marine/firefight",
        "xd6/shootout",
        "xd6/dogfight",
    ],
)
def test_pointing_at_anything_changes_nothing_and_offers_only_what_is_legal(scenario):
    match, rng = begin(scenario, 2), Stream(1, "pointing")
    for _ in range(14):
        if match.result is not None:
            break
        seat = viewpoint(match)
        before, view = Snapshot.of(match.now.stack), seat_view(match, seat)
        keys = [option.key for option in view.decision.options]
        ids = ["nobody", *(counter.id for counter in view.board.counters)]
        places = [*keys, *outlook(match, seat).preview.places, "9999"]
        for at, target in ((rng.choice(places), ""), (rng.choice(ids), ""), (rng.choice(places), rng.choice(ids))):
            seen = outlook(match, seat, at, target)
            assert "<svg" in preview_svg(seen)
            assert {plan.key.split()[0] for plan in seen.plans} <= set(keys)
        assert Snapshot.of(match.now.stack) == before
        match.answer(seat, match.hint(seat))


def test_a_gears_figures_from_a_hex_are_those_that_it_has_on_getting_there():
    match, rng, shots = begin("gear/patrol", 1), Stream(1, "hexes"), 0
    seat, prompt = play_until(match, can_attack)
    for place in rng.shuffled([key for key in list(prompt.keys()) if key.isdigit()])[:12]:
        arrow = rng.choice(outlook(match, seat, place).preview.arrows)
        seen, rolled = outlook(match, seat, arrow.at), match.now.tally.shown
        follow_plan(match, seat, arrow.answers)
        if match.now.tally.shown == rolled:
            counter = next(each for each in seat_view(match, seat).board.counters if each.id == prompt.subject())
            assert counter.facing == arrow.degrees
            for each in seen.preview.prospects:
                attacks = [o for o in decision(match, seat).options if o.points_at == each.enemy and o.group == ATTACKS]
                assert each.ours.chance == max(map(harm, attacks), default=None)
                shots += bool(attacks)
        match.undo(seat)
    assert shots > 5


def test_an_enemys_chance_back_is_the_one_that_it_is_then_offered():
    match = begin("fleet/action", 3, people=[seat.id for seat in begin("fleet/action").seats])
    seat, _ = play_until(match, lambda prompt: prompt.stored_tag == "Salvo" and prompt.aims)
    unit = decision(match, seat).subject
    back = {each.enemy: each.theirs.chance for each in outlook(match, seat).preview.prospects if each.theirs.chance}
    assert back
    while back:
        asked = decision(match, seat := viewpoint(match))
        if asked.subject in back:
            assert back.pop(asked.subject) == next(harm(each) for each in asked.options if each.points_at == unit)
        match.answer(seat, "hold")


@pytest.mark.parametrize(("scenario", "tag"), [("gear/patrol", "PickUnit"), ("fleet/action", "Steer")])
def test_a_formation_ends_where_its_ghosts_stood_and_is_undone_as_one(scenario, tag):
    match = begin(scenario, 1)
    seat, prompt = play_until(match, lambda prompt: prompt.stored_tag == tag)
    start = seat_view(match, seat).board
    places = outlook(match, seat).preview.places or list(prompt.keys())
    plans = (plan for at in places[::-1] for plan in outlook(match, seat, at).plans if "formation" in plan.label)
    plan = next(plans)
    assert follow_plan(match, seat, plan.key.split())
    board = seat_view(match, seat).board
    stands = {each.id: board.hexes.grid.label(board.hexes.hex_at(each.at)) for each in board.counters}
    assert len(plan.preview) > 1
    assert [stands[route.source] for route in plan.preview] == [route.target for route in plan.preview]
    match.undo(seat)
    assert seat_view(match, seat).board == start


def test_a_marine_who_has_ducked_back_risks_the_same_reply_as_one_who_has_not():
    match = begin("marine/firefight", 2)
    seat, prompt = play_until(match, lambda prompt: isinstance(prompt, ConfirmOrders))
    foe = next(order.targets[0] for order in prompt.orders if order.targets)

    def reply():
        return next(each.theirs for each in outlook(match, seat, "", foe.id).preview.prospects if each.enemy == foe.id)

    standing = reply()
    for order in prompt.orders:
        order.figure.status = DUCKED
    assert reply() == standing
    assert standing.chance > 0


def test_a_plan_stops_when_dice_are_rolled():
    match = begin("gear/patrol", 1)
    seat, prompt = play_until(match, can_attack)
    shot = next(key for key in list(prompt.keys()) if ":" in key)
    assert not follow_plan(match, seat, [shot, "end"])
    assert decision(match, seat).subject == prompt.subject()


def test_an_order_half_given_can_be_cancelled_in_ironman_and_no_other():
    match = begin("gear/patrol", 1, ironman=True)
    seat, _ = play_until(match, lambda prompt: prompt.stored_tag == "GiveOrder" and "saturate" in list(prompt.keys()))
    before = decision(match, seat), sentences(match, seat)
    with pytest.raises(InputError, match="no half-given order"):
        cancel(match, seat)
    match.answer(seat, "saturate")
    match.answer(seat, decision(match, seat).default)
    assert can_cancel(match, seat)
    cancel(match, seat)
    assert (decision(match, seat), sentences(match, seat)) == before


@pytest.mark.parametrize("scenario", ["gear/duel", "fleet/carrier-strike", "marine/tabletop"])
def test_a_brief_view_differs_only_in_the_words_of_unlisted_options(scenario):
    def shown(offer):
        return offer if offer.listed else (offer.key, offer.points_at, offer.odds if "marine" in scenario else ())

    match = begin(scenario, 2)
    for _ in range(8):
        whole, brief = (seat_view(match, seat := viewpoint(match), brief=each).decision for each in (False, True))
        assert list(map(shown, brief.options)) == list(map(shown, whole.options))
        match.answer(seat, match.hint(seat))
