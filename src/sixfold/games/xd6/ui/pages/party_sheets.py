"""What the party page shows of each member."""

from typing import NamedTuple

from sixfold.engine.people.records import ServiceRecord
from sixfold.games.xd6.basics.throws import chance, net_dice
from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.sheet import attack_summary, spell_timers
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.cards import spell_terms
from sixfold.games.xd6.trade.company.records import on_record
from sixfold.games.xd6.trade.company.state import CompanyMember
from sixfold.games.xd6.trade.desk.kit import built, kit_of, spell_purchase
from sixfold.games.xd6.ui.api.campaigns import CampaignSeat


class PartySheet(NamedTuple):
    person: Person
    record: ServiceRecord
    hero: bool
    calling: str
    skills: list[tuple[Skill, int, object]]  # with the chance of a Moderate throw
    troubles: list[str]
    attacks: list[tuple[str, str]]
    gifts: list[tuple[str, str]]  # talents, powers and implants, with what they do
    kit: list[str]


def party_sheets(at: CampaignSeat) -> list[PartySheet]:
    """The seat's own character comes first."""
    desk, records = at.desk, at.records()

    def sheet(member: CompanyMember) -> PartySheet:
        person, character, calling, gifts = member.person, member.character, member.person.profile.calling, []
        if member.wage is not None:
            calling = f"{calling} · {spell_terms(member)}"
        if character:
            hero = built(character, desk.rules)
            training = hero.training
            calling = f"{' and '.join(each.name for each in training.archetypes)} · {hero.rank} · {character.xp} XP"
            picks = (*training.talents, *(each.pick for each in hero.implants))
            gifts = [*((pick.name, pick.entry.text) for pick in picks), *((e.name, e.text) for e in training.powers)]
        dice = {skill: net_dice(throw_dice(desk.firm.setting, person, skill)) for skill in Skill}
        troubles = [
            *([person.condition] if person.condition != "Fit" else []),
            *(["Fatigued"] if State.FATIGUED in person.states else []),
            *([f"{person.rads} rads"] if person.rads else []),
            *person.scars,
            *spell_timers(person),
        ]
        return PartySheet(
            person,
            records[on_record(member).id],
            character is not None,
            calling,
            [(skill, person.skill(skill), chance(person.skill(skill), dice[skill])) for skill in Skill],
            troubles,
            [(arm.name, attack_summary(person, arm)) for arm in person.profile.arms],
            gifts,
            list(map(spell_purchase, kit_of(member, desk.rules))),
        )

    return list(map(sheet, sorted(desk.firm.crew, key=lambda member: member.person.seat != at.seat)))
