"""The shape of the files in `data`, which a user's house rules may overlay."""

from sixfold.engine.referee import Referee
from sixfold.games.xd6.setting import Setting
from sixfold.games.xd6.terms import TechAge


class Rulebook(Setting, frozen=True, dict=True, kw_only=True):
    tech_ages: dict[TechAge, dict[str, str]]


def book(ref: Referee) -> Rulebook:
    rulebook: Rulebook = ref.rulebook
    return rulebook
