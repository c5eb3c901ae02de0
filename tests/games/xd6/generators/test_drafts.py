import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold import InputError, xd6
from sixfold.engine.registry import load_game
from sixfold.games.xd6.generators.drafts import Draft, reopen
from sixfold.games.xd6.generators.kinds import KINDS
from tests.games.xd6.generators.helpers import BOOK, assert_frequencies, dice_odds


def changed(before, after):
    old, new = before.draft.fields, after.draft.fields
    return {key for key in old | new if old.get(key) != new.get(key)}


def test_a_seed_gives_one_sector_and_another_seed_another():
    assert xd6.sector(7).result == xd6.sector(7).result != xd6.sector(8).result


def test_rerolling_a_world_moves_nothing_else():
    sheet = xd6.sector(1)
    hex = sheet.result.worlds[3].hex
    assert {key.partition(".")[0] for key in changed(sheet, sheet.reroll(hex))} == {hex}
    assert changed(sheet, sheet.reroll(f"{hex}.name")) == {f"{hex}.name"}


def test_what_depends_on_a_field_follows_it_unless_locked():
    rich = xd6.generate("world", 1, trade_class="rich")
    garden = rich.edit({"trade_class": "garden"})
    assert (garden.result.population, garden.result.tech_age) == (0, "no-technology")
    assert not changed(rich, garden) & {"name", "tag_1", "tag_2"}
    assert rich.lock("population").edit({"trade_class": "garden"}).result.population == rich.result.population > 0


def test_rerolls_of_one_field_have_the_tables_odds():
    sheet, counts = xd6.generate("creature", 1), []
    for _ in range(300):
        sheet = sheet.reroll("abilities")
        counts.append(sheet.lines["abilities"].value)
    assert_frequencies(counts, dice_odds(lambda roll: (roll > 7) + (roll > 9)))


def test_a_locked_field_keeps_its_star_and_outlives_it():
    sheet = xd6.sector(1).edit({"0405": "yes"}).unlock("0405").edit({"0405.name": "Home"})
    for _ in range(4):
        sheet = sheet.reroll()
        assert sheet.result.at("0405").name == "Home"
    gone = sheet.edit({"0405": "no"})
    assert gone.result.at("0405") is None
    assert gone.edit({"0405": "yes"}).result.at("0405").name == "Home"


def test_notes_outlive_a_reroll_of_the_whole_sector():
    sheet = xd6.sector(1)
    hex = sheet.result.worlds[0].hex
    sheet = sheet.edit({f"{hex}.notes": "The crew owes money here"})
    for _ in range(6):
        sheet = sheet.reroll()
        assert sheet.result.at(hex).notes == "The crew owes money here"


def test_an_edit_is_marked_until_it_is_rolled_again():
    sheet = xd6.generate("patron", 1, the_job="Find my cat")
    assert [sheet.source(sheet.lines[key]) for key in ("the_job", "patron", "name")] == ["edited", "printed", "house"]
    again = sheet.unlock("the_job").reroll("the_job")
    assert again.source(again.lines["the_job"]) == "printed"


def test_a_corrected_table_does_not_rewrite_a_kept_sheet():
    sheet = xd6.generate("world", 1, trade_class="rich")
    other = load_game("xd6", {"worlds": {"classes": {"rich": {"population": {"times": 7}}}}}).rulebook
    assert reopen(other, sheet.draft).reroll("name").result.population == sheet.result.population
    assert reopen(other, sheet.draft).reroll("population").result.population in range(28, 169, 7)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("world", {"populaton": 5}, 'unknown field "populaton". Did you mean "population"'),
        ("world", {"population": "lots"}, "population: expected a whole number"),
        ("world", {"population": "1,5"}, "population: expected a whole number"),
        ("world", {"population": -1}, "population: -1 is out of range"),
        ("world", {"trade_class": "wealthy"}, 'trade_class: unknown trade class "wealthy"'),
        ("world", {"name": " "}, "name: cannot be empty"),
        ("world", {"name": "a\0b"}, "name: .* control character"),
        ("creature", {"damage": "a lot"}, "damage: expected dice"),
        ("creature", {"skills": "Combat two"}, 'skills: expected skills such as "Combat 2'),
        ("dragon", {}, 'unknown generator "dragon"'),
    ],
)
def test_a_bad_edit_names_its_field_and_cause(kind, fields, message):
    with pytest.raises(InputError, match=message):
        xd6.generate(kind, 1, **fields)


def test_what_cannot_be_rolled_says_why():
    with pytest.raises(InputError, match="name: is locked"):
        xd6.generate("world", 1, name="Home").reroll("name")
    with pytest.raises(InputError, match="terrain: is a setting"):
        xd6.generate("creature", 1).reroll("terrain")
    with pytest.raises(InputError, match='ship: is locked at "Warship"'):
        xd6.generate("ship-encounter", 1, settlement="core", ship="Warship").edit({"settlement": "unexplored"})


@settings(max_examples=60)
@given(st.sampled_from(list(KINDS)), st.integers(0, 10**12), st.data())
def test_locks_hold_and_drafts_reopen_through_any_changes(kind, seed, data):
    sheet = xd6.generate(kind, seed)
    for _ in range(4):
        line = data.draw(st.sampled_from([line for line in sheet.lines.values() if line.field.rolled]))
        held = {key: sheet.draft.fields[key] for key in sheet.draft.locked if key != line.key}
        match data.draw(st.sampled_from(["reroll", "lock", "edit"])):
            case "reroll" if not any(key.startswith(line.key) for key in sheet.draft.locked):
                sheet = sheet.reroll(line.key)
            case "edit":
                sheet = sheet.edit({line.key: data.draw(st.sampled_from([line.text, *line.field.choices()]))})
            case _:
                sheet = sheet.lock(line.key)
        assert held.items() <= sheet.draft.fields.items()
    stored = msgspec.json.decode(xd6.export_sheet(sheet, "json"), type=Draft)
    assert reopen(BOOK, stored).result == sheet.result


def test_a_seed_that_could_not_be_kept_is_refused():
    with pytest.raises(InputError, match="seed: expected a whole number"):
        xd6.sector("x")


def test_a_changed_sector_is_the_one_that_its_draft_opens_as():
    sheet = xd6.sector(3)
    first, second = (world.hex for world in sheet.result.worlds[:2])
    changes = (
        lambda: sheet.reroll(first),
        lambda: sheet.edit({f"{second}.trade_class": "Poor", f"{first}.notes": "Ours"}),
        lambda: sheet.unlock(second).edit({"average_tech": "Early Space"}),
        lambda: sheet.edit({"region": "Mixed"}).reroll("heart"),
        lambda: sheet.reroll(),
    )
    for change in changes:
        before, sheet = sheet, change()
        opened = reopen(sheet.book, sheet.draft)
        assert (sheet.result, sheet.draft, list(sheet.groups)) == (opened.result, opened.draft, list(opened.groups))
        assert sheet.result != before.result
