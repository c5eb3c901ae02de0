"""Operations, through both games that have them."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from sixfold.api.hall_of_fame import hall_of_fame, update_hall_of_fame
from sixfold.api.matches import viewpoint
from sixfold.dice.stream import Stream
from sixfold.engine.operations.aftermath import settle
from sixfold.engine.operations.arms import Engagement, Returned
from sixfold.engine.operations.depot import SpendSupply, visit
from sixfold.engine.operations.generator import generate
from sixfold.engine.operations.prompts import ChooseSortie
from sixfold.engine.operations.roster import estimate
from sixfold.engine.operations.state import Dispatch
from sixfold.engine.operations.theatre import Task, survey
from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import RandomBot
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.view.seat_view import service_records
from sixfold.files import documents
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import keep_once
from sixfold.kit.plugin import load_plugin
from sixfold.kit.setup_form import form_for
from tests.playing import begin, sentences

both = pytest.mark.parametrize("game", ["fleet", "gear"])
SIDES = {
    "gear": '[[sides]]\nname = "{}"\nforce.groups = [{{ units = ["Hunter", "Hunter", "Hunter"] }}]\n',
    "fleet": '[[sides]]\nname = "{}"\nfleet.ships = ["Destroyer", "Frigate", "Frigate"]\n',
}


def stock(game, **changes):
    playable = documents.stock_scenario(f"{game}/operation")
    return playable._replace(scenario=replace(playable.scenario, **changes))


def checked(game, missions):
    text = f'game = "{game}"\nkind = "operation"\n{missions}\n' + "".join(map(SIDES[game].format, "AB"))
    return documents.check(TextFile("op.toml", text), documents.among({}))


def opened(game):
    """The arms and the campaign of a stock operation whose people have been named."""
    match = begin(stock(game))
    operation = match.now.stack.scenes[0]
    return operation.arms(match.game.rulebook), operation.campaign


def play_to(match, tag, way="bots"):
    """Take the bot's answers until such a prompt is open, or the game ends."""
    while match.result is None and (prompt := match.now.prompts[seat := viewpoint(match)].prompt).stored_tag != tag:
        match.answer(seat, way if prompt.stored_tag == "ChooseWay" else match.hint(seat))


class Dice(Scripted):
    def draw(self, lots):
        return 0


@both
@pytest.mark.parametrize(
    ("missions", "error"),
    [
        (
            '{ name = "Ford", won = ["Mill"] }, { name = "Mill", lost = ["Ford"] }',
            r"line 3.*loop.*Ford.* leads to .*Mill",
        ),
        ('{ name = "Ford", lost = ["Ford"] }', "lost: the missions form a loop"),
        ('{ name = "Ford", won = ["Harbour"] }, { name = "Mill" }', r"missions #1, won #1: .*Harbour"),
        ('{ name = "Ford" }, { name = "Mill" }', "missions #2, name: nothing leads to"),
        ('{ name = "Ford" }, { name = "ford" }', "missions #2, name: each mission needs a name of its own"),
        ('{ name = "Ford", ground = "the moon" }', "missions #1, ground: .*the moon"),
    ],
)
def test_a_broken_theatre_is_refused_at_its_place(game, missions, error):
    with pytest.raises(InputError, match=error):
        checked(game, f"missions = [{missions}]")


@both
def test_check_counts_the_battles_of_a_written_operation_and_of_a_generated_one(game):
    forked = '{ name = "A", won = ["B"], lost = ["c"] }, { name = "B", won = ["C"], lost = ["C"] }, { name = "C" }'
    assert checked(game, f"missions = [{forked}]").fields["battles"] == [2, 3]
    assert checked(game, "battles = 8").fields["battles"] == [8, 8]


@both
def test_stock_and_generated_theatres_offer_a_choice_and_fork_on_the_result(game):
    arms, campaign = opened(game)
    for theatre in (campaign.theatre, *(generate(arms, seed, 5 + seed % 4) for seed in range(20))):
        assert survey(theatre.first, theatre.missions) == theatre
        assert 5 <= theatre.lengths()[0] <= theatre.lengths()[1] <= 8
        for mission in (mission for mission in theatre.missions if mission.won):
            assert min(len(mission.won), len(mission.lost)) >= 2
            assert not set(mission.won) & set(mission.lost)


def test_losses_wounds_promotions_and_salvage_follow_the_dice():
    arms, campaign = opened("gear")
    north, south = campaign.armies
    (deacon, anvil, sprat), (regent, sabre) = [north.members[at] for at in (0, 1, -1)], south.members[:2]
    north.sortie, south.sortie = [deacon.id, anvil.id, sprat.id], [regent.id, sabre.id]
    pilots = {member.name: member.officer for member in (deacon, anvil, sprat, regent, sabre)}
    returned = [
        Returned(deacon.unit, kills=4),
        Returned(anvil.unit, destroyed=True),
        Returned(sprat.unit),
        Returned(regent.unit, destroyed=True),
        Returned(sabre.unit, destroyed=True),
    ]
    # For each wreck, its pilot and then its recovery. Last, North's salvage of the two that South has lost.
    settle(Dice([3, 4, 2, 4, 5, 1, 6, 5]), arms, campaign, "North", returned)
    assert (pilots["Deacon"].level, pilots["Sprat"].level) == (3, 2)
    assert (north.spare, pilots["Anvil"].laid_up, anvil.hulk) == ([pilots["Anvil"]], 2, True)
    assert south.spare == [pilots["Sabre"]]
    assert campaign.fought[0].fallen == ([], [f"Corporal {pilots['Regent'].name}"])
    assert [member.name for member in north.members if member.hulk] == ["Anvil", "Regent"]
    assert not {"Regent", "Sabre"} & {member.name for member in south.members}
    assert (north.points, north.supply, south.points) == (1, 6 + 4 + 1 + 1, 0)  # stakes, income, relief, scrap


@both
def test_a_battle_begins_with_the_damage_and_ammunition_that_the_last_one_left(game):
    match = begin(stock(game), seed=2)
    play_to(match, "SpendSupply")
    operation = match.now.stack.scenes[0]
    arms, campaign = operation.arms(match.game.rulebook), operation.campaign
    forces = {army.name: [member.recruit() for member in army.ready(arms)] for army in campaign.armies}
    engagement = Engagement(campaign.mission, 1, 1, forces)
    lent = [recruit.unit for recruit in engagement.lent]
    assert any(arms.condition(unit).damage for unit in lent)
    battle = arms.battle(engagement, miniatures=arms.has_miniatures)
    back = [each.unit for each in arms.returned(battle, lent)]
    assert [arms.condition(unit) for unit in back] == [arms.condition(unit) for unit in lent]
    assert not any(now.damage or now.spent for now in map(arms.condition, map(arms.repaired, back)))


@both
def test_every_order_at_the_depot_costs_what_it_says_and_none_is_offered_on_credit(game):
    match = begin(stock(game, supply=60), seed=2)
    play_to(match, "SpendSupply")
    rng, seat = Stream(1), viewpoint(match)
    while isinstance(prompt := match.now.prompts[seat].prompt, SpendSupply):
        order, before = rng.choice(prompt.choices()[2:]), prompt.army.supply
        assert f"{order.cost} supply" in prompt.option(order).detail
        match.answer(seat, order.key)
        assert 0 <= match.now.stack.scenes[0].campaign.armies[0].supply == before - order.cost < before


@pytest.mark.parametrize(
    ("game", "design", "illegal"),
    [
        ("gear", {"chassis": "Hunter", "refit": {"armor": 17}}, {"chassis": "Hunter", "weapons": [{"code": "nope"}]}),
        ("fleet", {"type": "Frigate", "weapons": ["torpedo"]}, {"type": "Frigate", "weapons": ["cannon"] * 9}),
    ],
)
def test_a_design_can_be_added_between_battles_and_a_unit_refitted_to_it(game, design, illegal):
    match = begin(stock(game, supply=60), seed=2)
    play_to(match, "SpendSupply")
    seat = viewpoint(match)
    for bad in ("{", msgspec.json.encode(illegal).decode()):
        with pytest.raises(InputError):
            match.answer(seat, bad)
    match.answer(seat, msgspec.json.encode(design | {"name": "Mark II"}).decode())
    prompt = match.now.prompts[seat].prompt
    refit = next(order for order in prompt.choices() if prompt.option(order).label.endswith("as Mark II"))
    match.answer(seat, refit.key)
    prompt = match.now.prompts[seat].prompt
    models = {member.id: prompt.arms.condition(member.unit).model for member in prompt.army.members}
    assert models[refit.member.id] == "Mark II"


@both
def test_a_side_with_nothing_left_is_sent_two_units_and_gives_up_a_point(game):
    arms, campaign = opened(game)
    first, second = campaign.armies
    first.members = []
    assert visit(Dice([]), arms, campaign, first, 4)
    assert (len(first.ready(arms)), len(first.officers()), second.points) == (2, 2, 1)


@both
def test_the_estimate_is_even_between_equals_and_grows_with_numbers(game):
    arms, campaign = opened(game)
    units = campaign.armies[0].members
    assert estimate(arms, units[:3], units[:3]) == 50 < estimate(arms, units[:4], units[:3])


def test_a_side_well_behind_may_send_more():
    _, campaign = opened("fleet")
    for points, limits in ((2, (4, 4)), (3, (5, 4)), (30, (6, 4))):
        campaign.armies[1].points = points
        assert campaign.limits(campaign.mission) == limits


def test_carriers_and_submarines_go_through_an_operation_but_a_submarine_never_sails_alone():
    ships = [{"type": "Carrier", "aircraft": [{"type": "Bomber", "count": 2}]}, "Submarine", "Destroyer"]
    sides = [{"name": name, "fleet": {"ships": ships}} for name in "AB"]
    playable = documents.load_scenario({"game": "fleet", "kind": "operation", "sides": sides, "rounds": 3})
    game, plan = playable
    assert game.keeps_secrets(plan)
    for seed in range(3):
        stack = Stack([game.opening(plan)()])
        stack.play_out(Silent(game, stack, seed, seated(game.seats(plan), {"A": game.bot, "B": RandomBot()})))
        assert len(stack.scenes[0].campaign.fought) == 5
    match = begin(playable)
    play_to(match, ChooseSortie.stored_tag)
    with pytest.raises(InputError, match="cannot fight alone"):
        match.answer("A", "u2")


def test_a_battle_with_miniatures_is_answered_by_the_first_side_and_comes_back():
    match = begin(stock("gear", battles=2, rounds=1))
    play_to(match, "Menu", way="miniatures")
    assert list(match.now.prompts) == ["North"]
    play_to(match, "SpendSupply")
    assert len(match.now.stack.scenes[0].campaign.fought) == 1


def test_a_friend_can_insist_on_the_map():
    match = begin(stock("fleet"), people=["Blue", "Orange"])
    play_to(match, "AgreeToWay")
    match.answer("Orange", "no")
    assert match.spans().keys() == {"operation", "battle"}


@both
def test_it_ends_with_a_history_that_agrees_with_the_records_and_enters_the_hall_of_fame(game):
    match = begin(stock(game, rounds=3), seed=3)
    play_to(match, "")
    campaign, points = match.now.stack.scenes[0].campaign, Counter()
    for before, battle in zip([None, *campaign.fought], campaign.fought, strict=False):
        points[battle.result] += campaign.theatre.mission(battle.mission).points
        if before:
            last = campaign.theatre.mission(before.mission)
            assert battle.mission in (last.won if before.result == campaign.armies[0].name else last.lost)
    assert all(army.points >= points[army.name] for army in campaign.armies)
    records = service_records(match, match.seats[0].id, [Dispatch])
    for officer in (officer for army in campaign.armies for officer in army.officers()):
        record = records[officer.id]
        assert (record.missions, record.kills, record.wounds) == (officer.battles, officer.kills, officer.wounds)
    fallen = [name for battle in campaign.fought for side in battle.fallen for name in side]
    assert sorted(fallen) == sorted(record.person.title for record in records.values() if record.fell)
    update_hall_of_fame(match)
    (entry,) = hall_of_fame(game)
    assert entry.data["epilogue"] == " ".join(sentences(match)[-6:])


@both
def test_the_form_gives_the_stock_operation_or_a_generated_one(game):
    plan = stock(game).scenario
    form = form_for(plan)
    answers = form.opened("", {})
    assert form.arrange(answers).scenario.missions == plan.missions
    answers.update({"theatre": "7", "draw": "5", "name-0": "Ours"})
    made = form.arrange(answers)
    assert made.game.report(made.scenario).fields["battles"] == [7, 7]
    assert made.game.sides(made.scenario)[0] == "Ours"


@pytest.mark.parametrize(
    ("game", "force", "units"),
    [
        ("gear", {"kind": "force", "groups": [{"units": ["Hunter"] * 3}]}, 3),
        ("fleet", {"kind": "fleet", "ships": ["Battleship", "Frigate"]}, 2),
    ],
)
def test_the_form_takes_a_force_from_the_library_and_mirrors_it(game, force, units):
    form = form_for(stock(game).scenario)
    builder = next(each for each in load_plugin(game).builders() if each.kind == force["kind"])
    kept = keep_once(builder.work(builder.from_data({"game": game, **force})))
    answers = form.opened("", {})
    answers.update({"force-0": str(kept.id), "force-1": "mirror"})
    made = form.arrange(answers)
    assert [side["units"] for side in made.game.report(made.scenario).fields["sides"]] == [units, units]
    assert len(begin(made, people=()).now.stack.scenes[0].campaign.fought) == 5


@both
@pytest.mark.parametrize("task", Task)
def test_every_task_can_be_set_on_every_ground(game, task):
    playable = stock(game)
    arms, campaign = opened(game)
    forces = {army.name: [army.members[0].recruit()] for army in campaign.armies}
    for ground in arms.grounds:
        mission = replace(campaign.mission, task=task, ground=ground)
        stack = Stack([arms.battle(Engagement(mission, 4, 1, forces))])
        stack.advance(Silent(playable.game, stack, 1, {}))
        set_ = stack.scenes[-1].battle.mission
        assert len(set_.objectives) == (2 if task is Task.FIGHT else 4)
        assert set(set_.retreats) == set(forces)


@both
def test_the_muster_is_one_line_a_side_and_opens_every_service_record(game):
    match = begin(stock(game))
    armies = match.now.stack.scenes[0].campaign.armies
    records = service_records(match, match.seats[0].id, [Dispatch])
    for army in armies:
        (line,) = (text for text in sentences(match) if any(each.name in text for each in army.officers()))
        for member in army.members:
            assert f"{member.name} ({member.officer.name})" in line
            assert records[member.officer.id].entries[0].words.endswith(f" of {member.name}")
