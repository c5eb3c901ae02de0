"""A fight between ships, turn by turn (Space Combat Basics)."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.games.xd6.crews.craft import TURN_LIMIT, make_plans
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.rounds import end_round, go_first
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.bridge import begin_turn, end_turn, take_action, yet_to_act
from sixfold.games.xd6.space.damage import lose_air, self_seal
from sixfold.games.xd6.space.pilot import roll_position
from sixfold.games.xd6.space.starship import BattleStatus, ShipFate, SpaceState, Starship
from sixfold.games.xd6.space.torpedoes import torpedoes_arrive

LONGEST_BATTLE = 20  # house: two sides that never break off drift apart after this many turns


class BreakOff(YesOrNo, tag="BreakOff"):
    sky: SpaceState
    side: str
    fleeing: bool

    def question(self) -> str:
        return "Either side may now end the fight. Break off?"

    def option(self, choice: bool) -> Option:
        if choice:
            return Option("Break off", "You get away, and win." if self.fleeing else "Neither side wins.")
        return Option("Fight on", "The other side may still break off.")


class SpaceBattle(Scene, tag="SpaceBattle"):
    """A fight between ships as a scene. Push it with ready-made ships.

    Afterwards, read each ship's `fate`, `damage`, `cargo`, `torpedoes` and `crew`. It finishes with the winning side,
    or a draw. A `fleeing` side also wins by getting a ship away.
    """

    span = "fight"

    title: str
    sky: SpaceState
    fleeing: str = ""
    surprise: str = ""  # the side that has the higher Position in the first turn

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship.side for ship in self.sky.ships))

    def fleet(self, side: str) -> list[Starship]:
        return [ship for ship in self.sky.ships if ship.side == side and ship.fighting]

    def step(self, ref: XD6Referee) -> Next:
        sky = self.sky
        if not sky.turn:
            ref.chapter("{}", self.title)
            for ship in sky.ships:
                ship.footing = BattleStatus(bonus=ship.footing.bonus)
                make_plans(ref, ship)
                ship.unsuited |= self.surprise not in ("", ship.side)
        if not all(map(self.fleet, self.sides)):
            return self._finish(ref)
        if not sky.queue:
            return self._next_turn(ref)
        ship = sky.ship(sky.queue[0])
        if ship.fighting and (hands := yet_to_act(ship)):
            take_action(ref, sky, ship, hands[0], ship.side == self.fleeing)
        if not (ship.fighting and yet_to_act(ship)):
            end_turn(ship)
            sky.queue.pop(0)
            if sky.queue:
                begin_turn(sky.ship(sky.queue[0]))
        return None

    def _next_turn(self, ref: XD6Referee) -> Next:
        sky = self.sky
        torpedoes_arrive(ref, sky)
        for ship in sky.ships:
            if ship.fighting:
                lose_air(ref, ship, sky.turn + 1)
        if not all(map(self.fleet, self.sides)) or self._broken_off(ref):
            return self._finish(ref)
        sky.turn += 1
        ref.count_round()
        ref.say("Turn {}", sky.turn, weight=Weight.HEADING)
        ships = [ship for ship in sky.ships if ship.fighting]
        for ship in ships:
            footing = ship.footing
            footing.acted, footing.waited, footing.done, footing.fired = [], [], [], False
            footing.boosted = []
            for hand in ship.crew:
                if sky.turn > 1:
                    end_round(ref, ship.setting, hand)
                hand.this_round = []
            self_seal(ref, ship)
            ship.position = roll_position(ref, sky, ship)
        for ship in self.fleet(self.surprise) if sky.turn == 1 else ():
            ship.position = max(ship.position, *(foe.position + 1 for foe in sky.foes(ship)))
        ships.sort(key=lambda ship: -ship.position)
        ref.say("Position: {}.", [f"{ship.name} {ship.position}" for ship in ships])
        for ship in ships[1:]:
            ship.footing.boosted = [hand.id for hand in yet_to_act(ship) if go_first(ref, ship.setting, hand)]
        ships.sort(key=lambda ship: not ship.footing.boosted)
        sky.queue = [ship.id for ship in ships]
        begin_turn(ships[0])
        return None

    def _broken_off(self, ref: Referee) -> bool:
        fought = self.sky.turn - self.sky.free_turns
        if fought < TURN_LIMIT:
            return False
        for side in self.sides if fought < LONGEST_BATTLE else ():
            if ref.ask(self.fleet(side)[0].able[0].seat, BreakOff(self.sky, side, side == self.fleeing)):
                ref.say("The side of {} breaks off.", self.fleet(side))
                return True
        return fought >= LONGEST_BATTLE

    def _finish(self, ref: XD6Referee) -> Finished:
        self.sky.queue = []
        torpedoes_arrive(ref, self.sky, last=True)
        for ship in self.sky.ships:
            resolve_aftermath(ref, ship.setting)
        winner = self._winner([side for side in self.sides if self.fleet(side)])
        if winner == DRAW:
            ref.say("The fight ends with no winner.", weight=Weight.MAJOR)
        else:
            ref.say("Victory goes to {}.", winner, weight=Weight.MAJOR)
        return Finished(winner)

    def _winner(self, left: Sequence[str]) -> str:
        got_away = any(ship.side == self.fleeing and ship.fate is ShipFate.ESCAPED for ship in self.sky.ships)
        if got_away or self.fleeing in left:
            return self.fleeing
        return left[0] if len(left) == 1 else DRAW
