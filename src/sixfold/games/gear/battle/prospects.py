"""The best shot that the active unit has at an enemy and that the enemy has back, or why there is none."""

from collections.abc import Sequence

from sixfold.engine.referees.pending_modifiers import next_shot
from sixfold.engine.rules.previews import NO_SIGHT, OUT_OF_ARC, OUT_OF_RANGE, Prospect, Threat, chance_of
from sixfold.engine.view.drawing import Tone
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.firing import AimedShot, aims_at
from sixfold.games.gear.battle.sight import Contact, contact_with
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.modifiers import shots_at

_NO_ACTION = Threat(None, "No action left")
_UNDETECTED = Threat(None, "Too well hidden to detect", "hidden")
_NO_WEAPON = Threat(None, "No weapon can fire")


def prospect(active: ActiveUnit, foe: Piece) -> Prospect:
    battle, seen_by = active.battle, contact_with(active.battle, foe, active.piece)
    replies = list(aims_at(battle, foe, seen_by)) if seen_by and seen_by.detected else []
    return our_prospect(active, foe)._replace(theirs=_threat(foe, replies, seen_by))


def our_prospect(active: ActiveUnit, foe: Piece) -> Prospect:
    """Without the shot back, which is shown only while the player points."""
    battle, piece = active.battle, active.piece
    seen = next((contact for contact in active.contacts if contact.piece.id == foe.id), None)
    aims = [aim for aim in active.aims if aim.contact.piece.id == foe.id]
    ours = _threat(piece, aims, seen) if active.can_act else _NO_ACTION
    blocked_at = "" if seen or aims else _in_the_way(battle, piece, foe)
    return Prospect(foe.id, ours, blocked_at=blocked_at)


def best_first(firer: Piece, aims: Sequence[AimedShot]) -> list[AimedShot]:
    """By the chance of any damage, and then by how much."""

    def rank(aim: AimedShot) -> tuple[float, bool, float]:
        chances = aim.rolls(firer).chances()
        return round(chances.light + chances.heavy + chances.overkill, 9), aim.shot.linked, chances.worth

    return sorted(aims, key=rank, reverse=True)


def _threat(firer: Piece, aims: Sequence[AimedShot], contact: Contact | None) -> Threat:
    if aims:
        best = best_first(firer, aims)[0] if len(aims) > 1 else aims[0]
        with next_shot(firer.side):
            return Threat(chance_of(best.odds(firer).solve(), Tone.EVEN), best.weapon(firer))
    if not contact:
        return NO_SIGHT
    if not contact.detected:
        return _UNDETECTED
    if not (firer.unit.can_fire and any(gun.ready for gun in firer.unit.guns)):
        return _NO_WEAPON
    return OUT_OF_ARC if list(shots_at(firer.unit, contact.situation)) else OUT_OF_RANGE


def _in_the_way(battle: Battle, piece: Piece, foe: Piece) -> str:
    """The highest hex on the line between them, which is one that blocks it."""
    field = battle.field
    between = (piece.cell + offset for line in field.packing.lines[foe.cell - piece.cell] for offset in line)
    blocking = (cell for cell in between if cell not in (piece.crest, foe.crest))
    return field.labels.get(max(blocking, key=field.levels.__getitem__, default=0), "")
