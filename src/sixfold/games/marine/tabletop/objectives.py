"""What each kind of mission asks for on the table. The book sets no objectives there, so these are ours (H62-H66)."""

from msgspec import Struct

from sixfold.dice.rolls import D3
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.missions.questioning import Questioning, TalkTally, Topic, meet_civilians
from sixfold.games.marine.model.figures import Figure, in_sight, leader, standing
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import Deed, MissionKind
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.movement import closest
from sixfold.games.marine.tabletop.pefs import SquareEvent, label_at
from sixfold.games.marine.tabletop.squares import (
    HOME_EDGE,
    Square,
    inches_between,
    middle_of,
    nearest,
    square_in_section,
)

DEFEND, ESCORT, RAID = MissionKind.DEFEND, MissionKind.ESCORT, MissionKind.RAID
QUESTIONING, RESCUE = MissionKind.QUESTIONING, MissionKind.RESCUE
NAMES = {DEFEND: "Post", ESCORT: "Exit", RAID: "Target", QUESTIONING: "Locals", RESCUE: "Captives"}
_ORDERS = {
    DEFEND: "Hold the post until no enemy or PEF is left",
    ESCORT: 'Get everyone to within 6" of the exit',
    RAID: "Reach the target",
    QUESTIONING: "Reach the locals and get one to talk",
    RESCUE: "Reach the captives",
}
BESIDE, RALLIED, DISPUTED = 3, 6, 12  # inches
_LOCALS = 3
_WHERE = Source("The objective's section", provenance=Provenance.HOUSE)


class Objective(Struct):
    kind: MissionKind
    at: Square
    homeward: bool = False  # the captives are free, and `at` is the way out

    @property
    def name(self) -> str:
        return "Exit" if self.homeward else NAMES[self.kind]

    @property
    def orders(self) -> str:
        return _ORDERS[ESCORT if self.homeward else self.kind]

    def threats(self, table: TableBattlefield) -> list[Square]:
        """The enemies and PEFs that keep it from being won."""
        hostile = [*table.squares(table.theirs), *table.pefs.values()]
        return [at for at in hostile if self.kind is DEFEND or inches_between(at, self.at) <= DISPUTED]

    def heading(self, table: TableBattlefield, start: Square) -> Square:
        """Where a squad should go: to the objective, or, once near it, at the closest enemy or PEF that disputes it."""
        threats = self.threats(table)
        hunting = threats and self.kind is not DEFEND and inches_between(start, self.at) <= DISPUTED
        return closest(start, threats) if hunting else self.at

    def check(
        self, ref: MarineReferee, table: TableBattlefield, player: Army, briefing: Briefing, options: Options
    ) -> bool | Questioning | None:
        """Check after an activation. True is a win, False a loss, and None means play on. A scene will decide it."""
        if self.kind is DEFEND:
            if self._near(table, table.theirs, BESIDE) and not self._near(table, table.ours, RALLIED):
                ref.say("The enemy overruns the post.", weight=Weight.MAJOR)
                return False
            return None if self.threats(table) else True
        there = in_sight(self._near(table, table.commanded, BESIDE))
        if self.threats(table):
            return None
        if self.kind is ESCORT or self.homeward:
            return self._near(table, table.commanded, RALLIED) == table.commanded or None
        if not there:
            return None
        if self.kind is QUESTIONING:
            return _question(ref, there, player, briefing, options)
        actor = next((figure for figure in there if figure.star), leader(there))
        if self.kind is RAID:
            ref.tell(SquareEvent("{} blows the target.", (actor.name,), label_at(self.at, "destroyed"), Weight.MAJOR))
            return True
        ref.tell(
            SquareEvent(
                "{} frees the captives. Now get them out.", (actor.name,), label_at(self.at, "freed"), Weight.MAJOR
            )
        )
        actor.deed = actor.deed or Deed.LIBERATOR
        self.homeward, self.at = True, nearest(self.at, HOME_EDGE)
        return None

    def _near(self, table: TableBattlefield, figures: list[Figure], inches: int) -> list[Figure]:
        return [figure for figure in standing(figures) if inches_between(table.at[figure.id], self.at) <= inches]


def _question(
    ref: MarineReferee, there: list[Figure], player: Army, briefing: Briefing, options: Options
) -> Questioning:
    who = ref.rulebook.who.occupied if briefing.enemy_controls else ref.rulebook.who.elsewhere
    ref.say("The locals are rounded up", weight=Weight.HEADING)
    civilians = meet_civilians(ref, range(1, _LOCALS + 1), who, player)
    spared = options.talk_spares_morale and briefing.enemy_morale == 1
    talks = TalkTally(Topic.INTELLIGENCE, briefing.enemy_morale, vital=True, spares_last=spared)
    return Questioning.of(ref, there, civilians, talks)


def set_objective(ref: Referee, kind: MissionKind) -> Objective:
    if kind is DEFEND:
        return Objective(kind, middle_of(8))
    return Objective(kind, square_in_section(ref.roll(D3, _WHERE), 2, 0 if kind is ESCORT else 1))
