"""What a human referee may change in a chase."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.xd6.people.rulings import body_levers
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.state import PARTS, ChaseState, CrewedVehicle, Flames


def chase_levers(chase: Chase, context: DrawContext) -> Iterator[Lever]:
    road = chase.road
    yield dial("road", "The road", "Turns that the chase lasts", road, "turns", max(road.turn, 1), 30)
    yield _light(road)
    yield dial("stretch", "The road", "Dice on a stunt here", road.stretch, "stunts", -4, 1)
    yield dial("stretch", "The road", "AV dice of a crash here", road.stretch, "av", 0, 12)
    for ride in (ride for ride in road.rides if ride.running):
        if not road.bands:
            yield dial(ride.id, ride.name, f"Position of {ride.name}", ride, "position", -10, 40)
        yield from vehicle_levers(ride)
        for hand in ride.able:
            yield from body_levers(hand.id, hand)


def vehicle_levers(ride: CrewedVehicle) -> Iterator[Lever]:
    yield dial(ride.id, ride.name, f"Agility of {ride.name}", ride, "agility", -6, 6)
    yield dial(ride.id, ride.name, f"Force of {ride.name}", ride, "force", -6, 6)
    yield dial(ride.id, ride.name, f"Cargo left in {ride.name}, in percent", ride, "cargo", 0, 100)
    yield from (_hits(ride, part) for part in PARTS)
    yield _flames(ride)


def _light(road: ChaseState) -> Lever:
    def set_light(ref: Referee, light: Light) -> None:
        road.light = light

    return Lever("road.light", "The road", Menu("Light", {each: each.label for each in Light}, road.light), set_light)


def _hits(ride: CrewedVehicle, part: Harm) -> Lever:
    """The dial stops at one hit. A second calls for rolls, so the referee makes it by overruling a damage roll."""

    def set_hits(ref: Referee, hits: int) -> None:
        ride.hits[part.value] = hits
        ride.patches.pop(part, None)

    now = ride.state(part)
    prompt = Dial(f"Hits on the {PARTS[part]} of {ride.name}", 0, max(now, 1), now)
    return Lever(f"{ride.id}.{part.value}", ride.name, prompt, set_hits)


def _flames(ride: CrewedVehicle) -> Lever:
    def set_fire(ref: Referee, alight: bool) -> None:
        ride.flames = (ride.flames or Flames.OUTSIDE) if alight else None

    prompt = Menu(f"Fire on {ride.name}", {False: "No fire", True: "Burning"}, bool(ride.flames))
    return Lever(f"{ride.id}.flames", ride.name, prompt, set_fire)
