import pytest

from sixfold.dice.stream import Stream
from sixfold.engine.match.record import DiceMode
from sixfold.engine.rulings.making import rule, rulings
from sixfold.engine.view.seat_view import seat_view
from sixfold.files import documents
from sixfold.inputs.errors import InputError
from tests.playing import begin, sentences

NORTH = {"name": "North", "agreed": True, "strikes": ["artillery"], "groups": [{"units": ["Hunter", "Cheetah"]}]}
SOUTH = {"name": "South", "agreed": True, "groups": [{"units": ["Jager", "Rifle Squad"]}]}


def scenario(*forces, **fields):
    data = {"game": "gear", "kind": "tracker", "forces": list(forces or (NORTH, SOUTH)), "command_points": "never"}
    return documents.build_scenario(data | fields, documents.among({}))


def tracked(*answers, **fields):
    """After both sides have rolled 3 command points."""
    return say(begin(scenario(**fields), dice=DiceMode.MINE), "31", "31", *answers)


def say(match, *answers):
    for answer in answers:
        match.answer("table", answer)
    return match


def decision(match):
    return seat_view(match, "table").decision


def card(match, name):
    return next(dict(card.rows) for card in seat_view(match, "table").board.cards if card.title.startswith(name))


def test_two_cards_a_range_and_real_dice_put_damage_on_the_card_and_undo_takes_it_off():
    match = tracked("a1", "walk.half", "2", "b1", "3", "obscurement", "1", "arc")
    burst = next(option for option in decision(match).options if option.key == "lac.burst")
    assert burst.detail == (
        "Attack 2d6 (Attribute +1, Medium range -1, Half speed +1, Obscurement -1). "
        "Defense 2d6-2 (Moved 4 -1, From the rear -1). Damage x10 against Armor 15."
    )
    say(match, "lac.burst", "52", "43", "4")
    assert card(match, "Jager")["Walk MP"] == "2/3 (was 4/7)"
    assert "ROF 2, 1 left" in card(match, "Hunter")["LAC"]
    assert "30 damage against Armor 15, Heavy" in decision(match).detail
    assert card(match, "South")["Jager"] == "Heavy, Armor 13, Maneuver -2, Walk MP 2/3, Ground MP 3/6"
    match.undo("table")
    assert card(match, "Jager")["Walk MP"] == "4/7"


def test_the_last_round_is_scored_and_heavy_damage_is_worth_half():
    match = tracked("a1", "stationary", "b1", "1", "lac.single", "41", "41", "4", "round", rounds=1)
    assert (match.result, sentences(match)[-2]) == ("North", "North scores 190, and South scores 0.")
    assert tracked("stop", "end").result == "draw"


def test_artillery_falls_through_the_next_round_and_saturation_for_this_one():
    match = tracked("a1", "stationary", "more", "artillery", "", "5", "done")
    say(match, "a2", "stationary", "b1", "1", "saturation", "dpg.saturation", "", "21", "66")
    zones = []
    for _ in range(3):
        keys = [option.key for option in decision(say(match, "b1", "stationary")).options]
        zones.append(sum(key.startswith("zone") for key in keys))
        say(match, "done", "round")
    assert zones == [2, 1, 0]


def test_a_referee_corrects_a_card():
    match = tracked()
    token = next(asked.token for _, asked in rulings(match) if asked.question == "Jager's Armor")
    rule(match, token, "9")
    assert card(match, "Jager")["Armor"].startswith("9 (was 15)")


def test_twin_forces_are_told_apart_and_an_illegal_one_is_refused():
    twins = scenario(NORTH, NORTH)
    assert twins.game.results(twins.scenario) == ["North A", "North B", "draw"]
    assert {"Hunter A", "Hunter B"} < {option.label for option in decision(begin(twins)).options}
    with pytest.raises(InputError) as refused:
        scenario(NORTH, SOUTH | {"agreed": False})
    assert refused.value.path[:2] == ("forces", 1)


@pytest.mark.parametrize("seed", range(2))
def test_every_menu_can_be_wandered_through_with_odd_perks(seed):
    perks = ["Advanced Neural Net", "Stabilizer Mount", "Autopilot", "Large Doors", "Satellite Uplink"]
    perks += [{"perk": perk, "rating": 10} for perk in ("Passenger Seating", "Anti-Personnel Charges", "Shield")]
    odd = {"chassis": "Hunter", "weapons": ["HWP", "IRP/20", "ABM", "VA", "LAC"]}
    force = {"agreed": True, "strikes": ["air", "orbital"], "groups": [{"units": [odd, odd, "Rifle Squad"]}]}
    playable = scenario(force, force, rules={"chassis": {"Hunter": {"perks": perks}}}, command_points="always-ask")
    match, rng = begin(playable, seed), Stream(seed)
    for _ in range(80):
        if match.result is None:
            asked, prompt = decision(match), match.now.prompts["table"].prompt
            assert all(sum(chance.fraction for chance in option.odds) == 1 for option in asked.options if option.odds)
            answer = prompt.write(prompt.at_random(rng))
            near = str(min(asked.least + rng.below(2), asked.most)) if asked.kind == "number" else answer
            say(match, asked.default if answer in ("stop", "leave", "round") else near)
    assert len(sentences(match)) > 10


def test_the_set_up_page_takes_a_forces_file_and_keeps_it_through_a_refusal(client):
    text = 'game = "gear"\nkind = "force"\nname = "<Lancers>"\n[[groups]]\nunits = ["Hunter", "Hunter", "Hunter"]\n'
    form = {"force-0": "stock-0", "force-1": "stock-1", "rounds": "0"}
    refused = client.post("/gear/tracker", data=form, files={"file-0": ("lancers.toml", text)})
    assert refused.status_code == 422
    assert '<option value="1" selected>&lt;Lancers&gt;' in refused.text
    table = client.post("/gear/tracker", data=form | {"force-0": "1", "rounds": "5"}).text
    assert "&lt;Lancers&gt;: score 0" in table
    assert 'data-kind="faces"' in table


def test_initiative_is_rolled_again_on_a_tie_and_a_point_may_buy_a_reroll():
    tied = tracked("initiative", "41", "42", "11", "21")
    assert sentences(tied)[-1] == "South wins the initiative, and picks who acts first."
    bought = tracked("initiative", "11", "yes", "61", "51", "no", command_points="always-ask")
    assert sentences(bought)[-1].startswith("North wins")


IGUANAS = {"name": "South", "agreed": True, "groups": [{"units": ["Iguana", "Jager"]}]}


def jammed(north=NORTH):
    """The Iguana has rolled 3 with ECM 2, for a threshold of 5."""
    match = begin(scenario(north, IGUANAS), dice=DiceMode.MINE)
    return say(match, "31", "31", "b1", "stationary", "more", "ecm", "3", "done")


def facts(match):
    return " ".join(fact.text for fact in seat_view(match, "table").board.facts)


@pytest.mark.parametrize(("faces", "kept"), [(["5"], True), (["6", "4"], False)])
def test_a_strike_must_beat_ecm_within_its_one_action(faces, kept):
    match = say(jammed(), "a1", "stationary", "more", "artillery", "", *faces)
    assert card(match, "Hunter")["Actions left"] == "0"
    assert ("1 strike" in facts(match)) == kept


def test_jamming_lasts_until_its_unit_next_activates_or_eccm_beats_it():
    match = say(jammed(), "b1", "done", "round")
    assert "jammed at 5" in facts(match)
    assert "jammed" not in facts(say(match, "b1", "stationary"))
    for face, lasts in (("1", True), ("2", False)):  # with ECCM 4
        match = jammed(NORTH | {"groups": [{"units": ["White Cat"]}]})
        assert ("jammed" in facts(say(match, "a1", "stationary", "more", "eccm", face))) == lasts


def test_active_sensors_beat_concealment_less_the_inches_moved_and_bring_a_free_message():
    match = say(jammed(), "b2", "walk.half", "2", "done", "a1", "stationary", "more", "sensors", "b2", "6", "5")
    assert sentences(match)[-2:] == [
        "Hunter's sensors must beat 4 (Concealment +6, moved -2).",
        "Hunter's sensors find Jager.",
    ]
    assert sentences(say(match, "communications", "6"))[-1] == "Hunter sends coordinates for indirect fire."


def test_enter_spends_a_point_to_reroll_a_defense_that_would_be_overkill():
    match = tracked("a1", "stationary", "b1", "0", "lac.burst", "41", "21", command_points="ask")
    assert decision(match).question.endswith("Overkill. Roll again?")
    assert decision(match).default == "yes"


def labels(match):
    return {option.key: option.label for option in decision(match).options}


@pytest.mark.parametrize(
    ("typed", "centimetres", "inches"),
    [
        ("7.5", False, 8),
        ('8"', False, 8),
        ("20 cm", False, 8),
        ("20,4CM", False, 9),
        ("20", True, 8),
        ("3 in", True, 3),
    ],
)
def test_a_distance_is_in_inches_or_centimetres_and_rounds_up(typed, centimetres, inches):
    match = tracked("a1", "stationary", "b1", typed, centimetres=centimetres)
    assert labels(match)["range"] == f'Range {inches}"'
    assert 'Range 2/4/8/16"' in card(match, "Hunter")["LAC"]
    offered = decision(say(match, "range")).default
    assert labels(say(match, offered))["range"] == f'Range {inches}"'


@pytest.mark.parametrize("typed", ["far", "-3", "8 ft", "1.2.3", "9000 cm"])
def test_what_is_no_distance_is_refused(typed):
    with pytest.raises(InputError, match=r"not a distance|give from"):
        tracked("a1", "stationary", "b1", typed)


def test_the_next_shot_at_a_target_keeps_the_situation_and_the_return_fire_only_the_range():
    match = tracked("a1", "stationary", "more", "extra", "b1", "3", "obscurement", "2", "arc", "lac.single", "11")
    again = labels(say(match, "b1", "3"))
    assert (again["obscurement"], again["arc"]) == ("Obscurement 2", "From the rear")
    assert decision(say(match, "cancel", "b1", "stationary", "a1")).default == "3"
    assert labels(say(match, "3"))["obscurement"] == "Obscurement 0"


def test_splash_meets_each_vehicle_s_own_cover_and_facing():
    south = SOUTH | {"groups": [{"units": ["Jager", "Black Mamba"]}]}
    match = say(begin(scenario(NORTH, south), dice=DiceMode.MINE), "31", "31", "a1", "stationary", "b1", "1")
    say(match, "apgl.single", "b2", "1", "b2", "21", "61", "21")
    assert sentences(match)[-2] == "Black Mamba's own cover takes 1 off that."
    assert "against Armor 9" in sentences(match)[-1]  # its Weak Facing halves 17


def test_counter_battery_sensors_trace_indirect_fire():
    listener = {"chassis": "Jager", "perks": [{"perk": "Counter Battery Sensors", "rating": 1}]}
    match = begin(scenario(NORTH, SOUTH | {"groups": [{"units": [listener]}]}), dice=DiceMode.MINE)
    say(match, "31", "31", "a1", "stationary", "b1", "4", "indirect", "lrp24.single", "11", "4", "2")
    assert sentences(match)[-2:] == [
        "Jager traces the fire back to Hunter.",
        "Jager sends coordinates for indirect fire.",
    ]


def test_a_fumbled_turn_at_top_speed_is_a_crash():
    match = tracked("a1", "ground.top", "12", "more", "turn", "11", "1", "4")
    assert card(match, "Hunter")["State"] == "Light"


def test_the_set_up_pages_switch_the_departures_on(client):
    for page, form in (("tracker", {"force-0": "stock-0", "force-1": "stock-1"}), ("battle", {})):
        assert (
            "[options]\ngentle = true" in client.post(f"/gear/{page}", data=form | {"gentle": "on", "do": "save"}).text
        )
    match = tracked("a1", "stationary", "b1", "1", "called", "crew", "lac.crew", "41", "41", options={"gentle": True})
    assert card(match, "Jager")["State"] == "Light"
    assert "stunned" in sentences(match)[-1]
