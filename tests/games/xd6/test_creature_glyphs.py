"""Creatures are put together from parts by their names."""

from sixfold.games.xd6.fights.creature_glyphs import creature_glyph


def test_a_herd_looks_alike_and_other_species_do_not():
    assert creature_glyph("Grazer 1", "Large herbivore") == creature_glyph("Grazer 12", "Large herbivore")
    assert creature_glyph("Grazer", "Large herbivore") != creature_glyph("Grazer", "Large predator")
    assert len({creature_glyph(f"{letter}ak", "Small prey") for letter in "BCDFGHJKLM"}) >= 9
