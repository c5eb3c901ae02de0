"""Jobs, contacts, world tags, the oracle and the three starts. Expected figures are worked from the house data."""

import tomllib
from fractions import Fraction

import pytest
from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.registry import load_game
from sixfold.games.xd6.tables.adventures import Tie, TradeDifficulty
from sixfold.games.xd6.tables.trade import Goods, JobKind
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade import market, tactics, transit
from sixfold.games.xd6.trade.company.contacts import change_regard, collect_fee, contacts, remember
from sixfold.games.xd6.trade.company.ports import call_at_port
from sixfold.games.xd6.trade.company.shipping import open_market
from sixfold.games.xd6.trade.company.state import AgendaItem, Job, JobUnderWay
from sixfold.games.xd6.trade.company.story import Acquaintance
from sixfold.games.xd6.trade.desk.actions import Command, Desk
from sixfold.games.xd6.trade.desk.companions import Hire
from sixfold.games.xd6.trade.desk.oracle import AskOracle
from sixfold.games.xd6.trade.encounters import arrival, jobs
from sixfold.games.xd6.trade.encounters.episodes import Situation, next_episode, play_episode
from sixfold.games.xd6.trade.outfitting import choose_deal, purchases
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.trade.shipyard import ChooseDeal
from sixfold.inputs.errors import InputError
from tests.games.xd6.effects.probes import Recorder
from tests.games.xd6.trade.campaigns import RULES, give, script, venture
from tests.test_docs import blocks

THEFT = Job("Ode", "Carry out a theft", "The mob", JobKind(Skill.STEALTH), 20_000, "theft", "Spy")
EPISODES = RULES.adventures.episodes


def tagged(*tags, **changes):
    firm = venture(**changes).firm
    firm.stars = (replace(firm.stars[0], tags=tags), *firm.stars[1:])
    return firm


def situation(firm, id):
    return Situation(firm, RULES, EPISODES[id], "A test", "Ode")


def test_a_theft_goes_through_its_stages_with_a_different_hand_at_each():
    scene = venture()
    firm = scene.firm
    firm.market.posted = [THEFT]
    give(firm, "job-1", 2)
    stages = [
        script([6, 6], answers=["way-3"], lots=[0]),
        script([6, 6, 6], answers=["way-1"]),
        script([6, 6, 6], 4, 1, answers=["way-1"]),
    ]
    for ref in stages:
        scene.step(ref)
        assert ref.spent
    told = ["\n".join(ref.journal) for ref in stages]
    assert "Mara Quill finds a service duct" in told[0]
    assert "Rook goes up a drainpipe" in told[1]
    assert "crosses on the rafters" in told[2]
    assert (firm.cash, firm.work, firm.agenda) == (120_000, None, [])
    assert [(each.name, each.tie, each.regard) for each in contacts(firm)] == [("Ode", Tie.PATRON, 1)]


def test_a_failed_stage_brings_a_complication_from_one_of_the_book_s_tables():
    scene = venture()
    firm = scene.firm
    firm.work = JobUnderWay(THEFT)
    jobs.next_stage(script([1, 1], answers=["way-3"], lots=[0]), firm)
    assert firm.agenda == [AgendaItem.COMPLICATION, AgendaItem.JOB]
    ref = script([6, 6], answers=["way-2"], lots=[1, 3])
    scene.step(ref)
    assert "A witness (independent broker) saw what Rook did, and wants to talk about it." in ref.journal
    assert firm.cash == 96_000


@pytest.mark.parametrize("id", EPISODES)
def test_every_way_through_every_episode_is_told_in_full(id):
    firm = venture().firm
    for number, way in enumerate(EPISODES[id].ways, 1):
        firm.work = JobUnderWay(THEFT)
        ref = Recorder(number, ["fight" if way.fight else f"way-{number}"])
        at = situation(firm, id)
        played = play_episode(ref, at)
        assert (played.fight is not None) == way.fight
        assert not any(set("{}") & set(at.words(text)) for text in (at.episode.text, way.label, way.win, way.lose))


def test_tags_and_hired_help_change_an_episode_s_throws():
    def dice(firm):
        return situation(firm, "case-the-place").throw(EPISODES["case-the-place"].ways[0]).net

    helped = tagged()
    Command(Hire(Desk(helped, RULES, "crew")), {"profession": "Native Guide"}).carry_out(Recorder(1, ()))
    assert [dice(firm) - dice(tagged()) for firm in (tagged("Police State"), helped)] == [-1, 1]


def test_every_printed_tag_has_an_effect():
    tags = [row.result.name for table in (RULES.world_tags.first, RULES.world_tags.second) for row in table.rows]
    assert list(RULES.adventures.effects_of(tags)) == tags


def test_a_world_s_tags_are_told_on_arrival_and_move_its_market():
    firm, ref = tagged("Trade Hub", "Pleasure World", local_markets=True), script()
    call_at_port(ref, firm)
    assert "Trade Hub. Cargo from many stars changes hands here. (House: more freight.)" in ref.journal
    open_market(script([3, 3], [1] * 10), firm)
    assert firm.market.freight == 250 * (6 + 2) // 10
    assert sum(die.amount for die in market.demand(firm, firm.world, Goods.LUXURY, RULES)) == 1


def test_a_port_that_the_crew_keeps_calling_at_charges_dues_and_runs_dry():
    firm = tagged(difficulty=TradeDifficulty.STANDARD)
    firm.ports_of_call = ["0101", "0103", "0101", "0103"]
    transit.make_port(script([5, 5], [1] * 10), firm)
    start = RULES.adventures.starts[TradeDifficulty.STANDARD]
    assert (firm.cash, firm.market.freight) == (100_000 - 250 * start.dues, 25 * (10 - 2 * start.glut))
    assert market.roll_price(script([1, 2, 6]), firm, Goods.FINISHED, RULES, selling=True) == (1 + 2 + 1) * 100


def test_a_pleased_patron_comes_back_with_better_pay():
    firm = venture().firm
    remember(firm, Acquaintance("Ode", "Spy.", "Mill", Tie.PATRON, 2))
    arrival.reunion(Recorder(1, ()), firm)
    (job,) = firm.market.posted
    assert (job.patron, job.fee % 7000) == ("Ode", 0)  # 5,000 Cr a pip, and 40% more


def test_a_patron_who_cheats_becomes_an_enemy_until_peace_is_made():
    firm = venture().firm
    collect_fee(script(1, 1), firm, THEFT)
    assert (firm.cash, [each.tie for each in contacts(firm)]) == (100_000, [Tie.ENEMY])
    change_regard(script(), firm, "Ode", 3)
    assert not contacts(firm)


@pytest.mark.parametrize(("likelihood", "sixths"), [("even", 3), ("likely", 4), ("very-unlikely", 1)])
def test_the_oracle_s_odds(likelihood, sixths):
    oracle = AskOracle(Desk(venture().firm, RULES, "crew"))
    odds = oracle.odds(oracle.read({"question": "Is it locked?", "likelihood": likelihood})).solve()
    assert {band.label: chance for band, chance in odds.items()}["Yes"] == Fraction(sixths, 6)


def test_the_oracle_is_asked_from_the_port():
    ref = script(6, answers=["Is {it} locked?", "even", "yes"])
    GiveOrders(venture().firm, RULES).read("oracle").carry_out(ref)
    assert "“Is {it} locked?” The oracle says: Yes." in ref.journal


def test_the_bot_spends_a_profit_on_kit_and_help():
    firm = venture().firm
    firm.cash = 10**6
    while (order := tactics.give_orders(prompt := GiveOrders(firm, RULES))).key == "party":
        prompt.read(prompt.write(order)).carry_out(Recorder(1, ()))
    assert firm.crew[-1].wage
    assert any(line.item == "Synthsilk Armor" for line in firm.crew[0].character.equipment)


def test_a_rich_bot_has_a_cryo_tube_fitted_while_the_drive_recharges():
    firm = venture().firm
    firm.cash, firm.charged_at = 10**6, 7 * 24
    (yard,) = (order for order in purchases(firm, RULES) if order.key == "shipyard")
    prompt = ChooseDeal(yard.deals())
    yard.carry_out(script(answers=[prompt.write(choose_deal(prompt))]))
    assert firm.ship.design.cryo_tubes == 1


def test_the_manual_s_house_rules_load():
    (text,) = blocks("xd6/adventures.md", "toml")
    adventures = load_game("xd6", tomllib.loads(text)).rulebook.adventures
    assert adventures.effects_of(["Beautiful"])["Beautiful"].episode == adventures.plots["concert"].stages[-1]


def house_rules(**episode):
    way = {"label": "Sing", "win": "{who} sings for {them}.", "gain": {"cash": 7}}
    episodes = {"gig": {"text": "The hall is full.", "ways": [way]} | episode}
    return {"adventures": {"episodes": episodes, "plots": {"concert": {"task": "Give a concert", "stages": ["gig"]}}}}


def test_house_rules_add_a_job():
    rules, firm = load_game("xd6", house_rules()).rulebook, venture().firm
    firm.work = JobUnderWay(replace(THEFT, plot="concert"))
    jobs.next_stage(ref := Scripted([4, 1], (), (), rules), firm)
    assert ("The crew sings for Ode." in ref.journal, firm.cash) == (True, 120_007)


@pytest.mark.parametrize(("slip", "cause"), [({"text": "{whom}"}, "braces"), ({"table": "bazar"}, "bazaar")])
def test_a_slip_in_an_episode_is_refused_on_loading(slip, cause):
    with pytest.raises(InputError, match=cause):
        load_game("xd6", house_rules(**slip))


def test_a_job_repeats_no_words_until_its_tellings_are_used_up():
    firm, ref, told = venture().firm, Recorder(1, ()), []
    for _ in range(6):
        episode, before = next_episode(ref, firm, ["learn-more", "get-inside"])
        told.append(Situation(firm, RULES, episode, "", told=before).words(episode.text))
    assert len(set(told)) == 6
