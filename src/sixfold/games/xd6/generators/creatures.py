"""Creating an animal (Xenofauna Encounters)."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from msgspec import Struct

from sixfold.dice.rolls import D3, Dice, total
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, RollTable, Source
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Effect
from sixfold.games.xd6.generators.fields import FromTable, Lookup, Named, Number, OneOf, Words, extra_dice
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import name_field
from sixfold.games.xd6.generators.tables import Feature, NicheRow, Setting, SizeRow
from sixfold.games.xd6.generators.terms import Niche
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.errors import InputError, quoted

TRAITS = 2
SKILL_POINTS = 4
MOST_BOUGHT = 3


class Habitat(Struct, frozen=True):
    """`terrain` is an id. `size_dice` are the referee's own advantage dice, for a lush or a harsh world."""

    terrain: str
    size_dice: int = 0


class Creature(Struct, frozen=True, kw_only=True):
    """`number` and `damage` are dice such as "2d6". `features` are the ids of its traits and special abilities."""

    name: str
    niche: Niche
    size: str
    number: str
    number_times: int = 1
    stamina: int
    armor: int
    damage: str
    piercing: int = 0
    skills: dict[Skill, int]
    features: tuple[str, ...]
    innate: tuple[str, ...] = ()  # the ids of those that come with its size

    @property
    def skill_list(self) -> str:
        return spell_skills(self.skills)

    @property
    def appearing(self) -> str:
        return self.number + (f" × {self.number_times}" if self.number_times != 1 else "")

    def effects(self, book: Setting) -> list[Effect]:
        """The effects of its features, of the same types as those of talents and equipment."""
        return [
            effect for feature in working_features(book, (*self.features, *self.innate)) for effect in feature.effects
        ]


def working_features(book: Setting, ids: Iterable[str]) -> list[Feature]:
    """The features with these ids, plus any that they include, less any that they replace."""
    entries = book.features.entries
    held = dict.fromkeys(part for id in ids for part in (id, *entries[id].includes))
    replaced = [other for id in held for other in entries[id].replaces]
    return [entries[id] for id in held if id not in replaced]


def roll_creature(form: Form, habitat: Habitat, niche: Niche | None = None, taken: Collection[str] = ()) -> Creature:
    name = form.fill("name", name_field(taken))
    role, size = _niche_and_size(form, habitat, niche)
    ids = _features(form)
    if innate := tuple(id for id in size.free if id not in ids):
        form.show("At this size", ", ".join(form.book.features.entries[id].name for id in innate))
    features = working_features(form.book, ids)
    fixed = next((feature.number for feature in features if feature.number), 0)
    number = form.fill(
        "number", _dice("Number appearing", str(fixed) if fixed else _pool(size.number + role.number, "1"))
    )
    times = 1 if fixed else max((feature.number_times for feature in features), default=1)
    if times != 1:
        form.show("Group size", f"{number} × {times}")
    dice = size.stamina + role.stamina
    stamina = form.fill("stamina", _rolled("Stamina", total(dice) if dice > 0 else D3, least=1))
    dice = max(0, size.armor + role.armor) + sum(feature.armor_dice for feature in features)
    armor = form.fill("armor", _rolled("Armor", total(dice)))
    dice = size.damage + role.damage
    damage = form.fill("damage", _dice("Damage", _pool(dice, "1d3"), house=dice <= 0))
    dice = max((feature.piercing_dice for feature in features), default=0)
    piercing = form.fill("piercing", _rolled("Armor pierced", total(dice))) if dice else 0
    free = {skill: level for feature in features for skill, level in feature.skills.items()}
    skills = form.fill("skills", _skills(form.book, role.niche, free))
    return Creature(
        name=name,
        niche=role.niche,
        size=size.name,
        number=number,
        number_times=times,
        stamina=stamina,
        armor=armor,
        damage=damage,
        piercing=piercing,
        skills=skills,
        features=tuple(dict.fromkeys(ids)),
        innate=innate,
    )


def spell_skills(skills: dict[Skill, int]) -> str:
    return ", ".join(f"{skill.label} {skills[skill]}" for skill in Skill if skills.get(skill)) or "None"


def _niche_and_size(form: Form, habitat: Habitat, niche: Niche | None) -> tuple[NicheRow, SizeRow]:
    fauna = form.book.fauna
    terrain = fauna.terrains[habitat.terrain]
    lookup = Lookup(fauna.niche, [extra_dice(terrain.name, terrain.niche)])
    if niche:
        lookup.allowed, lookup.limit = lambda row: row.niche is niche, f"{niche.label} rows only"
    role = form.fill("niche", FromTable("Niche", lookup)).result
    dice = {terrain.name: terrain.size, role.niche.label: role.size, "Referee": habitat.size_dice}
    lookup_size = Lookup(fauna.size, [extra_dice(name, amount) for name, amount in dice.items()])
    size = FromTable("Size", lookup_size, lambda row: row.like and f"About the size of {row.like}.")
    return role, form.fill("size", size).result


def _features(form: Form) -> list[str]:
    tables, ids = form.book.features, list[str]()
    for number in range(1, TRAITS + 1):
        ids.append(form.fill(f"trait_{number}", _Feature.on(f"Trait {number}", form.book, tables.traits, tuple(ids))))
    lookup = Lookup(form.book.fauna.ability_count)
    count = form.fill("abilities", Number("Special abilities", lookup, most=6, how=str(lookup)))
    for number in range(1, count + 1):
        field = _Feature.on(f"Ability {number}", form.book, tables.abilities, tuple(ids[TRAITS:]))
        ids.append(form.fill(f"ability_{number}", field))
    return ids


@dataclass
class _Feature(OneOf[str]):
    """A field for a trait or an ability. It is rolled on one table without repeats, but can be set to any feature."""

    entries: dict[str, Feature]

    @classmethod
    def on(cls, label: str, book: Setting, table: RollTable[str], held: Sequence[str]) -> "_Feature":
        entries = book.features.entries
        limit = f"not {' or '.join(entries[id].name for id in held)}" if held else ""
        lookup = Lookup(table, allowed=lambda id: id not in held, limit=limit)
        options = dict(sorted((entry.name, id) for id, entry in entries.items()))
        return cls(label, lookup, options, entries, how=str(lookup))

    def note(self, value: str) -> str:
        entry = self.entries[value]
        partners = " or ".join(self.entries[id].name for id in entry.suggests)
        return (
            entry.text
            + (f" Goes well with {partners}." if partners else "")
            + (f" (House: {', '.join(entry.house)}.)" if entry.house else "")
        )

    def source(self, value: str) -> Provenance:
        return self.entries[value].provenance


def _pool(dice: int, if_empty: str) -> str:
    return f"{dice}d6" if dice > 0 else if_empty


def _rolled(label: str, dice: Dice[int], least: int = 0) -> Number:
    if not dice.count:
        return Number(label, lambda _: 0, how="No dice")
    return Number(label, lambda ref: ref.roll(dice, Source(label)), least, how=dice.label)


class _DiceText(Words):
    def read(self, text: str) -> str:
        pool(text)
        return text.lower().replace(" ", "")


def _dice(label: str, dice: str, house: bool = False) -> Words:
    provenance = Provenance.HOUSE if house else Provenance.PRINTED
    return _DiceText(label, lambda _: dice, how=f"{dice} by niche, size and traits", provenance=provenance)


@dataclass
class _Skills(Named[dict[Skill, int]]):
    leanings: Sequence[Skill]
    given: dict[Skill, int]
    free = True

    def roll(self, ref: Referee) -> dict[Skill, int]:
        bought: Counter[Skill] = Counter()
        for _ in range(SKILL_POINTS):
            if open := [skill for skill in self.leanings if skill not in self.given and bought[skill] < MOST_BOUGHT]:
                bought[ref.pick(open)] += 1
        levels = {**bought, **self.given}
        return {skill: levels[skill] for skill in Skill if skill in levels}

    def write(self, value: dict[Skill, int]) -> str:
        return spell_skills(value)

    def read(self, text: str) -> dict[Skill, int]:
        skills = {}
        for part in [] if text.strip().lower() == "none" else text.split(","):
            if not (written := re.fullmatch(r"\s*([^\W\d]+)[\s:=]*([0-9])\s*", part)):
                raise InputError(f'expected skills such as "Combat 2, Physical 2", not {quoted(part.strip())}')
            skills[Skill.named(written[1])] = int(written[2])
        return skills


def _skills(book: Setting, niche: Niche, free: dict[Skill, int]) -> _Skills:
    how = f"{SKILL_POINTS} points, leaning to {niche.label}" + (f"; {spell_skills(free)} free" if free else "")
    return _Skills("Skills", book.fauna.leanings[niche], free, how=how, provenance=Provenance.HOUSE)
