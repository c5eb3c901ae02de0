"""What a human referee may change in Star Marine."""

from collections.abc import Iterator

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.marine.career.service import LEAST_REP, Service, Soldier
from sixfold.games.marine.career.sheets import campaign_in, service_in
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.model.figures import standing
from sixfold.games.marine.tables.career import BigEvent


def levers(stack: Stack) -> Iterator[Lever]:
    fight = stack.scenes[-1]
    for force in fight.forces if isinstance(fight, Firefight) else ():
        for figure in standing(force.figures):
            yield dial(figure.id, force.name, f"{figure.name}'s Rep in this mission", figure, "rep", 1, 6)
            if figure.star:
                yield dial(figure.id, force.name, f"{figure.name}'s Star Power dice", figure, "star_dice", 0, 6)
    if service := service_in(stack):
        yield dial("career", "The career", "Fame", service, "fame", -999, 9999)
        yield _next_event(service)
        if campaign := campaign_in(stack):
            yield dial("campaign", "The career", "Our Campaign Morale", campaign, "own_morale", 1, 5)
            yield dial("campaign", "The career", "Their Campaign Morale", campaign, "enemy_morale", 1, 5)
        yield from map(_lasting_rep, service.roster)


def _next_event(service: Service) -> Lever:
    def summon(ref: Referee, event: BigEvent) -> None:
        service.summons = None if event is BigEvent.NONE else event

    offers = {event: event.label for event in BigEvent} | {BigEvent.NONE: "As the dice fall"}
    return Lever(
        "career.summons", "The career", Menu("The next Big Event", offers, service.summons or BigEvent.NONE), summon
    )


def _lasting_rep(soldier: Soldier) -> Lever:
    def set_rep(ref: Referee, rep: int) -> None:
        soldier.figure.rep, soldier.best_rep = rep, max(rep, soldier.best_rep)

    prompt = Dial(f"{soldier.name}'s Rep from the next mission", LEAST_REP, 5, soldier.figure.rep)
    return Lever(f"roster.{soldier.id}.rep", "The roster", prompt, set_rep)
