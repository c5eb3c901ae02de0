"""Set up a fight on foot. Each row is a sample, something from the library, or a design held in the form."""

from collections.abc import Mapping, Sequence
from itertools import count, starmap, takewhile
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.rules.bots import REGULAR
from sixfold.files.documents import Playable, parse, placed_in
from sixfold.files.text import TextFile
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.fights.members import Member
from sixfold.games.xd6.fights.state import BANDS
from sixfold.games.xd6.hacking.goals import Action
from sixfold.games.xd6.mixed.scenario import MixedScenario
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
_APART = "|"
_REPEATED = ("who", "design", "called", "number", "tier", "points", "player")
_VEHICLES = {"1": "First vehicle", "2": "Second vehicle"}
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
    aboard: str = ""  # the number of one of the side's vehicles
    shown: str = ""  # who, what name and what tier the page last showed

    @classmethod
    def of(cls, member: Member) -> "Row":
        row = cls.holding(member.design) if member.design else cls(SAMPLE + member.sample)
        points = "" if member.hero_points is None else str(member.hero_points)
        return row._replace(called=member.name, number=str(member.count), tier=member.tier or "", points=points)

    @classmethod
    def holding(cls, design: Data) -> "Row":
        return cls(_HELD, msgspec.json.encode(design).decode())

    def showing(self) -> "Row":
        return self._replace(shown=_APART.join((self.who, self.called, self.tier)))

    def afresh(self) -> "Row":
        """Someone who takes over a row does not inherit the name and the tier that it had."""
        who, called, tier = [*self.shown.split(_APART), "", ""][:3]
        if who in ("", self.who):
            return self
        return self._replace(
            called="" if self.called == called else self.called, tier="" if self.tier == tier else self.tier
        )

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
            menu("going", "The going, for vehicles", terms(Going)),
            text("cover", "Bands with cover, from 1 to 8", "None", "field.cover"),
            *(switch(name, label, f"field.{name}") for name, label in _GROUND.items()),
        ]
        sides = [section(answers, at) for section in (_side_section, _mixed_section) for at in (0, 1)]
        return [*sides, Section("The ground", ground)]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        scenario = _fight(stock)
        form = {"cover": ", ".join(map(str, scenario.field.cover)), "light": scenario.field.light.value}
        form |= {name: ON for name in _GROUND if getattr(scenario.field, name)}
        form |= {"range": scenario.field.range.value} if scenario.field.range else {}
        for at, side in enumerate(scenario.sides):
            form |= {f"{at}.name": side.name, f"{at}.offer_hero_points": side.offer_hero_points.value}
            form |= {f"{at}.{name}": ON for name in _POSTURES if getattr(side, name)}
            keys = {}
            for key, vehicle in zip(_VEHICLES, side.transport, strict=False):
                form |= {f"{at}.model{key}": vehicle.model} | {f"{at}.mount{key}": gun for gun in vehicle.mounts}
                keys[vehicle.name or vehicle.model] = key
            form |= _row_fields(at, [Row.of(m)._replace(aboard=keys.get(m.aboard, "")) for m in side.members])
        return form

    def receive(self, answers: Answers, sent: Sent) -> None:
        """Rows may also come as repeated fields, "SIDE.who" and so on. An upload becomes a row."""
        for at in (0, 1):
            repeated = starmap(Row, zip(*(sent.all(f"{at}.{name}") for name in _REPEATED), strict=False))
            rows = [*_rows(answers, at), *(row for row in repeated if row.who)]
            try:
                with at_field(f"{at}.files"):
                    rows.extend(map(_uploaded, answers.uploads(sent, f"{at}.files")))
            finally:  # the files before a faulty one are kept
                for name in [name for name in answers if name.startswith(f"{at}.") and name.count(".") == 2]:
                    del answers[name]
                answers.update(_row_fields(at, rows))

    def document(self, answers: Answers) -> Data:
        field: Data = {name: name in answers for name in _GROUND} | answers.given("", "range", "light")
        field["cover"] = answers.get("cover", "").replace(",", " ").split()
        sides = [_side(answers, at) for at in (0, 1)]
        own_rules = (member.get("design", {}).get("rules") for side in sides for member in side["members"])
        return {
            **answers.given("", "going"),
            "field": field,
            "sides": sides,
            "rules": next(filter(None, own_rules), {}),
        }

    def own_players(self, answers: Answers, playable: Playable) -> Mapping[str, str]:
        rows = [*_rows(answers, 0), *_rows(answers, 1)]
        return {member.seat: row.player for member, row in zip(_members(playable), rows, strict=True) if row.player}

    def trial_games(self, playable: Playable) -> int:
        return min(_TRIAL_FIGHTERS // sum(member.count for member in _members(playable)), 200)


def _fight(playable: Playable) -> MixedScenario:
    assert isinstance(playable.scenario, MixedScenario)
    return playable.scenario


def _members(playable: Playable) -> list[Member]:
    return [member for side in _fight(playable).sides for member in side.members]


def _all_rows(answers: Answers, at: int) -> list[Row]:
    prefixes = takewhile(lambda prefix: f"{prefix}who" in answers, (f"{at}.{place}." for place in count(1)))
    return [Row(**answers.given(prefix, *Row._fields)).afresh() for prefix in prefixes]


def _rows(answers: Answers, at: int) -> list[Row]:
    return [row for row in _all_rows(answers, at) if row.who]


def _row_fields(at: int, rows: Sequence[Row]) -> dict[str, str]:
    """With a blank row at the end, for one more."""
    numbered = enumerate([*rows, Row()], 1)
    return {f"{at}.{place}.{name}": value for place, row in numbered for name, value in row.showing()._asdict().items()}


def _uploaded(file: TextFile) -> Row:
    """Refuses a file that could not fight, naming the place in it."""
    with placed_in(file):
        design = parse(file)
        rules = convert(design.get("rules", {}), dict[str, Any])
        design_profile(design, rulebook(rules), rules)
    return Row.holding(design)


def _transport(answers: Answers, at: int) -> dict[str, Data]:
    vehicles: dict[str, Data] = {}
    for key in _VEHICLES:
        if model := answers.get(f"{at}.model{key}"):
            twin = any(each["model"] == model for each in vehicles.values())
            mounts = list(answers.given(f"{at}.", f"mount{key}").values())
            vehicles[key] = {"model": model, "name": f"{model} {key}" if twin else model, "mounts": mounts}
    return vehicles


def _mixed_section(answers: Answers, at: int) -> Section:
    book, path = answers.rulebook, f"sides.{at}"
    models, mounts = [*menus.NONE, *menus.vehicle_choices(book)], [*menus.NONE, *menus.mount_choices(book)]
    fields = []
    for key, label in _VEHICLES.items():
        fields.append(menu(f"{at}.model{key}", label, models, f"{path}.transport"))
        fields.append(menu(f"{at}.mount{key}", f"{label}'s extra weapon", mounts, f"{path}.transport"))
    terminals = [("", "None: use a computer"), *((str(band), f"Band {band}") for band in range(1, BANDS + 1))]
    fields += [
        menu(f"{at}.hack", "A hack that wins the fight", [*menus.NONE, *terms(Action)], f"{path}.hack"),
        menu(f"{at}.terminal", "Its terminal", terminals, f"{path}.hack.terminal"),
        menu(f"{at}.encryption", "Its encryption", menus.ENCRYPTION, f"{path}.hack.encryption"),
    ]
    return Section(f"Side {at + 1}: vehicles and hacking", fields, "The first member aboard a vehicle drives it.")


def _side(answers: Answers, at: int) -> Data:
    members, transport = [], _transport(answers, at)
    for place, row in enumerate(_rows(answers, at)):
        with inside("sides", at, "members", place):
            if row.aboard and row.aboard not in transport:
                raise InputError("choose a model for that vehicle first", ("aboard",))
            members.append(row.member() | ({"aboard": transport[row.aboard]["name"]} if row.aboard else {}))
    side: Data = {name: answers.get(f"{at}.{name}") for name in ("name", "group_points", "offer_hero_points")}
    if transport:
        side["transport"] = list(transport.values())
    if goal := answers.get(f"{at}.hack"):
        side["hack"] = {"goals": [goal], **answers.given(f"{at}.", "terminal", "encryption")}
    return side | {name: f"{at}.{name}" in answers for name in _POSTURES} | {"members": members}


def _side_section(answers: Answers, at: int) -> Section:
    path, fighters, rows = f"sides.{at}", menus.fighter_choices(answers.rulebook), _all_rows(answers, at)
    rows += [] if rows and not rows[-1].who else [Row()]
    fields = [
        text(f"{at}.name", "Name of the side", fills=f"{path}.name"),
        number(f"{at}.group_points", "Group Hero Points", "One for each hero", f"{path}.group_points"),
        menu(f"{at}.offer_hero_points", "Offer Hero Points", terms(Orders), f"{path}.offer_hero_points"),
        *(switch(f"{at}.{name}", label, f"{path}.{name}") for name, label in _POSTURES.items()),
        Field(f"{at}.files", "Character, robot or creature files (TOML or JSON)", Input.FILES),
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
        Field(f"{name}shown", "", Input.HIDDEN),
        menu(f"{name}who", "Who" if row.who else "Add", [*menus.NOBODY, *held, *fighters], path),
        text(f"{name}called", "Called", "Its own name", f"{path}.name"),
        number(f"{name}number", "How many", 1, f"{path}.count"),
        menu(f"{name}tier", "Tier", [("", "Usual"), *terms(Tier)], f"{path}.tier"),
        number(f"{name}points", "Hero Points", "Usual", f"{path}.hero_points"),
        menu(f"{name}aboard", "Aboard", [("", "On foot"), *_VEHICLES.items()], f"{path}.aboard"),
        menu(f"{name}player", "Own seat", [("", "No"), *player_choices(answers.stock)], f"{path}.seat"),
    ]
    return Section(f"Member {place + 1}", fields)


FIGHT = FightSetup(
    menus.GAME,
    MixedScenario,
    slug="fight",
    heading="Set up a fight",
    blurb="Send your own characters, robots and creatures into personal combat.",
    see_also=menus.WORKSHOP,
    player_field="{}.plays",
    unsent={"0.plays": REGULAR},
    quick_trial=True,
)
