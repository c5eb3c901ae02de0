"""Turn weapons, natural attacks and offensive powers into the one form that the attack rule reads."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sixfold.games.xd6.catalogue.effects import Effect, Inflicts, Special, Strike
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.catalogue.equipment import Accessory, RangeClass, Weapon, WeaponGroup
from sixfold.games.xd6.catalogue.vocabulary import Aspect, Cost, Move, Reach, Situation
from sixfold.games.xd6.fights.profiles import Arm, Knack, Origin, specials
from sixfold.games.xd6.kit import Owned
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge

_QUIVER = 20
_POWER_COOLDOWN = 3


def knacks_of(source: str, effects: Iterable[Effect], origin: Origin = Origin.STANDING) -> list[Knack]:
    return [Knack(source, effect, origin) for effect in effects]


def _knacks(entries: Iterable[Entry]) -> tuple[Knack, ...]:
    return tuple(Knack(entry.name, effect) for entry in entries for effect in entry.effects)


def weapon_arm(weapon: Weapon, book: Rulebook, accessories: Sequence[Accessory] = ()) -> Arm:
    fitted = [book.find(book.accessories, name) for name in weapon.fitted]
    knacks = _knacks([weapon, *(book.aspects[aspect] for aspect in weapon.aspects), *fitted, *accessories])
    moves = specials(knacks)
    quiver = Move.SLOW_RELOAD in moves and moves[Move.SLOW_RELOAD].amount == "0"
    grenade = weapon.group is WeaponGroup.GRENADE
    return Arm(
        name=weapon.name,
        range=weapon.range,
        damage=weapon.damage,
        nearest=weapon.nearest,
        farthest=weapon.farthest,
        weapon=weapon.name,
        magazine=_QUIVER if quiver else 0 if grenade else weapon.magazine,
        needs=weapon.name if grenade or Move.THROW in moves else "",
        knacks=tuple(knack for knack in knacks if not isinstance(knack.effect, Strike) or knack.effect.when),
        modern=bool(weapon.age and weapon.age.has(TechAge.EARLY_MECHANICAL)),
        heavy=weapon.group in (WeaponGroup.HEAVY, WeaponGroup.VEHICLE),
        grenade=grenade,
        one_handed=weapon.range in (RangeClass.MELEE, RangeClass.HANDGUN) and Move.TWO_HANDS not in moves,
    )


def kit_arms(kit: Sequence[Owned], book: Rulebook) -> list[Arm]:
    lines = [(line.item, line.accessories) for line in kit if line.carried and isinstance(line.item, Weapon)]
    made = [(weapon, weapon_arm(weapon, book, accessories)) for weapon, accessories in lines]
    arms = []
    for weapon, arm in made:
        if weapon.fires_grenades:
            arms += [_launched(arm, shell) for _, shell in made if shell.grenade]
        elif Move.LAUNCHER_ONLY not in arm.moves:
            arms.append(arm)
        if Move.THROW in arm.moves:
            arms.append(replace(arm, name=f"Thrown {arm.name}", range=RangeClass.THROWN, one_handed=False))
    arms += special_arms(_knacks(accessory for _, accessories in lines for accessory in accessories), book)
    return list({arm.name: arm for arm in arms}.values())


def _launched(launcher: Arm, shell: Arm) -> Arm:
    name, knacks = f"{launcher.name}: {shell.name}", (*launcher.knacks, *shell.knacks)
    return replace(launcher, name=name, damage=shell.damage, needs=shell.needs, knacks=knacks, grenade=True)


def bare_hands(damage: str, name: str = "Unarmed", piercing: int = 0) -> Arm:
    return Arm(name=name, range=RangeClass.MELEE, damage=damage, unarmed=True, piercing=piercing)


def special_arms(knacks: Sequence[Knack], book: Rulebook) -> list[Arm]:
    """The attacks among these effects that their owner chooses to make."""
    arms = []
    for knack in knacks:
        effect = knack.effect
        if isinstance(effect, Special) and effect.move is Move.USE_POWER:
            power = book.find(book.powers, effect.amount)
            granted = special_arms(knacks_of(power.name, power.effects, Origin.POWER), book)
            arms += [replace(arm, cooldown=_POWER_COOLDOWN) for arm in granted]
        elif isinstance(effect, Strike | Inflicts) and _chosen(effect):
            fellows = [k for k in knacks if k.source == knack.source and not isinstance(k.effect, Strike | Inflicts)]
            twin = any(arm.name == knack.source for arm in arms)
            arms.append(_special_arm(knack, effect, fellows, book, twin))
    return arms


def _chosen(effect: Strike | Inflicts) -> bool:
    if isinstance(effect, Strike):
        return not (effect.unarmed or effect.when)
    return not effect.once_a and effect.when in ((), (Situation.UNAWARE_TARGET,))


def _special_arm(knack: Knack, effect: Strike | Inflicts, fellows: Sequence[Knack], book: Rulebook, twin: bool) -> Arm:
    aspects: Sequence[Aspect] = effect.aspects if isinstance(effect, Strike) else ()
    variant = effect.when[0].label if effect.when else effect.state.value if isinstance(effect, Inflicts) else "second"
    return Arm(
        name=f"{knack.source} ({variant})" if twin else knack.source,
        range=RangeClass.MELEE if effect.reach is Reach.CLOSE else None,
        damage=effect.damage if isinstance(effect, Strike) else "",
        farthest=effect.reach,
        needs=knack.source if effect.costs is Cost.USED_UP else "",
        knacks=(*fellows, *_knacks(book.aspects[aspect] for aspect in aspects)),
        power=knack.source if knack.origin is Origin.POWER else "",
        special=effect,
    )
