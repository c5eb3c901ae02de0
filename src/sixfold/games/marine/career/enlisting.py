"""Making a Star and its squad (pp. 12, 51-52), all by the dice or step by step."""

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.people.records import Milestone
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.career import backstory
from sixfold.games.marine.career.calendar import begin_month
from sixfold.games.marine.career.dates import MONTHS
from sixfold.games.marine.career.planets import roll_base, roll_planet
from sixfold.games.marine.career.prompts import CareerNumber, NameStar, choose
from sixfold.games.marine.career.records import note
from sixfold.games.marine.career.roster import bring_up_to_strength
from sixfold.games.marine.career.service import SQUAD, CareerRules, PersonalHistory, Planet, Service, Soldier
from sixfold.games.marine.model.figures import Figure, make_star, new_figure
from sixfold.games.marine.model.terms import ALIEN_ATTRIBUTES, Kit, Race, Rank
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.attributes import ChooseAttribute, favourite_attribute, roll_attributes
from sixfold.games.marine.squads.civilians import roll_gender
from sixfold.games.marine.squads.lists import STAR_REP, roll_grunts
from sixfold.games.marine.squads.muster import Army, enlist
from sixfold.games.marine.tables.career import Background, Empire, Family

_BY_HAND, _ROLL, _COLUMNS, _SKIP = "step-by-step", "roll", "columns", "none"
_OWN_LISTS = {Race.GRATH: "grath", Race.RAZOR: "razor"}  # which they keep in Hishen service (H75)
_WITH_A_PAST = (Race.BASIC, Race.ZHUH_ZHUH)


class StarPresets(Struct, frozen=True):
    """What the scenario or the player has chosen about the Star. The dice decide the rest."""

    empire: Empire | None = None
    race: Race | None = None
    name: str = ""
    age: int = 0
    rep: int = STAR_REP
    backstory: bool = True
    squad_leader: bool = False


def enlist_star(ref: MarineReferee, wishes: StarPresets, ways: CareerRules) -> Service:
    ref.chapter("Joining up", weight=Weight.PART)
    empires = [wishes.empire] if wishes.empire else list(Empire)
    offers = {empire.value: _empire_option(ref, empire, "Roll a marine of {}") for empire in empires}
    offers[_BY_HAND] = Option("Make my Star step by step", "Choose faction, race, name, past, age and more.")
    way = choose(ref, "Who will you be?", offers, "Every career starts with one year of boot camp.")
    by_hand = way == _BY_HAND
    wishes = _ask_wishes(ref, wishes, empires) if by_hand else replace(wishes, empire=Empire(way))
    assert wishes.empire
    empire = ref.rulebook.career.empires[wishes.empire]
    army = Army(SQUAD, empire.army, empire.troops, players=True)
    star = _make_star(ref, army, wishes, wishes.race or empire.races[0], by_hand)
    background = _background(ref, by_hand) if wishes.backstory and star.race in _WITH_A_PAST else None
    story = _story(ref, star, background, wishes.age, by_hand)
    _give_attributes(ref, star, background, by_hand)
    if by_hand:
        own_command = _runs_own_command(ref, ways.options.own_command)
        ways = replace(ways, options=replace(ways.options, own_command=own_command))
    base = _home_base(ref, wishes.empire, by_hand)
    service = Service(wishes.empire, ways, army, [Soldier(star, star.rep)], story, base, base.ring, base.sector)
    if background and background.family is not Family.NONE and (not by_hand or _keeps_family(ref, background.family)):
        backstory.family_ties(ref, service, background.family)
    if wishes.squad_leader:  # p. 19; without a Sergeant's Fame, the Star would be busted at once
        star.rank = service.prospects.highest_rank = Rank.SERGEANT
        service.fame = max(service.fame, 0) + ref.rulebook.career.ranks[Rank.SERGEANT]
    news = f"finishes boot camp at {service.age}, and is posted to {base.label}"
    note(ref, service, service.star, news, "finished boot camp", Milestone.JOINED)
    bring_up_to_strength(ref, service, forming=True)
    begin_month(ref, service)
    return service


def _runs_own_command(ref: Referee, usual: bool) -> bool:
    offers = {
        False: Option("The whole unit", "Whoever leads it."),
        True: Option(
            "Only my own command", "A Private runs one figure and a Corporal a Section. The rules run the rest."
        ),
    }
    return choose(ref, "Whom do you give orders to?", offers, usual=usual)


def _keeps_family(ref: Referee, family: Family) -> bool:
    offers = {True: Option("Keep in touch"), False: Option("Cut all ties")}
    about = f"You have {family.label}. Each relative may raise your Fame, lower it or cost you Rep."
    return choose(ref, "What about your family?", offers, about)


def _empire_option(ref: MarineReferee, empire: Empire, template: str) -> Option:
    entry = ref.rulebook.career.empires[empire]
    troops = ref.rulebook.lists[entry.troops]
    return Option(template.format(entry.name), f"{troops.name}, in {troops.armor[0].label}.")


def _ask_wishes(ref: MarineReferee, wishes: StarPresets, empires: list[Empire]) -> StarPresets:
    empire = choose(ref, "Whom do you serve?", {each: _empire_option(ref, each, "Serve {}") for each in empires})
    races = {
        race: Option(race.label, ", ".join(attribute.label for attribute in ALIEN_ATTRIBUTES[race]))
        for race in ref.rulebook.career.empires[empire].races
    }
    race = wishes.race or choose(ref, "What race is your Star?", races)
    name = ref.ask(SQUAD, NameStar(wishes.name or ref.pick(ref.rulebook.names[race])))
    reps = {rep: Option(f"Rep {rep}", note) for rep, note in ((5, "As the book advises."), (4, "Hard."), (3, "Grim."))}
    rep = choose(ref, "How good is your Star?", reps, "Most rolls need dice at or under Rep.", usual=wishes.rep)
    posts = {False: Option("A Private", "As the book has it."), True: Option("The Squad Leader", "A Sergeant already.")}
    leads = choose(ref, "What do you start as?", posts, usual=wishes.squad_leader)
    return replace(wishes, empire=empire, race=race, name=name, rep=rep, squad_leader=leads)


def _make_star(ref: MarineReferee, army: Army, wishes: StarPresets, race: Race, by_hand: bool) -> Figure:
    troops = _OWN_LISTS.get(race, army.troops)
    (kit,) = roll_grunts(ref, troops, 1, army, star=True)
    star = new_figure("", wishes.name, SQUAD, wishes.rep, kit.armor, kit.weapon, race)
    star.troops = troops
    enlist(ref, army, [star])
    make_star(star)
    if by_hand and race is Race.BASIC:
        star.female = choose(ref, f"Is {star.name} male or female?", {False: Option("Male"), True: Option("Female")})
        star.gender_known = True
    else:
        roll_gender(ref, star)
    ref.say("{} enlists: {}, Rep {}, with {} and {}.", star, race, star.rep, star.armor, star.arms, weight=Weight.MAJOR)
    return star


def _background(ref: MarineReferee, by_hand: bool) -> Background | None:
    rows = {row.roll: row.result for row in ref.rulebook.career.background.rows}
    way = _ROLL
    if by_hand:
        offers = {_ROLL: Option("Roll once"), _COLUMNS: Option("Roll for each column"), _SKIP: Option("No backstory")}
        offers |= {
            roll: Option(row.profession, row.label.partition(", ")[2], group="Or choose") for roll, row in rows.items()
        }
        way = choose(ref, "What is your story?", offers, "It gives a home world, a trade, an Attribute and a family.")
    return backstory.roll_background(ref, way == _COLUMNS) if way in (_ROLL, _COLUMNS) else rows.get(way)


def _story(ref: MarineReferee, star: Figure, background: Background | None, age: int, by_hand: bool) -> PersonalHistory:
    story = PersonalHistory(born=0)
    if background:
        story.home, story.profession = backstory.roll_home_world(ref, background), background.profession
        story.social, star.calling = background.social, background.calling
        star.kit += (Kit.HACKING_SKILL,) if background.hacks else ()
        ref.say("{} comes from {}. Former trade: {}.", star, story.home, story.profession, weight=Weight.MAJOR)
    age, birthday = age or backstory.roll_age(ref), ref.draw(12)
    if by_hand:
        age = ref.ask(
            SQUAD, CareerNumber(f"How old is {star.name} on enlisting?", backstory.YOUNGEST, backstory.OLDEST, age)
        )
        birthday = choose(ref, "Born in which month?", dict(enumerate(map(Option, MONTHS))), usual=birthday)
    story.born = -12 * (age + 1) - (-birthday % 12)
    return story


def _give_attributes(ref: MarineReferee, star: Figure, background: Background | None, by_hand: bool) -> None:
    """Give the Star one Attribute from its backstory, one rolled and one chosen (p. 10)."""
    if background and background.attribute not in star.attributes:
        star.attributes += (background.attribute,)
    roll_attributes(ref, [star], star)
    prompt = ChooseAttribute(star, ref.rulebook)
    if prompt.choices():
        star.attributes += (ref.ask(SQUAD, prompt) if by_hand else favourite_attribute(prompt),)
    ref.say("{}'s Attributes: {}.", star, star.attributes or "none")


def _home_base(ref: MarineReferee, empire: Empire, by_hand: bool) -> Planet:
    rings = {row.result: Option(f"Ring {row.result}") for row in ref.rulebook.career.base_ring[empire].rows}
    ring = choose(ref, "Where is your Home Base?", {0: Option("Wherever I am sent")} | rings) if by_hand else 0
    return roll_planet(ref, ring) if ring else roll_base(ref, empire)
