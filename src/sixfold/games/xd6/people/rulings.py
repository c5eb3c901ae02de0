"""What a human referee may change about a person."""

from collections.abc import Iterator

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, State
from sixfold.games.xd6.people.damage import HITS_TAKEN
from sixfold.games.xd6.people.person import WHOLE_FIGHT, Person
from sixfold.games.xd6.people.profiles import Body


def body_levers(id: str, person: Person) -> Iterator[Lever]:
    """Rulings on Stamina, Wounds, Hero Points and Fatigue. Every kind of scene offers these."""
    name, profile = person.name, person.profile

    def set_fatigue(ref: Referee, tired: bool) -> None:
        person.states.pop(State.FATIGUED, None)
        person.states |= {State.FATIGUED: WHOLE_FIGHT} if tired else {}

    if most := HITS_TAKEN.get(person.tier):
        prompt = Dial(f"{name}'s hits left", 1, most, max(most - person.hits, 1))
        yield Lever(f"{id}.hits", name, prompt, lambda _, left: setattr(person, "hits", most - left))
    else:
        least, full = min(person.stamina, 0), max(profile.stamina, person.stamina)
        yield dial(id, name, f"{name}'s Stamina", person, "stamina", least, full)
    if profile.body is Body.PERSON:
        yield dial(id, name, f"{name}'s Wounds", person, "wounds", 0, max(profile.wounds_survived, person.wounds))
    for knack, tank in person.having(Move.PROPELLANT):
        yield _propellant(id, person, knack.source, tank.charges)
    yield dial(id, name, f"{name}'s Hero Points", person, "hero_points", 0, 20)
    yield Lever(
        f"{id}.fatigue",
        name,
        Menu(f"{name} Fatigued", {False: "No", True: "Yes"}, State.FATIGUED in person.states),
        set_fatigue,
    )


def _propellant(id: str, robot: Person, tank: str, full: int) -> Lever:
    def fill(ref: Referee, rounds: int) -> None:
        robot.drained[tank] = full - rounds
        if rounds:
            robot.unflag(Situation.GROUNDED)

    prompt = Dial(f"{robot.name}'s rounds of propellant", 0, full, robot.charges_left(tank, full))
    return Lever(f"{id}.propellant", robot.name, prompt, fill)
