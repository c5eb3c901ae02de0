"""A ground mission played out on the table (pp. 55-60). A step is one move, one volley or one PEF."""

from enum import StrEnum

from msgspec import field
from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.marine.combat.command import limit_command
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, take_challenge
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.combat.wounded import rise
from sixfold.games.marine.common.mission import Briefing, Debrief, Mission
from sixfold.games.marine.missions.questioning import Questioning, TalkTally
from sixfold.games.marine.model.figures import leader, standing
from sixfold.games.marine.model.terms import Gravity
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import muster
from sixfold.games.marine.tabletop import npc, pefs, terrain_setup
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.deployment import deploy, roll_friends
from sixfold.games.marine.tabletop.fighting import ENEMY, PLAYER, TableFight, TableFightState
from sixfold.games.marine.tabletop.move_prompt import WITHDRAW, ChooseTableMove, groups, unmoved
from sixfold.games.marine.tabletop.movement import closest
from sixfold.games.marine.tabletop.objectives import DEFEND, Objective, set_objective

TURNS = 20  # H61
_DOME_PLANET = 3


class TablePhase(StrEnum):
    LAY_OUT = "lay-out"
    DEPLOY = "deploy"
    MOVE = "move"
    ENEMY_MOVE = "enemy-move"
    ACT = "act"
    CHARGES = "charges"


class TabletopMission(Mission, kw_only=True, tag="TabletopMission"):
    """A mission on the table. If the scenario gives the enemy a starting force, that force is the first contact."""

    briefing: Briefing
    friends: int = 0  # further squads, run by the rules
    friends_list: str = ""
    own_command: bool = False  # the player runs only those whom the Star's rank commands
    table: TableBattlefield | None = None
    objective: Objective | None = None
    threat: pefs.EnemyPosture | None = None
    contest: TableFightState = field(default_factory=TableFightState)
    sent: int = 0  # how many of the side's figures came from its starting force
    phase: TablePhase = TablePhase.LAY_OUT
    turn: int = 0
    active: int = PLAYER
    chosen: str = ""  # the group that the player has picked to move next
    pefs_to_move: list[str] = []
    talks: TalkTally | None = None
    won: bool = False

    @property
    def last_turn(self) -> int:
        return TURNS if self.briefing.gravity is Gravity.NORMAL and not self.conditions.zero_g else 2 * TURNS

    def debrief(self) -> Debrief:
        assert self.table
        figures = [replace(figure, shelter=None) for figure in self.table.ours[: self.sent]]
        talks = self.talks
        return Debrief(self.won, figures, talks.fame, talks.morale_lost) if talks else Debrief(self.won, figures)

    def step(self, ref: MarineReferee) -> Next:
        table, objective = self.table, self.objective
        if table is None:
            self._begin(ref)
        elif objective is None:
            self._lay_out(ref, table)
        elif self.phase is TablePhase.DEPLOY:
            self._deploy(ref, table, objective)
        elif not table.commanded and self.phase is not TablePhase.CHARGES:
            return self._finish(ref, table, won=False)
        elif self.phase is TablePhase.MOVE and unmoved(table):
            self._move(ref, table, objective)
        elif self.phase is TablePhase.MOVE:
            self._move_friends(ref, table, objective)
        elif self.phase is TablePhase.ENEMY_MOVE:
            self._move_enemy(ref, table, objective)
        else:
            return self._fight(ref, table, objective)
        return None

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        assert self.table
        if isinstance(child, Questioning):
            self.talks = child.talks
            return self._finish(ref, self.table, won=child.talks.total > 0)
        assert isinstance(child, Melee)
        child.record_results()
        lent = {figure.id: figure for figure in child.fighters}
        for figures in (self.table.ours, self.table.theirs):
            figures[:] = [lent.get(figure.id, figure) for figure in figures]
        return None

    def _begin(self, ref: MarineReferee) -> None:
        ref.chapter("{}", self.title)
        briefing, player, options = self.briefing, self.armies[PLAYER], self.conditions.options
        if briefing.planet_class == _DOME_PLANET:
            self.conditions = replace(self.conditions, hostile_air=True)
        movement = ref.rulebook.tabletop.movement
        going = replace(movement[Gravity.NORMAL], obstacle=0) if self.conditions.zero_g else movement[briefing.gravity]
        own = [figure for squad in muster(ref, player, self.drafts[PLAYER], options) for figure in squad]
        friends = roll_friends(ref, player, own, self.friends_list, self.friends, options)
        if self.own_command:
            limit_command(own)
        self.table = TableBattlefield(terrain_setup.generate_terrain(ref), going, own + friends)

        self.sent = len(own)
        self.threat = pefs.EnemyPosture(
            briefing.enemy_morale, briefing.enemy_controls, briefing.kind is DEFEND, self.drafts[ENEMY]
        )
        self.drafts = replace(self.drafts[PLAYER], named=()), replace(self.drafts[ENEMY], named=())

    def _lay_out(self, ref: MarineReferee, table: TableBattlefield) -> None:
        side = self.armies[PLAYER].side
        if not self.briefing.enemy_controls:
            quarters = ref.ask(side, terrain_setup.ChooseEdge(table.terrain))
        elif changed := terrain_setup.rearrange(ref, side, table.terrain):
            table.terrain = changed
            return
        else:
            quarters = ref.draw(4)
        table.terrain = terrain_setup.turned(table.terrain, quarters)
        self.objective, self.phase = set_objective(ref, self.briefing.kind), TablePhase.DEPLOY
        ref.say("Orders: {}.", self.objective.orders, weight=Weight.MAJOR)

    def _deploy(self, ref: MarineReferee, table: TableBattlefield, objective: Objective) -> None:
        if waiting := npc.squads(figure for figure in standing(table.ours) if figure.id not in table.at):
            falling = self.conditions.zero_g and self.conditions.options.free_falling
            deploy(ref, table, waiting[0], objective.at, objective.kind is DEFEND, falling)
            return
        pefs.place_pefs(ref, table, self.armies[ENEMY])
        self._activate(ref, table, PLAYER)
        self._look(ref, table)

    def _activate(self, ref: MarineReferee, table: TableBattlefield, side: int) -> None:
        table.new_activation()
        self.active, self.chosen = side, ""
        rise([figure for figure in (table.ours, table.theirs)[side] if figure.patched])
        if side == PLAYER:
            self.phase, self.turn = TablePhase.MOVE, self.turn + 1
            ref.count_round()
            ref.say("Turn {}: {} act", self.turn, self.armies[side], weight=Weight.HEADING)
        else:
            self.phase, self.pefs_to_move = TablePhase.ENEMY_MOVE, pefs.farthest_first(table)
            ref.say("{} act", self.armies[side], weight=Weight.HEADING)

    def _look(self, ref: MarineReferee, table: TableBattlefield) -> None:
        """After a move, resolve whatever has come into sight. If the active side loses the Action, its turn ends."""
        assert self.threat
        pefs.look_around(ref, table, self.threat, self.armies[ENEMY], self.conditions.options)
        first = self._fighting(ref, table).action_on_sight(ENEMY if self.threat.attacking else PLAYER)
        if first is not None and first != self.active:
            self._activate(ref, table, first)

    def _move(self, ref: MarineReferee, table: TableBattlefield, objective: Objective) -> None:
        prompt = ChooseTableMove(
            table, objective, self.chosen or next(iter(groups(unmoved(table)))), self.conditions.zero_g
        )
        (word,) = ref.ask(self.armies[PLAYER].side, prompt)
        self.chosen = word if word in prompt.groups else ""
        if word == WITHDRAW:
            self._fighting(ref, table).withdraw()
        elif word == CHALLENGE_KEY:
            take_challenge(ref, table.commanded, self.conditions)
        elif not self.chosen:
            prompt.carry_out(ref, word)
            self._look(ref, table)

    def _move_friends(self, ref: MarineReferee, table: TableBattlefield, objective: Objective) -> None:
        for squad in npc.squads(table.friends):
            here, foes = table.at[squad[0].id], table.squares(table.theirs)
            goal = closest(here, foes) if foes and objective.kind is not DEFEND else objective.heading(table, here)
            npc.move_squad(ref, table, squad, goal, self.conditions.zero_g, leader(table.friends))
        self.phase = TablePhase.ACT
        self._look(ref, table)

    def _move_enemy(self, ref: MarineReferee, table: TableBattlefield, objective: Objective) -> None:
        """Each PEF in turn, and then the squads. A squad in a Structure holds it, unless it is attacking."""
        self.pefs_to_move = [id for id in self.pefs_to_move if id in table.pefs]
        if self.pefs_to_move:
            pefs.move_pef(ref, table, self.pefs_to_move.pop(0), self.armies[ENEMY])
        else:
            for squad in npc.squads(standing(table.theirs)):
                if objective.kind is DEFEND or not squad[0].shelter or not squad[0].shots:
                    quarry = closest(table.at[squad[0].id], table.squares(table.ours))
                    goal = objective.at if objective.kind is DEFEND else quarry
                    npc.move_squad(ref, table, squad, goal, self.conditions.zero_g)
            self.phase = TablePhase.ACT
        self._look(ref, table)

    def _fight(self, ref: MarineReferee, table: TableBattlefield, objective: Objective) -> Next:
        fighting = self._fighting(ref, table)
        if self.phase is TablePhase.ACT:
            fighting.act(self.active)
            self.phase = TablePhase.CHARGES
        if melee := fighting.next_melee(self.active):
            return melee
        fighting.end_activation(self.active)
        if not table.commanded:
            return self._finish(ref, table, won=False)
        outcome = objective.check(ref, table, self.armies[PLAYER], self.briefing, self.conditions.options)
        if outcome is not None:
            return outcome if isinstance(outcome, Questioning) else self._finish(ref, table, outcome)
        if self.active == ENEMY and self.turn >= self.last_turn:
            ref.say("Time is up.")
            return self._finish(ref, table, won=objective.kind is DEFEND)
        self._activate(ref, table, 1 - self.active)
        return None

    def _fighting(self, ref: MarineReferee, table: TableBattlefield) -> TableFight:
        return TableFight(ref, table, self.contest, self.armies, self.conditions)

    def _finish(self, ref: MarineReferee, table: TableBattlefield, won: bool) -> Finished:
        player = self.armies[PLAYER]
        self.won = won
        rise(table.ours)
        if won:
            self._fighting(ref, table).recover_wounded()
        ref.say("{} {} the mission.", player, "complete" if won else "fail", weight=Weight.MAJOR)
        return Finished(self.armies[PLAYER if won else ENEMY].side)
