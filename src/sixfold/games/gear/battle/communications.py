"""Communications through ECM (p. 1), and the coordinates that they carry to indirect fire."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.firing import AimedShot, aim_option, aims_at, shoot
from sixfold.games.gear.battle.sight import by_coordinates
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.electronics import trace_fire, transmit
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee


class FireMission(PickOne[AimedShot | None], tag="FireMission"):
    reaction = "Answer a call for fire"
    battle: Battle
    firer: Piece
    aims: Sequence[AimedShot]

    def question(self) -> str:
        return f"{self.firer.name} is standing by, and has coordinates. Fire?"

    def subject(self) -> str:
        return self.firer.id

    def choices(self) -> Sequence[AimedShot | None]:
        return [*self.aims, None]

    def key(self, choice: AimedShot | None) -> str:
        return choice.key(self.firer) if choice else "hold"

    def option(self, choice: AimedShot | None) -> Option:
        return aim_option(self.battle, self.firer, choice) if choice else Option("Hold fire", "It goes on standing by.")


def jammers(battle: Battle, side: str) -> list[Piece]:
    """The enemies whose ECM is jamming this side."""
    return [piece for piece in battle.foes(side) if piece.jamming and piece.unit.has(Perk.ECM)]


def jamming(battle: Battle, side: str) -> int:
    return max((piece.jamming for piece in jammers(battle, side)), default=0)


def gets_through(ref: Referee, battle: Battle, unit: Unit) -> bool:
    return transmit(ref, unit, jamming(battle, unit.side), battle.commands)


def fires_indirectly(unit: Unit) -> bool:
    return unit.can_fire and not unit.comms_destroyed and any(gun.weapon.indirect and gun.ready for gun in unit.guns)


def improves_coordinates(battle: Battle, side: str, target: Piece, obscurement: int) -> bool:
    return obscurement < battle.sides[side].coordinates.get(target.id, 999)


def send_coordinates(ref: GearReferee, battle: Battle, observer: Piece, target: Piece, obscurement: int) -> None:
    """Send a target's coordinates. They last for the round, and friends on standby may fire at once."""
    side = observer.side
    if not (improves_coordinates(battle, side, target, obscurement) and gets_through(ref, battle, observer.unit)):
        return
    battle.sides[side].coordinates[target.id] = obscurement
    note(ref, target.unit, "{} is spotted by {}, who sends its coordinates.", observer.name, tag="Spotted")
    for firer in battle.force(side):
        if firer.standby and firer.cell and firer.unit.fighting:
            _fire_mission(ref, battle, firer, target)


def _fire_mission(ref: GearReferee, battle: Battle, firer: Piece, target: Piece) -> None:
    contacts = (contact for contact in by_coordinates(battle, firer) if contact.piece is target)
    aims = [aim for contact in contacts for aim in aims_at(battle, firer, contact)]
    if aims and (aim := ref.ask(firer.side, FireMission(battle, firer, aims))):
        firer.standby = False
        firer.unit.actions += 1  # standing by has paid for it
        open_fire(ref, battle, firer, aim)


def open_fire(ref: GearReferee, battle: Battle, firer: Piece, aim: AimedShot) -> None:
    shoot(ref, battle, firer, aim)
    if aim.contact.situation.indirect:
        counter_battery(ref, battle, firer)


def counter_battery(ref: GearReferee, battle: Battle, firer: Piece) -> None:
    """Counter Battery Sensors may locate an indirect firer, and then act as its observer (p. 2)."""
    obscurement = battle.field.screen[firer.cell]
    for piece in battle.foes(firer.side):
        unit, distance = piece.unit, battle.field.distance(piece.cell, firer.cell)
        wanted = firer.unit.fighting and improves_coordinates(battle, unit.side, firer, obscurement)
        if wanted and trace_fire(ref, unit, firer.unit, distance, battle.commands):
            send_coordinates(ref, battle, piece, firer, obscurement)
