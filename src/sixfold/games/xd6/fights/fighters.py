"""A combatant in a fight: a profile, and all that has happened to it."""

from copy import copy

from msgspec import Struct

from sixfold.games.xd6.basics.triage import Prognosis
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, Situation, State
from sixfold.games.xd6.fights.profiles import AttackMode, EffectOrigin, FighterProfile, SourcedEffect, Tier
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

NEXT_THROW = 0
WHOLE_FIGHT = 100  # rounds; whatever lasts ten minutes outlasts any fight
_HELPLESS = (State.UNCONSCIOUS, State.STUNNED, State.INCAPACITATED, State.PARALYSED, State.IN_STASIS, State.ENTRANCED)


class FighterFate(Term):
    """Whether a fighter is still in the fight and, if not, why not."""

    FIGHTING = "fighting", "Fighting"
    DOWN = "down", "Down"
    UNCONSCIOUS = "unconscious", "Out cold"
    SHUT_DOWN = "shut-down", "Shut down"
    DEAD = "dead", "Dead"
    DESTROYED = "destroyed", "Destroyed"
    FLED = "fled", "Fled"
    SURRENDERED = "surrendered", "Surrendered"


class Trigger(Term):
    """What a held action waits for."""

    MOVES = "moves", "a foe moves"
    ATTACKS = "attacks", "a foe attacks"


class TemporaryEffect(Struct, frozen=True):
    """An effect that lasts for `rounds` of its bearer's turns or, with `NEXT_THROW`, for one throw."""

    knack: SourcedEffect
    rounds: int = NEXT_THROW


class Fighter(Struct, kw_only=True, omit_defaults=True):
    """One combatant. Fighters with the same `spot` are at Close range to each other.

    A campaign reads the fields from `id` to `prognosis` after the fight. The rest matter only during it.
    """

    id: str
    name: str
    side: str  # the side that it fights for now, which mind control can change
    profile: FighterProfile
    tier: Tier
    stamina: int
    wounds: int = 0
    fate: FighterFate = FighterFate.FIGHTING
    hero_points: int = 0
    loaded: dict[str, int] = {}
    magazines: dict[str, int] = {}
    stock: dict[str, int] = {}
    locked: list[str] = []  # powers that need eight hours' rest
    states: dict[State, int] = {}  # rounds left
    prognosis: Prognosis | None = None

    player: str = ""  # its own seat, if its side does not play it
    master: str = ""  # the seat that plays it while it is under mind control
    old_wounds: int = 0  # Wounds from before this fight, which need no new Triage
    band: int = 0
    spot: int = 0
    in_hand: int = 0
    initiative: int = 0
    tiebreak: int = 0
    cover: bool = False
    braced: bool = False
    moved: bool = False
    stride: int = 0  # extra metres from sprinting, saved up toward a whole band
    hits: int = 0
    burning: str = ""  # the damage dice of its flames, if it is on fire
    owes_triage: bool = False
    owed_actions: int = 0
    held: int = 0  # actions held until `waits_for` happens
    waits_for: Trigger | None = None
    suppressing: tuple[int, int] | None = None  # the spot under fire, and the index of the attack mode
    running: str = ""  # the power that it is keeping up
    running_for: int = 0  # rounds left
    running_on: str = ""  # the id of that power's target
    resting: dict[str, int] = {}  # rounds until an attack can be made again
    flags: list[Situation] = []
    passing: list[TemporaryEffect] = []
    spent: list[str] = []  # the names of what it has used in this fight
    this_round: list[str] = []  # the names of what it has used or done in this round

    @classmethod
    def fresh(cls, id: str, side: str, profile: FighterProfile, tier: Tier, name: str = "") -> "Fighter":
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
            flags=[Situation.FIRST_HIT, Situation.FIRST_ATTACK, Situation.UNREVEALED],
        )

    def copy(self) -> "Fighter":
        twin = copy(self)
        twin.loaded, twin.magazines, twin.stock = dict(self.loaded), dict(self.magazines), dict(self.stock)
        twin.states, twin.resting, twin.locked = dict(self.states), dict(self.resting), self.locked[:]
        twin.flags, twin.passing = self.flags[:], self.passing[:]
        twin.spent, twin.this_round = self.spent[:], self.this_round[:]
        return twin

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
        return self.fate is FighterFate.FIGHTING

    @property
    def able(self) -> bool:
        return self.fate is FighterFate.FIGHTING and not (
            self.states and any(state in self.states for state in _HELPLESS)
        )

    @property
    def present(self) -> bool:
        return self.fate not in (FighterFate.FLED, FighterFate.DEAD, FighterFate.DESTROYED)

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

    def can_fire(self, arm: AttackMode, shots: int = 1) -> bool:
        if (arm.magazine and self.loaded[arm.weapon] < shots) or (arm.needs and not self.stock.get(arm.needs)):
            return False
        return not (arm.power in self.locked or arm.name in self.resting or (self.moved and Move.EMPLACED in arm.moves))
