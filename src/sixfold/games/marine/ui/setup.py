"""Star Marine's set-up form, which serves every kind of scenario."""

from collections.abc import Mapping, Sequence

import msgspec

from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.rows import write_rows
from sixfold.games.marine.common.scenario import AnyMarineScenario, MarineScenario
from sixfold.games.marine.squads.muster import StarPlace
from sixfold.inputs.errors import InputError
from sixfold.kit.setup_fields import (
    ON,
    Field,
    Input,
    Section,
    as_settings,
    at_field,
    menu,
    number,
    struct_fields,
    struct_values,
    switch,
    terms,
    text,
    text_file,
)
from sixfold.kit.setup_form import Answers, Data, Sent, SetupForm, versus
from sixfold.lab.settings import changed

_TRIAL_GAMES = {"career": 40, "tabletop": 100}  # these take longer to play
_USUAL_TRIAL = 500
_SIDE_FIELDS = ("name", "list", "count", "star", "morale")
_ROLES = [("attacker", "Attacks"), ("defender", "Defends")]
_ROSTER_HEADER = "Name,Rep,Armor,Weapon,Race,Attributes,Rank,Star,Kit"


class MarineSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        stock, fields = answers.stock.scenario, _titled_fields(answers)
        own = [field for field in fields if not field.name.startswith("options.")]
        options = Section("Rules options", [field for field in fields if field not in own])
        if not isinstance(stock, MarineScenario):
            return [Section("The scenario", own), options]
        role = menu("role", "Side 1", _ROLES, "sides.0.role sides.1.role")
        role = role if stock.kind in ("boarding", "firefight") else role._replace(input=Input.HIDDEN)
        return [Section("The scenario", [role, *own]), *(_side_section(answers, at) for at in (0, 1)), options]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        scenario = stock.scenario
        form = struct_values(scenario, titled_only=True)
        if not isinstance(scenario, MarineScenario):
            return form
        form |= {"role": role.value} if (role := scenario.sides[0].role) else {}
        for at, side in enumerate(scenario.sides):
            entries = {name: msgspec.to_builtins(side)[name] for name in _SIDE_FIELDS}
            entries["list"] = side.troops and stock.game.rulebook.list_names.find(side.troops)
            entries |= {"roster": write_rows(side.roster + side.figures), "suits": side.suits and ON}
            form |= {f"{at}.{name}": str(value) for name, value in entries.items() if value}
        return form

    def receive(self, answers: Answers, sent: Sent) -> None:
        for at in (0, 1):
            answers.take_upload(sent, f"{at}.roster")
            with at_field(f"{at}.roster.file"):
                for file in sent.files(f"{at}.roster.file"):
                    if not file.text.strip():
                        raise InputError("is empty, and a roster needs a header and a row", place=file.name)

    def document(self, answers: Answers) -> Data:
        data = changed(answers.stock.scenario, as_settings(_titled_fields(answers), answers))
        if isinstance(answers.stock.scenario, MarineScenario):
            data["sides"] = [_side(answers, at) for at in (0, 1)]
            if data.get("ambush") in ("0", "1"):
                data["ambush"] = data["sides"][int(data["ambush"])]["name"]
        return data

    def neighbours(self, answers: Answers) -> documents.Neighbours:
        rosters = {f"roster{at}": answers.typed_file(f"{at}.roster", f"Side {at + 1}'s roster") for at in (0, 1)}
        return documents.among({name: file for name, file in rosters.items() if file})

    def default_title(self, answers: Answers, playable: Playable) -> str:
        if isinstance(playable.scenario, MarineScenario):
            return super().default_title(answers, playable)
        return versus(answers.stock.scenario.title, answers.get("name", ""))

    def trial_games(self, playable: Playable) -> int:
        return _TRIAL_GAMES.get(playable.scenario.kind, _USUAL_TRIAL)


def _titled_fields(answers: Answers) -> list[Field]:
    ships = [("", "The defender's usual"), *((id, ship.name) for id, ship in answers.rulebook.ships.items())]
    menus = {"ship": ships, "ambush": [("", "None"), ("0", "By side 1"), ("1", "By side 2")]}
    fields = struct_fields(answers.stock.scenario, titled_only=True)
    return [menu(field.name, field.label, menus[field.name]) if field.name in menus else field for field in fields]


def _side_section(answers: Answers, at: int) -> Section:
    lists = [("", "None: the roster only"), *((id, troops.name) for id, troops in answers.rulebook.lists.items())]
    side = f"sides.{at}"
    fields = [
        text(f"{at}.name", "Name", fills=f"{side}.name"),
        menu(f"{at}.list", "Faction list", lists, side),
        number(f"{at}.count", "Figures rolled from it", "A squad, if no roster", f"{side}.count"),
        menu(f"{at}.star", "The Star, unless the roster marks one", terms(StarPlace), f"{side}.star"),
        switch(f"{at}.suits", "They wear spacesuits", f"{side}.suits"),
        *text_file(f"{at}.roster", "Roster (CSV)", _ROSTER_HEADER, f"{side}.roster"),
    ]
    if answers.stock.scenario.kind not in ("firefight", "challenge"):
        fields.append(number(f"{at}.morale", "Campaign Morale", "The faction's", f"{side}.morale"))
    return Section(f"Side {at + 1}", fields, side=at)


def _side(answers: Answers, at: int) -> Data:
    side: Data = {name: answers.get(f"{at}.{name}", "") for name in _SIDE_FIELDS}
    side |= {"role": "" if at else answers.get("role", ""), "suits": f"{at}.suits" in answers}
    if answers.get(f"{at}.roster", "").strip():
        side["roster"] = f"roster{at}"
    return side


FORMS = [
    MarineSetup(
        "marine",
        AnyMarineScenario,
        heading="Set up a battle",
        blurb="Choose factions, ship, options and your own roster.",
        usual="marine/boarding",
        player_field="{}.player",
        quick_trial=True,
    )
]
