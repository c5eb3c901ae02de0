"""Departures from the printed rules that a battle may switch on. All are off by default."""

from msgspec import Struct

from sixfold.inputs.names import Term


class Departure(Term):
    """Each value is a field of `Options`."""

    SURE_CALLED_SHOTS = "sure_called_shots", "A called shot always damages the system that it names"
    LASTING_ARTILLERY = "lasting_artillery", "Artillery goes on falling even when it misses"


class Options(Struct, frozen=True):
    sure_called_shots: bool = False
    lasting_artillery: bool = False
    gentle: bool = False  # all of the above

    def in_force(self) -> tuple[Departure, ...]:
        return tuple(each for each in Departure if self.gentle or getattr(self, each.value))
