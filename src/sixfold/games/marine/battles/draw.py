"""The boards of a firefight and a Challenge that are played by themselves."""

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Fact
from sixfold.games.marine.battles.challenge import StandaloneChallenge
from sixfold.games.marine.battles.firefight import StandaloneFirefight
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.draw.backdrops import CORRIDOR
from sixfold.games.marine.draw.lineup import draw_fight, two_lines


def draw_standalone_firefight(skirmish: StandaloneFirefight, sight: DrawContext) -> Board:
    return draw_fight(skirmish.ended, sight) if skirmish.ended else Board(skirmish.title, 800, 480)


def draw_standalone_challenge(obstacle: StandaloneChallenge, sight: DrawContext) -> Board:
    forces = [Force(a.side, a.name, [f for f in obstacle.figures if f.side == a.side]) for a in obstacle.armies]
    near, far = sorted(forces, key=lambda force: force.side != sight.viewer)
    tags = {id: "Past" if attempt.value == "success" else "Stopped" for id, attempt in obstacle.attempts.items()}
    facts = [Fact(f"{force.name}: {obstacle.past(force.side)} past") for force in (near, far)]
    return two_lines(obstacle.title, near, far, {}, tags, facts, CORRIDOR, dark=False)
