"""Pages for what the user has kept: library items and saved games."""
