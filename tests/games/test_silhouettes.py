"""Units that play differently look different."""

from sixfold.engine.registry import load_game
from sixfold.games.fleet.glyphs import GLYPHS
from sixfold.games.gear.combat.glyphs import glyph_of
from sixfold.games.gear.forces.units import stock_unit
from tests.playing import begin


def test_every_naval_type_has_its_own():
    rules = load_game("fleet", {}).rulebook
    types = [*rules.ships, *rules.aircraft, *rules.troops]
    assert len({GLYPHS[name] for name in types}) == len(types)


def test_every_stock_chassis_has_its_own():
    rules = load_game("gear", {}).rulebook
    assert len({glyph_of(stock_unit(name, rules)) for name in rules.chassis}) == len(rules.chassis)


def test_no_two_chassis_on_one_side_of_a_combined_force_look_alike():
    match = begin("gear/combined-arms")
    while match.now.prompts["North"].prompt.stored_tag == "Deploy":
        match.answer("North", match.hint("North"))
    pieces = match.now.stack.scenes[-1].battle.pieces
    drawn = match.game.view(match.now.stack, match.seats[0]).draw().counters
    gears = [counter for counter in drawn if not pieces[counter.id].unit.infantry]
    chassis = {(counter.side, pieces[counter.id].unit.profile.chassis) for counter in gears}
    assert len({(counter.side, counter.glyph) for counter in gears}) == len(chassis) > 6
