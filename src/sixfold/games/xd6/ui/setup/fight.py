"""Set up a fight on foot. Each row is a sample, something from the library, or a design held in the form."""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.rules.bots import REGULAR
from sixfold.files.documents import Playable
from sixfold.files.text import TextFile
from sixfold.files.toml import parse_toml, placed_in
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.fights.members import Member
from sixfold.games.xd6.fights.scenario import FightScenario
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.samples import design_profile
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.ui.api.builders import rulebook
from sixfold.games.xd6.ui.setup import menus
from sixfold.games.xd6.ui.setup.menus import SAMPLE
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.kit.setup_fields import ON, Choices, Field, Input, Section, at_field, menu, number, switch, terms, text
from sixfold.kit.setup_form import Answers, Data, Sent, SetupForm, player_choices

_HELD = "held"
_TRIAL_FIGHTERS = 800  # in all the games of a trial, so that a crowd takes no longer
_GROUND = {
    "surprise": "Throw for surprise",
    "indoors": "Indoors",
    "zero_g": "Zero-G",
    "water": "In water",
    "extinguisher": "An extinguisher is at hand",
}
_POSTURES = {
    "ambush": "In ambush",
    "in_cover": "Starts in cover",
    "bunched": "In pairs",
    "vehicles": "With vehicles",
    "encamped": "Heavy gear set up",
}


class Row(NamedTuple):
    """Its fields are "SIDE.ROW.who" and so on. `design` is JSON, for a held one. A `player` gives it its own seat."""

    who: str = ""
    design: str = ""
    called: str = ""
    number: str = "1"
    tier: str = ""
    points: str = ""
    player: str = ""

    @classmethod
    def of(cls, member: Member) -> "Row":
        row = cls.holding(member.design) if member.design else cls(SAMPLE + member.sample)
        points = "" if member.hero_points is None else str(member.hero_points)
        return row._replace(called=member.name, number=str(member.count), tier=member.tier or "", points=points)

    @classmethod
    def holding(cls, design: Data) -> "Row":
        return cls(_HELD, msgspec.json.encode(design).decode())

    def held(self) -> Data:
        try:
            return msgspec.json.decode(self.design, type=dict[str, Any])
        except msgspec.DecodeError:
            raise InputError("this design is damaged; choose its file again") from None

    def member(self) -> Data:
        """As a scenario file writes it."""
        member: Data = {"name": self.called, "count": self.number, "tier": self.tier, "hero_points": self.points}
        if self.who.startswith(SAMPLE):
            member["sample"] = self.who.removeprefix(SAMPLE)
        else:
            member["design"] = self.held() if self.who == _HELD else menus.kept_design(self.who)
        return member | {"seat": menus.name_of(member) if self.player else ""}


class FightSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        ground = [
            menu("range", "Opening range", [("", "As surprise decides"), *terms(Reach)], "field.range"),
            menu("light", "Light", terms(Light), "field.light"),
            text("cover", "Bands with cover, from 1 to 8", "None", "field.cover"),
            *(switch(name, label, f"field.{name}") for name, label in _GROUND.items()),
        ]
        return [*(_side_section(answers, at) for at in (0, 1)), Section("The ground", ground)]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        scenario = _fight(stock)
        form = {"cover": ", ".join(map(str, scenario.field.cover)), "light": scenario.field.light.value}
        form |= {name: ON for name in _GROUND if getattr(scenario.field, name)}
        for at, side in enumerate(scenario.sides):
            form |= {f"{at}.name": side.name, f"{at}.offer_hero_points": side.offer_hero_points.value}
            form |= {f"{at}.{name}": ON for name in _POSTURES if getattr(side, name)}
            form |= _row_fields(at, [Row.of(member) for member in side.members])
        return form

    def receive(self, answers: Answers, sent: Sent) -> None:
        """Rows may also come as repeated fields, "SIDE.who" and so on. An upload becomes a row."""
        for at in (0, 1):
            repeated = map(Row._make, zip(*(sent.all(f"{at}.{name}") for name in Row._fields), strict=False))
            rows = [*_rows(answers, at), *(row for row in repeated if row.who)]
            try:
                with at_field(f"{at}.files"):
                    rows.extend(map(_uploaded, sent.files(f"{at}.files")))
            finally:  # the files before a faulty one are kept
                for name in [name for name in answers if name.startswith(f"{at}.") and name.count(".") == 2]:
                    del answers[name]
                answers.update(_row_fields(at, rows))

    def document(self, answers: Answers) -> Data:
        field: Data = {name: name in answers for name in _GROUND} | answers.given("", "range", "light")
        field["cover"] = answers.get("cover", "").replace(",", " ").split()
        sides = [_side(answers, at) for at in (0, 1)]
        own_rules = (member.get("design", {}).get("rules") for side in sides for member in side["members"])
        return {"field": field, "sides": sides, "rules": next(filter(None, own_rules), {})}

    def own_players(self, answers: Answers, playable: Playable) -> Mapping[str, str]:
        rows = [*_rows(answers, 0), *_rows(answers, 1)]
        return {member.seat: row.player for member, row in zip(_members(playable), rows, strict=True) if row.player}

    def trial_games(self, playable: Playable) -> int:
        return min(_TRIAL_FIGHTERS // sum(member.count for member in _members(playable)), 200)


def _fight(playable: Playable) -> FightScenario:
    assert isinstance(playable.scenario, FightScenario)
    return playable.scenario


def _members(playable: Playable) -> list[Member]:
    return [member for side in _fight(playable).sides for member in side.members]


def _all_rows(answers: Answers, at: int) -> list[Row]:
    prefixes = takewhile(lambda prefix: f"{prefix}who" in answers, (f"{at}.{place}." for place in count(1)))
    return [Row(**answers.given(prefix, *Row._fields)) for prefix in prefixes]


def _rows(answers: Answers, at: int) -> list[Row]:
    return [row for row in _all_rows(answers, at) if row.who]


def _row_fields(at: int, rows: Sequence[Row]) -> dict[str, str]:
    """With a blank row at the end, for one more."""
    numbered = enumerate([*rows, Row()], 1)
    return {f"{at}.{place}.{name}": value for place, row in numbered for name, value in row._asdict().items()}


def _uploaded(file: TextFile) -> Row:
    """Refuses a file that could not fight, naming the place in it."""
    with placed_in(file):
        design = parse_toml(file)
        rules = convert(design.get("rules", {}), dict[str, Any])
        design_profile(design, rulebook(rules), rules)
    return Row.holding(design)


def _side(answers: Answers, at: int) -> Data:
    members = []
    for place, row in enumerate(_rows(answers, at)):
        with inside("sides", at, "members", place):
            members.append(row.member())
    side: Data = {name: answers.get(f"{at}.{name}") for name in ("name", "group_points", "offer_hero_points")}
    return side | {name: f"{at}.{name}" in answers for name in _POSTURES} | {"members": members}


def _side_section(answers: Answers, at: int) -> Section:
    path, fighters, rows = f"sides.{at}", menus.fighter_choices(answers.rulebook), _all_rows(answers, at)
    rows += [] if rows and not rows[-1].who else [Row()]
    fields = [
        text(f"{at}.name", "Name of the side", fills=f"{path}.name"),
        number(f"{at}.group_points", "Group Hero Points", "One for each hero", f"{path}.group_points"),
        menu(f"{at}.offer_hero_points", "Offer Hero Points", terms(Orders), f"{path}.offer_hero_points"),
        *(switch(f"{at}.{name}", label, f"{path}.{name}") for name, label in _POSTURES.items()),
        Field(f"{at}.files", "Character, robot or creature files (TOML)", Input.FILES),
    ]
    members = [_row_section(answers, at, place, row, fighters) for place, row in enumerate(rows)]
    return Section(f"Side {at + 1}", fields, side=at, rows=members, more="Add these, and another row")


def _row_section(answers: Answers, at: int, place: int, row: Row, fighters: Choices) -> Section:
    name, members = f"{at}.{place + 1}.", f"sides.{at}.members"
    path = f"{members}.{place}" if row.who else members
    try:
        held = [(_HELD, menus.name_of({"design": row.held()}) or "A design")]
    except InputError:
        held = []
    fields = [
        Field(f"{name}design", "", Input.HIDDEN),
        menu(f"{name}who", "Who" if row.who else "Add", [*menus.NOBODY, *held, *fighters], path),
        text(f"{name}called", "Called", "Its own name", f"{path}.name"),
        number(f"{name}number", "How many", 1, f"{path}.count"),
        menu(f"{name}tier", "Tier", [("", "Usual"), *terms(Tier)], f"{path}.tier"),
        number(f"{name}points", "Hero Points", "Usual", f"{path}.hero_points"),
        menu(f"{name}player", "Own seat", [("", "No"), *player_choices(answers.stock)], f"{path}.seat"),
    ]
    return Section(f"Member {place + 1}", fields)


FIGHT = FightSetup(
    menus.GAME,
    FightScenario,
    slug="fight",
    heading="Set up a fight",
    blurb="Send your own characters, robots and creatures into personal combat.",
    see_also=menus.WORKSHOP,
    player_field="{}.plays",
    unsent={"0.plays": REGULAR},
    quick_trial=True,
)
