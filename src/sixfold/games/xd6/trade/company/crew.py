"""The campaign's crew: their stations, their throws, healing and experience (Characters, Healing Wounds)."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Option, PickOne, WriteText
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.catalogue.effects import Topic
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.characters.training import HIGHEST_SKILL, RANKS, ranks_gained
from sixfold.games.xd6.crews.hiring import CrewEntry, hire, rules_of
from sixfold.games.xd6.designs.character import Advance, Character, Gain
from sixfold.games.xd6.generators.names import person_name
from sixfold.games.xd6.people import clock
from sixfold.games.xd6.people.between_scenes import catch_breath, refit, rest, start_evening, wear_off
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.space.starship import Station, too_few
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.records import record_rank
from sixfold.games.xd6.trade.company.state import CREW, CompanyMember, TradingCompany

REPLACEMENT = "Spacer Crew"
_ABOARD = (Skill.VEHICLES, Skill.TECHNOLOGY)
_ENGINEERS = ("Engineer", "Spacer", "Rigger")
_POSTS = {
    Station.PILOT: Skill.VEHICLES,
    Station.ENGINEER: Skill.TECHNOLOGY,
    Station.GUNNER: Skill.COMBAT,
    Station.CAPTAIN: Skill.SOCIAL,
    Station.SENSORS: Skill.TECHNOLOGY,
}


def sign_on(person: CrewEntry, id: str, rules: Rulebook, stations: tuple[Station, ...] = ()) -> CompanyMember:
    hired = hire(person, id, CREW, CREW, rules)
    return CompanyMember(hired.person, hired.training, person.character, person.npc, stations, person.robot)


def living(firm: TradingCompany) -> list[CompanyMember]:
    return [member for member in firm.crew if not member.person.dead]


def up_and_about(firm: TradingCompany) -> list[CompanyMember]:
    """The living, but for robots that have shut down."""
    return [member for member in firm.crew if member.person.up]


def specialists(firm: TradingCompany, rules: Rulebook) -> dict[str, Skill]:
    """The professions of the hired help who have some skill at them, each with the skill that it uses."""
    trades = rules.adventures.helpers
    hired = [
        (m.person, m.person.profile.calling) for m in living(firm) if m.wage and m.person.profile.calling in trades
    ]
    return {trade: trades[trade].skill for person, trade in hired if person.skill(trades[trade].skill)}


def short_handed(firm: TradingCompany) -> bool:
    craft = firm.ship.craft
    fit = len(up_and_about(firm)) + max(firm.hired_hands - craft.damage.casualties, 0)
    return not firm.ship.lost and too_few(fit, craft.complement)


def worn(firm: TradingCompany) -> bool:
    return firm.worn_at is not None and firm.hour >= firm.worn_at


def best_throw(
    firm: TradingCompany,
    skill: Skill,
    why: Source,
    activity: Topic = None,
    *named: tuple[str, int],
    only: Person | None = None,
    busy: str = "",
) -> Throw:
    """The throw of whoever is likeliest to make it, unless it is for one person `only`. The `busy` id is at -1D."""
    shared = named_dice(
        *named, ("Short-handed", -short_handed(firm)), ("No maintenance", -(skill in _ABOARD and worn(firm)))
    )

    def throw_of(hand: Person) -> Throw:
        laid_up = named_dice(
            ("Laid up", -bool(hand.prognosis)), ("Made the last throw", -(busy != "" and hand.id == busy))
        )
        return skill_throw(firm.setting, hand, skill, why, activity, [*laid_up, *shared])

    if only:
        return throw_of(only)
    throws = [throw_of(member.person) for member in up_and_about(firm) or firm.crew]
    return max(throws, key=lambda throw: throw.who.skill(skill) + 1.5 * throw.net)


def stations_of(members: Sequence[CompanyMember]) -> dict[Station, list[str]]:
    """Who is at each station. Chosen stations are kept, and each empty one goes to the best of those with fewest."""
    posts = {station: [m.person.id for m in members if station in m.stations][:2] for station in Station}

    def fitness(member: CompanyMember, skill: Skill) -> tuple[int, int]:
        return -sum(member.person.id in ids for ids in posts.values()), member.person.skill(skill)

    for station, skill in _POSTS.items():
        able = [
            m
            for m in members
            if station is not Station.ENGINEER or not m.character or set(_ENGINEERS) & set(m.training)
        ]
        if able and not posts[station]:
            spare = station is Station.SENSORS
            chosen = max(able, key=lambda m: fitness(m, skill)[::-1] if spare else fitness(m, skill))
            posts[station] = [chosen.person.id]
    return {station: ids for station, ids in posts.items() if ids}


def let_crew_rest(ref: Referee, firm: TradingCompany, hours: int) -> None:
    for member in living(firm):
        member.person.this_round = []
        wear_off(member.person, hours * clock.HOUR)
        rest(ref, member.person, hours * clock.HOUR)
        if hours:
            catch_breath(member.person)


def rebuild_sheet(member: CompanyMember, rules: Rulebook) -> None:
    """Work a member's sheet out again from their design. Skills stay as they are, since a referee may change them."""
    person = member.person
    entry = CrewEntry(name=person.name, character=member.character, robot=member.robot, npc=member.npc)
    made, member.training = hire(entry, "", "", "", rules)
    skills = {skill: level for skill, level in person.profile.skills.items() if level}
    refit(person, replace(made.profile, skills=skills))
    member.unequipped = False


def set_skill(person: Person, skill: Skill, level: int) -> None:
    person.profile = replace(person.profile, skills=person.profile.skills | {skill: level})


def replace_the_dead(ref: XD6Referee, firm: TradingCompany) -> None:
    firm.ship.craft.damage.casualties = firm.ship.craft.damage.passengers_hurt = 0
    firm.crew = [member for member in firm.crew if member.wage is None or not member.person.dead]
    for index, member in enumerate(firm.crew):
        if member.person.dead and member.person.id not in firm.story.seats:  # a player fills their own place
            person = CrewEntry(name=person_name(ref), npc=REPLACEMENT)
            firm.crew[index] = sign_on(person, member.person.id, ref.rulebook, member.stations)
            ref.say("{} signs on in {}'s place.", person.name, member.person)


def refresh_hero_points(firm: TradingCompany) -> None:
    """Each month counts as an evening of play (house)."""
    firm.group.points = sum(member.person.hero for member in living(firm))
    for member in living(firm):
        start_evening(member.person)


def gain_experience(ref: Referee, firm: TradingCompany) -> None:
    ref.say("An adventure is behind the crew, and each hero gains 1 XP.")
    for member in living(firm):
        if member.character:
            member.character = replace(member.character, xp=min(member.character.xp + 1, 9999))
        elif member.robot and member.person.hero:
            member.robot = replace(member.robot, xp=min(member.robot.xp + 1, 9999))


def due_a_rank(firm: TradingCompany) -> CompanyMember | None:
    due = (m for m in living(firm) if m.character and ranks_gained(m.character.xp) > len(m.character.advances))
    return next(due, None)


class ChooseAdvance(PickOne[Advance], tag="ChooseAdvance"):
    member: CompanyMember
    character: Character
    rules: Rulebook

    def question(self) -> str:
        return f"{self.member.person.name} is now {RANKS[len(self.character.advances) + 1]}. What do they gain?"

    def choices(self) -> Sequence[Advance]:
        """Skills first, the best one leading."""
        rules, hand = self.rules, self.member.person
        training = build_character(self.character, rules).training
        held = [pick.entry.name for pick in training.talents]
        skills = [skill for skill in Skill if training.skills[skill] < HIGHEST_SKILL]
        talents = [talent for talent in rules.talents.values() if talent.repeatable or talent.name not in held]
        powers = [power for power in rules.powers.values() if power not in training.powers]
        callings = [each for each in rules.archetypes.values() if each not in training.archetypes]
        return [
            *(Advance(Gain.SKILL, skill.label) for skill in sorted(skills, key=lambda skill: -hand.skill(skill))),
            *(Advance(Gain.TALENT, talent.name) for talent in talents if not talent.varieties),
            *(Advance(Gain.POWER, power.name) for power in powers),
            *(Advance(Gain.ARCHETYPE, each.name) for each in callings if len(training.archetypes) == 1),
        ]

    def key(self, choice: Advance) -> str:
        return "-".join([choice.gain.value, *"".join(c if c.isalnum() else " " for c in choice.name.lower()).split()])

    def option(self, choice: Advance) -> Option:
        if choice.gain is Gain.SKILL:
            return Option(f"{choice.name} {self.member.person.skill(Skill.named(choice.name)) + 1}", group="A skill")
        rules = self.rules
        if choice.gain is Gain.TALENT:
            return Option(choice.name, rules.find(rules.talents, choice.name).text, group="A talent")
        if choice.gain is Gain.POWER:
            return Option(choice.name, rules.find(rules.powers, choice.name).text, group="A power")
        return Option(choice.name, rules.find(rules.archetypes, choice.name).text, group="A second archetype")


class NameSubject(WriteText, tag="NameSubject"):
    character: Character
    talent: str

    def question(self) -> str:
        return f"{self.talent} in which subject?"

    def default(self) -> str:
        return f"subject {len(self.character.advances) + 2}"

    def problem(self, answer: str) -> str:
        known = (*self.character.talents, *(each.name for each in self.character.advances))
        if f"{self.talent} ({answer})".lower() in map(str.lower, known):
            return "they already have that one"
        return "write it without brackets" if set(answer) & set("()") else ""


def advance(ref: XD6Referee, firm: TradingCompany, member: CompanyMember, seat: str) -> None:
    assert member.character
    rules = rules_of(member.character, ref.rulebook)
    chosen = ref.ask(seat, ChooseAdvance(member, member.character, rules))
    if chosen.gain is Gain.TALENT and rules.find(rules.talents, chosen.name).repeatable:
        chosen = replace(chosen, name=f"{chosen.name} ({ref.ask(seat, NameSubject(member.character, chosen.name))})")
    member.character = replace(member.character, advances=(*member.character.advances, chosen))
    rebuild_sheet(member, rules)
    hand = member.person
    if chosen.gain is Gain.SKILL:  # added to the present level, which a referee may have changed
        skill = Skill.named(chosen.name)
        set_skill(hand, skill, min(hand.skill(skill) + 1, HIGHEST_SKILL))
    record_rank(ref, firm, member, RANKS[len(member.character.advances)], chosen.name)
