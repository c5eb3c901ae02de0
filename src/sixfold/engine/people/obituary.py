"""A few lines for someone who has fallen, made only of what is on their service record."""

from sixfold.engine.people.records import Milestone, ServiceRecord
from sixfold.engine.rules.events import in_words, joined

_TIMES = {1: "once", 2: "twice"}
_MOST_MEDALS_NAMED = 2


def obituary(record: ServiceRecord) -> str:
    return " ".join(filter(None, (_service(record), _best_day(record), _honours(record), _end(record))))


def _service(record: ServiceRecord) -> str:
    deeds = [f"{entry.words} in {entry.when}" for entry in record.of(Milestone.JOINED)[:1]]
    if record.missions > 1:
        deeds.append(f"went on {in_words(record.missions)} missions")
    if record.kills:
        deeds.append(f"downed {in_words(record.kills)} of the enemy")
    return f"{record.person.title} {joined(deeds or ['served with the unit'])}."


def _best_day(record: ServiceRecord) -> str:
    fought = [entry for entry in record.of(Milestone.MISSION) if entry.missions == 1]
    best = max(fought, key=lambda entry: entry.kills, default=None)
    if best is None or len(fought) < 2 or best.kills < 2:
        return ""
    share = "All" if best.kills == record.kills else in_words(best.kills).capitalize()
    return f"{share} of them fell in {best.words}."


def _honours(record: ServiceRecord) -> str:
    survived = sum(entry.wounds for entry in record.of(Milestone.MISSION)[:-1])
    deeds = [f"came back from wounds {_TIMES.get(survived, f'{in_words(survived)} times')}"] if survived else []
    deeds += [entry.words for entry in record.of(Milestone.PROMOTED, Milestone.DEMOTED)[-1:]]
    if record.medals > _MOST_MEDALS_NAMED:
        deeds.append(f"was decorated {in_words(record.medals)} times")
    else:
        deeds += dict.fromkeys(entry.words for entry in record.of(Milestone.MEDAL))
    return f"{record.person.name} {joined(deeds)}." if deeds else ""


def _end(record: ServiceRecord) -> str:
    ends, missions = record.of(Milestone.FELL, Milestone.LEFT), record.of(Milestone.MISSION)
    if not ends:
        return ""
    end, name = ends[-1], record.person.name
    if not missions or missions[-1].when != end.when:
        return f"In {end.when}, {name} {end.words}."
    if record.missions == 1:
        return f"The first mission was the last: {name} {end.words} during {missions[-1].words}."
    return f"The last mission was {missions[-1].words}, in {end.when}: {name} {end.words}."
