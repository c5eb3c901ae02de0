"""Finds the scenes, events and prompts of a game."""

from importlib import import_module
from pkgutil import walk_packages

from sixfold.engine.registry import game_type

GAMES = ["fleet", "gear", "marine", "xd6"]


def tagged_classes(base, game=None):
    """The subclasses of `base` that a game defines, or with no game those that shared code does."""
    package = import_module(game_type(game).__module__.rpartition(".")[0] if game else "sixfold.engine")
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    home = f"{package.__name__}." if game else ("sixfold.engine.", "sixfold.board.", "sixfold.kit.")
    return sorted((kind for kind in _subclasses(base) if kind.__module__.startswith(home)), key=lambda k: k.stored_tag)


def is_abstract(kind):
    return any(getattr(getattr(kind, name, None), "__isabstractmethod__", False) for name in dir(kind))


def _subclasses(base):
    return {each for kind in base.__subclasses__() for each in (kind, *_subclasses(kind))}
