"""The engine: everything a game stands on. It names no game."""
