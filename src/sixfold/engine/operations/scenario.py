"""An operation as its file holds it. A game adds `sides`, in its own terms."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from sixfold.engine.operations.arms import Arms, Recruit
from sixfold.engine.operations.depot import MOST_UNITS
from sixfold.engine.operations.generator import USUAL_BATTLES, generate
from sixfold.engine.operations.prompts import stakes
from sixfold.engine.operations.roster import Army
from sixfold.engine.operations.scene import HOUSE_NOTICE, Operation
from sixfold.engine.operations.state import Campaign
from sixfold.engine.operations.theatre import MOST_BATTLES, MOST_MISSIONS, Leads, MissionEntry, Rounds, Theatre, survey
from sixfold.engine.rules.game import OVERSEER, WATCHER, Report, Scenario, Seat
from sixfold.engine.rules.scenes import DRAW, Scene
from sixfold.engine.view.drawing import Card
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import find_key, fold

Supply = Annotated[int, Meta(ge=0, le=999)]


class Muster(NamedTuple):
    """A side's force, and any other designs that it may buy or refit to."""

    units: Sequence[Recruit[Any]]
    designs: Sequence[Any]


class OperationPlan(Scenario, frozen=True, kw_only=True):
    """With no `missions`, they are generated from `seed`. The operation ends after `battles`, if it has not before."""

    scene: ClassVar[type[Operation[Any]]]

    rounds: Rounds = 5  # of a battle whose mission does not say
    supply: Supply = 0  # that each side begins with
    income: Supply = 4  # for each side, after each battle
    battles: Annotated[int, Meta(ge=1, le=MOST_BATTLES)] | None = None
    seed: int = 1
    first: Leads = ()
    missions: Annotated[tuple[MissionEntry, ...], Meta(max_length=MOST_MISSIONS)] = ()

    def names(self) -> Sequence[str]:
        raise NotImplementedError

    def muster(self, side: int, rulebook: Any) -> Muster:
        """Raises `InputError`, with a path from that side."""
        raise NotImplementedError

    def seats(self) -> Sequence[Seat]:
        return [Seat(name, name, name[:1].upper() + name[1:]) for name in self.names()]

    def results(self) -> Sequence[str]:
        return [*self.names(), DRAW]

    def opening(self, rulebook: Any) -> Callable[[], Scene]:
        saved, read = msgspec.json.encode(self.operation(rulebook)), msgspec.json.Decoder(self.scene).decode
        return lambda: read(saved)

    def theatre(self, arms: Arms[Any]) -> Theatre:
        if not self.missions:
            if self.first:
                raise InputError('"first" names missions, and this file has none', ("first",))
            return generate(arms, self.seed, self.battles or USUAL_BATTLES)
        missions = []
        for index, mission in enumerate(self.missions):
            with inside("missions", index, "ground"):
                ground = find_key("ground", mission.ground or next(iter(arms.grounds)), arms.grounds)
            missions.append(replace(mission, ground=ground))
        return survey(self.first, missions)

    def operation(self, rulebook: Any) -> Operation[Any]:
        arms, levels = self.scene.arms(rulebook), list[int]()
        campaign: Campaign[Any] = Campaign(
            title=self.title or "Operation",
            theatre=self.theatre(arms),
            armies=[],
            rounds=self.rounds,
            most_battles=self.battles or MOST_BATTLES,
            income=self.income,
        )
        for index, name in enumerate(self.names()):
            with inside("sides", index):
                if fold(name) in ("", DRAW, OVERSEER.id, fold(WATCHER.title), *map(fold, self.names()[:index])):
                    raise InputError(f"{quoted(name)} cannot name this side; choose another name", ("name",))
                muster = self.muster(index, rulebook)
                campaign.armies.append(army := Army(name=name, designs=_designs(arms, muster), supply=self.supply))
                for recruit in muster.units:
                    campaign.enlist(army, recruit.name, recruit.unit)
                    levels.append(recruit.level)
                if len(army.members) > MOST_UNITS:
                    raise InputError(f"an operation takes at most {MOST_UNITS} units a side, not {len(army.members)}")
                if not any(arms.condition(member.unit).leads for member in army.ready(arms)):
                    raise InputError("this force has no unit that can fight a battle by itself")
        return self.scene(campaign=campaign, levels=levels, game=self.game, rules=self.rules)

    def report(self, rulebook: Any) -> Report:
        arms, campaign = self.scene.arms(rulebook), self.operation(rulebook).campaign
        theatre = campaign.theatre
        fewest, most = (min(length, campaign.most_battles) for length in theatre.lengths())
        terms = (
            ("Battles", str(most) if fewest == most else f"{fewest} to {most}"),
            ("First", " or ".join(theatre.first)),
            ("Supply", f"{self.supply} at the start, and {self.income} after each battle"),
            ("House rules", HOUSE_NOTICE),
        )
        missions = tuple(
            (m.name, m.task.label, f"{m.units} to {m.enemy_units}", stakes(m), ", ".join(m.won), ", ".join(m.lost))
            for m in theatre.missions
        )
        cards = [
            Card("The operation", ("Term", "Agreed"), terms),
            *(_force_card(arms, army, side) for side, army in enumerate(campaign.armies)),
            Card("Missions", ("Mission", "Task", "Units", "Stakes", "If won", "If not"), missions),
        ]
        sides = [{"name": army.name, "units": len(army.members)} for army in campaign.armies]
        fields = {"kind": self.kind, "missions": len(missions), "battles": [fewest, most], "sides": sides}
        return Report(campaign.title, cards, fields)


def _designs(arms: Arms[Any], muster: Muster) -> list[Any]:
    """One of each model."""
    units = (*(recruit.unit for recruit in muster.units), *muster.designs)
    return list({arms.condition(unit).model: unit for unit in units}.values())


def _force_card(arms: Arms[Any], army: Army[Any], side: int) -> Card:
    rows = []
    for design in map(arms.condition, army.designs):
        names = [member.name for member in army.members if arms.condition(member.unit).model == design.model]
        rows.append((design.model, str(design.price), ", ".join(names)))
    return Card(army.name, ("Design", "Price in supply", "In service"), tuple(rows), side)
