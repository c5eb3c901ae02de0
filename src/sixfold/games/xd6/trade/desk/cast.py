"""The referee's cast: patrons, NPCs, creatures, encounter tables and ships, secret until the party meets them."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.games.xd6.designs.ship import Ship
from sixfold.games.xd6.generators.creatures import Creature, spell_skills
from sixfold.games.xd6.generators.drafts import Draft, Sheet, generate, reopen
from sixfold.games.xd6.generators.kinds import KINDS, PEOPLE, PLACES
from sixfold.games.xd6.generators.social import locale_settings
from sixfold.games.xd6.people.make_profiles import creature_profile
from sixfold.games.xd6.people.person import stand_in
from sixfold.games.xd6.people.profiles import Profile
from sixfold.games.xd6.people.samples import DESIGN_KINDS, design_profile, sample_names, sample_profile
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.ships.summary import summarise_ship
from sixfold.games.xd6.trade.company.ownership import vessel_of
from sixfold.games.xd6.trade.company.state import REFEREE
from sixfold.games.xd6.trade.company.story import Acquaintance, Prepared, Secrets
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Text, keyed
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside

SHIP, TABLE = "ship", "encounter-table"
GENERATED = tuple(kind.id for kind in KINDS.values() if kind.family != PLACES)
CAST_KINDS = (*GENERATED, "character", "robot", SHIP)
_FROM_A_TABLE = "beast"  # a creature's figures alone
ROLLED_PEOPLE = (
    *(kind.id for kind in KINDS.values() if kind.family == PEOPLE),
    "random-encounter",
    "starport",
    "bazaar",
)
FIGHTERS = (*DESIGN_KINDS, _FROM_A_TABLE, *ROLLED_PEOPLE)
YOURS = "Your cast"
_LONGEST_DESIGN = 200_000


def cast_key(each: Prepared) -> str:
    return f"cast-{each.id}"


def sheet_of(design: Mapping[str, Any], rules: Rulebook) -> Sheet[Any]:
    return reopen(rules, convert(design, Draft))


def sample_for(each: Prepared, rules: Rulebook) -> str:
    """The book gives a rolled person no figures, so they have those of a sample NPC (house)."""
    rolled_as = list(sheet_of(each.design, rules).result.details.values())[:2]  # the rest is about other people
    return rules.adventures.sample_for([*rolled_as, each.kind])


def profile_of(each: Prepared, rules: Rulebook) -> Profile:
    if each.kind in ROLLED_PEOPLE:
        return replace(sample_profile(sample_for(each, rules), rules), name=each.name)
    if each.kind == _FROM_A_TABLE:
        return creature_profile(msgspec.convert(each.design, Creature), rules)
    return design_profile(each.design, rules, each.design.get("rules", {}))


def particulars(each: Prepared, rules: Rulebook) -> list[tuple[str, str]]:
    """What the referee needs to play it, as labels and values."""
    if each.kind in FIGHTERS and each.kind not in ROLLED_PEOPLE:
        return _figures(profile_of(each, rules))
    if each.kind == SHIP:
        return [("Hull", vessel_of(convert(each.design, Ship), rules).hull.name)]
    sheet = sheet_of(each.design, rules)
    if each.kind == TABLE:
        return [(line.roll, line.name) for line in sheet.result.table.lines]
    lines = [(line.label, line.text) for key, line in sheet.lines.items() if line.text and key != "name"]
    if each.kind in ROLLED_PEOPLE:
        lines += [("Figures", f"As the sample {sample_for(each, rules)} (house)"), *_figures(profile_of(each, rules))]
    return lines


def _figures(profile: Profile) -> list[tuple[str, str]]:
    attacks = ", ".join(f"{arm.name} {arm.damage}".strip() for arm in profile.arms)
    stamina = f"{profile.stamina}, Protection {profile.armor}"
    return [("Skills", spell_skills(profile.skills)), ("Stamina", stamina), ("Attacks", attacks)]


def own_fighters(secrets: Secrets) -> dict[str, Prepared]:
    return {cast_key(each): each for each in secrets.cast if each.kind in FIGHTERS}


def fighter_offers(secrets: Secrets, rules: Rulebook) -> dict[str, Option]:
    own = {key: Option(each.name, group=YOURS) for key, each in own_fighters(secrets).items()}
    samples = sample_names(rules).items()
    return own | keyed((name, Option(name, group=title)) for title, names in samples for name in names)


def fighter(key: str, secrets: Secrets, rules: Rulebook) -> Profile:
    if own := [each for each in secrets.cast if cast_key(each) == key]:
        return profile_of(own[0], rules)
    return sample_profile(fighter_offers(secrets, rules)[key].label, rules)


def ships(desk: Desk) -> dict[str, tuple[Option, Ship]]:
    cast = (each for each in desk.secrets.cast if each.kind == SHIP)
    own = {cast_key(each): (Option(each.name, group=YOURS), convert(each.design, Ship)) for each in cast}
    samples = desk.rules.ships.values()
    return own | keyed((each.name, (Option(each.name, group="Sample ships"), each.design)) for each in samples)


def _add(secrets: Secrets, name: str, kind: str, design: object) -> None:
    secrets.made += 1
    secrets.cast.append(Prepared(secrets.made, name, kind, msgspec.json.decode(msgspec.json.encode(design))))


class BringIn(Action):
    """Rules read no files, so a library item comes as its text."""

    verb, listed = "bring", False
    label = "Bring in from the library"

    def fields(self) -> Fields:
        return {"design": Text("The design, as JSON", most=_LONGEST_DESIGN)}

    def _read(self, values: Values) -> Prepared:
        with inside("design"):
            try:
                design = msgspec.json.decode(values["design"], type=dict[str, Any])
            except msgspec.DecodeError:
                raise InputError("this is not a design") from None
            if (kind := design.get("kind")) not in CAST_KINDS:
                raise InputError(f"a {kind} cannot join the cast")
            if kind == SHIP:
                summarise_ship(vessel_of(convert(design, Ship), self.rules)).refuse_if_illegal()
            name = sheet_of(design, self.rules).title if kind in GENERATED else design.get("name") or kind.title()
            particulars(each := Prepared(0, name, kind, design), self.rules)
            return each

    def check(self, values: Values) -> None:
        self._read(values)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        each = self._read(values)
        if all(other.design != each.design for other in self.desk.secrets.cast):
            _add(self.desk.secrets, each.name, each.kind, each.design)


class Invent(Action):
    verb, group, button = "invent", "The cast", "Roll it"
    label, detail = "Roll someone new", "From the book's tables, to suit this world. Only you see it."

    def fields(self) -> Fields:
        offers = {id: Option(KINDS[id].title, group=KINDS[id].family) for id in GENERATED}
        return {"kind": Choose("What", offers, "patron")}

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        sheet = generate(self.rules, values["kind"], ref.draw(2**31))
        settings = locale_settings(self.firm.world)
        sheet = sheet.edit({key: text for key, text in settings.items() if key in sheet.lines})
        _add(self.desk.secrets, sheet.title, sheet.kind.id, sheet.draft)
        self.desk.whisper(ref, "In your cast: {} ({}).", sheet.title, sheet.summary)


class CastAction(Action):
    group = "The cast"

    one: Prepared

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        return [cls(desk, each) for each in desk.secrets.cast if cls.suits(each)]

    @classmethod
    def suits(cls, each: Prepared) -> bool:
        return True

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.one.id}"


class Introduce(CastAction):
    verb, button = "meet", "Introduce"

    @classmethod
    def suits(cls, each: Prepared) -> bool:
        return each.kind != TABLE

    @property
    def label(self) -> str:
        return f"The party meets {self.one.name}"

    @property
    def detail(self) -> str:
        return " · ".join(f"{label}: {text}" for label, text in particulars(self.one, self.rules))

    def fields(self) -> Fields:
        return {"name": Text("Known as", self.one.name, 60), "about": Text("What the party learns", most=600)}

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        story, name, about = self.firm.story, values["name"] or self.one.name, values["about"]
        story.met = [
            *(each for each in story.met if each.name != name),
            Acquaintance(name, about, self.firm.world.name),
        ]
        ref.say("{}", f"The party meets {name}. {about}".strip(), weight=Weight.MAJOR)


class Consult(CastAction):
    verb = "consult"

    @classmethod
    def suits(cls, each: Prepared) -> bool:
        return each.kind == TABLE

    @property
    def label(self) -> str:
        return f"Roll in secret on {self.one.name}"

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        encounters, secrets = sheet_of(self.one.design, self.rules).result.table, self.desk.secrets
        table = encounters.roll_table(self.rules)
        row = table.at(ref.roll_secretly(table.pool(), table, stand_in("The referee", REFEREE, {})))
        self.desk.whisper(ref, "In secret, {}: {}. {}", self.one.name, row.words, row.detail)
        beast = next(line.met for line in encounters.lines if line.roll == row.roll)
        if beast and all(each.name != beast.name for each in secrets.cast):
            _add(secrets, beast.name, _FROM_A_TABLE, beast)


class Drop(CastAction):
    verb = "drop"

    @property
    def label(self) -> str:
        return f"Drop {self.one.name} from the cast"

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.desk.secrets.cast.remove(self.one)
