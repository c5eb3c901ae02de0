"""One person, robot or creature, as every kind of scene and a campaign hold it."""

from collections.abc import Mapping
from copy import copy
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.games.xd6.basics.hero_points import GroupPoints, HeroPointPurse
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, Situation, State
from sixfold.games.xd6.people.profiles import AttackMode, EffectOrigin, Profile, SourcedEffect, Tier
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

NEXT_THROW = 0
FETCHED = "fetched "  # in `Person.spent`, before the name of an item


POISONED_SKIN = "poisoned skin"  # in `Person.spent`, if that is why it is Fatigued
WHOLE_FIGHT = 100  # rounds; whatever lasts ten minutes outlasts any fight


_HELPLESS = (State.UNCONSCIOUS, State.STUNNED, State.INCAPACITATED, State.PARALYSED, State.IN_STASIS, State.ENTRANCED)


class Fate(Term):
    """Whether someone is still in the fight and, if not, why not."""

    FIGHTING = "fighting", "Fighting"
    DOWN = "down", "Down"
    UNCONSCIOUS = "unconscious", "Out cold"
    SHUT_DOWN = "shut-down", "Shut down"
    DEAD = "dead", "Dead"
    DESTROYED = "destroyed", "Destroyed"
    FLED = "fled", "Fled"
    SURRENDERED = "surrendered", "Surrendered"


class TemporaryEffect(Struct, frozen=True):
    """An effect that lasts for `rounds` of its bearer's turns or, with `NEXT_THROW`, for one throw."""

    knack: SourcedEffect
    rounds: int = NEXT_THROW


_UNTESTED = (Situation.FIRST_HIT, Situation.FIRST_ATTACK, Situation.UNREVEALED)


class Person(Struct, kw_only=True, omit_defaults=True):
    """A profile, and all that has happened to its owner. Times are in rounds, and `between_scenes` runs them down."""

    id: str
    name: str
    side: str  # the side that it fights for now, which mind control can change
    profile: Profile
    tier: Tier
    player: str = ""  # its own seat, if its side does not play it

    # These last from one scene to the next.
    stamina: int
    wounds: int = 0
    fate: Fate = Fate.FIGHTING
    prognosis: Prognosis | None = None  # its days are those still to go
    rested: int = 0  # time toward the next day of recovery
    scars: tuple[str, ...] = ()
    rads: int = 0
    states: dict[State, int] = {}  # time left
    hero_points: int = 0
    loaded: dict[str, int] = {}
    magazines: dict[str, int] = {}
    stock: dict[str, int] = {}
    drained: dict[str, int] = {}  # the charges spent, by item
    locked: dict[str, int] = {}  # the rest that each failed power still needs
    used: dict[str, int] = {}  # the time until each thing that works once a day, week or evening works again
    active: dict[str, int] = {}  # the time left of each drug or power that protects it
    doses: dict[str, int] = {}  # the time since it last took each of those
    parts_owed: int = 0  # the price of repairs to a robot in a scene, which a campaign has yet to pay
    sleep_owed: int = 0  # the rest that it needs after a stimulant
    egg: int = 0  # the time until a creature's egg hatches in it

    # These end with the scene.
    on_loan: bool = False  # from a campaign, where time goes on afterwards
    master: str = ""  # the seat that plays it while it is under mind control
    old_wounds: int = 0  # Wounds from before this scene, which need no new Triage
    in_hand: int = 0
    hits: int = 0
    burning: str = ""  # the damage dice of its flames, if it is on fire
    owes_triage: bool = False
    poisoning: Injury | None = None  # the Triage result of a poison that has already acted
    charming: str = ""  # the id of whoever it holds entranced
    owed_actions: int = 0
    running: str = ""  # the power that it is keeping up
    running_for: int = 0
    running_on: str = ""  # the id of that power's target
    resting: dict[str, int] = {}  # the time until an attack can be made again
    flags: list[Situation] = []
    passing: list[TemporaryEffect] = []
    spent: list[str] = []  # the names of what it has used in this scene
    this_round: list[str] = []  # the names of what it has used or done in this round

    @classmethod
    def fresh(cls, id: str, side: str, profile: Profile, tier: Tier, name: str = "") -> Self:
        """Unhurt, with every weapon loaded."""
        return cls(
            id=id,
            name=name or profile.name,
            side=side,
            profile=profile,
            tier=tier,
            stamina=profile.stamina,
            hero_points=profile.hero_points * (tier is Tier.HERO),
            loaded={arm.weapon: arm.magazine for arm in profile.arms if arm.magazine},
            magazines=dict(profile.magazines),
            stock=dict(profile.stock),
            flags=list(_UNTESTED),
        )

    @classmethod
    def of(cls, person: "Person") -> Self:
        """A copy of the person as this class, without the facts that another kind of scene added."""
        twin = person.copy()
        return cls(**{name: getattr(twin, name) for name in Person.__struct_fields__})

    def copy(self) -> Self:
        twin = copy(self)
        twin.loaded, twin.magazines, twin.stock = dict(self.loaded), dict(self.magazines), dict(self.stock)
        twin.states, twin.resting, twin.drained = dict(self.states), dict(self.resting), dict(self.drained)
        twin.locked, twin.used = dict(self.locked), dict(self.used)
        twin.active, twin.doses = dict(self.active), dict(self.doses)
        twin.flags, twin.passing = self.flags[:], self.passing[:]
        twin.spent, twin.this_round = self.spent[:], self.this_round[:]
        return twin

    def likeness(self) -> Self:
        """The same for any two people whose hits would do the same, such as two guards in one truck."""
        return replace(self, id="", name="")

    def forget_scene(self) -> None:
        """Clear what ends with a scene."""
        self.master, self.burning, self.owes_triage = "", "", False
        self.poisoning, self.charming, self.on_loan = None, "", False
        self.old_wounds, self.hits, self.owed_actions, self.in_hand = self.wounds, 0, 0, 0
        self.resting, self.flags, self.passing, self.spent, self.this_round = {}, list(_UNTESTED), [], [], []
        if self.running not in self.active:
            self.end_power()

    def stand_down(self) -> None:
        """Give up whatever it was doing, on falling or changing sides. A scene with facts of its own extends this."""

    @property
    def seat(self) -> str:
        return self.master or self.player or self.side

    @property
    def concentrating(self) -> bool:
        mine = (knack for knack in self.profile.knacks if knack.source == self.running)
        return bool(self.running) and any(knack.effect.costs is Cost.CONCENTRATION for knack in mine)

    def end_power(self) -> None:
        self.running = self.running_on = ""

    @property
    def up(self) -> bool:
        return self.fate is Fate.FIGHTING

    @property
    def able(self) -> bool:
        return self.fate is Fate.FIGHTING and not (self.states and any(state in self.states for state in _HELPLESS))

    @property
    def present(self) -> bool:
        return self.fate not in (Fate.FLED, Fate.DEAD, Fate.DESTROYED)

    @property
    def arm(self) -> AttackMode | None:
        return self.profile.arms[self.in_hand] if self.profile.arms else None

    @property
    def knacks(self) -> list[SourcedEffect]:
        """The effects in force now: its permanent ones, those of a running power, and temporary ones."""
        return self.profile.standing + self._for_now() if self.running or self.passing else self.profile.standing

    @property
    def dice_knacks(self) -> list[SourcedEffect]:
        """As `knacks`, but leaving out the permanent effects that never change a roll's dice."""
        return self.profile.dice_knacks + self._for_now() if self.running or self.passing else self.profile.dice_knacks

    def _for_now(self) -> list[SourcedEffect]:
        powers = [k for k in self.profile.knacks if k.origin is EffectOrigin.POWER and k.source == self.running]
        return powers + [each.knack for each in self.passing]

    def skill(self, skill: Skill) -> int:
        return self.profile.skills.get(skill, 0)

    def having(self, move: Move) -> list[tuple[SourcedEffect, Special]]:
        """Its effects in force that give this special move, each paired with its `Special`."""
        return [
            (knack, knack.effect)
            for knack in self.profile.moves.get(move, ())
            if isinstance(knack.effect, Special)
            and (knack.origin is not EffectOrigin.POWER or knack.source == self.running)
        ]

    def flag(self, situation: Situation) -> None:
        if situation not in self.flags:
            self.flags.append(situation)

    def unflag(self, *situations: Situation) -> None:
        self.flags = [flag for flag in self.flags if flag not in situations]

    @property
    def hero(self) -> bool:
        return self.tier is Tier.HERO

    @property
    def dead(self) -> bool:
        return self.fate in (Fate.DEAD, Fate.DESTROYED)

    @property
    def condition(self) -> str:
        if self.prognosis:
            return self.prognosis.label
        words = [counted(self.wounds, "Wound")] if self.wounds and not self.dead else []
        return ", ".join(words if self.up else [*words, self.fate.label]) or "Fit"

    def purse(self, group: GroupPoints | None) -> HeroPointPurse:
        return HeroPointPurse(self, group, self.tier is Tier.HERO)

    def use_up_throw_dice(self) -> None:
        """Remove the temporary effects that were good for one throw only."""
        if self.passing:
            self.passing = [each for each in self.passing if each.rounds != NEXT_THROW]

    def charges_left(self, item: str, each: int) -> int:
        return each * self.stock.get(item, 1) - self.drained.get(item, 0)

    def packed(self, item: str) -> bool:
        """Whether the item has yet to be fetched from the backpack."""
        return item in self.profile.packed and FETCHED + item not in self.spent

    def can_fire(self, arm: AttackMode, shots: int = 1) -> bool:
        if (arm.magazine and self.loaded[arm.weapon] < shots) or (arm.needs and not self.stock.get(arm.needs)):
            return False
        if arm.special and arm.charges and self.charges_left(arm.name, arm.charges) <= 0:
            return False
        if Move.NOT_THROWN in arm.moves or self.packed(arm.weapon or arm.name):
            return False
        return not (arm.power in self.locked or arm.name in self.resting or arm.name in self.used)

    def can_reload(self, arm: AttackMode) -> bool:
        if not arm.magazine or self.loaded[arm.weapon] >= arm.magazine:
            return False
        return bool(self.stock.get(arm.needs) if arm.grenade else self.magazines.get(arm.spares))

    def reload(self, arm: AttackMode) -> None:
        self.loaded[arm.weapon] = arm.magazine
        if not arm.grenade:
            self.magazines[arm.spares] -= 1


def stand_in(name: str, side: str, skills: Mapping[Skill, int], id: str = "") -> Person:
    """Someone who has only a name and skills, such as a ship's unnamed crew."""
    return Person.fresh(id, side, Profile(name=name, calling="", skills=dict(skills), stamina=14), Tier.REGULAR)
