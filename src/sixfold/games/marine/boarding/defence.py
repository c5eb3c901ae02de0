"""The state of a ship's defence, and where everyone goes in it (pp. 29, 37)."""

from collections.abc import Sequence

from msgspec import Struct

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.boarding.parties import BoardingParty, PartyMoved, regroup, roll_call
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.boarding.vacuum import blow_out, fall_back_to_bridge, let_air_out
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.figures import Figure, standing, take_prisoner
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.deck_plans import BRIDGE


class DefenceState(Struct):
    """The `guard` goes to meet the boarders, while the Bridge's squad waits in its section's `defenders`."""

    ship: ShipInterior
    attacker: Army
    defender: Army
    conditions: Conditions
    guard: BoardingParty | None = None
    raiders: list[BoardingParty] = []  # boarders who have been met
    waves: list[list[Figure]] = []  # a set force that has yet to board
    unsearched: list[str] = []  # the sections from the entry to the Bridge that may still hide boarders
    bridge_squad: int = 0
    ashore: list[Figure] = []  # defenders who are out of the battle
    enemy_losses: int = 0
    razor_due: bool = False
    met_enemy: bool = False
    scuttled: bool = False

    @property
    def crew(self) -> list[Figure]:
        """Every defender, wherever it is."""
        return [*(self.guard.figures if self.guard else ()), *self.ship.sections[BRIDGE].defenders, *self.ashore]

    def nearest_raiders(self) -> BoardingParty:
        return min(self.raiders, key=lambda party: self.ship.moves_to_bridge(party.at))

    def walk(self, ref: Referee, party: BoardingParty, to: str, sentence: str) -> None:
        ref.tell(PartyMoved(party.name, sentence, self.ship.name(to), to, party.at))
        party.at = to

    def advance_raiders(self, ref: Referee) -> None:
        """Each party makes one move towards the Bridge, and each sealed door is a turn nearer to opening."""
        ship = self.ship
        for party in list(self.raiders):
            to = ship.towards_bridge(party.at, party.figures)
            if to is None:
                self.give_up(ref, party)
            elif ship.sections[to].lock:
                ref.say("{} works on the doors of {}.", party.name, ship.name(to))
            else:
                self.walk(ref, party, to, "{} presses on into {}.")
        for section in ship.sections.values():
            section.lock = max(section.lock - 1, 0)

    def give_up(self, ref: Referee, raiders: BoardingParty) -> None:
        ref.say("With no way to go, {} gives up.", raiders.name, weight=Weight.MAJOR)
        self.enemy_losses += len(raiders.figures)
        self.raiders.remove(raiders)

    def tidy(self) -> None:
        """Take out the boarders who have fallen and the guard's dead. A guard with nobody standing is out of it."""
        for party in self.raiders:
            self.enemy_losses += len(party.figures) - len(standing(party.figures))
            party.figures = standing(party.figures)
        self.raiders = [party for party in self.raiders if party.figures]
        if guard := self.guard:
            kept = [f for f in guard.figures if f.status is not DEAD] if standing(guard.figures) else []
            self.ashore += [figure for figure in guard.figures if figure not in kept]
            guard.figures, self.guard = regroup(kept), guard if kept else None

    def vent(self, ref: Referee, ids: Sequence[str]) -> None:
        """Everyone there is blown out. Those in suits are picked up, and only the Bridge's squad comes back (H17)."""
        ids, bridge = let_air_out(ref, self.ship, ids, self.conditions), self.ship.sections[BRIDGE]
        self.enemy_losses += sum(len(party.figures) for party in self.raiders if party.at in ids)
        self.raiders = [party for party in self.raiders if party.at not in ids]
        blown = []
        if self.guard and self.guard.at in ids:
            blown, self.guard = self.guard.figures, None
        if BRIDGE in ids:
            crew, bridge.defenders = bridge.defenders, fall_back_to_bridge(ref, bridge.defenders)
            blown += [figure for figure in crew if figure not in bridge.defenders]
        blow_out(ref, blown, self.conditions)
        for figure in standing(blown):
            figure.status, figure.ordered_off = LEFT, True
        for figure in blown:
            figure.carried = figure.status is OUT
        self.ashore += blown

    def after_fight(self, ref: Referee, at: str, fight: Firefight) -> None:
        self._settle_raiders(ref, at, fight.force(self.attacker.side))
        self._settle_defenders(ref, at, fight.force(self.defender.side), fight.breached)
        if fight.breached:
            self.vent(ref, [at])

    def _settle_raiders(self, ref: Referee, at: str, force: Force) -> None:
        called = roll_call(force)
        holding, fled = standing(called.holding), [figure for figure in called.leavers if figure.status is LEFT]
        if fled and at in self.ship.entries:
            ref.say("Off the ship: {}.", fled)
            fled = []
        self.enemy_losses += len(force.figures) - len(holding) - len(fled)
        if not (holding or fled):
            return
        self.raiders.append(party := BoardingParty(regroup(holding + fled), at))
        if holding:
            return
        if to := self.ship.way_back(at, self.ship.entries, party.figures):
            self.walk(ref, party, to, "{} falls back to {}.")
        else:
            self.give_up(ref, party)

    def _settle_defenders(self, ref: Referee, at: str, force: Force, breached: bool) -> None:
        called = roll_call(force)
        survivors = regroup(called.holding + called.leavers)
        crew = [figure for figure in survivors if figure.squad == self.bridge_squad]
        self.ship.sections[at].defenders = standing(crew)
        self.ashore += called.lost + [figure for figure in crew if figure.status is OUT]
        guard = self.guard
        if guard is None or guard.at != at:
            return
        guard.figures += [figure for figure in survivors if figure not in crew]
        if called.holding or breached:
            self.tidy()
        elif standing(guard.figures) and (behind := self._way_back(guard)):
            self.walk(ref, guard, behind, "{} falls back to {}.")
            guard.arriving = True
        else:
            if standing(guard.figures):
                ref.say("{} is cornered, and surrenders.", guard.name, weight=Weight.MAJOR)
            for figure in guard.figures:
                take_prisoner(figure)
            self.ashore, self.guard = self.ashore + guard.figures, None

    def open_doors(self, guard: BoardingParty) -> list[str]:
        sections = self.ship.sections
        return [id for id in sections[guard.at].doors if guard.can_enter(sections[id]) and not sections[id].lock]

    def _way_back(self, guard: BoardingParty) -> str | None:
        """Towards the Bridge, or by any open door if that way is shut."""
        return self.ship.way_back(guard.at, [BRIDGE], guard.figures) or next(iter(self.open_doors(guard)), None)
