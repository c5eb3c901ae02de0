"""Moving between bands, closing to melee and breaking off."""

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Stroke
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import figure
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, Stat, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.morale import cross_suppression
from sixfold.games.xd6.fights.state import BAND_METRES, BANDS, FARTHEST_FAR, FightState, band_id
from sixfold.games.xd6.people.afflictions import trigger_afflictions
from sixfold.games.xd6.people.attacks import free_melee_attack
from sixfold.games.xd6.people.events import announce_stroke

MOVED = "a move"  # tallied in `Fighter.this_round`
_ROOTED = (State.PRONE, State.STUCK, State.GLUED)


def can_move(fighter: Fighter) -> bool:
    if fighter.riding or Situation.GROUNDED in fighter.flags:
        return False
    return fighter.profile.mobile and not (fighter.states and any(state in fighter.states for state in _ROOTED))


def pace(battle: FightState, fighter: Fighter) -> int:
    """The bands that one action covers."""
    if not fighter.knacks:
        return 1
    closing = [-(-FARTHEST_FAR // int(effect.amount)) for _, effect in fighter.having(Move.CLOSE_IN)]
    rough = not battle.open_ground(fighter.band)
    effects = (knack.effect for knack in fighter.knacks if not (rough and Situation.OPEN_GROUND in knack.effect.when))
    bands = max([figure(Stat.SPEED, 1, effects), *closing])
    return bands + fighter.stride // BAND_METRES


def bands_within(fighter: Fighter, distance: int) -> list[int]:
    bands = [band for band in range(1, BANDS + 1) if 0 < abs(band - fighter.band) <= distance]
    return [band for band in bands if within_tether(fighter, band)] if fighter.anchor else bands


def within_tether(fighter: Fighter, band: int) -> bool:
    hoses = fighter.having(Move.TETHER) if fighter.anchor else ()
    return all(abs(band - fighter.anchor) * BAND_METRES <= int(hose.amount) for _, hose in hoses)


def place(fighter: Fighter, band: int, spot: int) -> None:
    fighter.band, fighter.spot, fighter.moved = band, spot, True
    fighter.cover = fighter.braced = False
    fighter.suppressing = None


def move(ref: Referee, battle: FightState, fighter: Fighter, band: int) -> None:
    if starts_moving(ref, battle, fighter, band):
        place(fighter, band, battle.new_spot())
        announce_stroke(ref, Stroke.MOVE, fighter.id, band_id(band), "{} moves to band {}.", fighter, band)


def charge(ref: Referee, battle: FightState, fighter: Fighter, target: Fighter) -> None:
    if not starts_moving(ref, battle, fighter, target.band):
        return
    place(fighter, target.band, target.spot)
    (fighter.flag if Situation.ALOFT in target.flags else fighter.unflag)(Situation.ALOFT)
    announce_stroke(ref, Stroke.MOVE, fighter.id, target.id, "{} closes with {}.", fighter, target)
    if cross_suppression(ref, battle, fighter):
        battle.shaken.append(fighter.id)
    if fighter.up:
        trigger_afflictions(ref, battle, fighter, target, fighter.knacks, Situation.SURFACING)
    if any(Situation.CLOSING in effect.when for _, effect in fighter.having(Move.FREE_ATTACK)):
        free_melee_attack(ref, battle, fighter, target)


def starts_moving(ref: Referee, battle: FightState, fighter: Fighter, band: int) -> bool:
    """Resolve the attacks of opportunity and suppressive fire on a move. Returns whether the fighter can still move."""
    for foe in battle.engaged(fighter):
        free_melee_attack(ref, battle, foe, fighter, armed_only=True)
    cross_suppression(ref, battle, fighter)
    if fighter.stride >= BAND_METRES and abs(band - fighter.band) >= pace(battle, fighter):
        fighter.stride %= BAND_METRES
    for knack, sprint in fighter.having(Move.SPRINT) if fighter.able and Situation.SPRINTING in fighter.flags else ():
        more = ref.roll(pool(sprint.amount).roll(), Source(knack.source), fighter)
        fighter.stride = min(fighter.stride + more, 2 * BAND_METRES - 1)
    fighter.this_round.append(MOVED)
    fighter.unflag(Situation.AIMED)
    return fighter.able and can_move(fighter)
