"""What the debrief of a whole career says, from the service records of the people in it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sixfold.engine.people.obituary import obituary
from sixfold.engine.people.records import Milestone, ServiceRecord, read_records
from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Card
from sixfold.engine.view.replay import Moment

_MOST_REMEMBERED = 3
_TURNS = (Milestone.MEDAL, Milestone.PROMOTED, Milestone.DEMOTED, Milestone.FELL)


class LifeStory(NamedTuple):
    told: Mapping[int, Mapping[str, Any]]  # the facts of each line that went on a record, by its number
    records: Mapping[str, ServiceRecord]

    @classmethod
    def of(cls, told: Mapping[int, Mapping[str, Any]]) -> "LifeStory":
        return cls(told, read_records(told.values()))

    @property
    def hero(self) -> ServiceRecord:
        """Whoever went on the most missions, and of equals the first on record."""
        return max(self.records.values(), key=lambda record: record.missions)

    @property
    def fallen(self) -> list[ServiceRecord]:
        """The hero's comrades, longest serving first."""
        hero = self.hero
        return sorted((r for r in self.records.values() if r.fell and r is not hero), key=lambda r: -r.missions)

    def cost(self) -> str:
        ends = [f"{end.person.title} {end.words}." for end in self.hero.of(Milestone.FELL)]
        comrades = [f"{counted(len(self.fallen), 'comrade')} fell."] if self.fallen else []
        return " ".join(ends + comrades)

    def memorial(self) -> tuple[Card, ...]:
        rows = tuple((obituary(record),) for record in self.fallen[:_MOST_REMEMBERED])
        return (Card("The fallen", ("Those who served longest",), rows),) if rows else ()

    def turning_points(self, story: Sequence[Moment]) -> list[tuple[int, str]]:
        """The hero's best mission and last one, and its latest medal, promotion and demotion, and its end."""
        id = self.hero.person.id
        own = {n: record.entries[0] for n, facts in self.told.items() if (record := read_records([facts]).get(id))}
        latest = {entry.milestone: number for number, entry in own.items()}
        chosen = {latest.get(milestone) for milestone in (Milestone.MISSION, *_TURNS)}
        chosen.add(max(own, key=lambda number: own[number].kills))
        return [
            (at, f"{own[line.number].when}: {line.text}")
            for at, moment in enumerate(story, 1)
            for line in moment.lines
            if line.number in chosen
        ]
