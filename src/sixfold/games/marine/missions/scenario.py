"""Scenario files for the ground missions and Phoebe VII. Each is played from the first side's point of view."""

from collections.abc import Callable
from copy import copy
from typing import Annotated, ClassVar

from msgspec import Meta

from sixfold.engine.rules.scenes import Scene
from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.common.scenario import MarineScenario
from sixfold.games.marine.missions.ground import GroundMission
from sixfold.games.marine.missions.phoebe import Phoebe
from sixfold.games.marine.model.figures import SQUAD_SIZE
from sixfold.games.marine.model.terms import Errand, MissionKind
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.squads.enemies import is_xeno
from sixfold.games.marine.squads.muster import Army, StartingForce
from sixfold.games.marine.squads.platoon import PLATOON_SQUADS
from sixfold.inputs.errors import InputError


class ContactScenario(MarineScenario, frozen=True, kw_only=True):
    """The second side's figures come from Contact tables, so it needs a list and nothing else."""

    usual_squads: ClassVar[int] = 1
    attacked: ClassVar[bool] = False

    @property
    def attacker(self) -> int:
        return int(self.attacked)

    def line_up(self, rulebook: Rulebook, usual: tuple[int, int] = (0, 0)) -> list[tuple[Army, StartingForce]]:
        ours, (enemy, draft) = super().line_up(rulebook, (SQUAD_SIZE * self.usual_squads, SQUAD_SIZE))
        if not enemy.troops:
            raise InputError("needs a faction list to roll its contacts from", ("sides", 1))
        return [ours, (enemy, draft if self.sides[1].gives_figures else StartingForce())]


class GroundScenario(ContactScenario, frozen=True, kw_only=True):
    mission: ClassVar[MissionKind]

    planet_class: Annotated[int, Meta(ge=1, le=3, title="Planet Class: 3 has hostile air")] = 1
    enemy_controls: Annotated[bool, Meta(title="The enemy controls the planet")] = True
    mixed: Annotated[bool, Meta(title="Each enemy squad may be from any list of its faction (p. 59)")] = False

    def what_for(self) -> Errand | None:
        return None

    def in_spaceport(self) -> bool:
        return False

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        (own, ours), (enemy, theirs) = self.line_up(rulebook)
        for index, side in enumerate(self.sides):
            if self.planet_class == 3 and not side.suits:
                raise InputError("a side cannot fight in hostile air without suits", ("sides", index, "suits"))
        enemy.mixed = self.mixed
        morales = self.morale_of(0, own, rulebook), self.morale_of(1, enemy, rulebook)
        briefing = Briefing(
            self.mission,
            self.what_for(),
            *morales,
            self.enemy_controls,
            self.planet_class,
            spaceport=self.in_spaceport(),
        )
        title, drafts, conditions = self.title or self.mission.label, (ours, theirs), self.conditions()
        return lambda: GroundMission(
            title=title, armies=(copy(own), copy(enemy)), drafts=drafts, conditions=conditions, briefing=briefing
        )


class ErrandScenario(GroundScenario, frozen=True, kw_only=True):
    errand: Annotated[Errand, Meta(title="Who or what is brought to safety")] = Errand.CIVILIANS

    def what_for(self) -> Errand:
        return self.errand


class DefendScenario(GroundScenario, frozen=True, kw_only=True):
    mission = MissionKind.DEFEND
    attacked = True


class EscortScenario(ErrandScenario, frozen=True, kw_only=True):
    mission = MissionKind.ESCORT
    attacked = True


class RaidScenario(GroundScenario, frozen=True, kw_only=True):
    mission = MissionKind.RAID

    spaceport: Annotated[bool, Meta(title="In a spaceport or on a station (p. 45)")] = False

    def in_spaceport(self) -> bool:
        return self.spaceport


class QuestioningScenario(RaidScenario, frozen=True, kw_only=True):
    mission = MissionKind.QUESTIONING


class RescueScenario(ErrandScenario, frozen=True, kw_only=True):
    mission = MissionKind.RESCUE


class PhoebeScenario(ContactScenario, frozen=True, kw_only=True):
    usual_squads = PLATOON_SQUADS

    leaders_section: Annotated[bool, Meta(title="Add a Platoon Leader's Section of three (p. 20)")] = True

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        (own, ours), (enemy, theirs) = self.line_up(rulebook)
        if not is_xeno(rulebook, enemy):
            raise InputError('the Z-Lab is overrun by "Xenos" or "Bugs"', ("sides", 1, "list"))
        if theirs.named or theirs.count:
            raise InputError("takes no figures, count or Star: contacts decide what is met", ("sides", 1))
        if self.leaders_section and not own.troops:
            raise InputError("needs a faction list for its leader's Section, unless that is turned off", ("sides", 0))
        title, conditions = self.title or "Incident at Phoebe VII", self.conditions()
        return lambda: Phoebe(
            title=title,
            armies=(copy(own), copy(enemy)),
            drafts=(ours, theirs),
            conditions=conditions,
            leaders_section=self.leaders_section,
        )
