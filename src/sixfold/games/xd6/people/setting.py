"""What the rules for people need to know of the scene that they are in."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, NamedTuple

from msgspec import Struct
from typing_extensions import TypeVar

from sixfold.games.xd6.basics.hero_points import GroupPoints, HeroPointPurse
from sixfold.games.xd6.catalogue.vocabulary import Reach, Situation
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.inputs.convert import also
from sixfold.inputs.names import Term

P = TypeVar("P", bound=Person, default=Any)


class Light(Term):
    BRIGHT = "bright", "Bright", "day"
    DIM = "dim", "Dim light"
    DARK = "dark", "Darkness"


class Surroundings(Struct, frozen=True, kw_only=True):
    light: Light = Light.BRIGHT
    zero_g: Annotated[bool, also("zero gravity")] = False
    water: bool = False
    vacuum: bool = False

    @property
    def situations(self) -> list[Situation]:
        situations = [] if self.water else [Situation.ON_LAND]
        if self.light is not Light.BRIGHT:
            situations.append(Situation.POOR_LIGHT)
        if self.vacuum:
            situations.append(Situation.VACUUM)
        return [*situations, Situation.ZERO_G] if self.zero_g else situations


def through_smoke(clouds: Iterable[int], *bands: int) -> bool:
    """Whether a line across these bands passes within Near of a cloud, which is given by its band."""
    return any(min(bands) - 1 <= cloud <= max(bands) + 1 for cloud in clouds)


class Setting(Struct, Generic[P], kw_only=True):
    """Who is there, on which side, and how far apart. Each kind of scene answers these in its own way."""

    field: Surroundings = Surroundings()
    shaken: list[str] = []  # the ids of those who are due a morale check of their own

    @property
    @abstractmethod
    def everyone(self) -> Sequence[P]: ...

    @abstractmethod
    def comrades(self, person: P) -> Sequence[P]:
        """Everyone in the person's party, themselves included."""

    @abstractmethod
    def group(self, person: P) -> GroupPoints | None: ...

    @abstractmethod
    def reach(self, one: P, other: P) -> Reach: ...

    def range_of(self, attacker: P, target: P, arm: AttackMode) -> Reach:
        """The range of an attack, which is measured from the weapon."""
        return self.reach(attacker, target)

    def purse(self, person: P) -> HeroPointPurse:
        return person.purse(self.group(person))

    def foes(self, of: P) -> list[P]:
        return [each for each in self.everyone if each.side != of.side and each.up]

    def engaged(self, person: P) -> list[P]:
        return [foe for foe in self.foes(person) if self.reach(person, foe) is Reach.CLOSE]

    def side_by_side(self, one: P, other: P) -> bool:
        """Whether two comrades are near enough for one to shield the other."""
        return True

    def in_cover(self, person: P) -> bool:
        return False

    def braced(self, person: P) -> int:
        """The actions that the person has spent setting up a weapon where they now stand."""
        return 0

    def within(self, one: P, other: P, metres: int) -> bool:
        return True

    def landing(self, target: P, overshoot: int) -> P:
        """Where a grenade that misses comes down, as someone standing there. `overshoot` is -1, 0 or 1."""
        return target

    def shut_in(self, person: P) -> bool:
        """Whether the person is inside a closed vehicle, which no attack on a person enters or leaves."""
        return False

    def riding(self, person: P) -> bool:
        return False

    def surprised(self, person: P) -> bool:
        return False

    def smoke_between(self, one: P, other: P) -> bool:
        return False

    def lay_smoke(self, around: P, rounds: int) -> None:
        """A scene with no places ignores this, and the next two."""

    def take_cover(self, person: P) -> None: ...

    def drag(self, person: P, to: P) -> None: ...


class Party(NamedTuple):
    people: Sequence[Person]
    group: GroupPoints | None


class Gathering(Setting[Person], kw_only=True):
    """People with no places of their own, such as a crew. It is made when a rule needs it, and never saved.

    Everyone is Near everyone else, except that the two with the ids in `pair` are `apart`.
    """

    parties: Sequence[Party]
    pair: tuple[str, ...] = ()
    apart: Reach = Reach.NEAR
    covered: tuple[str, ...] = ()

    @property
    def everyone(self) -> Sequence[Person]:
        return [person for party in self.parties for person in party.people]

    def comrades(self, person: Person) -> Sequence[Person]:
        return self._party(person).people

    def group(self, person: Person) -> GroupPoints | None:
        return self._party(person).group

    def reach(self, one: Person, other: Person) -> Reach:
        if one.id == other.id:
            return Reach.CLOSE
        return self.apart if one.id in self.pair and other.id in self.pair else Reach.NEAR

    def in_cover(self, person: Person) -> bool:
        return person.id in self.covered

    def riding(self, person: Person) -> bool:
        """A vehicle is the only cover that these people can have."""
        return person.id in self.covered

    def _party(self, person: Person) -> Party:
        for party in self.parties[1:]:
            for each in party.people:
                if each.id == person.id:
                    return party
        return self.parties[0]


def together(people: Sequence[Person], group: GroupPoints | None = None) -> Gathering:
    """One party, with no one against it."""
    return Gathering(parties=[Party(people, group)])
