"""Using a talent, power, implant or drug on one's turn, with those that need a fight's places and actions."""

from collections.abc import Iterator, Sequence

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, Period, Reach, Situation, State
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.movement import bands_within, place
from sixfold.games.xd6.fights.state import FARTHEST_FAR, ActionKind, FightAction, FighterTurn, FightState
from sixfold.games.xd6.people.abilities import begin_use, can_use, take_effect, targets
from sixfold.games.xd6.people.costs import rounds_of
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.profiles import SourcedEffect


def uses(battle: FightState, actor: Fighter) -> Iterator[FightAction]:
    """Every action by which the actor could use an effect now. A power with several effects is offered once."""
    offered: list[str] = []
    for index, knack in enumerate(actor.profile.knacks):
        if knack.source in offered:
            continue
        if (ways := _targets(battle, actor, knack)) and can_use(battle, actor, knack):
            offered.append(knack.source)
            for way in ways:
                yield (
                    FightAction(ActionKind.USE, index, band=way)
                    if isinstance(way, int)
                    else FightAction(ActionKind.USE, index, way.id)
                )


def _targets(battle: FightState, actor: Fighter, knack: SourcedEffect) -> Sequence[Person] | list[int]:
    """The fighters that an effect can be used on now or, for a teleport, the bands that it can reach."""
    match effect := knack.effect:
        case Special(move=Move.EXTRA_ACTIONS):
            return [actor] if effect.once_a is not Period.ROUND else []
        case Special(move=Move.EXTRA_MELEE):
            return [actor] if battle.engaged(actor) else []
        case Special(move=Move.TELEPORT):
            return bands_within(actor, FARTHEST_FAR)
        case Special(move=Move.ANIMATE):
            near = (each for each in battle.everyone if battle.reach(actor, each) in (Reach.CLOSE, Reach.NEAR))
            return [each for each in near if each.fate is Fate.DEAD]
    return targets(battle, actor, knack)


def use(ref: Referee, battle: FightState, actor: Fighter, turn: FighterTurn, action: FightAction) -> None:
    """Use a talent, power or item.

    If it gives an extra melee attack, as Whirlwind does, the caller makes that attack.
    """
    knack = actor.profile.knacks[action.index or 0]
    effect, target = knack.effect, battle.fighter(action.target or actor.id)
    begin_use(ref, battle, actor, knack, target)
    match effect:
        case Special(move=Move.EXTRA_ACTIONS):
            turn.actions += int(effect.amount)
            expose(actor, knack)
        case Special(move=Move.TELEPORT):
            place(actor, action.band, battle.new_spot())
            actor.states = {s: n for s, n in actor.states.items() if s not in (State.STUCK, State.GLUED)}
        case Special(move=Move.ANIMATE):
            _animate(ref, battle, actor, target, rounds_of(ref, effect.lasts, actor))
        case _:
            take_effect(ref, battle, actor, knack, target)


def _animate(ref: Referee, battle: FightState, psion: Fighter, corpse: Fighter, rounds: int) -> None:
    """The corpse rises with its Stamina whole, and falls again at its first Wound (house)."""
    corpse.fate, corpse.stamina, corpse.hits = Fate.FIGHTING, corpse.profile.stamina, 0
    corpse.states = {State.ANIMATED: rounds, State.DOMINATED: rounds}
    corpse.side, corpse.master = psion.side, psion.seat
    battle.queue = [*(id for id in battle.queue if id != corpse.id), corpse.id]
    announce(ref, corpse, "Rises", "{}'s body rises.", major=True)


def expose(fighter: Fighter, knack: SourcedEffect) -> None:
    if knack.effect.costs is Cost.HERO_POINT:
        fighter.flag(Situation.EXPOSED)
