"""The house rules that this game's pages start new things with."""

from functools import partial

from sixfold.files import house_rules

in_force = partial(house_rules.rules_in_force, "gear")
