"""Legal, random and patron encounters, and the tables that they lead to (Social Encounters)."""

import re

from msgspec import Struct

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Modifier, Modifiers, Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.generators.fields import (
    YES_NO,
    Lookup,
    Words,
    YesNo,
    extra_dice,
    labelled,
    remark,
    setting,
    term_from,
)
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import person_name
from sixfold.games.xd6.generators.reactions import react
from sixfold.games.xd6.generators.tables import SocialTable
from sixfold.games.xd6.generators.terms import Attitude, Law, Settlement, TradeClass
from sixfold.games.xd6.generators.worlds import World, show_context, tag_names
from sixfold.inputs.names import fold

NPC_DETAILS = ("npc-build", "npc-characteristic", "npc-motive", "npc-problem")
_DICE = re.compile(r"\b([1-9])d6(?:\+([0-9]))? ([a-z]+)s\b")


class Locale(Struct, frozen=True):
    """The facts about a world that its encounters depend on."""

    settlement: Settlement
    trade_class: TradeClass | None = None
    tags: tuple[str, ...] = ()


class Meeting(Struct, frozen=True):
    """`details` are the tables' results by field, in the order rolled."""

    name: str
    details: dict[str, str]
    attitude: Attitude | None = None


class LegalEncounter(Struct, frozen=True):
    law: Law
    officer: Meeting | None = None


class Day(Struct, frozen=True):
    legal: LegalEncounter
    random: Meeting | None
    patron: Meeting | None


def chosen_locale(form: Form, tags: bool = False) -> Locale:
    settlement = form.fill("settlement", setting("Settlement", labelled(Settlement), Settlement.SETTLED))
    trade_class = form.fill("trade_class", setting("Trade Class", {"Unknown": None, **labelled(TradeClass)}, None))
    labels = {"tag_1": "First tag", "tag_2": "Second tag"} if tags else {}
    fields = {key: remark(label) for key, label in labels.items()}
    for field in fields.values():
        field.offered = lambda: tag_names(form.book)
    if trade_class:
        show_context(form, trade_class, settlement)
    return Locale(settlement, trade_class, tuple(form.fill(key, field) for key, field in fields.items()))


def locale_settings(world: World) -> dict[str, str]:
    """The settings that put an encounter on a world."""
    tags = {f"tag_{number}": tag for number, tag in enumerate(world.tags, 1)}
    return {"world": world.name, "settlement": world.settlement.label, "trade_class": world.trade_class.label, **tags}


def follow(form: Form, id: str, plus: Modifiers = (), details: dict[str, str] | None = None) -> dict[str, str]:
    """Roll on a table and on all that it leads to. A field that is already filled is not rolled twice."""
    table, details = form.book.social_tables[id], {} if details is None else details
    key = "_".join(re.findall(r"\w+", table.label.lower())) or id
    if key not in details:
        details[key] = result = form.fill(key, _entry(table, plus))
        leads = (led for name, ids in table.leads.items() if fold(name) == fold(result) for led in ids)
        for led in (*leads, *table.then):
            follow(form, led, details=details)
    return details


def meet(form: Form, *ids: str, plus: Modifiers = ()) -> Meeting:
    """Someone from the named tables, with the details that any NPC has and a reaction."""
    name = form.fill("name", Words("Name", person_name, provenance=Provenance.HOUSE))
    details: dict[str, str] = {}
    for id in ids:
        follow(form, id, plus, details)
    for id in NPC_DETAILS:
        follow(form, id, details=details)
    return Meeting(name, details, react(form, form.book.social.reaction).attitude)


def random_encounter(form: Form, locale: Locale | World) -> Meeting:
    """Meet someone at random. The world's +1 and -1 modifiers each count once, however many causes they have."""
    tables = form.book.worlds
    causes = [(locale.settlement.label, tables.settlements[locale.settlement].street)]
    if locale.trade_class:
        causes.append((locale.trade_class.label, tables.classes[locale.trade_class].street))
    shifts = {shift: Modifier(name, shift) for name, street in causes for shift in street}
    return meet(form, "random", plus=list(shifts.values()))


def legal_encounter(form: Form, locale: Locale | World) -> LegalEncounter:
    if (table := form.book.social.legal.get(locale.settlement)) is None:
        form.show("The law", Law.NONE.label, "No law runs here.", Provenance.HOUSE)
        return LegalEncounter(Law.NONE)
    strict = set(map(fold, form.book.social.strict_tags))
    dice = [extra_dice(f"{tag} (house)", 1) for tag in locale.tags if fold(tag) in strict][:1]
    law = form.fill("law", term_from("The law", Lookup(table, dice), Law))
    return LegalEncounter(law, None if law is Law.NONE else meet(form))


def day_on_a_world(form: Form, locale: Locale | World, patron_due: bool) -> Day:
    """The daily checks, and the patron check that comes once a week or when the crew goes looking."""
    legal = legal_encounter(form.part("legal", "Legal encounter"), locale)
    street, work = form.part("random", "Random encounter"), form.part("patron", "Patron")
    random = random_encounter(street, locale) if street.fill("met", _high_roll("Anyone met", 6)) else None
    patron = meet(work, "patron") if patron_due and work.fill("met", _high_roll("Work offered", 5)) else None
    return Day(legal, random, patron)


def _high_roll(label: str, least: int) -> YesNo:
    how = "1d6, on a 6" if least == 6 else f"1d6, on {least} or more"
    return YesNo(label, lambda ref: ref.roll(D6, Source(label)) >= least, YES_NO, how=how)


def _entry(table: SocialTable, plus: Modifiers) -> Words:
    lookup = Lookup(table, plus=plus)

    def roll(ref: Referee) -> str:
        def count(dice: re.Match[str]) -> str:
            return counted(ref.roll(total(int(dice[1]), int(dice[2] or 0)), Source(table.name)), dice[3])

        return _DICE.sub(count, lookup(ref))

    def entries() -> list[str]:
        return [row.result for row in table.rows]

    return Words(table.label, roll, entries, how=str(lookup), provenance=table.provenance)
