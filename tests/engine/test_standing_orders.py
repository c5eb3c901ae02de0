"""A seat's standing orders answer its reactions."""

import pytest

from sixfold.engine.match.record import AnswerEntry, Pace, StandingOrder
from sixfold.engine.match.standing_orders import give_orders, reactions
from sixfold.files.documents import stock_scenario
from sixfold.inputs.errors import InputError
from tests.playing import begin


def until_a_reaction(match):
    while match.result is None:
        seat, asked = next(iter(match.now.prompts.items()))
        if asked.prompt.reaction and list(asked.prompt.keys()) == ["yes", "no"]:
            return seat, asked
        match.answer(seat, match.hint(seat))
    return None


def started(stock):
    match = begin(stock_scenario(stock))
    match.adjust(match.now.controls.people[0], pace=Pace.EVERY)
    return match


@pytest.mark.parametrize("order", [StandingOrder.YES, StandingOrder.NO])
def test_an_order_answers_the_open_reaction_and_every_later_one_of_its_kind(order):
    match = started("xd6/shootout")
    seat, asked = until_a_reaction(match)
    step, (reaction,) = match.now.step, (each for each in reactions(match) if each.id == asked.prompt.stored_tag)
    give_orders(match, seat, {reaction: order})
    assert match.entries_from(step.number)[len(step.record)] == AnswerEntry(asked.fingerprint, seat, order.value)
    while later := until_a_reaction(match):
        assert later[1].prompt.stored_tag != reaction.id
        match.answer(later[0], "no")


def test_with_every_reaction_left_to_the_bot_none_is_asked():
    match = started("xd6/shootout")
    give_orders(match, match.now.controls.people[0], dict.fromkeys(reactions(match), StandingOrder.BOT))
    assert until_a_reaction(match) is None


def test_only_a_yes_or_no_can_be_ordered_outright():
    match = started("marine/firefight")
    shared = next(each for each in reactions(match) if each.title == "Share out return fire")
    with pytest.raises(InputError, match="not a yes or no"):
        give_orders(match, match.now.controls.people[0], {shared: StandingOrder.YES})


def test_orders_are_given_in_the_browser(client):
    table = client.post("/start", data={"scenario": "marine/firefight"}).url.path
    assert 'value="no" selected' in client.post(f"{table}/orders", data={"order-UseStarPower": "no"}).text
    assert client.post(f"{table}/orders", data={"all": "bot"}).text.count('value="bot" selected') >= 4
