"""What a campaign's referee may do to the scene that the party is in: add a foe, or end it."""

from collections.abc import Callable, Iterator, Mapping

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, FINISHED, Scene, Stack
from sixfold.engine.rulings.levers import Lever, Menu
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.members import MOST_A_SIDE
from sixfold.games.xd6.fights.rulings import reinforce
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.fitting_out import npc_ship
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.ownership import vessel_of
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, REFEREE
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Desk
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle

THIS_SCENE = "This scene"
_MOST_CRAFT = 6
_ENDS = {"": "Play on", DRAW: "It breaks off"}
_FIGHT_ENDS = {CREW: "The party wins", OTHERS: "The party loses"}


def scene_levers(stack: Stack, rules: Rulebook) -> Iterator[Lever]:
    campaign, scene = stack.scenes[0], stack.scenes[-1]
    if not isinstance(campaign, Campaign) or len(stack.scenes) != 2 or stack.finished:
        return

    def end(ref: Referee, result: str) -> None:
        if result:
            stack.finished, campaign.firm.story.called_off = FINISHED, True
            if isinstance(scene, Fight):
                scene.result = result

    desk = Desk(campaign.firm, rules, REFEREE, campaign.secrets)
    if arrivals := _arrivals(desk, scene):
        offers, arrive = arrivals
        menu = Menu("Another foe", {"": "Nobody", **offers}, "")
        says = "The referee brings on: {}"
        yield Lever("scene.foe", THIS_SCENE, menu, lambda ref, key: key and arrive(ref, key), says)
    ends = _ENDS | _FIGHT_ENDS if isinstance(scene, Fight) else _ENDS
    yield Lever("scene.end", THIS_SCENE, Menu("End it now", ends, ""), end, "The referee ends the scene. {}")


def _arrivals(desk: Desk, scene: Scene) -> tuple[Mapping[str, str], Callable[[Referee, str], None]] | None:
    """Who could join the other side, and how. A ship or a vehicle acts from the next turn, crewed like the last."""
    rules = desk.rules
    if isinstance(scene, Fight) and len(scene.battle.teams[1].fighters) < MOST_A_SIDE:
        offers = {key: each.label for key, each in cast.fighter_offers(desk.secrets, rules).items()}
        return offers, lambda ref, key: reinforce(ref, scene.battle, 1, cast.fighter(key, desk.secrets, rules))
    if isinstance(scene, SpaceBattle) and len(fleet := scene.sky.ships) < _MOST_CRAFT:
        ships = cast.ships(desk)

        def ship_arrives(ref: Referee, key: str) -> None:
            (option, design), number, last = ships[key], len(fleet), fleet[-1]
            grades = rules.craft.npc_crews.values()
            grade = min(grades, key=lambda each: abs(each.skill - last.crew[0].skill(Skill.COMBAT)))
            fleet.append(npc_ship(vessel_of(design, rules), f"foe-{number}", f"{option.label} {number}", OTHERS, grade))

        return {key: option.label for key, (option, _) in ships.items()}, ship_arrives
    if isinstance(scene, Chase) and len(rides := scene.road.rides) < _MOST_CRAFT:

        def vehicle_arrives(ref: Referee, key: str) -> None:
            model, number = rules.vehicles[key], len(rides)
            crew = [
                Person.fresh(
                    f"new-{number}-{at}", OTHERS, like.profile, like.tier, f"{like.profile.name} {number}.{at}"
                )
                for at, like in enumerate(rides[1].crew[: model.crew + model.passengers], 1)
            ]
            rides.append(crewed_vehicle(model, f"new-{number}", f"{model.name} {number}", crew, rules))

        return {key: each.name for key, each in rules.vehicles.items() if each.crew}, vehicle_arrives
    return None
