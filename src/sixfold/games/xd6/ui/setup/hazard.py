"""Set up a hazard. A scenario file can say more than this form."""

from collections.abc import Mapping, Sequence

from sixfold.files.documents import Playable
from sixfold.games.xd6.hazards.perils import SETTINGS, Air, Danger, Gravity, Peril
from sixfold.games.xd6.hazards.scenario import HazardScenario
from sixfold.games.xd6.ui.setup import menus
from sixfold.games.xd6.ui.setup.menus import STOCK
from sixfold.kit.setup_fields import Section, at_field, menu, number, switch, terms, text
from sixfold.kit.setup_form import Answers, Data, SetupForm, versus

_PARTY, _SUPPLIES = [f"who{at}" for at in range(4)], [f"supply{at}" for at in range(5)]
_SHAREABLE = ("Auto Doc", "Advanced Medkit", "Medkit", "Field Rations", "Pressure Tent", "Radiation Shield")
_USUAL = {"lasts": "3 hours", "degrees": "-25", "meters": "10", "damage": "2d6"}


class HazardSetup(SetupForm):
    def sections(self, answers: Answers) -> Sequence[Section]:
        book = answers.rulebook
        dangers = terms(danger for danger in Danger if danger is not Danger.REST)
        settings = [
            text("lasts", "Lasts", "3 hours"),
            menu("pathogen", "Disease or poison", menus.names(book.hazards.pathogens.values())),
            text("degrees", "Heat or cold: degrees"),
            number("meters", "Fall: meters"),
            menu("gravity", "Fall: gravity", terms(Gravity)),
            text("damage", "Fire: damage"),
            menu("source", "Radiation: source", menus.names(book.hazards.radiation.values())),
            menu("air", "Suffocation: cause", terms(Air)),
            switch("extinguisher", "Fire: an extinguisher is at hand"),
        ]
        hazard = [menu("hazard", "Hazard", [(STOCK, f"All of {answers.stock.scenario.title}"), *dangers], "hazards")]
        hazard += [field._replace(fills=f"hazards.0.{field.name}") for field in settings]
        people = [*menus.NOBODY, *menus.member_choices(book)]
        supplies = [*menus.NONE, *menus.names(book.drugs.values()), *((name, name) for name in _SHAREABLE)]
        party = [
            menu(name, f"{label} {at}", choices, menus.entry_path(menus.filled(answers, names), name, key))
            for names, label, choices, key in (
                (_PARTY, "Member", people, "members"),
                (_SUPPLIES, "Supplies", supplies, "supplies"),
            )
            for at, name in enumerate(names, 1)
        ]
        return [
            Section("The hazard", hazard, "Only the settings of the chosen hazard are used."),
            Section("The party", [*party, number("rads", "Rads so far", 0)]),
        ]

    def opening(self, stock: Playable) -> Mapping[str, str]:
        data = menus.stock_data(stock)
        party = dict(zip(_PARTY, menus.by_name(data["members"]), strict=False))
        return _USUAL | party | dict(zip(_SUPPLIES, data["supplies"], strict=False))

    def document(self, answers: Answers) -> Data:
        whole = answers.get("hazard") == STOCK
        return {
            "hazards": menus.stock_data(answers.stock)["hazards"] if whole else [_peril(answers)],
            "members": [menus.member(answers, name) for name in menus.filled(answers, _PARTY)],
            "supplies": list(answers.given("", *_SUPPLIES).values()),
            **answers.given("", "rads"),
        }

    def default_title(self, answers: Answers, playable: Playable) -> str:
        stem = answers.stock.scenario.title if answers["hazard"] == STOCK else Danger.named(answers["hazard"]).label
        return versus(stem, ", ".join(map(menus.name_of, answers.document["members"])))


def _peril(answers: Answers) -> Data:
    with at_field("hazard"):
        danger = Danger.named(answers.get("hazard", ""))
    peril = answers.given("", *(name for name, reader in SETTINGS.items() if reader is danger))
    if Peril(hazard=danger, source=peril.get("source", "")).timed(answers.rulebook):
        peril |= answers.given("", "lasts")
    return {"hazard": danger.value} | peril


HAZARD = HazardSetup(
    menus.GAME,
    HazardScenario,
    slug="hazard",
    heading="Meet a hazard",
    blurb="Put your characters through disease, poison, heat, cold, a fall, fire, radiation, privation or vacuum.",
    see_also=menus.WORKSHOP,
    quick_trial=True,
)
