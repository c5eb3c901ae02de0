"""The fixed figures of a person: its skills, armor, attacks and catalogue effects."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from sixfold.games.xd6.catalogue.effects import Advantage, Effect, Inflicts, Offset, Special, Strike
from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.machines import Link
from sixfold.games.xd6.catalogue.vocabulary import Move, Reach
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term


class Tier(Term):
    """How much it takes to stop someone. Heroes and villains throw to fight on when Wounded."""

    HERO = "hero", "Hero", "PC", "player"
    VILLAIN = "villain", "Villain"
    REGULAR = "regular", "Regular", "NPC"
    HENCHMAN = "henchman", "Henchman"
    GRUNT = "grunt", "Grunt", "mook"


class Body(StrEnum):
    PERSON = "person"
    ROBOT = "robot"
    CREATURE = "creature"


class EffectOrigin(StrEnum):
    STANDING = "standing"
    ARCHETYPE = "archetype"  # never on Combat, and two do not stack
    POWER = "power"  # in force only while that power runs
    INSTALLED = "installed"  # gear too heavy to carry, in force only in camp or aboard


class SourcedEffect(Struct, frozen=True, omit_defaults=True):
    """An effect, with the name of the talent, item or trait that gives it. Fields and variables call one a `knack`."""

    source: str
    effect: Effect
    origin: EffectOrigin = EffectOrigin.STANDING


def specials(knacks: Iterable[SourcedEffect]) -> dict[Move, Special]:
    return {knack.effect.move: knack.effect for knack in knacks if isinstance(knack.effect, Special)}


class AttackMode(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """One way to attack: a weapon, a natural attack or a power. Fields and variables call one an `arm`.

    `weapon` names the weapon whose ammunition it uses. `needs` names what must be in stock, such as a grenade.
    """

    name: str
    range: RangeClass | None  # None reaches as far as `farthest` with no range penalty
    damage: str = ""
    av: str = ""  # its dice against a vehicle
    nearest: Reach = Reach.CLOSE
    farthest: Reach = Reach.DISTANT
    weapon: str = ""
    magazine: int = 0
    ammo: str = ""  # the weapon whose spare magazines it takes, if not its own
    fitted_to: str = ""  # the gun that carries it, if it is a bayonet
    needs: str = ""
    knacks: tuple[SourcedEffect, ...] = ()
    modern: bool = False
    heavy: bool = False
    grenade: bool = False
    energy: bool = False
    guided: bool = False
    artillery: bool = False
    unarmed: bool = False
    one_handed: bool = False
    piercing: int = 0
    power: str = ""
    cooldown: int = 0
    special: Strike | Inflicts | None = None  # the effect that makes the attack, if it is not a weapon

    @cached_property
    def moves(self) -> dict[Move, Special]:
        return specials(self.knacks)

    @property
    def charges(self) -> int:
        return self.special.charges if self.special else 0

    @property
    def reload_actions(self) -> int:
        return int(self.moves[Move.SLOW_RELOAD].amount) if Move.SLOW_RELOAD in self.moves else 1

    @property
    def spares(self) -> str:
        return self.ammo or self.weapon

    @property
    def covers_on_a_miss(self) -> bool:
        """A grenade that misses lands Near its target, which is still inside a Greater Blast."""
        return self.grenade and Move.GREATER_BLAST in self.moves

    @property
    def melee(self) -> bool:
        return self.range is RangeClass.MELEE

    @property
    def sprays(self) -> bool:
        """Whether it also attacks everyone at Close range to its target, as shot and a jet of flame do."""
        return Move.SCATTER in self.moves or Move.ALWAYS_IGNITE in self.moves

    @property
    def rolls_to_hit(self) -> bool:
        return self.special is None or self.special.throw is not None


class Suit(Struct, frozen=True):
    """A suit of armor that is carried, with the figures that its owner has while wearing it."""

    name: str
    armor: int
    old_armor: int
    sealed: bool
    knacks: tuple[SourcedEffect, ...]


class Machine(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a robot or a drone has besides a person's figures.

    `loads` are the levels at which each skill can be fitted, if it can swap them, within `points` in all.
    """

    price: int
    drone: bool = False
    minded: int = 0  # how many such a handler minds for each level of Technology, if it needs one
    link: Link | None = None
    learns: bool = False
    untrained: int = 0  # its dice on a skill at 0
    points: int = 0
    loads: dict[Skill, tuple[int, ...]] = {}
    mind: tuple[str, ...] = ()  # the names of its brain, the brain's modifications and its talents
    built_in: tuple[str, ...] = ()  # the weapons that reload themselves


class Profile(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A person's fixed figures. `Person` holds what changes in play.

    `armor` is its Protection against modern weapons, and `old_armor` against the rest. `stock` counts the items that
    can be used up.
    """

    name: str
    calling: str
    body: Body = Body.PERSON
    skills: dict[Skill, int] = {}
    stamina: int
    armor: int = 0
    old_armor: int = 0
    sealed: bool = False
    cybered: bool = False
    mobile: bool = True
    encamped: bool = False
    wounds_survived: int = 3
    hero_points: int = 0
    unskilled: dict[Skill, int] = {}
    arms: tuple[AttackMode, ...] = ()
    knacks: tuple[SourcedEffect, ...] = ()
    stock: dict[str, int] = {}
    magazines: dict[str, int] = {}
    suits: tuple[Suit, ...] = ()  # if there is a choice of them; the usual one comes first
    wearing: str = ""  # which of them, once it has changed
    packed: tuple[str, ...] = ()  # what is in its backpack
    pet: "Profile | None" = None
    robots: "tuple[Profile, ...]" = ()  # those that it owns and has with it
    machine: Machine | None = None

    @cached_property
    def owned(self) -> frozenset[str]:
        """The names of its items, implants and talents, without any model in brackets."""
        names = (*self.stock, *(knack.source for knack in self.knacks))
        return frozenset(name.partition(" (")[0] for name in names)

    @property
    def drone(self) -> bool:
        return bool(self.machine and self.machine.drone)

    def reloads_itself(self, arm: AttackMode) -> bool:
        return bool(self.machine and arm.weapon in self.machine.built_in)

    def allows(self, knack: SourcedEffect) -> bool:
        """Whether the effect's item is at hand, with any other item that it needs."""
        if knack.origin is EffectOrigin.INSTALLED and not self.encamped:
            return False
        return not knack.effect.needs or not self.owned.isdisjoint(knack.effect.needs)

    @cached_property
    def standing(self) -> list[SourcedEffect]:
        """Its permanent effects: all but those of powers."""
        return [knack for knack in self.knacks if knack.origin is not EffectOrigin.POWER and self.allows(knack)]

    @cached_property
    def dice_knacks(self) -> list[SourcedEffect]:
        """Its permanent effects that can change a roll's dice. They are cached, since every roll reads them."""
        return [knack for knack in self.standing if isinstance(knack.effect, Advantage | Offset)]

    @cached_property
    def moves(self) -> dict[Move, list[SourcedEffect]]:
        moves: dict[Move, list[SourcedEffect]] = {}
        for knack in self.knacks:
            if isinstance(knack.effect, Special) and self.allows(knack):
                moves.setdefault(knack.effect.move, []).append(knack)
        return moves
