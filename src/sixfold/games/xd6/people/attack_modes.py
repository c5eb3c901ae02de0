"""Turn weapons, natural attacks and offensive powers into `AttackMode`s, which the attack rule reads."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sixfold.games.xd6.catalogue.effects import Effect, Inflicts, Special, Strike
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.equipment import Accessory, RangeClass, Weapon, WeaponGroup
from sixfold.games.xd6.catalogue.vocabulary import Aspect, Cost, Move, Reach, Situation
from sixfold.games.xd6.inventory import OwnedItem
from sixfold.games.xd6.people.profiles import AttackMode, EffectOrigin, SourcedEffect, specials
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge

_POWER_COOLDOWN = 3


def sourced_effects(
    source: str, effects: Iterable[Effect], origin: EffectOrigin = EffectOrigin.STANDING
) -> list[SourcedEffect]:
    return [SourcedEffect(source, effect, origin) for effect in effects]


def _entry_effects(entries: Iterable[Entry]) -> tuple[SourcedEffect, ...]:
    return tuple(SourcedEffect(entry.name, effect) for entry in entries for effect in entry.effects)


def weapon_mode(weapon: Weapon, book: Rulebook, accessories: Sequence[Accessory] = ()) -> AttackMode:
    fitted = [book.find(book.accessories, name) for name in weapon.fitted]
    knacks = _entry_effects([weapon, *(book.aspects[aspect] for aspect in weapon.aspects), *fitted, *accessories])
    moves = specials(knacks)
    nocked_freely = Move.SLOW_RELOAD in moves and moves[Move.SLOW_RELOAD].amount == "0"
    grenade = weapon.group is WeaponGroup.GRENADE
    return AttackMode(
        name=weapon.name,
        range=weapon.range,
        damage=weapon.damage,
        av=weapon.av,
        nearest=weapon.nearest,
        farthest=weapon.farthest,
        weapon=weapon.name,
        magazine=0 if grenade else (nocked_freely and weapon.quiver) or weapon.magazine,
        needs=weapon.name if grenade or Move.THROW in moves else "",
        knacks=tuple(knack for knack in knacks if not isinstance(knack.effect, Strike) or knack.effect.when),
        modern=bool(weapon.age and weapon.age.has(TechAge.EARLY_MECHANICAL)),
        heavy=weapon.group in (WeaponGroup.HEAVY, WeaponGroup.VEHICLE),
        grenade=grenade,
        energy=weapon.beam or Aspect.LASER in weapon.aspects or weapon.group is WeaponGroup.ENERGY,
        guided=weapon.guided or Move.ANTI_AIR in moves,
        artillery=weapon.artillery,
        one_handed=weapon.range in (RangeClass.MELEE, RangeClass.HANDGUN) and Move.TWO_HANDS not in moves,
    )


def loads_a_purchase(weapon: Weapon, book: Rulebook) -> int:
    """How many reloads the weapon's ammunition price buys: one, or a quiver's worth of single bolts."""
    return max(weapon.quiver // max(weapon_mode(weapon, book).magazine, 1), 1) if weapon.quiver else 1


def kit_modes(kit: Sequence[OwnedItem], book: Rulebook) -> list[AttackMode]:
    lines = [(line.item, line.accessories) for line in kit if line.carried and isinstance(line.item, Weapon)]
    made = [(weapon, weapon_mode(weapon, book, accessories)) for weapon, accessories in lines]
    arms = []
    for weapon, arm in made:
        if weapon.under_barrel and not any(each.long_gun for each, _ in made):
            continue
        if weapon.fires_grenades:
            arms += [launched(arm, shell) for _, shell in made if Move.LAUNCHER_ONLY in shell.moves]
        elif Move.LAUNCHER_ONLY not in arm.moves:
            arms.append(arm)
        if Move.THROW in arm.moves:
            arms.append(replace(arm, name=f"Thrown {arm.name}", range=RangeClass.THROWN, one_handed=False))
    for weapon, accessories in lines:
        arms += [replace(arm, fitted_to=weapon.name) for arm in special_modes(_entry_effects(accessories), book)]
    names = [arm.name for arm in arms if not arm.fitted_to]
    arms = [replace(a, name=f"{a.name} on {a.fitted_to}") if a.fitted_to and a.name in names else a for a in arms]
    return list({arm.name: arm for arm in arms}.values())


def launched(launcher: AttackMode, shell: AttackMode) -> AttackMode:
    name, knacks = f"{launcher.name}: {shell.name}", (*launcher.knacks, *shell.knacks)
    return replace(
        launcher, name=name, damage=shell.damage, av=shell.av, needs=shell.needs, knacks=knacks, grenade=True
    )


def bare_hands(damage: str, name: str = "Unarmed", piercing: int = 0, av: str = "") -> AttackMode:
    return AttackMode(name=name, range=RangeClass.MELEE, damage=damage, av=av, unarmed=True, piercing=piercing)


def special_modes(knacks: Sequence[SourcedEffect], book: Rulebook) -> list[AttackMode]:
    """The attacks among these effects that their owner chooses to make."""
    arms = []
    for knack in knacks:
        effect = knack.effect
        if isinstance(effect, Special) and effect.move is Move.USE_POWER:
            power = book.find(book.powers, effect.amount)
            granted = special_modes(sourced_effects(power.name, power.effects, EffectOrigin.POWER), book)
            arms += [replace(arm, cooldown=_POWER_COOLDOWN) for arm in granted]
        elif isinstance(effect, Strike | Inflicts) and _chosen(effect):
            fellows = [k for k in knacks if k.source == knack.source and not isinstance(k.effect, Strike | Inflicts)]
            twin = any(arm.name == knack.source for arm in arms)
            arms.append(_special_mode(knack, effect, fellows, book, twin))
    return arms


def _chosen(effect: Strike | Inflicts) -> bool:
    if isinstance(effect, Strike):
        return not (effect.unarmed or effect.when)
    return not effect.once_a and effect.when in ((), (Situation.UNAWARE_TARGET,))


def _special_mode(
    knack: SourcedEffect, effect: Strike | Inflicts, fellows: Sequence[SourcedEffect], book: Rulebook, twin: bool
) -> AttackMode:
    aspects: Sequence[Aspect] = effect.aspects if isinstance(effect, Strike) else ()
    thrown = isinstance(effect, Inflicts) and effect.thrown
    variant = effect.when[0].label if effect.when else effect.state.value if isinstance(effect, Inflicts) else "second"
    return AttackMode(
        name=f"{knack.source} ({variant})" if twin else knack.source,
        range=RangeClass.MELEE if effect.reach is Reach.CLOSE else RangeClass.THROWN if thrown else None,
        damage=effect.damage if isinstance(effect, Strike) else "",
        av=effect.av if isinstance(effect, Strike) else "",
        farthest=effect.reach,
        needs=knack.source if effect.costs is Cost.USED_UP else "",
        knacks=(*fellows, *_entry_effects(book.aspects[aspect] for aspect in aspects)),
        power=knack.source if knack.origin is EffectOrigin.POWER else "",
        special=effect,
    )
