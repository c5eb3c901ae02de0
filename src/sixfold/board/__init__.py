"""Board geometry that names no game."""
