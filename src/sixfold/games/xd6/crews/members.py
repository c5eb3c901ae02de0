"""Someone aboard a ship or a vehicle, and the throws that they make."""

from collections.abc import Collection, Iterable

from msgspec import Struct, structs

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Modifier, Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import GroupPoints, HeroPointPurse, hero_die, heroic_roll
from sixfold.games.xd6.basics.throws import TARGET, advantage, extra, net_dice
from sixfold.games.xd6.basics.triage import Prognosis
from sixfold.games.xd6.catalogue.effects import Effect, Offset, Special, advantage_dice
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Penalty, Situation
from sixfold.games.xd6.terms import Skill


class CrewMember(Struct, kw_only=True):
    """A person aboard a ship or a vehicle. Fields and variables call one a `hand`, as in "deckhand".

    `seat` is the seat that decides for them. A `hero` may fight on when Wounded. `archetypes` holds the effects of each
    of their archetypes.
    """

    id: str
    name: str
    side: str
    seat: str
    skills: dict[Skill, int]
    effects: tuple[Effect, ...] = ()
    archetypes: tuple[tuple[Effect, ...], ...] = ()
    hero: bool = False
    hero_points: int = 0
    stamina: int = 14
    protection: int = 0
    wounds_survived: int = 3
    wounds: int = 0
    old_wounds: int = 0  # Wounds from before this fight, which need no new Triage
    fatigued: bool = False
    triage_dice: int = 0
    out: bool = False
    dead: bool = False
    evaded: bool = False
    prognosis: Prognosis | None = None

    def skill(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)

    def special(self, move: Move) -> Special | None:
        return special(self.effects, move)

    def edge(self, skill: Skill, activity: Activity | None, situations: Collection[Situation] = ()) -> list[Modifier]:
        """The advantage dice on a throw from talents, implants, gear, the better archetype and Fatigue."""
        born = 0
        if skill is not Skill.COMBAT and activity is not Activity.POSITION:
            born = max((advantage_dice(each, skill, activity, situations) for each in self.archetypes), default=0)
        tired = self.fatigued and not self.eased(Penalty.FATIGUE)
        talents = advantage_dice(self.effects, skill, activity, situations)
        return named_dice(("Talents and gear", talents), ("Archetype", born), ("Fatigue", -tired))

    def eased(self, penalty: Penalty) -> int:
        """How many dice of this penalty their effects cancel."""
        return sum(e.dice for e in self.effects if isinstance(e, Offset) and penalty in e.penalties)

    def purse(self, group: GroupPoints | None) -> HeroPointPurse:
        return HeroPointPurse(self, group, self.hero)

    @property
    def condition(self) -> str:
        if self.prognosis:
            return self.prognosis.label
        if self.dead:
            return "Dead"
        if self.wounds:
            return counted(self.wounds, "Wound") + (", out" if self.out else "")
        return "Out" if self.out else "Fit"


class CrewThrow(Struct, frozen=True):
    """A crew member's throw, ready to be made or to have its odds worked out.

    `plus` is the craft's Agility or Force. `group` holds the crew's shared Hero Points. By default one is offered only
    if the throw is `vital`.
    """

    hand: CrewMember
    skill: Skill
    why: Source
    dice: Modifiers = ()
    plus: int = 0
    count: int = 2
    group: GroupPoints | None = None
    vital: bool = False

    @property
    def net(self) -> int:
        return net_dice(self.dice)

    def total(self, ref: Referee, enough: int = TARGET) -> int:
        net, plus = self.net, self.hand.skill(self.skill) + self.plus
        purse = self.hand.purse(self.group)
        bought = hero_die(ref, lambda more: advantage(self.count, net + more, plus), self.why, purse, enough)
        pool = advantage(self.count, net + net_dice(bought), plus)
        return heroic_roll(ref, pool, self.why, purse, [*self.dice, *bought], enough, self.vital)

    def position(self, ref: Referee) -> int:
        """Roll for Position: the same throw on one die. A Hero Point may be offered if the die shows 3 or less."""
        return structs.replace(self, count=1).total(ref, self.hand.skill(self.skill) + self.plus + 4)

    def run(self, ref: Referee) -> bool:
        return self.total(ref) >= TARGET

    def __str__(self) -> str:
        level = f"{self.skill.label} {self.hand.skill(self.skill)}" + (f" {self.plus:+}" if self.plus else "")
        return ", ".join([level, *map(str, self.dice)])


class OpposedThrow(Struct, frozen=True):
    """Two throws, of which the higher wins. `theirs` is rolled first, so that a hero knows what to beat."""

    mine: CrewThrow
    theirs: CrewThrow
    wins_ties: bool = False

    def run(self, ref: Referee) -> bool:
        enough = self.theirs.total(ref) + (not self.wins_ties)
        return self.mine.total(ref, enough) >= enough

    def __str__(self) -> str:
        return f"{self.mine}, against {self.theirs}"


def named_dice(*named: tuple[str, int]) -> list[Modifier]:
    """Modifiers from (name, advantage dice) pairs, leaving out those of 0 dice."""
    return [die for name, amount in named if amount for die in extra(name, int(amount))]


def special(effects: Iterable[Effect], move: Move) -> Special | None:
    return next((effect for effect in effects if isinstance(effect, Special) and effect.move is move), None)


def physical_throw(hand: CrewMember, group: GroupPoints | None, why: Source, *named: tuple[str, int]) -> CrewThrow:
    return CrewThrow(
        hand, Skill.PHYSICAL, why, [*hand.edge(Skill.PHYSICAL, None), *named_dice(*named)], group=group, vital=True
    )
