"""Make profiles from characters, robots, creatures and the sample NPCs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from sixfold.games.xd6 import inventory
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import (
    Advantage,
    Effect,
    Inflicts,
    Protects,
    Special,
    Strike,
    figure,
    in_age,
    special,
)
from sixfold.games.xd6.catalogue.entries import Archetype, Npc, Talent
from sixfold.games.xd6.catalogue.equipment import Armor, Item, Weapon
from sixfold.games.xd6.catalogue.vocabulary import Activity, Hazard, Move, Situation, Stat
from sixfold.games.xd6.characters.build import BuiltCharacter, stamina
from sixfold.games.xd6.characters.implants import DISSOCIATION, FittedImplant
from sixfold.games.xd6.designs.robot import OwnedRobot, SampleRobot
from sixfold.games.xd6.generators.creatures import Creature, working_features
from sixfold.games.xd6.inventory import OwnedItem
from sixfold.games.xd6.people.attack_modes import (
    bare_hands,
    kit_modes,
    loads_a_purchase,
    sourced_effects,
    special_modes,
    weapon_mode,
)
from sixfold.games.xd6.people.profiles import AttackMode, Body, EffectOrigin, Machine, Profile, SourcedEffect, Suit
from sixfold.games.xd6.robots.build import BuiltRobot, build_robot
from sixfold.games.xd6.rulebook import Pick, Rulebook
from sixfold.games.xd6.terms import Skill, TechAge

NPC_MAGAZINES = 2  # house: the sample NPCs list no ammunition
_PET_BITE = "2d6"  # house
_MOST_ROBOTS = 4  # house: of one kind, at their owner's side
_ENCUMBERED = SourcedEffect("Encumbered", Advantage(-1, skills=(Skill.PHYSICAL,)))
_MACHINE = sourced_effects("Robot", [Special(Move.FEARLESS), Protects((Hazard.POISON, Hazard.FATIGUE))])
_ONE_ARM = sourced_effects(
    "One arm", [Advantage(-1, skills=(Skill.PHYSICAL,)), Advantage(-1, (Activity.ATTACK,), when=(Situation.MELEE,))]
)


def character_profile(hero: BuiltCharacter, book: Rulebook, encamped: bool = False) -> Profile:
    """A character who is `encamped` also has the use of gear too heavy to carry."""
    training, worn = hero.training, hero.worn.item if hero.worn else None
    tools = [line for line in hero.kit if line.item.tool and line.carried]
    picks = (training.species, *training.talents)
    knacks = [
        *(k for pick in picks for k in sourced_effects(pick.entry.name, pick.effects)),
        *(k for each in hero.implants for k in sourced_effects(each.pick.entry.name, _implant_effects(each))),
        *(k for each in training.archetypes for k in sourced_effects(each.name, each.effects, EffectOrigin.ARCHETYPE)),
        *(k for power in training.powers for k in sourced_effects(power.name, power.effects, EffectOrigin.POWER)),
        *_gear_effects(hero.kit, worn, hero.design.tech_age),
        *_installed(hero.kit),
        *_on_tool_work("Tools made for robots", -(bool(tools) and all(line.adapted for line in tools))),
        *([_ENCUMBERED] if hero.load > hero.capacity else []),
    ]
    results = {each.result.name: each.result for each in hero.implants if each.result}
    knacks += [k for name, result in results.items() for k in sourced_effects(name, result.effects)]
    if any(each.passed for each in hero.implants):
        knacks.append(SourcedEffect("Cybernetic Loss", DISSOCIATION))
    smart = [book.accessories["smart-weapon"]]
    implanted = [_internal(weapon_mode(each.weapon, book, smart)) for each in hero.implants if each.weapon]
    profile = Profile(
        name=hero.design.name or training.archetypes[0].name,
        calling=training.archetypes[0].name,
        skills={skill: level for skill, level in training.skills.items() if level},
        stamina=hero.stamina,
        armor=hero.protection(),
        old_armor=hero.protection(modern=False),
        sealed=_sealed(worn),
        cybered=bool(hero.implants),
        encamped=encamped,
        wounds_survived=hero.wounds_survived,
        hero_points=hero.hero_points,
        suits=_suits(hero),
        packed=tuple(line.item.name for line in hero.kit if line.packed),
        pet=_pet(hero, book),
        robots=tuple(
            sample_robot_profile(line.item.sample, book)
            for line in hero.kit
            if isinstance(line.item, OwnedRobot) and not line.stowed
            for _ in range(min(line.count, _MOST_ROBOTS))
        ),
    )
    profile = equipped(profile, hero.kit, knacks, book, implanted)
    spare = Counter(profile.magazines)
    for each in hero.implants:
        spare.update({each.weapon.name: each.magazines} if each.weapon and each.magazines else {})
    return replace(profile, magazines=dict(spare))


def _implant_effects(implant: FittedImplant) -> list[Effect]:
    """Its effects, with the figures of any poison that it is filled with."""
    if not (germ := implant.poison):
        return implant.pick.effects
    figures = {"save_dice": germ.virulence, "triage": germ.triage, "knocks_out": germ.triage is None}
    return [replace(e, **figures) if isinstance(e, Inflicts) else e for e in implant.pick.effects]


def _suits(hero: BuiltCharacter) -> tuple[Suit, ...]:
    lines = sorted((line for line in hero.kit if line.carried), key=lambda line: line is not hero.worn)
    suits = [line.item for line in lines if isinstance(line.item, Armor) and not line.item.over_armor]
    under = inventory.best_protection(hero.effects)
    return tuple(
        Suit(
            s.name,
            under + s.modern_protection,
            under + s.protection,
            _sealed(s),
            tuple(sourced_effects(s.name, s.effects)),
        )
        for s in (suits if len(suits) > 1 else ())
    )


def _pet(hero: BuiltCharacter, book: Rulebook) -> Profile | None:
    if not (pet := hero.pet):
        return None
    made = sketch_profile(pet.name, pet.skills, [], pet.talents, book)
    return replace(
        made, calling="Pet", body=Body.CREATURE, hero_points=0, arms=(bare_hands(_PET_BITE, "Tooth and claw"),)
    )


def npc_profile(npc: Npc, book: Rulebook) -> Profile:
    items = [book.find(book.goods, name) for name in npc.equipment]
    owned = [OwnedItem(item, magazines=NPC_MAGAZINES * isinstance(item, Weapon)) for item in items]
    suits = [item for item in items if isinstance(item, Armor) and not item.over_armor]
    worn = max(suits, key=lambda suit: suit.protection, default=None)
    implants = book.picks(book.cybernetics, npc.cybernetics)
    knacks = [
        *(k for pick in implants for k in sourced_effects(pick.name, pick.effects)),
        *_gear_effects(owned, worn, None),
    ]
    effects = [knack.effect for knack in knacks]
    under, suit = inventory.best_protection(effects), worn.protection if worn else 0
    profile = Profile(
        name=npc.name,
        calling=npc.name,
        skills=npc.skills,
        stamina=stamina(npc.skills.get(Skill.PHYSICAL, 0), effects),
        armor=under + (worn.modern_protection if worn else 0),
        old_armor=under + suit,
        sealed=_sealed(worn),
        cybered=bool(implants),
        wounds_survived=figure(Stat.WOUND_LIMIT, 3, effects),
    )
    return equipped(profile, owned, knacks, book)


def sketch_profile(
    name: str,
    skills: Mapping[Skill, int],
    archetypes: Sequence[Archetype],
    talents: Sequence[Pick[Talent]],
    book: Rulebook,
) -> Profile:
    """A hero who is given only by skills, an archetype and talents, and owns nothing."""
    knacks = [k for pick in talents for k in sourced_effects(pick.entry.name, pick.effects)]
    effects = [knack.effect for knack in knacks]
    knacks += [k for each in archetypes for k in sourced_effects(each.name, each.effects, EffectOrigin.ARCHETYPE)]
    profile = Profile(
        name=name,
        calling=archetypes[0].name if archetypes else "Hero",
        skills=dict(skills),
        stamina=stamina(skills.get(Skill.PHYSICAL, 0), effects),
        hero_points=figure(Stat.HERO_POINTS, 2, effects),
    )
    return equipped(profile, [], knacks, book)


def armed_with(profile: Profile, weapons: Sequence[Weapon], book: Rulebook) -> Profile:
    """A copy of the profile that also carries these weapons."""
    issued = [
        OwnedItem(w, weapons.count(w), NPC_MAGAZINES * bool(w.ammo_cost)) for w in {w.name: w for w in weapons}.values()
    ]
    more = equipped(Profile(name="", calling="", stamina=0, body=Body.ROBOT), issued, [], book)
    known, stock, spare = [arm.name for arm in profile.arms], Counter(profile.stock), Counter(profile.magazines)
    stock.update(more.stock)
    spare.update(more.magazines)
    arms = sorted((*profile.arms, *(arm for arm in more.arms if arm.name not in known)), key=lambda arm: arm.unarmed)
    knacks = (*profile.knacks, *more.knacks)
    return replace(profile, arms=tuple(arms), knacks=knacks, stock=dict(stock), magazines=dict(spare))


def robot_profile(machine: BuiltRobot, book: Rulebook) -> Profile:
    robot, age = machine.design, machine.design.tech_age or machine.age
    parts = filter(None, (machine.locomotion, machine.brain, *machine.brain_mods, *(arm for arm, _ in machine.arms)))
    knacks = [
        *(k for part in parts for k in sourced_effects(part.name, in_age(part.effects, age))),
        *(k for pick, _ in machine.upgrades for k in sourced_effects(pick.name, pick.effects)),
        *_gear_effects(machine.kit, None, machine.age),
        *(replace(k, origin=EffectOrigin.STANDING) for k in _installed(machine.kit)),  # it goes where the robot does
        *(k for pick in machine.learning.talents for k in sourced_effects(pick.entry.name, pick.effects)),
        *_tool_penalty(machine),
        *_MACHINE,
        *(_ONE_ARM if sum(count for _, count in machine.arms) == 1 else []),
        *([_ENCUMBERED] if machine.load > machine.capacity else []),
    ]
    skills = {skill: machine.learning.skills.get(skill, 0) for skill in Skill}
    talents = [effect for pick in machine.learning.talents for effect in pick.effects]
    penalty = machine.brain.unskilled if machine.brain else 0
    profile = Profile(
        name=robot.name or "Robot",
        calling=f"{machine.chassis.name} robot",
        body=Body.ROBOT,
        skills={skill: level for skill, level in skills.items() if level},
        stamina=figure(Stat.STAMINA, machine.chassis.durability, talents),
        armor=machine.protection,
        old_armor=machine.protection,
        unskilled={skill: penalty for skill in Skill if penalty and not skills[skill] and robot.chips.get(skill) != 0},
        mobile=machine.locomotion is not None,
        hero_points=figure(Stat.HERO_POINTS, 2, talents) if machine.brain and machine.brain.learns else 0,
        machine=_machine(machine),
    )
    return equipped(profile, machine.kit, knacks, book)


def sample_robot_profile(sample: SampleRobot, book: Rulebook) -> Profile:
    """It has the figures that the book prints, even where its parts would give others."""
    made, armor = robot_profile(build_robot(sample.design, book), book), sample.printed_protection
    machine = made.machine and replace(made.machine, price=sample.printed_price)
    return replace(
        made, name=sample.name, stamina=sample.printed_durability, armor=armor, old_armor=armor, machine=machine
    )


def _machine(machine: BuiltRobot) -> Machine:
    brain, skills, chips = machine.brain, machine.learning.skills, machine.design.chips
    if brain and special(brain.effects, Move.SWAP_SKILLS):
        levels = {skill: set(range(1, brain.highest_skill + 1)) for skill in Skill}
    else:
        levels = {skill: {chips.get(skill, 0)} for skill in Skill if any(chips.values())}
    mind = (brain, *machine.brain_mods, *(pick.entry for pick in machine.learning.talents))
    return Machine(
        price=machine.price,
        drone=brain is None,
        minded=brain.minded if brain else 0,
        link=machine.link,
        learns=bool(brain and brain.learns),
        untrained=brain.unskilled if brain else 0,
        points=brain.skill_points + sum(skills.values()) - sum(machine.design.skills.values()) if brain else 0,
        loads={skill: tuple(sorted({*each, skills.get(skill, 0)} - {0})) for skill, each in levels.items()},
        mind=tuple(part.name for part in mind if part),
        built_in=tuple(line.item.name for line in machine.kit if isinstance(line.item, Weapon) and not line.held),
    )


def _tool_penalty(machine: BuiltRobot) -> list[SourcedEffect]:
    """What its handiest arm loses on work with human tools, unless it has tools that are built in or adapted."""
    if any(line.item.tool and line.carried and (line.adapted or not line.held) for line in machine.kit):
        return []
    dice = (
        sum(e.dice for e in arm.effects if isinstance(e, Advantage) and Activity.HUMAN_TOOLS in e.on)
        for arm, _ in machine.arms
    )
    return _on_tool_work("Human tools", max(dice, default=0))


def _on_tool_work(source: str, dice: int) -> list[SourcedEffect]:
    work = (Activity.REPAIR, Activity.QUICK_REPAIR, Activity.DEMOLITION, Activity.SALVAGE, Activity.THEFT)
    return [SourcedEffect(source, Advantage(dice, work, skills=(Skill.TECHNOLOGY,)))] if dice else []


def creature_profile(creature: Creature, book: Rulebook) -> Profile:
    features = working_features(book, (*creature.features, *creature.innate))
    knacks = [k for each in features for k in sourced_effects(each.name, each.effects)]
    return Profile(
        name=creature.name,
        calling=f"{creature.size} {creature.niche.value}",
        body=Body.CREATURE,
        skills=creature.skills,
        stamina=creature.stamina,
        armor=creature.armor,
        old_armor=creature.armor,
        arms=(bare_hands(creature.damage, "Tooth and claw", creature.piercing), *special_modes(knacks, book)),
        knacks=tuple(knacks),
    )


def equipped(
    profile: Profile,
    owned: Sequence[OwnedItem],
    knacks: Sequence[SourcedEffect],
    book: Rulebook,
    implanted: Iterable[AttackMode] = (),
) -> Profile:
    """A copy of the profile with the attacks, stock and spare magazines that its equipment and effects give it."""
    blows = [k.effect.damage for k in knacks if isinstance(k.effect, Strike) and k.effect.unarmed]
    if profile.body is Body.PERSON:
        blows.append(book.weapons["unarmed"].damage)
    av = next((k.effect.av for k in knacks if isinstance(k.effect, Strike) and k.effect.unarmed and k.effect.av), "")
    hands = [bare_hands(max(blows, key=lambda damage: pool(damage).mean), av=av)] if blows else []
    devices = (replace(arm, modern=not arm.power) for arm in special_modes(knacks, book))
    arms = (*kit_modes(owned, book), *implanted, *devices, *hands)
    stock: Counter[str] = Counter()
    magazines: Counter[str] = Counter()
    for line in (line for line in owned if line.carried):
        stock[line.item.name] += line.count
        if isinstance(line.item, Weapon) and line.item.magazine:
            magazines[line.item.name] += (line.magazines + line.count) * loads_a_purchase(line.item, book) - 1
    shields = [SourcedEffect(arm.name, arm.moves[Move.PARRY]) for arm in arms if Move.PARRY in arm.moves]
    profile = replace(profile, knacks=(*knacks, *shields), stock=dict(stock), magazines=dict(magazines))
    return replace(profile, arms=tuple(replace(arm, knacks=tuple(filter(profile.allows, arm.knacks))) for arm in arms))


def _gear_effects(owned: Sequence[OwnedItem], worn: Item | None, age: TechAge | None) -> list[SourcedEffect]:
    lines = {line.item.name: line for line in owned if line.carried}
    return [k for name, line in lines.items() for k in sourced_effects(name, inventory.gear_effects([line], worn, age))]


def _installed(owned: Sequence[OwnedItem]) -> list[SourcedEffect]:
    items = {line.item.name: line.item for line in owned if not (line.item.portable or line.stowed)}
    return [
        k
        for name, item in items.items()
        if not isinstance(item, Weapon)
        for k in sourced_effects(name, item.effects, EffectOrigin.INSTALLED)
    ]


def _internal(arm: AttackMode) -> AttackMode:
    name = f"Internal {arm.name}"
    return replace(arm, name=name, weapon=name, ammo=arm.weapon, magazine=arm.magazine // 2, needs="")


def _sealed(worn: Item | None) -> bool:
    return any(isinstance(e, Protects) and Hazard.AIRBORNE in e.hazards for e in (worn.effects if worn else ()))
