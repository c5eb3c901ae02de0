"""Snipers, mines and barrages (pp. 41-46), and the Xenos' special attacks (p. 66)."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.dice.rolls import D3
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.boarding.parties import SectionEvent
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.grenades import throw_grenade
from sixfold.games.marine.combat.shooting import ACTIVE, FireKind, shoot
from sixfold.games.marine.model.figures import Figure, in_sight, new_figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Armor, Race, Weapon
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.missions import Hazard

_ROUNDS = Source("Mortar rounds", 41)
_MORTAR_REPS = (4, 3, 2)


class ContactSite(NamedTuple):
    """Where a contact happens. `place` is its id on the board, and `cover` means the squad is in a building."""

    place: str
    enemy: Army
    conditions: Conditions
    cover: bool = False
    escorted: Sequence[Figure] = ()  # at risk from mortars, with the first squad (p. 43)


class _HazardAttack(NamedTuple):
    attacker: str
    rep: int
    warning: str
    fire: FireKind = ACTIVE


_ATTACKS = {
    Hazard.SNIPER: _HazardAttack("A sniper", 4, "A shot cracks out of nowhere."),
    Hazard.MINES: _HazardAttack("A mine", 3, "Something clicks underfoot: a mine field.", FireKind.BLAST),
    Hazard.MORTAR: _HazardAttack("A mortar bomb", 4, "Mortar bombs whistle in.", FireKind.BLAST),
    Hazard.ARTILLERY: _HazardAttack("The artillery", 5, "Heavy guns find the range.", FireKind.STRIKE),
    Hazard.DARTS: _HazardAttack("A lurker", 4, "Something unseen spits darts."),
    Hazard.SWARM: _HazardAttack("The swarm", 4, "A bursting swarm dives out of the sky.", FireKind.STRIKE),
    Hazard.GOO: _HazardAttack("A spitter", 4, "A sac of acid goo arcs overhead."),
}


def come_under_fire(ref: Referee, hazard: Hazard, squads: list[list[Figure]], site: ContactSite) -> None:
    """Each squad present suffers the attack (R17). Nobody replies or tests Will to Fight (R59)."""
    attack = _ATTACKS[hazard]
    ref.tell(SectionEvent([site.place], attack.warning, (), hazard.label.lower()))
    for squad in squads:
        if hazard is Hazard.MORTAR:
            at_risk = [*squad, *site.escorted] if squad is squads[0] else squad
            for rep in _MORTAR_REPS[: ref.roll(D3, _ROUNDS, site.enemy)]:
                _barrage(ref, attack._replace(rep=rep), at_risk, site)
        elif hazard in (Hazard.ARTILLERY, Hazard.SWARM):
            _barrage(ref, attack, squad, site)
        elif hazard is Hazard.GOO:
            section = ref.pick(squad).section
            splashed = [figure for figure in squad if figure.section == section]
            throw_grenade(ref, unseen_attacker(attack.attacker, attack.rep, site), splashed, False, site.conditions)
        else:
            _fire(ref, attack, [ref.pick(squad)], squad, site, cover=False)


def which_attack(ref: MarineReferee, hazard: Hazard, site: ContactSite) -> Hazard:
    """Roll which attack Shelling or a Special attack is. Aboard a ship, a swarm becomes darts (p. 66)."""
    if hazard is Hazard.SHELLING:
        hazard = ref.consult(ref.rulebook.missions.shelling, site.enemy)
    elif hazard is Hazard.SPECIAL:
        hazard = ref.consult(ref.rulebook.missions.special_attack, site.enemy)
    return Hazard.DARTS if hazard is Hazard.SWARM and site.conditions.aboard else hazard


def unseen_attacker(name: str, rep: int, site: ContactSite) -> Figure:
    """A stand-in figure for a sniper, mine or gun. It has the place's id, so the board draws its fire from there."""
    figure = new_figure(site.place, name, site.enemy.side, rep, Armor.SOFT, Weapon.NONE, Race.BASIC)
    figure.fixed_name = True
    return figure


def _barrage(ref: Referee, guns: _HazardAttack, squad: list[Figure], site: ContactSite) -> None:
    """One shot at everyone not ducked back. Pass 1 threatens only the first, who is drawn by lot (R59)."""
    if targets := in_sight(squad):
        targets.insert(0, targets.pop(ref.draw(len(targets))))
        _fire(ref, guns, targets, squad, site, site.cover)


def _fire(
    ref: Referee, attack: _HazardAttack, targets: list[Figure], squad: list[Figure], site: ContactSite, cover: bool
) -> None:
    attacker = unseen_attacker(attack.attacker, attack.rep, site)
    theirs, ours = Force(attacker.side, "", [attacker]), Force("", "", squad, cover)
    shoot(ref, attacker, targets, theirs, ours, site.conditions, attack.fire, {})
