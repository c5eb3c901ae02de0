"""Set fighters against each other, and play single actions with scripted dice."""

from sixfold.engine.referees.scripted import Scripted
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.legal_actions import legal_actions
from sixfold.games.xd6.fights.perform_action import perform
from sixfold.games.xd6.fights.prompts import ChooseAction
from sixfold.games.xd6.fights.state import Battlefield, FighterTurn, Team
from sixfold.games.xd6.generators.creatures import Creature
from sixfold.games.xd6.generators.terms import Niche
from sixfold.games.xd6.people.make_profiles import character_profile, creature_profile, robot_profile
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.robots.build import build_robot
from tests.games.xd6.designs import BOOK, design

HIT, MISS = (6, 5), (1, 2)  # at no advantage, and made or failed at any ordinary skill
PISTOL = "Semi-Automatic Pistol"  # 2d6


def person(*equipment, tier=Tier.REGULAR, points=0, encamped=False, archetype="Diplomat", **choices):
    """Unskilled, with 14 Stamina and no Hero Points, unless said. The design need not be legal."""
    made = build_character(design("character", archetype=archetype, equipment=list(equipment), **choices), BOOK)
    fighter = Fighter.fresh("", "", character_profile(made, BOOK, encamped), tier)
    fighter.hero_points = points
    return fighter


def hero(*equipment, **choices):
    return person(*equipment, tier=Tier.HERO, **choices)


def robot(**choices):
    made = build_robot(design("robot", chassis="Small", locomotion="Two Legs", brain="Low AI", **choices), BOOK)
    return Fighter.fresh("", "", robot_profile(made, BOOK), Tier.REGULAR)


def beast(*features):
    figures = {"stamina": 20, "armor": 0, "damage": "2d6", "skills": {}, "features": features}
    made = Creature(name="Beast", niche=next(iter(Niche)), size="Medium", number="1", **figures)
    return Fighter.fresh("", "", creature_profile(made, BOOK), Tier.REGULAR)


class Arena:
    """The fighters are a1, a2... against b1, b2..., in the first round unless `opened` is false."""

    def __init__(self, ours, theirs, at="near", opened=True, **field):
        teams = []
        for side, fighters in (("a", ours), ("b", theirs)):
            fighters = fighters if isinstance(fighters, list) else [fighters]
            for number, fighter in enumerate(fighters, 1):
                fighter.id, fighter.name, fighter.side = f"{side}{number}", f"{side.upper()}{number}", side
                setattr(self, fighter.id, fighter)
            teams.append(Team(side=side, fighters=fighters, group=GroupPoints()))
        self.fight = Fight.between("Test", teams, Battlefield(range=at and Reach(at), **field))
        self.battle = self.fight.battle
        self.fight.begun, self.battle.round = opened, int(opened)

    def prompt(self, who="a1"):
        return ChooseAction(self.battle, self.battle.fighter(who), FighterTurn(who, 2))

    def offered(self, who="a1"):
        return list(self.prompt(who).keys())

    def option(self, key, who="a1"):
        return self.prompt(who).option(self.prompt(who).read(key))

    def dice(self, key="attack-0-b1", who="a1"):
        """The named dice on an attack, as its option lists them."""
        ranges = [each.label for each in Reach]
        return [note for note in self.option(key, who).detail.split(" · ") if note not in ranges]

    def run(self, rule, *faces, answers=()):
        """Every face and answer must be used."""
        flat = [face for roll in faces for face in (roll if isinstance(roll, tuple) else [roll])]
        ref = Scripted(flat, answers, rulebook=BOOK)
        rule(ref)
        assert ref.spent, ref.journal
        return ref

    def act(self, key, *faces, who="a1", answers=()):
        actor = self.battle.fighter(who)
        self.turn = FighterTurn(who, 2)
        action = next(each for each in legal_actions(self.battle, actor, self.turn) if each.key == key)
        return self.run(lambda ref: perform(ref, self.battle, actor, self.turn, action), *faces, answers=answers)

    def use(self, source, *faces, who="a1", on="", answers=()):
        labelled = zip(self.offered(who), self.prompt(who).options(), strict=True)
        key = next(k for k, option in labelled if k.startswith("use") and option.label.startswith(source + on))
        return self.act(key, *faces, who=who, answers=answers)

    def step(self, *faces, answers=()):
        return self.run(self.fight.step, *faces, answers=answers)
