"""The start of a campaign for a party and a referee. It differs from a free trader's only in its start."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from sixfold.engine.rules.game import Name, Report, Seat
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade.company.cards import present_cards
from sixfold.games.xd6.trade.company.state import CREW, REFEREE, CompanyMember, TradingCompany
from sixfold.games.xd6.trade.desk.heroes import pooled
from sixfold.games.xd6.trade.scenario import MOST_CREW, Shipmate, TraderScenario
from sixfold.inputs.errors import InputError


class PartyScenario(TraderScenario, frozen=True, kw_only=True):
    """The party has no ship unless `ship` or `sample` gives one. The term counts only when the computer referees."""

    refereed: ClassVar[bool] = True

    party: Annotated[Name, Meta(title="The party's name")] = ""
    cash: Annotated[int, Meta(ge=0, le=10**12, title="Cash, beside the characters' own")] = 0
    seat_each: bool = True
    open_seats: Annotated[int, Meta(ge=0, le=MOST_CREW, title="Players who will build their own character")] = 0
    crew: Annotated[tuple[Shipmate, ...], Meta(max_length=MOST_CREW)] = ()

    def seats(self) -> Sequence[Seat]:
        party, *own, _ = super().seats()
        empty = (Seat(f"a{n}", CREW, f"Player {n}") for n in range(len(self.crew) + 1, self._places + 1))
        return Seat(party.id, CREW, "The party together"), Seat(REFEREE, REFEREE, "Referee"), *own, *empty

    def with_another_seat(self) -> Self | None:
        return replace(self, open_seats=self.open_seats + 1) if self._places < MOST_CREW else None

    def report(self, rulebook: Rulebook) -> Report:
        firm = self._firm(rulebook)
        fields = {"kind": self.kind, "party": firm.title, "crew": [member.person.name for member in firm.crew]}
        return Report(self.title or firm.title, present_cards(firm), fields)

    @property
    def _places(self) -> int:
        return len(self.crew) + self.open_seats

    def _crew(self, rulebook: Rulebook) -> list[CompanyMember]:
        if not self._places or self._places > MOST_CREW:
            raise InputError(f"a party has from 1 to {MOST_CREW} characters and open seats", ("open_seats",))
        return super()._crew(rulebook) if self.crew else []

    def _firm(self, rulebook: Rulebook) -> TradingCompany:
        firm = super()._firm(rulebook)
        firm.story.party = self.party or self.title[:60] or "The party"
        firm.story.seats = [seat.id for seat in self.seats() if seat.id not in (CREW, REFEREE)]
        if not (self.ship or self.sample):
            firm.ship.lost, firm.ship.bills = True, {}
            firm.ship.craft.name = firm.story.party  # the company's rolls are made in its ship's name
        elif not firm.crew:
            raise InputError("a ship needs a character to start with; the referee can give one later", ("crew",))
        for member in firm.crew:
            if member.character:
                member.character, savings = pooled(member.character, rulebook)
                firm.cash = firm.opening_cash = firm.cash + savings
        return firm
