"""Put the same people in each kind of scene, and play one thing there with written or seeded dice."""

from sixfold.engine.referees.scripted import Scripted
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.fights.state import Team
from sixfold.games.xd6.hazards.ordeal import Ordeal
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.ships.build import build_ship
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder
from sixfold.games.xd6.space.fitting_out import crewed_ship
from sixfold.games.xd6.space.starship import Station
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle
from sixfold.games.xd6.vehicles.state import ChaseState, Stretch
from sixfold.games.xd6.vehicles.turns import orders_for
from tests.games.xd6.designs import BOOK


def script(*faces, answers=()):
    return Scripted(faces, answers, rulebook=BOOK)


def named(person, id):
    person.id, person.name, person.side = id, id.upper(), id[0]
    return person


def car(*people, side="a", model="Ground Car", mounts=()):
    crew = [named(Person.of(each), f"{side}{number}") for number, each in enumerate(people, 1)]
    guns = [BOOK.find(BOOK.weapons, name) for name in mounts]
    return crewed_vehicle(BOOK.find(BOOK.vehicles, model), f"car-{side}", f"Car {side}", crew, BOOK, guns)


def road(ours, theirs, **options):
    ours.position = 9
    return ChaseState(rides=[ours, theirs], route=[Stretch(name="", obstacle="Wall", av=3)], turn=1, **options)


def orders(road, ride, who=0):
    return {order.key: order for order in orders_for(road, ride, ride.crew[who])}


def ship(*people, side="a"):
    crew = [named(Person.of(each), f"{side}{number}") for number, each in enumerate(people, 1)]
    vessel = build_ship(BOOK.find(BOOK.ships, "Gunship").design, BOOK)
    return crewed_ship(vessel, f"ship-{side}", f"Ship {side}", crew, {station: [crew[0].id] for station in Station})


def bridge_orders(sky, who=0):
    ours = sky.ships[0]
    return {order.key: order for order in ChooseBridgeOrder(sky, ours, ours.crew[who], False).choices()}


def ordeal(*people, perils):
    fighters = [named(each, f"a{number}") for number, each in enumerate(people, 1)]
    return Ordeal.of("", Team(side="a", fighters=fighters, group=GroupPoints()), perils)


def names(dice):
    return [str(die) for die in dice]
