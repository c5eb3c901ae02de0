"""The history of an operation, and its entry in the hall of fame."""

from typing import Any

import msgspec

from sixfold.engine.operations.arms import Arms
from sixfold.engine.operations.roster import Army, Officer, crew_of, state_of
from sixfold.engine.operations.state import Campaign, Fought, Phase
from sixfold.engine.rules.events import counted, in_words, joined
from sixfold.engine.rules.game import Report
from sixfold.engine.rules.scenes import DRAW
from sixfold.engine.view.drawing import Card

_A_POINT, _A_VICTORY = 10, 50  # in the hall of fame


def history(arms: Arms[Any], campaign: Campaign[Any]) -> list[str]:
    """A paragraph for each battle so far, and one for the end."""
    paragraphs = [_battle(campaign, week, battle) for week, battle in enumerate(campaign.fought, 1)]
    if campaign.phase is Phase.OVER:
        heroes = (_praise(arms, army, hero) for army in campaign.armies if (hero := _hero(army)))
        paragraphs.append(" ".join([outcome(campaign), *heroes]))
    return paragraphs


def outcome(campaign: Campaign[Any]) -> str:
    behind, ahead = sorted(army.points for army in campaign.armies)
    battles = f"{in_words(len(campaign.fought))} battle{'s' * (len(campaign.fought) != 1)}"
    if campaign.leader == DRAW:
        return f"After {battles} the operation was drawn, at {counted(ahead, 'point')} each."
    return f"After {battles} the operation went to {campaign.leader}, by {counted(ahead, 'point')} to {behind}."


def _battle(campaign: Campaign[Any], week: int, battle: Fought) -> str:
    before = campaign.fought[week - 2].result if week > 1 else DRAW
    if battle.result == DRAW:
        opening = f"neither side could take {battle.mission}"
    elif before == DRAW:
        opening = f"{battle.result} won at {battle.mission}"
    else:
        opening = f"{battle.result} {'won again' if before == battle.result else 'struck back'} at {battle.mission}"
    sentences = [f"In week {week}, {opening}."]
    for army, lost, fallen in zip(campaign.armies, battle.lost, battle.fallen, strict=True):
        deaths = f"{joined(fallen)} {'was' if len(fallen) == 1 else 'were'} killed" if fallen else ""
        if lost:
            sentences.append(f"{army.name} lost {joined(lost)}{f'; {deaths}' if deaths else ''}.")
        elif deaths:
            sentences.append(f"For {army.name}, {deaths}.")
    return " ".join(sentences if len(sentences) > 1 else [*sentences, "Everyone came home."])


def _hero(army: Army[Any]) -> Officer | None:
    served = (officer for officer in army.officers() if officer.battles)
    return max(served, key=lambda officer: (officer.kills, officer.experience), default=None)


def _praise(arms: Arms[Any], army: Army[Any], hero: Officer) -> str:
    downed = f" and {counted(hero.kills, 'kill')}" if hero.kills else ""
    record = f"{counted(hero.battles, 'battle')}{downed}"
    return f"The foremost {arms.officer} of {army.name} was {hero.person(arms).title}, with {record}."


def roster_card(arms: Arms[Any], army: Army[Any], side: int) -> Card:
    rows = [
        (member.name, arms.condition(member.unit).model, crew_of(arms, member), state_of(arms, member))
        for member in army.members
    ]
    rows += [("No unit", "", each.person(arms).title, spare_note(each)) for each in army.spare]
    title = f"{army.name}: {counted(army.points, 'point')}, {army.supply} supply"
    return Card(title, ("Unit", "Design", arms.officer.capitalize(), "State"), tuple(rows), side)


def spare_note(officer: Officer) -> str:
    return f"Wounded, for {counted(officer.laid_up, 'more battle')}" if officer.laid_up else "In reserve"


def battles_card(campaign: Campaign[Any]) -> Card:
    rows = tuple(
        (str(week), each.mission, "Drawn" if each.result == DRAW else each.result, *(", ".join(s) for s in each.lost))
        for week, each in enumerate(campaign.fought, 1)
    )
    return Card("Battles", ("Week", "Mission", "Won by", *(f"{army.name} lost" for army in campaign.armies)), rows)


def honours(arms: Arms[Any], campaign: Campaign[Any]) -> Report:
    """It is ranked by how the first side did, and has the face of that side's foremost officer."""
    first = campaign.armies[0]
    fields: dict[str, Any] = {
        "summary": outcome(campaign),
        "score": _A_POINT * first.points + _A_VICTORY * (campaign.leader == first.name),
        "epilogue": " ".join(history(arms, campaign)),
    }
    if hero := _hero(first):
        fields |= {"look": msgspec.to_builtins(hero.look), "wounds": hero.wounds}
    rosters = [roster_card(arms, army, side) for side, army in enumerate(campaign.armies)]
    return Report(campaign.title, [battles_card(campaign), *rosters], fields)
