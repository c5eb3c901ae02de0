"""Who may do what between scenes."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.scenes import Next
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.state import CREW, REFEREE, CompanyMember, TradingCompany
from sixfold.games.xd6.trade.company.story import Secrets
from sixfold.games.xd6.trade.desk import (
    afterwards,
    cast,
    companions,
    heroes,
    journal,
    new_bodies,
    new_ships,
    oracle,
    possessions,
    shopping,
    staging,
    tables,
    throws,
    world,
)
from sixfold.games.xd6.trade.desk.actions import Act, Action, Command, Desk, MemberAction, Values
from sixfold.games.xd6.trade.desk.fields import Choose


class ActFor(Action):
    """Opens one member's actions, for a seat that has several members."""

    verb, group = "for", "Act for"

    member: CompanyMember

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        return [cls(desk, each) for each in desk.members if desk.is_referee or len(desk.members) > 1]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.member.person.id}"

    @property
    def label(self) -> str:
        return self.member.person.name

    @property
    def detail(self) -> str:
        called = any(call.who == self.member.person.id for call in self.firm.story.calls)
        return "A throw is waiting." if called else ""

    def carry_out(self, ref: XD6Referee, values: Values) -> Next:
        return ref.ask(self.desk.seat, Act(self.desk, PARTY_ACTIONS, self.member.person.id)).carry_out(ref)


PARTY_ACTIONS: Sequence[type[Action]] = (
    throws.AnswerCall,
    throws.ThrowSkill,
    throws.UseAbility,
    ActFor,
    heroes.Advance,
    heroes.Treat,
    heroes.ChooseLiving,
    new_bodies.MoveBrain,
    new_bodies.Ghost,
    shopping.Buy,
    shopping.FitImplant,
    shopping.Give,
    shopping.Take,
    oracle.AskOracle,
    journal.Say,
    journal.RollDice,
    tables.RollOnTable,
    heroes.Join,
    heroes.JoinAsDesigned,
    shopping.RestockAll,
    shopping.SellStore,
    companions.Hire,
    companions.Leave,
    possessions.BuyVehicle,
    possessions.GoAboard,
    new_ships.OrderShip,
    world.Travel,
)
REFEREES_ACTIONS: Sequence[type[Action]] = (
    throws.AnswerCall,
    throws.CallForThrow,
    throws.WithdrawCalls,
    afterwards.Reward,
    staging.StartFight,
    staging.StartChase,
    staging.StartBattle,
    staging.StartHack,
    staging.StartHazard,
    staging.StartEncounter,
    cast.Invent,
    cast.BringIn,
    cast.Introduce,
    throws.ThrowForCast,
    cast.Consult,
    cast.Drop,
    journal.WriteNote,
    journal.ShowNote,
    journal.EditNote,
    *PARTY_ACTIONS,
    companions.Recruit,
    possessions.GiveShip,
    possessions.LayUp,
    possessions.TakeAway,
    world.PassTime,
    world.SetPlace,
    journal.CloseEvening,
    world.OpenPort,
    world.ClosePort,
    world.ComputersTurn,
    world.EndCampaign,
)


def own_seats(firm: TradingCompany, rules: Rulebook) -> dict[str, Act]:
    """The prompt of each player who has a seat of their own."""
    seats = dict.fromkeys((*firm.story.seats, *(member.person.seat for member in firm.crew)))
    return {seat: Act(Desk(firm, rules, seat), PARTY_ACTIONS) for seat in seats if seat != CREW}


def whole_table(firm: TradingCompany, secrets: Secrets, rules: Rulebook) -> dict[str, Act]:
    """Everyone's prompts while a person referees, theirs first."""
    prompts = {REFEREE: Act(Desk(firm, rules, REFEREE, secrets), REFEREES_ACTIONS), **own_seats(firm, rules)}
    if any(member.character and member.person.seat == CREW for member in firm.crew):
        prompts[CREW] = Act(Desk(firm, rules, CREW), PARTY_ACTIONS)
    return prompts


class PartyBusiness(PortOrder):
    """The same actions while the computer referees. A form sends its `command` with the order."""

    verb = "party"

    command: Command | None = None

    @property
    def prompt(self) -> Act:
        return Act(Desk(self.firm, self.rules, CREW), PARTY_ACTIONS)

    def option(self) -> Option:
        if self.command:
            return self.command.option()
        return Option("Personal business", "Heal, advance, trade items, throw a skill or write.", group="Crew")

    def carry_out(self, ref: XD6Referee) -> Next:
        return (self.command or ref.ask(CREW, self.prompt)).carry_out(ref)


class _Errand(PartyBusiness):
    """A short cut from the port to one `kind` of personal business."""

    kind: ClassVar[type[Action]]
    words: ClassVar[tuple[str, str]]

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.in_port

    def option(self) -> Option:
        return Option(*self.words, group="Crew")

    def carry_out(self, ref: XD6Referee) -> Next:
        if self.command:
            return self.command.carry_out(ref)
        actions = {action.key: action for action in self.kind.offers(Desk(self.firm, self.rules, CREW))}
        people = {
            key: Option(each.member.person.name) for key, each in actions.items() if isinstance(each, MemberAction)
        }
        key = (
            ref.ask(CREW, Choose("Who goes?", people | {"back": Option("Nobody")}))
            if people
            else next(iter(actions), "")
        )
        if not actions:
            ref.say("{} has nothing of that kind to offer.", self.firm.world)
        return Command(actions[key]).carry_out(ref) if key in actions else None


class VisitShops(_Errand):
    verb, kind, words = "shop", shopping.Buy, ("Buy kit", "Weapons, armor and gear of this world's Tech Age.")


class VisitClinic(_Errand):
    verb, kind, words = "clinic", shopping.FitImplant, ("Have an implant fitted", "Surgery takes days.")


class HireHelp(_Errand):
    verb, kind = "hire", companions.Hire
    words = "Hire a specialist", "They join the crew. A skilled one gives +1D to one skill on jobs."


class ConsultOracle(_Errand):
    verb, kind, words = "oracle", oracle.AskOracle, (oracle.AskOracle.label, oracle.AskOracle.detail)

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return True
