"""What a battle leaves behind: losses, wounds, promotions, salvage and the stakes."""

from collections.abc import Sequence

from sixfold.dice.rolls import D6
from sixfold.engine.operations.arms import Arms, Returned, U
from sixfold.engine.operations.depot import repair_cost
from sixfold.engine.operations.roster import Army, Member, Officer
from sixfold.engine.operations.state import Campaign, Dispatch, Fought
from sixfold.engine.people.records import Milestone, RecordEntry
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source

CASUALTY = Source("Casualty: the lower, the worse", provenance=Provenance.HOUSE)
RECOVERY = Source("Recovery: 4 or more for the winner, or else 5", provenance=Provenance.HOUSE)
SALVAGE = Source("Salvage: a 6 can be rebuilt", provenance=Provenance.HOUSE)
# The highest rolls that kill and that wound.
_DESTROYED, _CREW_HIT, _BATTERED = (2, 4), (3, 6), (0, 1)
_BATTERED_FROM = 0.5
_SCRAP = 0.1  # of a wreck's price
_ACE = 3  # kills
# Each of these is for a side that has not won, and for one that has.
_RECOVERED_ON = (5, 4)
_MADE_GOOD = (0.75, 0.25)  # of what it would cost to replace and repair its sortie


def settle(ref: Referee, arms: Arms[U], campaign: Campaign[U], result: str, returned: Sequence[Returned[U]]) -> None:
    """Take back the units, which come in the order in which they were lent."""
    mission, back = campaign.mission, iter(returned)
    fought = Fought(mission.name, result, ([], []), ([], []))
    winner = next((army for army in campaign.armies if army.name == result), None)
    ref.chapter("After {}", mission.name)
    if winner:
        winner.points, winner.supply = winner.points + mission.points, winner.supply + mission.supply
        spoils = counted(mission.points, "point"), mission.supply
        ref.say("{} goes to {}, with {} and {} supply.", mission.name, result, *spoils, weight=Weight.MAJOR)
    else:
        ref.say("Neither side has won {}.", mission.name, weight=Weight.MAJOR)
    wrecks = []
    for army, lost, fallen in zip(campaign.armies, fought.lost, fought.fallen, strict=True):
        won, gone = None if winner is None else army is winner, []
        _rest(arms, army)
        for member in army.sent():
            outcome = next(back)
            member.unit = outcome.unit
            if dead := _debrief(ref, arms, campaign, army, member, outcome, won):
                fallen.append(dead.person(arms).title)
            if outcome.destroyed and not _recovered(ref, arms, army, member, won):
                gone.append(member)
        lost += [member.name for member in gone]
        wrecks += gone if won is False else []
        _write_off(ref, arms, army, gone, campaign.income, won)
    if winner:
        for wreck in wrecks:
            _salvage(ref, arms, winner, wreck)
    campaign.fought.append(fought)


def _recovered(ref: Referee, arms: Arms[U], army: Army[U], wreck: Member[U], won: bool | None) -> bool:
    if recovered := ref.roll(D6, RECOVERY, army) >= _RECOVERED_ON[bool(won)]:
        wreck.unit, wreck.hulk = arms.repaired(wreck.unit), True
        ref.say("{} is towed home, and can be rebuilt.", wreck.name, weight=Weight.MAJOR)
    return recovered


def _write_off(
    ref: Referee, arms: Arms[U], army: Army[U], gone: Sequence[Member[U]], income: int, won: bool | None
) -> None:
    bill = sum(arms.condition(each.unit).worth if each in gone else repair_cost(arms, each) for each in army.sent())
    relief = round(_MADE_GOOD[bool(won)] * bill)
    army.members = [member for member in army.members if member not in gone]
    army.sortie, army.supply = [], army.supply + income + relief
    if gone:
        ref.say("{} has lost {}.", army.name, list(gone), weight=Weight.MAJOR)
    ref.say("{} is sent {} supply{}.", army.name, income, f", and {relief} toward its losses" if relief else "")


def _rest(arms: Arms[U], army: Army[U]) -> None:
    """Those who sat the battle out have had time to heal and to rearm."""
    for officer in army.spare:
        officer.laid_up = max(officer.laid_up - 1, 0)
    for member in army.members:
        if member.id not in army.sortie:
            member.unit = arms.rearmed(member.unit)


def _debrief(
    ref: Referee,
    arms: Arms[U],
    campaign: Campaign[U],
    army: Army[U],
    member: Member[U],
    outcome: Returned[U],
    won: bool | None,
) -> Officer | None:
    """Gives the officer if they have died."""
    officer = member.officer
    assert officer
    battered = arms.condition(member.unit).damage >= _BATTERED_FROM
    risk = _CREW_HIT if outcome.crew_hit else _DESTROYED if outcome.destroyed else _BATTERED if battered else None
    roll = ref.roll(D6, CASUALTY, army) if risk else 0
    killed, wounded = (roll <= risk[0], risk[0] < roll <= risk[1]) if risk else (False, False)
    officer.battles, officer.kills = officer.battles + 1, officer.kills + outcome.kills
    if ref.listening:
        person, battle = officer.person(arms), f"the battle of {campaign.mission.name}"
        entry = RecordEntry(person, Milestone.MISSION, campaign.when, battle, 1, outcome.kills, int(wounded), won)
        downed = f", and downed {outcome.kills}" if outcome.kills else ""
        ref.tell(Dispatch(f"{person.title} fought in {member.name}{downed}.", Weight.MINOR, entries=[entry]))
    if killed:
        member.officer = None
        campaign.record(ref, arms, officer, Milestone.FELL, "was killed in action", Weight.MAJOR)
        return officer
    if wounded:
        officer.wounds, officer.laid_up = officer.wounds + 1, 1 + roll % 2
        words = f"was wounded, and laid up for {counted(officer.laid_up, 'battle')}"
        campaign.record(ref, arms, officer, Milestone.NOTED, words, Weight.MAJOR)
    if wounded or outcome.destroyed:
        member.officer = None
        army.spare.append(officer)
    if officer.kills - outcome.kills < _ACE <= officer.kills:
        campaign.record(ref, arms, officer, Milestone.MEDAL, "won the Ace's Star", Weight.MAJOR)
    campaign.reward(ref, arms, officer, 1 + bool(won) + outcome.kills)
    return None


def _salvage(ref: Referee, arms: Arms[U], winner: Army[U], wreck: Member[U]) -> None:
    if arms.captures and ref.roll(D6, SALVAGE, winner) == 6:
        winner.members.append(Member(wreck.id, wreck.name, arms.repaired(wreck.unit), hulk=True))
        ref.say("{} salvages {}, which can be rebuilt.", winner.name, wreck.name, weight=Weight.MAJOR)
    else:
        winner.supply += (scrap := max(round(_SCRAP * arms.condition(wreck.unit).worth), 1))
        ref.say("{} salvages {} supply from {}.", winner.name, scrap, wreck.name)
