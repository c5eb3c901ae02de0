"""A career as tables: the Character Journal and the roster (pp. 67-68)."""

from sixfold.engine.rules.events import counted, spell
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.view.drawing import Card
from sixfold.games.marine.career.campaign import Campaign
from sixfold.games.marine.career.career import Career
from sixfold.games.marine.career.dates import MONTHS, date
from sixfold.games.marine.career.promotion import next_rank
from sixfold.games.marine.career.roster import unit_name
from sixfold.games.marine.career.service import Service, Soldier
from sixfold.games.marine.model.figures import seniority
from sixfold.games.marine.rulebook import Rulebook


def campaign_in(stack: Stack) -> Campaign | None:
    return next((scene for scene in stack.scenes if isinstance(scene, Campaign)), None)


def service_in(stack: Stack) -> Service | None:
    holder = campaign_in(stack) or stack.scenes[0]
    return holder.service if isinstance(holder, Campaign | Career) else None


def by_post(service: Service) -> list[Soldier]:
    return sorted(service.roster, key=lambda soldier: (soldier.unit, -seniority(soldier.figure)))


def decorations(soldier: Soldier) -> str:
    held = ((soldier.major_medals, "Major Medal"), (soldier.medals, "Medal"))
    return ", ".join(counted(count, name) for count, name in held if count)


def record_card(service: Service, rulebook: Rulebook) -> Card:
    star, figure, story = service.star, service.star.figure, service.story
    rows = {
        "Rank": f"{figure.rank.label}, serving {rulebook.career.empires[service.empire].name}",
        "Command": rulebook.career.commands.get(figure.rank, "").capitalize(),
        "Race": f"{figure.race.label}, {'female' if figure.female else 'male'}",
        "Age": f"{service.age}, born in {MONTHS[story.born % 12]}",
        "Rep": f"{figure.rep} of {star.best_rep}" if figure.rep < star.best_rep else f"{figure.rep}",
        "Fame": f"{service.fame}",
        "Next rank": "" if service.ending else _prospect(service, rulebook),
        "Social Standing": f"{figure.social_standing}",
        "Attributes": ", ".join(attribute.label for attribute in figure.attributes),
        "Kit": f"{figure.armor.label}, {figure.arms}",
        "Medals": decorations(star),
        "Missions": f"{service.missions_won} won of {star.missions}; {star.kills} enemies downed",
        "Campaigns": f"{service.campaigns_won} won, {service.campaigns_lost} lost",
        "Times busted": str(service.prospects.busted or ""),
        "Home Base": service.base.label,
        "Service": service.ending.label if service.ending else f"Term ends in {date(service.term_ends)}",
        "Home world": story.home.label if story.home else "",
        "Former trade": story.profession and f"{story.profession}, Social Standing {story.social}",
        "Family": spell(story.family).capitalize() if story.family else "",
    }
    return Card(f"Character Journal: {star.name}", ("Entry", "Record"), tuple(row for row in rows.items() if row[1]), 0)


def _prospect(service: Service, rulebook: Rulebook) -> str:
    rank, prospects = next_rank(service.rank), service.prospects
    if rank is None or rank is prospects.passed_over:
        return f"Passed over for {rank.label}" if rank else ""
    wait = f", and no sooner than {date(prospects.next_board)}" if prospects.next_board > service.month else ""
    return f"{rank.label} at Fame {rulebook.career.ranks[rank]}{wait}"


def ring_owners_card(rulebook: Rulebook) -> Card:
    rows = tuple(
        (name, *(", ".join(map(str, rings)) or "None" for rings in (reach.primary, reach.travelled)))
        for name, reach in rulebook.career.ring_owners.items()
    )
    return Card("Rings by faction (p. 33)", ("Faction", "Holds", "Also travels"), rows)


def roster_card(service: Service) -> Card:
    rows = [
        (
            f"{soldier.title} ★" if soldier.figure.star else soldier.title,
            str(soldier.figure.rep),
            f"{soldier.figure.armor.label}, {soldier.figure.arms}",
            ", ".join([soldier.figure.race.label, *(attribute.label for attribute in soldier.figure.attributes)]),
            str(soldier.missions),
            str(soldier.kills),
            decorations(soldier),
        )
        for soldier in by_post(service)
    ]
    columns = ("Name", "Rep", "Kit", "Race and Attributes", "Missions", "Downed", "Medals")
    if not service.officer:
        return Card("Squad roster", columns, tuple(rows), 0)
    units = [
        unit_name(service, soldier.unit).removeprefix("the ").replace("leader", "Leader")
        for soldier in by_post(service)
    ]
    with_units = tuple((unit, *row) for unit, row in zip(units, rows, strict=True))
    return Card("Platoon roster", ("Unit", *columns), with_units, 0)
