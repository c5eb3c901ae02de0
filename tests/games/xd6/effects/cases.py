"""Where each kind of effect must make a difference. A word of the vocabulary with no row here has no test."""

from sixfold.games.xd6.catalogue import effects
from sixfold.games.xd6.catalogue.entries import Power
from sixfold.games.xd6.catalogue.equipment import Accessory
from sixfold.games.xd6.catalogue.vocabulary import Activity as On
from sixfold.games.xd6.catalogue.vocabulary import Cost, Hazard, Move, Penalty, Reach, Stat, State, Who
from sixfold.games.xd6.catalogue.vocabulary import Situation as When
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.people.hits import SHIELD_DOWN
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.terms import Skill
from tests.games.xd6.effects.probes import (
    ANY_THROW,
    DEAD,
    TIRED,
    aboard,
    between_scenes,
    in_a_chase,
    in_a_hack,
    in_a_hazard,
    on_foot,
    on_the_sheet,
)


def case(probe, *steps, **cast):
    return [(probe, steps, cast)]


def everywhere(*steps, **cast):
    return [each for probe in (on_foot, in_a_chase, aboard, between_scenes) for each in case(probe, *steps, **cast)]


def after_use(*steps, **cast):
    """On foot an ability is an action. Elsewhere it is reached by the call."""
    return case(on_foot, "use", *steps, **cast) + everywhere("call", *steps, **cast)[1:]


def attacking(**cast):
    return case(on_foot, "attack", **cast) + case(in_a_chase, "strike", face=6, **cast)


def attacked(**cast):
    return case(on_foot, "b1:attack", **cast) + case(in_a_chase, "b1:strike", **cast | {"face": cast.get("face", 6)})


def meeting(hazard, cast=None, **peril):
    return case(in_a_hazard, Peril(hazard=hazard, **peril), **cast or {})


MELEE = {"weapon": "Sword", "at": "close"}
HURT, WOUNDED = {"mine": {"stamina": 1}}, {"mine": {"wounds": 2}}
POISON, DISEASE = (meeting(Danger.PATHOGEN, pathogen=germ) for germ in ("Arsenic", "Anthrax"))
AIRLESS = meeting(Danger.SUFFOCATION, air=Air.NONE, lasts="1 round")
SHEET, BLAST = case(on_the_sheet), case(on_foot, "attack")

# How to bring each situation about: changes to the cast, and steps that come first. Most arise only on foot.
SET_UP = {
    When.MELEE: ({**MELEE, "foe_weapon": "Sword"}, ()),
    When.UNARMED: ({"weapon": "Rope", "at": "close"}, ()),
    When.HEAVY_WEAPON: ({"weapon": "General Purpose Machinegun"}, ()),
    When.ASSAULT_WEAPON: ({"weapon": "Carbine"}, ()),
    When.AIMED: ({"flags": (When.AIMED,)}, ()),
    When.ENRAGED: ({"flags": (When.ENRAGED,)}, ()),
    When.EXPOSED: ({"flags": (When.EXPOSED,)}, ()),
    When.BEYOND_NEAR: ({"at": "far"}, ()),
    When.UNAWARE_TARGET: ({}, ("surprise",)),
    When.SMOKE: ({}, ("smoke",)),
    When.POOR_LIGHT: ({"field": {"light": Light.DIM}}, ()),
    When.ZERO_G: ({"field": {"zero_g": True}}, ()),
    When.VACUUM: ({"field": {"vacuum": True}}, ()),
    When.NATURAL_12: ({"face": 6}, ()),
}
ON_FOOT_ONLY = {When.UNAWARE_TARGET, When.SMOKE, When.POOR_LIGHT, When.ZERO_G, When.VACUUM, When.HEAVY_WEAPON}
ON_FOOT_ONLY |= {When.BEYOND_NEAR, When.AGAINST_WALKERS}

ROLLED_BY_A_RULE = {
    On.ATTACK: attacking(),
    On.DAMAGE: attacking(),
    On.AMBUSH: case(on_foot, "ambush", "open"),
    On.AVOID_SURPRISE: case(on_foot, "open"),
    On.SNEAK: case(on_foot, "open"),
    On.INITIATIVE: case(on_foot, "open"),
    On.TACTICS: case(on_foot, "open", talents=("Tactics",)),
    On.MORALE: case(on_foot, "morale"),
    On.TRIAGE: everywhere("aftermath", **WOUNDED) + AIRLESS,
    On.REACTION: case(between_scenes, "reaction"),
    On.ANIMAL_REACTION: case(between_scenes, "animal"),
    On.RESIST_POISON: POISON,
    On.RESIST_DISEASE: DISEASE,
    On.RESIST_FLASH: case(on_foot, "b1:attack", foe_weapon="Flashbang"),
    On.DEMOLITION: case(on_foot, "plant", weapon="Plastique") + case(between_scenes, "complex-charge"),
    On.STRENGTH: everywhere("force"),
    On.ATHLETICS: everywhere("climb"),
    On.INTIMIDATE: everywhere("intimidate"),
    On.THEFT: everywhere("pick-lock"),
    On.HACKING: everywhere("crack-weapon") + case(in_a_hack, True),
    On.STUNT: case(in_a_chase, "evade"),
    On.PILOT_ACTION: case(aboard, "evasive"),
    On.JAMMING: case(aboard, "jam"),
}
OFFSETS = {
    Penalty.DIM_LIGHT: case(on_foot, "attack", field={"light": Light.DIM}),
    Penalty.DARKNESS: case(on_foot, "attack", field={"light": Light.DARK}),
    Penalty.FATIGUE: everywhere(ANY_THROW, mine=TIRED),
    Penalty.WOUNDS: everywhere("aftermath", **WOUNDED),
    Penalty.OFF_HAND: case(on_foot, "attack", talents=("Two-Fisted",)),
    Penalty.BULKY: case(on_foot, *["brace"] * 10, "attack", weapon="Light Machine Gun"),
    Penalty.RECOIL: case(on_foot, "attack", field={"zero_g": True}),
    Penalty.ANY_RANGED: case(on_foot, "attack", mine=TIRED) + case(in_a_chase, "strike"),
    Penalty.RIFLE_DISTANT: case(on_foot, "attack", weapon="Rifle", at="distant"),
    Penalty.SHORT_ARM_FAR: case(on_foot, "attack", at="far"),
    Penalty.SMOKE: case(on_foot, "smoke", "attack"),
    Penalty.WATER: case(on_foot, "attack", field={"water": True}),
    Penalty.NO_LOCKPICKS: everywhere("pick-lock"),
}
PROTECTIONS = {
    Hazard.VACUUM: meeting(Danger.VACUUM, lasts="1 round"),
    Hazard.AIRBORNE: meeting(Danger.PATHOGEN, pathogen="Tranq Gas"),
    Hazard.CORROSION: meeting(Danger.SUFFOCATION, air=Air.CORROSIVE, lasts="7 minutes"),
    Hazard.SUFFOCATION: AIRLESS,
    Hazard.THIN_AIR: meeting(Danger.SUFFOCATION, air=Air.THIN, lasts="7 minutes"),
    Hazard.DROWNING: meeting(Danger.SUFFOCATION, air=Air.WATER, lasts="1 round"),
    Hazard.COLD: meeting(Danger.TEMPERATURE, degrees=-25, lasts="1 hour"),
    Hazard.HEAT: meeting(Danger.TEMPERATURE, degrees=100, lasts="1 round"),
    Hazard.THIRST: meeting(Danger.THIRST, lasts="1 day"),
    Hazard.HUNGER: meeting(Danger.HUNGER, lasts="73 hours"),
    Hazard.RADIATION: meeting(Danger.RADIATION, source="Fallout zone", lasts="1 hour"),
    Hazard.FATIGUE: after_use(ANY_THROW, mine=TIRED),
    Hazard.MIND_POWERS: case(on_foot, "use", "b1:attack", foe_powers=("Mind Blast",)),
    Hazard.PSIONICS: case(on_foot, "b1:attack", foe_powers=("Kinetic Blast",)),
}
BONUSES = dict.fromkeys(Stat, SHEET) | {
    Stat.SPEED: case(on_foot, "use", "move?"),
    Stat.RADS_STOPPED: PROTECTIONS[Hazard.RADIATION],
}
MOVES = {
    Move.RAGE: case(on_foot, "use?", **HURT),
    Move.INTERCEPT: case(on_foot, "b1:attack-0-a2"),
    Move.EVADE: attacked(),
    Move.MAXIMUM_DAMAGE: case(on_foot, "attack") + case(in_a_chase, "strike", face=5),
    Move.RALLY: after_use("points", face=6)[:3],
    Move.PLAN: case(on_foot, "open"),
    Move.EXTRA_ACTIONS: case(on_foot, "use"),
    Move.EXTRA_MELEE: case(on_foot, "use", **MELEE),
    Move.QUICK_DRAW: case(on_foot, "open"),
    Move.DEFER_HIT: attacked(),
    Move.TWO_WEAPONS: case(on_foot, "attack"),
    Move.PARRY: attacked(foe_weapon="Sword", at="close"),
    Move.FIGHT_ON: case(on_foot, "b1:attack", mine={"stamina": 1}, foe_powers=("Kinetic Blast",), face=3),
    Move.ENERGY_SHIELD: attacked() + case(on_foot, "turn", mine={"spent": [SHIELD_DOWN]}),
    Move.FORCE_FIELD: case(on_foot, "use", "b1:attack", foe_weapon="Heavy Machinegun", at="far"),
    Move.AUTOMATIC: case(on_foot, "auto?", weapon="Rifle"),
    Move.BLAST: BLAST,
    Move.GREATER_BLAST: BLAST,
    Move.IGNITE: attacking(),
    Move.ALWAYS_IGNITE: case(on_foot, "attack"),
    Move.SCATTER: case(on_foot, "attack"),
    Move.STUN: attacking(foes={"stamina": 1}),
    Move.THROW: case(on_foot, "attack?", weapon="Sword"),
    Move.TWO_HANDS: case(on_foot, "attack", talents=("Two-Fisted",), **MELEE),
    Move.SLOW_RELOAD: case(on_foot, "attack", "reload"),
    Move.STOPPED_BY_ARMOR: case(on_foot, "attack", at="close", foe_kit=("Leather",)),
    Move.MACHINES_ONLY: case(on_foot, "attack"),
    Move.SMOKE: case(on_foot, "attack", "b1:attack"),
    Move.LAUNCHER_ONLY: case(on_foot, "attack?"),
    Move.NOT_THROWN: case(on_foot, "attack?"),
    Move.SET_CHARGE: case(on_foot, "plant", "detonate"),
    Move.STEERED: case(on_foot, "launch-0-5", "detonate"),
    Move.EMPLACED: case(on_foot, "move-3", "attack?"),
    Move.SENTRY: case(on_foot, "ambush", "open", "round", weapon="Heavy Machinegun", at="far"),
    Move.TIRELESS: meeting(Danger.TOIL, lasts="11 hours"),
    Move.FLY: case(on_foot, "rise", "b1:charge?"),
    Move.CLIMB: case(on_foot, "rise", "b1:charge?", field={"indoors": True}),
    Move.TELEPORT: case(on_foot, "use-0-5", "attack?", at="distant"),
    Move.SPRINT: case(on_foot, "move", "move", "move?", flags=(When.SPRINTING,), face=6, at="distant"),
    Move.SAFE_FALL: meeting(Danger.FALL, meters=8),
    Move.GLIDE: meeting(Danger.FALL, meters=8),
    Move.REENTRY: meeting(Danger.FALL, meters=5000),
    Move.UNSEEN: case(on_foot, "use", "b1:attack"),
    Move.SEES_HEAT: case(on_foot, "attack", foe_kit=("Personal Cloaking Device",)),
    Move.SWAY: case(between_scenes, "sway"),
    Move.SET_TRIAGE: ROLLED_BY_A_RULE[On.TRIAGE],
    Move.TEND: everywhere("aftermath", friends={"wounds": 1}, face=6),
    Move.NURSE: everywhere("aftermath", friends={"wounds": 1}),
    Move.CURE: everywhere("aftermath", mine={"states": {State.POISONED: 100}}),
    Move.PURGE_RADS: meeting(Danger.REST, {"mine": {"rads": 50}}, lasts="1 hour"),
    Move.SUSPEND: AIRLESS + PROTECTIONS[Hazard.HUNGER],
    Move.HOLD_BREATH: AIRLESS,
    Move.ANIMATE: case(on_foot, "use", "b2:attack?", foes=DEAD),
    Move.PET: SHEET,
    Move.FEARLESS: case(on_foot, "nerve"),
    Move.CLOSE_IN: case(on_foot, "move?"),
    Move.FREE_ATTACK: case(on_foot, "charge", weapon="Sword"),
    Move.REGENERATE: case(on_foot, "turn", face=1, **HURT),
    Move.USE_POWER: case(on_foot, "attack?", weapon="Rope"),
    Move.LASTING_REPAIR: case(in_a_chase, "breakdown", "quick-repair", face=4),
    Move.DOUBLE_HACK: case(in_a_hack, True),
    Move.COMPUTER: case(in_a_hack, False),
    Move.FEEDBACK: case(in_a_chase, "damage", rigged=True),
    Move.ANTI_AIR: case(in_a_chase, "fire"),
    Move.OVERDOSE: everywhere("aftermath", whole=True, mine={"wounds": 1, "doses": {"SlowMo": 0}}),
    Move.SMART_GUN: case(on_foot, "attack", link="Smart Weapon (implant link)", mine=TIRED),
    Move.SEALED_ARMOR_ONLY: case(on_foot, "attack", whole=True, weapon="Rope", at="close", foe_kit=("Leather",)),
}
CALLED_ON = everywhere("call", ANY_THROW)


def cases_for(effect, entry):
    """Raises KeyError for an effect that no row covers."""
    found = _by_kind(effect, entry)
    for when in effect.when:
        changes, first = SET_UP.get(when, ({}, ()))
        found = [
            (probe, (*first, *steps), cast | changes)
            for probe, steps, cast in found
            if probe is on_foot or when not in ON_FOOT_ONLY
        ]
    return found


def _by_kind(effect, entry):
    match effect:
        case effects.Advantage():
            return _advantage(effect, isinstance(entry, Power))
        case effects.Offset():
            return [each for penalty in effect.penalties for each in OFFSETS[penalty]]
        case effects.Protects():
            return [each for hazard in effect.hazards for each in PROTECTIONS[hazard]]
        case effects.Bonus():
            return case(on_foot, "use", "b1:attack") if effect.at_least else BONUSES[effect.stat]
        case effects.Strike() | effects.Inflicts():
            return _attack(effect, entry)
        case effects.Heals(to=Who.PATIENT):
            return after_use("wounds", friends={"wounds": 1})
        case effects.Heals(costs=Cost.USED_UP):
            return everywhere("aftermath", "wounds", mine={"wounds": 1})
        case effects.Heals():
            return case(on_foot, "attack", "wounds", whole=True, weapon="Rope", at="close", **WOUNDED)
        case effects.Grants():
            return SHEET
        case effects.Special():
            return _special(effect, entry)
        case effects.Judgement(save=Skill()):
            return case(on_foot, "call", (Skill.PHYSICAL, None, "theirs"), wanted=("hinders",), face=3)
    return [(probe, steps, cast | {"face": 6}) for probe, steps, cast in CALLED_ON]


def _special(effect, entry):
    if effect.move is Move.BLAST and len(entry.effects) > 1:
        return case(on_foot, "attack", whole=True, weapon="Sword", face=6)
    if effect.move is Move.OVERDOSE and any(isinstance(each, effects.Protects) for each in entry.effects):
        dosed = {"whole": True, "mine": {"doses": {entry.name: 0}}}
        return case(on_foot, "use", **dosed) + everywhere("call", **dosed)[1:] + meeting(Danger.FATIGUE, dosed)
    if effect.move is Move.EXTRA_ACTIONS and effect.once_a == "round":
        return case(on_foot, "turn")
    if effect.move is Move.EVADE and effect.chance < 6:
        return case(on_foot, "b1:attack")
    if When.AFTER_HURT in effect.when:
        return case(on_foot, "b1:attack", "turn", **MELEE)
    if effect.move is Move.UNSEEN and When.BEYOND_NEAR in effect.when:
        return case(on_foot, "b1:attack?")
    return CALLED_ON if effect.move not in MOVES and effect.needs_referee else MOVES[effect.move]


def _attack(effect, entry):
    if isinstance(entry, Accessory):
        return case(on_foot, "attack-1", at="close")
    if When.WHEN_HIT in effect.when:
        return case(on_foot, "b1:attack", at="close")
    if When.SURFACING in effect.when:
        return case(on_foot, "charge")
    if effect.once_a:
        return case(on_foot, "turn", at="close")
    return case(on_foot, "attack", weapon="Rope" if effect.reach is Reach.CLOSE else "Sword", at=effect.reach.value)


def _advantage(effect, power):
    throw = (effect.skills or (Skill.PHYSICAL,))[0]
    if effect.to is Who.ATTACKERS:
        if When.AIMED_BY_HEAT in effect.when:
            return case(on_foot, "call", (throw, None, "theirs"))
        return case(on_foot, "ambushed", "open") if On.AMBUSH in effect.on else attacked()
    if effect.to is Who.FOE:
        return case(on_foot, "use", "call", (throw, None, "theirs")) + case(in_a_chase, "call", (throw, None, "theirs"))
    if effect.costs is Cost.ACTION:
        return case(on_foot, "use", "a2:attack", face=6)
    if effect.when == (When.AGAINST_VEHICLE,):
        return case(in_a_chase, "fire", weapon="Anti-Materiel Rifle")
    if When.ARTILLERY in effect.when:
        return case(in_a_chase, "fire", mounts=("Light Cannon",))
    if When.PLUGGED_IN in effect.when:
        return case(in_a_chase, "evade", rigged=True)
    if effect.costs is Cost.USED_UP and On.TRIAGE in effect.on:
        return everywhere("aftermath", mine={"wounds": 1, "spent": ["Trauma Tab"]})
    found = everywhere("call", (throw, None)) if effect.topic else []
    if power and not effect.topic:
        return case(on_foot, "use", "attack") if effect.on else after_use((throw, None))
    if not (effect.on or effect.topic):
        if throw is Skill.COMBAT:
            return attacking()
        return case(on_foot, "open") if throw is Skill.STEALTH else everywhere((throw, None))
    for topic in effect.on:
        found += ROLLED_BY_A_RULE.get(topic) or everywhere((throw, topic))
    return found
