"""A Challenge between missions (p. 18, H37)."""

from collections.abc import Hashable
from typing import Any, TypeVar

from msgspec.structs import replace

from sixfold.games.marine.career.prompts import CareerChoice
from sixfold.games.marine.career.recovery import decreasing_rep, decreasing_rep_dice
from sixfold.games.marine.career.roster import figures_off_duty
from sixfold.games.marine.career.service import SQUAD, Service
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION, take_challenge
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.rulebook import MarineReferee

T = TypeVar("T", bound=Hashable)


def ask_with_challenges(ref: MarineReferee, service: Service, menu: CareerChoice[T]) -> T:
    """Ask a menu with a Challenge added. That takes no time, so the menu comes back after it."""
    offers: dict[Any, Any] = {**menu.offers, CHALLENGE_KEY: CHALLENGE_OPTION}
    while (answer := ref.ask(SQUAD, replace(menu, offers=offers))) == CHALLENGE_KEY:
        _improvise(ref, service)
    return answer


def _improvise(ref: MarineReferee, service: Service) -> None:
    """As on a night out, nobody dies of it, and only the Star feels it afterwards."""
    figures = figures_off_duty(service)
    take_challenge(ref, figures, Conditions(), lethal=False)
    if dice := decreasing_rep_dice(figures[0]):
        decreasing_rep(ref, service, service.star, dice)
