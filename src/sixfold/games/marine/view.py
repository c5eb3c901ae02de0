"""What a seat sees. The game has no secrets, so that is the whole state."""

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.drawing import Board
from sixfold.engine.game import Seat
from sixfold.engine.scenes import Stack
from sixfold.games.marine.boarding.assault import Assault
from sixfold.games.marine.boarding.repel import Repel
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.draw.deck import draw_assault, draw_repel
from sixfold.games.marine.draw.lineup import draw_fight, draw_obstacle
from sixfold.games.marine.obstacle import Obstacle
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.skirmish import Skirmish


class MarineView(Struct, gc=False):
    stack: Stack
    seat: Seat
    rulebook: Rulebook

    def draw(self) -> Board:
        scenes = self.stack.scenes
        fight = next((scene for scene in scenes if isinstance(scene, Firefight)), None)
        melee = scenes[-1] if isinstance(scenes[-1], Melee) else None
        deck = None
        match scenes[0]:
            case Obstacle() as obstacle:
                return draw_obstacle(obstacle, self.seat.side)
            case Skirmish() as skirmish if not (fight := fight or skirmish.ended):
                return Board(skirmish.title, 800, 480)
            case Assault() as assault:
                deck = draw_assault(assault, fight, self.rulebook)
            case Repel() as repel:
                deck = draw_repel(repel, fight, self.rulebook)
        if fight is None:
            assert deck
            return deck
        return replace(draw_fight(fight, melee, self.seat.side), inset=deck)
