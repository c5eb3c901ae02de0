"""The tracker's questions. A menu's entries carry what they do, and are worded only when shown."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from sixfold.engine.rules.prompts import Odds, Option, PickNumber, PickOne, PickSeveral
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.combat.cards import conditions
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.tracker.ledger import TABLE


class MenuEntry(NamedTuple):
    key: str
    label: str
    run: Callable[[], Any] = lambda: None
    detail: object = ""
    group: str = ""
    points_at: str = ""
    odds: Odds | None = None


class TrackerMenu(PickOne[MenuEntry], tag="Menu"):
    asked: str
    entries: Sequence[MenuEntry]
    about: str = ""
    more: str = ""
    usual: str = ""  # the default's key, if it is not the first

    def question(self) -> str:
        return self.asked

    def detail(self) -> str:
        return self.more

    def subject(self) -> str:
        return self.about

    def choices(self) -> Sequence[MenuEntry]:
        return self.entries

    def default(self) -> MenuEntry:
        return next((entry for entry in self.entries if entry.key == self.usual), self.entries[0])

    def key(self, choice: MenuEntry) -> str:
        return choice.key

    def option(self, choice: MenuEntry) -> Option:
        return Option(choice.label, str(choice.detail), choice.points_at, choice.odds, group=choice.group)


class AskNumber(PickNumber, tag="Measure"):
    asked: str
    usual: int
    most: int
    least: int = 0
    more: str = ""

    def question(self) -> str:
        return self.asked

    def detail(self) -> str:
        return self.more

    def limits(self) -> tuple[int, int]:
        return self.least, self.most

    def default(self) -> int:
        return min(max(self.usual, self.least), self.most)


class PickUnits(PickSeveral[Unit], tag="PickUnits"):
    asked: str
    units: Sequence[Unit]
    least: int
    most: int

    def question(self) -> str:
        return self.asked

    def limits(self) -> tuple[int, int]:
        return self.least, min(self.most, len(self.units))

    def choices(self) -> Sequence[Unit]:
        return self.units

    def key(self, choice: Unit) -> str:
        return choice.id

    def option(self, choice: Unit) -> Option:
        return Option(choice.name, in_brief(choice), choice.id, group=choice.side)


BACK = MenuEntry("back", "Back")


def choose(
    ref: Referee, asked: str, entries: Iterable[MenuEntry], about: str = "", more: str = "", usual: str = ""
) -> Any:
    """Ask, and do what the chosen entry does."""
    return ref.ask(TABLE, TrackerMenu(asked, list(entries), about, more, usual)).run()


def in_brief(unit: Unit) -> str:
    body = f"{len(unit.troopers)} troopers" if unit.infantry else f"Armor {unit.armor}"
    return ", ".join([body, *conditions(unit)])
