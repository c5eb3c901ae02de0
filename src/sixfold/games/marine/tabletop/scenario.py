"""The `tabletop` kind of scenario."""

from collections.abc import Callable
from copy import copy
from typing import Annotated

from msgspec import Meta

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.scenes import Scene
from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.common.scenario import MarineScenario
from sixfold.games.marine.model.terms import Gravity, MissionKind
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.squads.muster import StartingForce
from sixfold.games.marine.tabletop.mission import TabletopMission
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Term

MOST_ON_A_SIDE = 36


class TableMission(Term):
    RAID = "raid", "Raid"
    DEFEND = "defend", "Defend"
    ESCORT = "escort", "Escort"
    QUESTIONING = "questioning", "Questioning"
    RESCUE = "rescue", "Rescue"


class TabletopScenario(MarineScenario, frozen=True, kw_only=True):
    """The first side is the player's. The second comes on through PEFs; any figures it lists are the first contact."""

    mission: Annotated[TableMission, Meta(title="Mission")] = TableMission.RAID
    gravity: Annotated[Gravity, Meta(title="Gravity")] = Gravity.NORMAL
    planet_class: Annotated[int, Meta(ge=1, le=3, title="Planet Class")] = 1
    enemy_controls: Annotated[bool, Meta(title="The enemy controls the planet")] = True
    mixed: Annotated[bool, Meta(title="Roll each enemy squad's type (p. 59)")] = True
    friends: Annotated[int, Meta(ge=0, le=2, title="Friendly squads run by the rules")] = 0
    friends_list: Annotated[Name, Meta(title="The friendly squads' list")] = ""
    own_command: Annotated[bool, Meta(title="Run only the Star's own command (p. 60)")] = False

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        (player, ours), (enemy, theirs) = lined_up = self.line_up(rulebook)
        for index, (army, draft) in enumerate(lined_up):
            if (count := len(draft.named) + draft.count) > MOST_ON_A_SIDE:
                raise InputError(f"has {count} figures, and the table takes {MOST_ON_A_SIDE} at most", ("sides", index))
            if self.planet_class == 3 and not army.suits:
                raise InputError("a side cannot fight on a Class 3 planet without suits", ("sides", index, "suits"))
        if not enemy.troops:
            raise InputError("needs a faction list to roll its squads from", ("sides", 1))
        with inside("friends_list"):
            friends_list = rulebook.list_names.find(self.friends_list) if self.friends_list else player.troops
            if self.friends and not friends_list:
                raise InputError("name a list to roll the friendly squads from")
        enemy.mixed = self.mixed
        first_contact = theirs if theirs.named or self.sides[1].count else StartingForce()
        briefing = Briefing(
            MissionKind(self.mission.value),
            enemy_morale=self.morale_of(1, enemy, rulebook),
            enemy_controls=self.enemy_controls,
            planet_class=self.planet_class,
            gravity=self.gravity,
        )
        return lambda: TabletopMission(
            title=self.title or "Tabletop",
            armies=(copy(player), copy(enemy)),
            drafts=(ours, first_contact),
            conditions=self.conditions(),
            briefing=briefing,
            friends=self.friends,
            friends_list=friends_list,
            own_command=self.own_command,
        )
