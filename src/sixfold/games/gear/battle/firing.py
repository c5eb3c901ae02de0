"""Attacks on the map: what can bear on a target, who else is caught, and what follows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.events import Event, joined
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.sight import Contact, bears, faces, flank_of, hex_obscurement, own_cover, situation_of
from sixfold.games.gear.battle.state import Battle, HexUnderFire, Piece
from sixfold.games.gear.combat.attacks import attack, attack_area
from sixfold.games.gear.combat.modifiers import link_of, radius_of, shots_at
from sixfold.games.gear.combat.odds import AttackRolls, Chances, attack_rolls, chances, shot_odds
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation
from sixfold.games.gear.rulebook import GearReferee


class AimedShot(NamedTuple):
    """One way to attack one target."""

    shot: Shot
    contact: Contact

    def key(self, firer: Piece) -> str:
        shot, (target, situation, _) = self.shot, self.contact
        flags = {"-burst": shot.fire is FireMode.BURST, "-linked": shot.linked, "-indirect": situation.indirect}
        ways = "".join(flag for flag, applies in flags.items() if applies)
        return f"{target.id}:{firer.unit.guns[shot.gun].key}{ways}" + (f":{shot.called.value}" if shot.called else "")

    def rolls(self, firer: Piece) -> AttackRolls:
        return attack_rolls(firer.unit, self.shot, self.contact.piece.unit, self.contact.situation)

    def chances(self, firer: Piece) -> Chances:
        """Unlike those of `rolls`, these count every weapon of a link."""
        return chances(firer.unit, self.shot, self.contact.piece.unit, self.contact.situation)

    def odds(self, firer: Piece) -> Odds:
        return shot_odds(firer.unit, self.shot, self.contact.piece.unit, self.contact.situation)

    def weapon(self, firer: Piece) -> str:
        """Its name, how it is fired and what it has left."""
        shot, situation, guns = self.shot, self.contact.situation, firer.unit.guns
        gun = guns[shot.gun]
        words = " + ".join(guns[index].name for index in link_of(firer.unit, shot.gun)) if shot.linked else gun.name
        if shot.fire is FireMode.BURST:
            words += f" burst ({gun.bursts} left)"
        elif gun.shots:
            words += f" ({gun.shots} left)"
        if gun.weapon.physical and situation.range:
            words += ", thrown"
        return f"{words}, indirect" if situation.indirect else words


class Shelled(Event, tag="Shelled"):
    source: str
    means: str
    hex: str

    def text(self) -> str:
        return f"{self.means} is aimed at {self.hex}."

    def effects(self) -> Sequence[Effect]:
        return Effect(Stroke.AIM, self.hex, self.source), Effect(Stroke.BLAST, self.hex)


def aims_at(battle: Battle, firer: Piece, contact: Contact) -> Iterator[AimedShot]:
    ahead, flank = faces(battle, firer, contact.piece), flank_of(battle, firer, contact.piece)
    for shot in shots_at(firer.unit, contact.situation):
        guns = link_of(firer.unit, shot.gun) if shot.linked else (shot.gun,)
        if all(bears(firer, gun, ahead, flank) for gun in guns):
            yield AimedShot(shot, contact)


def friends_caught(battle: Battle, firer: Piece, radius: int | None, cell: Cell) -> list[Piece]:
    return [] if radius is None else [piece for piece in battle.around(cell, radius) if piece.side == firer.side]


def friendly_fire_warning(caught: Sequence[Piece]) -> str:
    return f" It also catches {joined(piece.name for piece in caught)}." if caught else ""


def aim_option(battle: Battle, firer: Piece, aim: AimedShot, group: str = "", listed: bool = True) -> Option:
    shot, (target, situation, _) = aim
    unit, rolls = firer.unit, aim.rolls(firer)
    label = f"{aim.weapon(firer)}{',' * situation.indirect} at {target.name}"
    label += f": {shot.called.label}" if shot.called else ""
    warning = friendly_fire_warning(friends_caught(battle, firer, radius_of(unit, shot), target.cell))
    detail = f"Range {situation.range}. {rolls}{warning}"
    preview = (Effect(Stroke.AIM, target.id, firer.id),)
    return Option(label, detail, target.id, aim.odds(firer), preview, group, listed)


def shoot(ref: GearReferee, battle: Battle, firer: Piece, aim: AimedShot) -> None:
    shot, (target, situation, _) = aim
    unit = firer.unit
    if radius_of(unit, shot) is not None:
        bombard(ref, battle, firer, shot, target.cell, situation, target)
    else:
        attack(ref, unit, shot, target.unit, situation, battle.commands)
    if unit.guns[shot.gun].thrown:
        firer.dropped = (*firer.dropped, (unit.guns[shot.gun].key, target.cell, battle.round))


def caught_in(battle: Battle, firer: Piece, piece: Piece, cell: Cell, aim: Situation) -> Situation:
    """The situation of a unit that is caught by fire at a hex. It keeps its own cover, unless `aim` has counted it."""
    open_ground = None if aim.indirect else hex_obscurement(battle, firer, cell)
    covered = aim.obscurement if open_ground is None else open_ground + own_cover(battle, firer, piece)
    return situation_of(battle, firer, piece, max(covered, aim.obscurement), aim.indirect)


def bombard(
    ref: GearReferee, battle: Battle, firer: Piece, shot: Shot, cell: Cell, aim: Situation, target: Piece | None = None
) -> None:
    """One roll against a hex. An area effect or saturation fire catches all who are there, friend or foe."""
    radius, saturates = radius_of(firer.unit, shot), shot.fire is FireMode.SATURATION
    caught = [] if radius is None else battle.around(cell, radius)
    caught.sort(key=lambda piece: piece is not target)
    targets = [(piece.unit, caught_in(battle, firer, piece, cell, aim)) for piece in caught]
    ref.tell(Shelled(firer.id, f"{firer.name}'s {firer.unit.guns[shot.gun].name}", battle.field.labels[cell]))
    barrage = attack_area(ref, firer.unit, shot, aim, targets, battle.commands).barrage
    if saturates and not barrage.fumbled:
        battle.hazards.append(HexUnderFire(cell, barrage, firer.side, [piece.id for piece in caught]))
    for struck in battle.field.within(cell, radius or 0):
        damage_buildings(ref, battle, struck, barrage.damage_to_hex)


def damage_buildings(ref: Referee, battle: Battle, cell: Cell, damage: int) -> None:
    """A built-up hex absorbs so much damage, and then is Rough (p. 4)."""
    field = battle.field
    if not (damage and (absorbs := field.going[field.terrain[cell]].absorbs)) or cell in battle.rubble:
        return
    battle.battered[cell] = total = battle.battered.get(cell, 0) + damage
    if total < absorbs:
        ref.say("The buildings in {} have taken {} of the {} damage that they can.", field.labels[cell], total, absorbs)
    else:
        ref.say("The buildings in {} fall into rubble.", field.labels[cell])
        battle.rubble.append(cell)
        battle.use_field(battle.intact_field)
