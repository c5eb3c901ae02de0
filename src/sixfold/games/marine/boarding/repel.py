"""Defending a ship (p. 37, R52). The enemy's Detachments board in waves and make for the Bridge."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.mission import ShipMission, roll_entry
from sixfold.games.marine.boarding.parties import BoardingParty, PartyMoved, SectionEvent, regroup, roll_call
from sixfold.games.marine.boarding.ship import ShipInterior, roll_ship
from sixfold.games.marine.combat.firefight import Firefight, action_odds
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.common.mission import Debrief, keep_the_ship
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure, standing, take_prisoner
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Status
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import StartingForce, boards_with_grath, form_force, muster, roll_squad
from sixfold.games.marine.tables.deck_plans import BRIDGE

_WAVE = 2  # the Detachments that a warship carries (p. 40) board together


class RepelBoarders(ShipMission, kw_only=True, tag="Repel"):
    """The player's side defends its ship.

    The defender's starting force is the guard that meets each landing, and one further squad holds the Bridge. If the
    attacker's starting force is empty, it sends all the Detachments that its ship carries.
    """

    ship: ShipInterior | None = None
    guard: BoardingParty | None = None
    raiders: BoardingParty | None = None
    waves: list[list[Figure]] = []  # still to board
    bridge_squad: int = 0
    ashore: list[Figure] = []  # defenders who are out of the battle
    enemy_losses: int = 0
    guards_turn: bool = False
    held: bool = False

    def step(self, ref: MarineReferee) -> Next:
        ship, guard, raiders = self.ship, self.guard, self.raiders
        if ship is None:
            self._man_stations(ref)
        elif raiders is None and self.waves:
            self._land(ref, ship)
        elif raiders is None:
            return self._end(ref, held=True)
        elif (guard and guard.at == raiders.at) or ship.sections[raiders.at].defenders:
            return self._fight(ref, ship, raiders)
        elif raiders.at == BRIDGE:
            return self._end(ref, held=False)
        elif guard and self.guards_turn:
            to = ref.ask(guard.side, MoveGuard(ship, guard, raiders))
            if to == guard.at:
                ref.say("{} holds {}.", guard.name, ship.name(to))
            else:
                self._walk(ref, ship, guard, to, "{} moves into {}.")
            self.guards_turn = False
        else:
            self._move_raiders(ref, ship, raiders, [BRIDGE], "{} presses on into {}.")
            self.guards_turn = True
        return None

    def resume(self, ref: Referee, child: Scene) -> Next:
        assert isinstance(child, Firefight)
        assert self.ship
        at, self.fight_at, self.guards_turn = self.fight_at, "", True
        if child.breached:
            self._vent(ref, self.ship, at, child)
        self._settle_raiders(ref, self.ship, at, child.force(self.armies[0].side))
        self._settle_defenders(ref, self.ship, at, child.force(self.armies[1].side))
        return None

    def debrief(self) -> Debrief:
        guard = self.guard.figures if self.guard else []
        return Debrief(self.held, [figure for figure in guard + self.ashore if figure.squad != self.bridge_squad])

    def _man_stations(self, ref: MarineReferee) -> None:
        ref.chapter("{}", self.title)
        attacker, defender = self.armies
        options = self.conditions.options
        ship = self.ship = roll_ship(ref, self.model, ref.rulebook.faction_of(defender.troops), defender)
        for section in ship.sections.values():
            section.visited = True
        self.guard = BoardingParty(
            [f for squad in muster(ref, defender, self.drafts[1], options) for f in squad], BRIDGE
        )
        ref.say("A further squad holds the Bridge.")
        ship.sections[BRIDGE].defenders = roll_squad(ref, defender, SQUAD_SIZE, options)
        self.bridge_squad = defender.squads
        draft = self.drafts[0]
        if not (draft.named or draft.count):
            draft = StartingForce(count=SQUAD_SIZE * ref.rulebook.detachments(attacker.troops))
        squads = muster(ref, attacker, draft, options, boards_with_grath(ref, attacker))
        self.waves = [[f for squad in squads[at : at + _WAVE] for f in squad] for at in range(0, len(squads), _WAVE)]

    def _land(self, ref: Referee, ship: ShipInterior) -> None:
        ship.entries = []
        entry = roll_entry(ref, ship, self.armies[0])
        self.raiders, self.guards_turn = BoardingParty(self.waves.pop(0), entry), True
        ref.tell(SectionEvent([entry], "{} cut their way into {}.", (self.armies[0], ship.name(entry)), "boarders"))
        if not self.raiders.can_enter(ship.sections[entry]):
            self._turn_back(ref, self.raiders)
        elif self.guard and ship.route(self.guard.at, [entry], self.guard.can_enter):
            self._walk(ref, ship, self.guard, entry, "{} rushes to meet them in {}.")

    def _move_raiders(
        self, ref: Referee, ship: ShipInterior, raiders: BoardingParty, goals: list[str], sentence: str
    ) -> None:
        if to := ship.towards(raiders.at, goals, raiders.figures):
            self._walk(ref, ship, raiders, to, sentence)
        else:
            self._turn_back(ref, raiders)

    def _turn_back(self, ref: Referee, raiders: BoardingParty) -> None:
        ref.say("With no suits to cross the vacuum, {} gives up.", raiders.name, weight=Weight.MAJOR)
        self.enemy_losses, self.raiders = self.enemy_losses + len(raiders.figures), None

    def _walk(self, ref: Referee, ship: ShipInterior, party: BoardingParty, to: str, sentence: str) -> None:
        ref.tell(PartyMoved(party.name, sentence, ship.name(to), to, party.at))
        party.at = to

    def _fight(self, ref: MarineReferee, ship: ShipInterior, raiders: BoardingParty) -> Firefight:
        """Start a firefight in the raiders' section. The side that moved last is the attacker."""
        at = self.fight_at = raiders.at
        defenders, ship.sections[at].defenders = ship.sections[at].defenders, []
        if self.guard and self.guard.at == at:
            defenders = self.guard.commit() + defenders
        ref.say("The fight for {}", ship.name(at), weight=Weight.HEADING)
        theirs = form_force(ref, self.armies[0], raiders.commit())
        ours = form_force(ref, self.armies[1], defenders, last_stand=at == BRIDGE)
        forces = (theirs, ours) if self.guards_turn or at == BRIDGE else (ours, theirs)
        return Firefight(forces, ship.conditions(at, self.conditions), ship.name(at))

    def _vent(self, ref: Referee, ship: ShipInterior, at: str, fight: Firefight) -> None:
        """Everyone there is blown out. Those in suits are picked up, but take no more part (H17)."""
        ship.sections[at].vacuum = True
        ref.tell(SectionEvent([at], "Everyone in {} is blown out into space.", (ship.name(at),), "vented"))
        for force in fight.forces:
            blown = standing(force.figures) + force.wounded
            force.figures = [figure for figure in force.figures if figure not in blown]
            if force.side == self.armies[1].side and self.guard and self.guard.at == at and not _anyone_left(force):
                blown, self.guard.figures = blown + self.guard.figures, []
            for figure in blown:
                figure.status = DEAD if not figure.survives_vacuum else OUT if figure.status is OUT else LEFT
                figure.carried, figure.ordered_off = figure.status is OUT, True
            if force.side == self.armies[0].side:
                self.enemy_losses += len(blown)
            else:
                self.ashore += blown

    def _settle_raiders(self, ref: Referee, ship: ShipInterior, at: str, force: Force) -> None:
        called = roll_call(force)
        holding, fled = standing(called.holding), [figure for figure in called.leavers if figure.status is LEFT]
        self.enemy_losses += len(force.figures) - len(holding) - len(fled)
        if fled and at in ship.entries:
            ref.say("Off the ship: {}.", fled)
            self.enemy_losses, fled = self.enemy_losses + len(fled), []
        self.raiders = BoardingParty(regroup(holding + fled), at) if holding or fled else None
        if self.raiders and not holding:
            self._move_raiders(ref, ship, self.raiders, ship.entries, "{} falls back to {}.")

    def _settle_defenders(self, ref: Referee, ship: ShipInterior, at: str, force: Force) -> None:
        called = roll_call(force)
        self.ashore += called.lost
        survivors = regroup(called.holding + called.leavers)
        crew = [figure for figure in survivors if figure.squad == self.bridge_squad]
        ship.sections[at].defenders = standing(crew)
        self.ashore += [figure for figure in crew if figure.status is OUT]
        guard = self.guard
        if guard is None or guard.at != at:
            return
        guard.figures += [figure for figure in survivors if figure not in crew]
        if not standing(guard.figures):
            self._lose_guard(guard, OUT if called.holding else Status.CAPTURED)
        elif called.holding:
            return
        elif behind := ship.towards_bridge(at, guard.figures):
            self._walk(ref, ship, guard, behind, "{} falls back to {}.")
        else:
            ref.say("{} is cornered, and surrenders.", guard.name, weight=Weight.MAJOR)
            self._lose_guard(guard, Status.CAPTURED)

    def _lose_guard(self, guard: BoardingParty, fate: Status) -> None:
        for figure in guard.figures:
            if fate is Status.CAPTURED:
                take_prisoner(figure)
        self.ashore, self.guard = self.ashore + guard.figures, None

    def _end(self, ref: Referee, held: bool) -> Finished:
        self.held, winner = held, self.armies[held]
        if held:
            keep_the_ship(ref, self.ashore)
        ref.say("{} {}.", winner, "throw off every boarder" if held else "take the ship", weight=Weight.MAJOR)
        return Finished(winner.side)


def _anyone_left(force: Force) -> bool:
    """Whether someone got out of the section, and so took along those wounded in earlier fights."""
    return any(figure.status is LEFT for figure in force.figures)


class MoveGuard(PickOne[str], tag="MoveGuard"):
    opens_step = True

    ship: ShipInterior
    guard: BoardingParty
    raiders: BoardingParty

    def question(self) -> str:
        return f"Where does {self.guard.name} make its stand?"

    def detail(self) -> str:
        moves = counted(len(self.ship.route(self.raiders.at, [BRIDGE]) or ()), "move")
        return f"The boarders are {moves} from the Bridge. Whoever is attacked is likelier to have cover."

    def subject(self) -> str:
        return self.guard.id

    def choices(self) -> Sequence[str]:
        ship, at = self.ship, self.guard.at
        return [at, *(id for id in ship.sections[at].doors if self.guard.can_enter(ship.sections[id]))]

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        name, ours, theirs = self.ship.name(choice), self.guard.figures, self.raiders.figures
        arrow = [] if choice == self.guard.at else [Effect(Stroke.MOVE, choice, self.guard.at)]
        if choice == self.raiders.at:
            return Option(f"Attack them in {name}", "", choice, action_odds(ours, theirs), arrow)
        label = f"Hold {name}" if choice == self.guard.at else f"Move to {name}"
        if choice != self.ship.towards_bridge(self.raiders.at, theirs):
            return Option(label, "", choice, preview=arrow)
        ours = ours + self.ship.sections[choice].defenders
        return Option(label, "They will come this way next.", choice, action_odds(ours, theirs, attacking=False), arrow)
