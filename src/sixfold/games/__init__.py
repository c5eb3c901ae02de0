"""The games. Each is a package that registers a `Game` and imports no other game."""
