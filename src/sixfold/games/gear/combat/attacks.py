"""Make an attack: spend the action and the ammunition, roll it, and let each target defend."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixfold.dice.rolls import D6
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.tables import Source
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.command import DEFENSE, NO_COMMANDS, Commands, roll_defense, roll_dice, roll_test
from sixfold.games.gear.combat.damage import apply_attack
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.harm import Harm, Payload, impact_on, shielded
from sixfold.games.gear.combat.modifiers import (
    AGAINST_INFANTRY,
    attack_check,
    crowding_by,
    defense_check,
    group_key,
    link_of,
    payload_of,
)
from sixfold.games.gear.combat.odds import AttackRolls
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation
from sixfold.games.gear.combat.skill import FUMBLE, Check, margin
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee

ATTACK = Source("Attack", 4)
CHARGES_SPENT = Source("Anti-personnel charges spent", 2)
Target = tuple[Unit, Situation]
_CHARGES = Payload("anti-personnel charges", 3, traits=(Trait.ANTI_INFANTRY,))
_POINT_BLANK = Situation(0)


class Barrage(Struct, frozen=True):
    """A rolled attack, which any number of units may have to face: an area effect, or a saturated hex."""

    total: int
    payload: Payload
    means: str  # as in "Hunter's LAC"
    source: str = ""  # the attacker's id
    fitted: bool = False  # the total already has the modifier for infantry, if it is due

    @property
    def fumbled(self) -> bool:
        return self.total == FUMBLE

    @property
    def damage_to_hex(self) -> int:
        """A hex defends with a total of 0."""
        return margin(self.total, 0) * (self.payload.multiplier + self.payload.bonus)

    def against(self, target: Unit) -> int:
        if self.fitted or self.fumbled or not target.infantry or Trait.ANTI_INFANTRY in self.payload.traits:
            return self.total
        return max(self.total + AGAINST_INFANTRY, 0)


class AreaResult(NamedTuple):
    barrage: Barrage
    harms: list[Harm]


class RaiseShield(YesOrNo, tag="RaiseShield"):
    reaction = "Raise a Shield"
    unit_id: str
    name: str
    harm: Harm
    lessened: Harm

    def question(self) -> str:
        return f"{self.name} is about to take {self.harm.label} damage. Raise its Shield?"

    def subject(self) -> str:
        return self.unit_id

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        if choice:
            return Option("Raise it", f"An action. If a second defense succeeds: {self.lessened.label}.")
        return Option("Keep the action")


class FireBack(YesOrNo, tag="FireBack"):
    reaction = "Fire anti-personnel charges"
    unit_id: str
    name: str
    attacker: str
    charges: int
    rolls: AttackRolls

    def question(self) -> str:
        return f"{self.attacker} is attacking {self.name} at point blank. Fire anti-personnel charges first?"

    def subject(self) -> str:
        return self.unit_id

    def default(self) -> bool:
        return False

    def on_enter(self) -> bool:
        return self.rolls.chances().worth > 0

    def option(self, choice: bool) -> Option:
        if choice:
            return Option("Fire them", f"No action. {self.rolls}", odds=self.rolls.odds())
        return Option(f"Keep all {self.charges}")


def attack(
    ref: GearReferee, attacker: Unit, shot: Shot, target: Unit, situation: Situation, commands: Commands = NO_COMMANDS
) -> Harm:
    """One action's attack on one unit. Once one linked weapon misses, those after it miss too."""
    harms: list[Harm] = []
    if not _gets_its_attack_in(ref, attacker, shot, [(target, situation)], commands):
        return Harm.MISS
    volley = [shot._replace(gun=gun) for gun in link_of(attacker, shot.gun)] if shot.linked else [shot]
    checks = [attack_check(attacker, each, situation, target) for each in volley]
    for each, check in zip(volley, checks, strict=True):
        payload = payload_of(attacker, each, situation)
        spend(attacker, each, situation, action=each is volley[0])
        if target.fighting and Harm.MISS not in harms:
            harms.append(roll_attack(ref, attacker, check, payload, (target, situation), commands))
    return max(harms, default=Harm.MISS)


def attack_area(
    ref: GearReferee,
    attacker: Unit,
    shot: Shot,
    aim: Situation,
    targets: Sequence[Target],
    commands: Commands = NO_COMMANDS,
) -> AreaResult:
    """An area effect, saturation fire or a shot at a hex: one roll, against which all who are there defend.

    Any Obscurement that a target has beyond that of `aim` comes off the total against it alone.
    """
    if not _gets_its_attack_in(ref, attacker, shot, targets, commands):
        return AreaResult(Barrage(FUMBLE, payload_of(attacker, shot, aim), attacker.name), [Harm.MISS] * len(targets))
    check, payload = attack_check(attacker, shot, aim), payload_of(attacker, shot, aim)
    if Trait.GUIDED in payload.traits and any(target.tagged for target, _ in targets):
        check = check.adding("Designated", 2)
    spend(attacker, shot, aim)
    means = f"{attacker.name}'s {payload.name}"
    barrage = Barrage(roll_test(ref, attacker, check, ATTACK, commands), payload, means, attacker.id)
    if barrage.fumbled:
        note(ref, attacker, "{} fumbles with its {}.", payload.name, tag="Fumble")
        return AreaResult(barrage, [Harm.MISS] * len(targets))
    verb = "saturates the area" if shot.fire is FireMode.SATURATION else "attacks the area"
    note(ref, attacker, "{} {} with its {}, at {}.", verb, payload.name, barrage.total)
    harms = []
    for unit, situation in targets:
        cover = max(unit.obscured(situation.obscurement) - aim.obscurement, 0)
        if cover and unit.fighting:
            note(ref, unit, "{}'s own cover takes {} off that.", cover)
        blunted = replace(barrage, total=max(barrage.total - cover, 0))
        harms.append(defend(ref, unit, blunted, situation, commands, attacker))
    return AreaResult(barrage, harms)


def walk_fire(
    ref: GearReferee, attacker: Unit, gun: int, targets: Sequence[Target], commands: Commands = NO_COMMANDS
) -> list[Harm]:
    """One rate-of-fire attack, rolled against each target in turn. Each one after the first takes 1 off the bonus."""
    shot = Shot(gun, FireMode.WALKING, extra_targets=len(targets) - 1)
    if not _gets_its_attack_in(ref, attacker, shot, targets, commands):
        return [Harm.MISS] * len(targets)
    spend(attacker, shot, targets[0][1])
    harms = []
    for unit, situation in targets:
        check, payload = attack_check(attacker, shot, situation, unit), payload_of(attacker, shot, situation)
        harms.append(roll_attack(ref, attacker, check, payload, (unit, situation), commands))
    return harms


def roll_attack(
    ref: GearReferee, attacker: Unit, check: Check, payload: Payload, target: Target, commands: Commands
) -> Harm:
    """Roll an attack that is already paid for."""
    total = roll_test(ref, attacker, check, ATTACK, commands)
    barrage = Barrage(total, payload, f"{attacker.name}'s {payload.name}", attacker.id, fitted=True)
    return defend(ref, target[0], barrage, target[1], commands, attacker)


def defend(
    ref: GearReferee,
    target: Unit,
    barrage: Barrage,
    situation: Situation,
    commands: Commands = NO_COMMANDS,
    attacker: Unit | None = None,
    caller: Unit | None = None,
) -> Harm:
    """Defend against a rolled attack, and take what it does.

    Only an `attacker` counts among multiple attackers. A `caller`, whose barrage it is, only gets the credit.
    """
    if not target.fighting:
        return Harm.MISS
    payload, total = barrage.payload, barrage.against(target)
    check = defense_check(target, situation, payload.traits, note_attacker(attacker, target) if attacker else 0)
    impact = impact_on(target, payload, situation.rear, situation.flank)
    defense = 0 if barrage.fumbled else roll_defense(ref, target, check, total, impact, commands)
    won_by = margin(total, defense)
    raised = False
    if target.actions and shielded(target, situation.rear, situation.flank):
        behind = impact_on(target, payload, situation.rear, situation.flank, shield_raised=True)
        offer = RaiseShield(target.id, target.name, impact.harm(won_by), behind.harm(won_by))
        if offer.lessened < offer.harm and ref.ask(target.seat or target.side, offer):
            target.spend_action()
            if raised := not margin(total, roll_test(ref, target, check, DEFENSE, commands, total - 1)):
                impact = behind
            note(ref, target, "{} {} its Shield up in time.", "gets" if raised else "does not get")
    missed_by = _why_it_missed(total, defense) if ref.listening and not won_by else ""
    harm = apply_attack(
        ref, target, payload, impact, won_by, barrage.means, barrage.source, commands, missed_by, attacker or caller
    )
    if raised and harm is Harm.HEAVY and target.lose(Perk.SHIELD):
        note(ref, target, "{}: Shield destroyed.")
    if won_by and Trait.ENTANGLE in payload.traits and target.fighting:
        target.entangled = barrage.source, total
        note(ref, target, "{} is entangled.", tag="Entangled")
    return harm


def _why_it_missed(attack: int, defense: int) -> str:
    if attack == FUMBLE:
        return "the attack is fumbled"
    return f"attack {attack} against defense {defense}{', and a tie is a miss' if attack == defense else ''}"


def note_attacker(attacker: Unit, target: Unit) -> int:
    """Count an attacker against its combat group, and return the multiple attacker penalty."""
    if (entry := (group_key(attacker), attacker.id)) not in target.attackers:
        target.attackers = (*target.attackers, entry)
    return crowding_by(attacker, target)


def can_fire_charges(unit: Unit, target: Unit) -> bool:
    """At each enemy once a round (house)."""
    return unit.charges > 0 and unit.can_fire and target.side != unit.side and target.id not in unit.charged


def charges_rolls(unit: Unit, target: Unit) -> AttackRolls:
    check = Check(2, (("Rating", unit.rating(Perk.ANTI_PERSONNEL_CHARGES)),))
    defense = defense_check(target, _POINT_BLANK, crowding=crowding_by(unit, target))
    return AttackRolls(check, defense, impact_on(target, _CHARGES))


def fire_charges(ref: GearReferee, unit: Unit, target: Unit, commands: Commands = NO_COMMANDS) -> Harm:
    """Fire anti-personnel charges. They work only at point blank, and take no action."""
    unit.charged = (*unit.charged, target.id)
    harm = roll_attack(ref, unit, charges_rolls(unit, target).attack, _CHARGES, (target, _POINT_BLANK), commands)
    unit.charges = max(unit.charges - roll_dice(ref, unit, D6, CHARGES_SPENT, commands), 0)
    note(ref, unit, "{} has {} charges left.", unit.charges)
    return harm


def meet_with_charges(ref: GearReferee, unit: Unit, attacker: Unit, commands: Commands) -> bool:
    """Let a unit answer a point-blank attacker before the attack is rolled (p. 2). Returns whether it fired."""
    if not (can_fire_charges(unit, attacker) and attacker.fighting):
        return False
    offer = FireBack(unit.id, unit.name, attacker.name, unit.charges, charges_rolls(unit, attacker))
    if fires := ref.ask(unit.seat or unit.side, offer):
        fire_charges(ref, unit, attacker, commands)
    return fires


def _gets_its_attack_in(
    ref: GearReferee, attacker: Unit, shot: Shot, targets: Sequence[Target], commands: Commands
) -> bool:
    """The attack and its action are lost if anti-personnel charges take its actions or its weapon."""
    for target, situation in targets:
        met = not situation.range and meet_with_charges(ref, target, attacker, commands)
        if met and not (attacker.actions and attacker.can_fire and attacker.guns[shot.gun].intact):
            attacker.spend_action()
            note(ref, attacker, "{}'s attack is stopped.")
            return False
    return True


def spend(attacker: Unit, shot: Shot, situation: Situation, action: bool = True) -> None:
    """Take an attack's action and ammunition."""
    gun = attacker.guns[shot.gun]
    if action:
        attacker.spend_action()
    attacker.fired += not gun.weapon.physical
    if shot.fire is not FireMode.SINGLE:
        attacker.refit(shot.gun, replace(gun, bursts=gun.bursts - 1, shots=gun.shots and gun.shots - 1))
    elif gun.shots:
        attacker.refit(shot.gun, replace(gun, shots=gun.shots - 1))
    elif gun.weapon.physical and situation.range:
        attacker.refit(shot.gun, replace(gun, thrown=True))
