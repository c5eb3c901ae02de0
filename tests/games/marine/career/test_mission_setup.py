"""A career's squads on real missions, which are mustered and fought as any others are."""

import pytest

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import stock_scenario
from sixfold.games.marine.career.mission_setup import mission_scene
from sixfold.games.marine.career.recovery import is_prisoner
from sixfold.games.marine.career.service import Conflict
from sixfold.games.marine.common.mission import Briefing
from sixfold.games.marine.model.terms import MissionKind
from sixfold.games.marine.tables.career import BigEvent
from tests.games.marine.career.careers import BASE, by_rules, career


def fought(service, kind, seed, enemy="zhuh-zhuh-marines", morale=5):
    """The finished mission's debrief."""
    game, scenario = stock_scenario("marine/career")
    for soldier in service.roster:
        soldier.figure.side = "squad"
    conflict = Conflict(BigEvent.WAR, BASE, enemy, "Enemy", enemy_controls=True)
    stack = Stack([mission_scene(service, conflict, Briefing(MissionKind(kind), enemy_morale=morale), tabletop=False)])
    players = seated(game.seats(scenario), dict.fromkeys(game.sides(scenario), game.bot))
    stack.play_out(Silent(game, stack, seed, players))
    return stack.scenes[0].debrief()


def test_every_third_boarder_of_a_hishen_career_is_a_grath():
    for seed in range(5):
        party = [f for f in fought(career(empire="hishen"), "boarding", seed).figures if f.race != "razor"]
        assert (sum(f.race == "grath" for f in party), len(party), sum(f.star for f in party)) == (2, 6, 1)


def test_the_enemys_morale_decides_how_many_boarders_come():
    def downed(morale):
        debriefs = [fought(career(), "repel", seed, "pirates", morale) for seed in range(40)]
        return sum(figure.shot_down for debrief in debriefs for figure in debrief.figures)

    assert downed(1) < downed(5)


@pytest.mark.parametrize("kind", ["boarding", "repel"])
def test_nobody_is_still_a_prisoner_once_the_ship_is_won(kind):
    debriefs = [fought(career(rep=4), kind, seed, "hishen-marines") for seed in range(120)]
    won = [figure for debrief in debriefs if debrief.won for figure in debrief.figures]
    assert any(figure.freed for figure in won)
    assert not any(map(is_prisoner, won))


@pytest.mark.parametrize("kind", ["boarding", "repel", "raid"])
@pytest.mark.parametrize(("rank", "own"), [("private", 1), ("corporal", 3), ("sergeant", 6)])
def test_a_junior_star_may_run_only_its_own_command(kind, rank, own):
    service = career(rank=rank, ways=by_rules(own_command=True))
    unit = {soldier.id for soldier in service.roster}
    missions = (fought(service, kind, seed).figures for seed in range(20))
    figures = next(sent for sent in missions if not any(f.took_command for f in sent))
    assert sum(f.id in unit and not f.by_the_rules for f in figures) == own
