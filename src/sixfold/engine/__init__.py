"""The engine: everything a game stands on. It names no game."""

from sixfold.engine import old_paths

old_paths.install()
