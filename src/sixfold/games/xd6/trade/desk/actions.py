"""An action between scenes, and the prompt that offers a seat all of its actions.

An answer is an action's key. The values of its fields may follow as JSON, as a form sends them. If they do not, the
seat is asked for each in turn.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import msgspec
from msgspec import Struct

from sixfold.dice.stream import Stream
from sixfold.engine.rules.events import Sentence, Weight
from sixfold.engine.rules.prompts import Odds, Option, PickOne, Prompt
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.state import REFEREE, CompanyMember, TradingCompany
from sixfold.games.xd6.trade.company.story import Secrets
from sixfold.games.xd6.trade.desk.fields import Choose, Tick
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key

Fields = Mapping[str, Prompt[Any]]
Values = Mapping[str, Any]


class Desk(Struct):
    """The campaign as one seat acts on it. Only the referee's desk has the real `secrets`."""

    firm: TradingCompany
    rules: Rulebook
    seat: str
    secrets: Secrets = msgspec.field(default_factory=Secrets)

    @property
    def is_referee(self) -> bool:
        return self.seat == REFEREE

    @property
    def members(self) -> list[CompanyMember]:
        """Those whom the seat may act for."""
        return [each for each in living(self.firm) if self.is_referee or each.person.seat == self.seat]

    @property
    def speaker(self) -> str:
        own = [each.person.name for each in self.firm.crew if each.person.id == self.seat]
        return "The referee" if self.is_referee else own[0] if own else "A player"

    def member(self, id: str) -> CompanyMember:
        return next(each for each in self.firm.crew if each.person.id == id)

    def whisper(self, ref: Referee, template: str, *values: object) -> None:
        """Tell this seat alone."""
        ref.tell(Sentence(template, values, Weight.NOTE), (self.seat,))


class Action(Struct):
    """Something that a seat can do between scenes."""

    verb: ClassVar[str]
    group: ClassVar[str] = ""
    button: ClassVar[str] = ""  # what sends its form, if not its label
    listed: ClassVar[bool] = True
    urgent: ClassVar[bool] = False  # listed at once, even where a member's other actions are under their name
    when_idle: ClassVar[bool] = False  # what a seat does that is told to do the usual thing
    extras: ClassVar[Sequence[str]] = ()  # fields that are seldom wanted, and are asked for only on demand

    desk: Desk

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        return [cls(desk)] if cls.possible(desk) else []

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return True

    @property
    def firm(self) -> TradingCompany:
        return self.desk.firm

    @property
    def rules(self) -> Rulebook:
        return self.desk.rules

    @property
    def key(self) -> str:
        return self.verb

    @property
    @abstractmethod
    def label(self) -> str: ...

    @property
    def detail(self) -> str:
        return ""

    def fields(self) -> Fields:
        return {}

    def needs(self, field: str, values: Values) -> bool:
        """Whether a field is worth asking for, given the values of those before it."""
        return field not in self.extras

    def check(self, values: Values) -> None:
        """Raise `InputError` if values that are each well formed cannot be carried out."""

    def odds(self, values: Values) -> Odds | None:
        return None

    def outlook(self, values: Values) -> str:
        """What it would cost or bring, in words."""
        return ""

    @abstractmethod
    def carry_out(self, ref: XD6Referee, values: Values) -> Next: ...

    def read(self, given: Mapping[str, str]) -> Values:
        """Fields that are not given take their defaults."""
        fields = self.fields()
        values = {name: field.default() for name, field in fields.items()}
        for written, text in given.items():
            with inside(name := find_key("field", written, fields)):
                values[name] = fields[name].read(text)
        self.check(values)
        return values


class MemberAction(Action):
    """One that is done by, or to, one of the party."""

    member: CompanyMember

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        return [action for each in desk.members if (action := cls(desk, each)).suits()]

    def suits(self) -> bool:
        return True

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.member.person.id}"


class Command(NamedTuple):
    """An action, with the text of its fields if they came with it."""

    action: Action
    given: Mapping[str, str] | None = None

    def carry_out(self, ref: XD6Referee) -> Next:
        action, desk = self.action, self.action.desk
        if self.given is not None:
            return action.carry_out(ref, action.read(self.given))
        values = self._ask_for_fields(ref)
        try:
            action.check(values)
        except InputError as error:
            desk.whisper(ref, "Nothing is done: {}.", error.cause.rstrip("."))
            return None
        odds, outlook = action.odds(values), action.outlook(values)
        if odds or outlook:
            ways = {"yes": Option(action.button or action.label, outlook, odds=odds), "no": Option("Think again")}
            if ref.ask(desk.seat, Choose("Go ahead?", ways)) == "no":
                return None
        return action.carry_out(ref, values)

    def option(self) -> Option:
        """In words, with what was chosen: "Shop, for Rook: Sword"."""
        action, fields = self.action, self.action.fields()
        values = action.read(self.given or {})
        menus = {name: field for name in self.given or () if isinstance(field := fields.get(name), Choose)}
        whose = f", for {action.member.person.name}" if isinstance(action, MemberAction) else ""
        chosen = ", ".join(menu.offers[values[name]].label for name, menu in menus.items())
        return Option(f"{action.label}{whose}: {chosen}".removesuffix(": "), action.outlook(values))

    def _ask_for_fields(self, ref: Referee) -> Values:
        seat, fields, extras = self.action.desk.seat, self.action.fields(), self.action.extras
        values = dict[str, Any]()
        for name, field in fields.items():
            values[name] = ref.ask(seat, field) if self.action.needs(name, values) else field.default()
        more = {name: Option(fields[name].question()) for name in extras}
        wanted = ref.ask(seat, Tick("Set any of these as well?", more)) if more else ()
        return values | {name: ref.ask(seat, fields[name]) for name in wanted}


def command_text(key: str, given: Mapping[str, str]) -> str:
    return f"{key} {msgspec.json.encode(given).decode()}"


class Act(PickOne[Command], dict=True, tag="Act"):
    """A seat's actions. Those that are not listed can still be given by their keys."""

    opens_step = True

    desk: Desk
    kinds: Sequence[type[Action]]
    about: str = ""  # list only the actions of the member with this id

    def question(self) -> str:
        if self.about:
            return f"What does {self.desk.member(self.about).person.name} do?"
        return "What happens next?" if self.desk.is_referee else "What do you do?"

    def actions(self) -> dict[str, Action]:
        return self._actions

    @cached_property
    def _actions(self) -> dict[str, Action]:
        return {action.key: action for kind in self.kinds for action in kind.offers(self.desk)}

    def choices(self) -> Sequence[Command]:
        one_member = len(self.desk.members) == 1 and not self.desk.is_referee

        def shown(action: Action) -> bool:
            if isinstance(action, MemberAction) and action.listed:
                return one_member or action.member.person.id == self.about or (action.urgent and not self.about)
            return action.listed and not self.about

        listed = [action for action in self.actions().values() if shown(action)]
        groups = list(dict.fromkeys(action.group for action in listed))
        return [Command(action) for action in sorted(listed, key=lambda action: groups.index(action.group))]

    def default(self) -> Command:
        return max(self.choices(), key=lambda command: command.action.when_idle)

    def on_enter(self) -> Command:
        return self.choices()[0]

    def is_turn(self) -> bool:
        """Only when the referee has called for a throw from one of the seat's people."""
        own = () if self.desk.is_referee else [member.person.id for member in self.desk.members]
        return any(call.who in own for call in self.desk.firm.story.calls)

    def identity(self) -> object:
        """What others do does not make this a different question, so a form that is being filled in stays good."""
        return self.about

    def candidates(self) -> Sequence[Command]:
        return ()

    def _guess(self, rng: Stream) -> Command:
        return rng.choice(self.choices())

    def key(self, choice: Command) -> str:
        return choice.action.key

    def option(self, choice: Command) -> Option:
        return Option(choice.action.label, choice.action.detail, group=choice.action.group)

    def write(self, answer: Command) -> str:
        return answer.action.key if answer.given is None else command_text(answer.action.key, answer.given)

    def _parse(self, text: str) -> Command:
        key, _, rest = text.partition(" ")
        actions = self.actions()
        action = actions.get(key) or actions[find_key("action", key, actions)]
        if not rest:
            return Command(action)
        try:
            given = msgspec.json.decode(rest, type=dict[str, str])
        except msgspec.DecodeError as error:
            raise InputError(f"an action's fields are a JSON object of texts ({error})") from None
        action.read(given)
        return Command(action, given)
