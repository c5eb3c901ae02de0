"""The referee starts a fight, chase, space battle, hack or hazard with the party as they stand."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.scenes import Next, Scene
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.members import pets_of
from sixfold.games.xd6.fights.state import BANDS, STARTS, Battlefield, Team
from sixfold.games.xd6.hacking.goals import Action as HackAction
from sixfold.games.xd6.hacking.scenario import GoalEntry
from sixfold.games.xd6.hazards.perils import Peril
from sixfold.games.xd6.hazards.rulings import ready_made
from sixfold.games.xd6.mixed.scenario import HackEntry, Machines, Transport, with_machines
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Body, Profile, Tier
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.fitting_out import npc_ship
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import up_and_about
from sixfold.games.xd6.trade.company.crew_transfer import as_crew, as_team
from sixfold.games.xd6.trade.company.ownership import vessel_of
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, AgendaItem, CompanyMember, Stakes
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Switch, Text, Tick, keyed, terms
from sixfold.games.xd6.trade.encounters import fights, heists
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle
from sixfold.games.xd6.vehicles.state import ChaseState
from sixfold.inputs.errors import InputError

_NONE = "none"
_MOST_OF_A_KIND = 12
_AMBUSHES = {_NONE: Option("Nobody"), CREW: Option("The party"), OTHERS: Option("The foes")}
_SURROUNDINGS = {
    "indoors": Option("Indoors"),
    "zero-g": Option("Zero-G"),
    "vacuum": Option("Vacuum"),
    "water": Option("In water"),
}
_BY_THE_BOOK = {
    AgendaItem.ASHORE: "A day's checks: the law, strangers and patrons",
    AgendaItem.PATRON: "A patron with a job",
    AgendaItem.LAW: "An arrest",
    AgendaItem.MUGGING: "Armed strangers",
    AgendaItem.WILDS: "Half a day in the wilds",
}


def _foes(profiles: Sequence[Profile], tier: Tier) -> list[Fighter]:
    names = [profile.name for profile in profiles]
    foes = [Fighter.fresh(f"b{number}", OTHERS, profile, tier) for number, profile in enumerate(profiles, 1)]
    for index, foe in enumerate(foes):
        foe.name += f" {names[: index + 1].count(foe.name)}" if names.count(foe.name) > 1 else ""
    return foes


class _Staging(Action):
    group, button = "Start", "Start"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(up_and_about(desk.firm))

    def _who(self) -> Tick:
        party = {m.person.id: Option(m.person.name, m.person.condition) for m in up_and_about(self.firm)}
        return Tick("Who is there", party, list(party), least=1)

    def _party(self, values: Values) -> list[CompanyMember]:
        return [member for member in self.firm.crew if member.person.id in values["who"]]

    def _fighters(self, label: str, usual: str = "", optional: bool = False) -> Choose:
        offers = cast.fighter_offers(self.desk.secrets, self.rules)
        return Choose(label, {_NONE: Option("Nobody"), **offers} if optional else offers, usual, cast.FIGHTERS)

    def _vehicles(self) -> dict[str, Option]:
        own, models = self.firm.story.vehicles, self.rules.vehicles.items()
        offers = {id: Option(each.name, group="The party's" if each.name in own else "Hired") for id, each in models}
        return dict(sorted(offers.items(), key=lambda entry: entry[1].label not in own))

    def _profiles(self, key: str, count: int) -> list[Profile]:
        return [] if key == _NONE else [cast.fighter(key, self.desk.secrets, self.rules)] * count

    def _begin(self, scene: Scene, title: str) -> Scene:
        self.firm.stakes, self.firm.story.staged = Stakes(), title
        return scene

    def _title(self, values: Values, what: str) -> str:
        return values["title"] or f"{what} at {self.firm.story.place or self.firm.world.name}"


class StartFight(_Staging):
    verb, label = "fight", "Fight"
    extras = ("called", "title", "light", "surroundings", "ours", "theirs", "hack", "terminal", "encryption")

    def fields(self) -> Fields:
        on_foot = {_NONE: Option("Nothing: they are on foot")}
        return {
            "foes": self._fighters("Against"),
            "count": Dial("How many", 1, _MOST_OF_A_KIND, 3),
            "others": self._fighters("And", optional=True),
            "others_count": Dial("How many of those", 1, _MOST_OF_A_KIND, 1),
            "tier": Choose("They are", terms(each for each in Tier if each is not Tier.HERO), Tier.REGULAR.value),
            "range": Choose("Range", {_NONE: Option("As Surprise decides"), **terms(STARTS)}),
            "ambush": Choose("Lying in ambush", _AMBUSHES),
            "who": self._who(),
            "called": Text("The first foe's name", most=60),
            "title": Text("Title", most=60),
            "light": Choose("Light", terms(Light)),
            "surroundings": Tick("Surroundings", _SURROUNDINGS),
            "ours": Choose("The party rides in", on_foot | self._vehicles()),
            "theirs": Choose(
                "The foes ride in", on_foot | {id: Option(v.name) for id, v in self.rules.vehicles.items()}
            ),
            "hack": Tick("The party wins at once if it can hack these", terms(HackAction)),
            "terminal": Dial("Band of the terminal (0 for any computer)", 0, BANDS, 0),
            "encryption": Dial("Dice of encryption", 0, 3, 0),
        }

    def _machines(self, team: Team, vehicle: str, name: str = "{}") -> Machines:
        """As many ride as there is room for, with the best driver first. Creatures and the rest are on foot."""
        if vehicle == _NONE:
            return Machines()
        model = self.rules.vehicles[vehicle]
        team.fighters.sort(key=lambda each: (each.profile.body is Body.CREATURE, -each.skill(Skill.VEHICLES)))
        riders = min(
            sum(each.profile.body is not Body.CREATURE for each in team.fighters), model.crew + model.passengers
        )
        name = name.format(model.name)
        return Machines([Transport(model=model.name, name=name)], [(at, name) for at in range(riders)])

    def _fight(self, values: Values) -> Fight:
        profiles = self._profiles(values["foes"], values["count"])
        profiles += self._profiles(values["others"], values["others_count"])
        ours = as_team(self.firm, self._party(values), fighting=True)
        ours.fighters += pets_of(ours.fighters)
        theirs = Team(side=OTHERS, fighters=_foes(profiles, Tier(values["tier"])), group=GroupPoints())
        theirs.fighters[0].name = values["called"] or theirs.fighters[0].name
        for team in (ours, theirs):
            team.ambush = team.side == values["ambush"]
        goals = tuple(GoalEntry(action=HackAction(each)) for each in values["hack"])
        hack = HackEntry(goals=goals, terminal=values["terminal"] or None, encryption=values["encryption"])
        machines = [
            self._machines(ours, values["ours"])._replace(hack=hack if goals else None),
            self._machines(theirs, values["theirs"], "Their {}"),
        ]
        field = Battlefield(
            range=None if values["range"] == _NONE else Reach(values["range"]),
            light=Light(values["light"]),
            indoors="indoors" in values["surroundings"],
            zero_g="zero-g" in values["surroundings"],
            vacuum="vacuum" in values["surroundings"],
            water="water" in values["surroundings"],
        )
        fight = Fight.between(self._title(values, "A fight"), [ours, theirs], field)
        try:
            return with_machines(fight, machines, self.rules) if field.vacuum or any(map(any, machines)) else fight
        except InputError as error:  # its path is that of a scenario file
            raise InputError(error.cause) from None

    def check(self, values: Values) -> None:
        self._fight(values)

    def carry_out(self, ref: XD6Referee, values: Values) -> Next:
        return self._begin(fight := self._fight(values), fight.title)


class StartChase(_Staging):
    verb = "chase"
    label = "Chase"

    def fields(self) -> Fields:
        own, models = self.firm.story.vehicles, self.rules.vehicles.items()
        return {
            "ours": Choose("The party drives", self._vehicles(), "" if own else "ground-car"),
            "theirs": Choose("The others drive", {id: Option(each.name) for id, each in models}, "pickup-truck"),
            "foes": self._fighters("They are", "veteran-spacer"),
            "count": Dial("How many", 1, _MOST_OF_A_KIND, 2),
            "quarry": Choose("Who is fleeing", {CREW: Option("The party"), OTHERS: Option("The others")}),
            "who": self._who(),
            "light": Choose("Light", terms(Light)),
            "title": Text("Title", most=60),
        }

    def check(self, values: Values) -> None:
        for field, riders, at in (("ours", len(values["who"]), "who"), ("theirs", values["count"], "count")):
            model = self.rules.vehicles[values[field]]
            if riders > model.crew + model.passengers:
                raise InputError(f"the {model.name} has room for {model.crew + model.passengers}", (at,))

    def carry_out(self, ref: XD6Referee, values: Values) -> Next:
        rules, party = self.rules, sorted(self._party(values), key=lambda member: -member.person.skill(Skill.VEHICLES))
        car, truck = rules.vehicles[values["ours"]], rules.vehicles[values["theirs"]]
        ours = crewed_vehicle(car, "car", car.name, as_crew(party), rules)
        ours.group = replace(self.firm.group)
        foes = [Person.of(each) for each in _foes(self._profiles(values["foes"], values["count"]), Tier.REGULAR)]
        rides = [ours, crewed_vehicle(truck, "truck", f"Their {truck.name}", foes, rules)]
        road = ChaseState(
            rides=rides, route=heists.streets(rules), quarry=values["quarry"], light=Light(values["light"])
        )
        return self._begin(Chase(title := self._title(values, "A chase"), road), title)


class StartBattle(_Staging):
    verb = "battle"
    label = "Space battle"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return not desk.firm.ship.lost and super().possible(desk)

    def fields(self) -> Fields:
        offers = {key: option for key, (option, _) in cast.ships(self.desk).items()}
        return {
            "ship": Choose("Against", offers, "gunship", [cast.SHIP]),
            "name": Text("Its name", most=60),
            "crew": Choose("Its crew", {id: Option(id.capitalize()) for id in self.rules.craft.npc_crews}),
            "surprise": Choose("Who has surprise", _AMBUSHES),
            "fleeing": Switch("The party only wants to get away"),
        }

    def carry_out(self, ref: XD6Referee, values: Values) -> Next:
        option, design = cast.ships(self.desk)[values["ship"]]
        grade = self.rules.craft.npc_crews[values["crew"]]
        foe = npc_ship(vessel_of(design, self.rules), "foe", values["name"] or option.label, OTHERS, grade)
        surprise = "" if values["surprise"] == _NONE else values["surprise"]
        battle = fights.fight_in_space(ref, self.firm, foe, Stakes(), surprise, values["fleeing"])
        return self._begin(battle, battle.title)


class StartHack(_Staging):
    verb = "hack"
    label, detail = "Hack", "The hacker chooses their goals, and you say what each is worth."

    def fields(self) -> Fields:
        able = sorted((each.person for each in up_and_about(self.firm)), key=lambda each: -each.skill(Skill.TECHNOLOGY))
        hackers = {each.id: Option(each.name, f"Technology {each.skill(Skill.TECHNOLOGY)}") for each in able}
        return {
            "who": Choose("The hacker", hackers),
            "encryption": Dial("Dice of encryption", 0, 3, 0),
            "title": Text("The system", most=60),
        }

    def carry_out(self, ref: XD6Referee, values: Values) -> Next:
        hack = heists.any_hack(ref, self.firm, self.desk.member(values["who"]))
        hack.title, hack.encryption = self._title(values, "A hack"), values["encryption"]
        return self._begin(hack, hack.title)


class StartHazard(_Staging):
    verb = "hazard"
    label = "Hazard"

    def _perils(self) -> dict[str, tuple[str, Peril]]:
        return keyed((words, (words, peril)) for peril, words in ready_made(self.rules).items() if peril)

    def fields(self) -> Fields:
        offers = {key: Option(words) for key, (words, _) in self._perils().items()}
        return {"hazard": Choose("Hazard", offers), "who": self._who()}

    def carry_out(self, ref: XD6Referee, values: Values) -> Next:
        _, peril = self._perils()[values["hazard"]]
        self.firm.perils.append(replace(peril, who=tuple(member.person.name for member in self._party(values))))
        return self._begin(heists.ordeal(ref, self.firm), peril.title)


class StartEncounter(_Staging):
    verb = "encounter"
    label, detail = "Random encounter", "The computer rolls it from the book's tables, and runs it."

    def fields(self) -> Fields:
        return {"what": Choose("What", {item.value: Option(words) for item, words in _BY_THE_BOOK.items()})}

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.firm.agenda.append(AgendaItem(values["what"]))
