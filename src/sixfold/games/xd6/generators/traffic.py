"""Ships met on entering or leaving a system (Starship Operations, Space Encounters)."""

from msgspec import Struct

from sixfold.engine.rules.referee import Modifier, Modifiers
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.basics.throws import throw
from sixfold.games.xd6.generators.fields import YES_NO, FromTable, Lookup, YesNo, extra_dice, level, switch
from sixfold.games.xd6.generators.form import Form
from sixfold.games.xd6.generators.names import name_field
from sixfold.games.xd6.generators.reactions import react
from sixfold.games.xd6.generators.social import Locale
from sixfold.games.xd6.generators.tables import Contact, Setting, Vessel
from sixfold.games.xd6.generators.terms import Attitude, Stance
from sixfold.games.xd6.generators.worlds import World

_PATROL = "patrol"
_DETECTION = Source("Detecting a ship")
_CIRCUMSTANCES = {
    (True, False): "The crew sees it first, and may take the higher Position for a round or try to slip away.",
    (False, True): "It sees the crew first, and may take the higher Position for a round or try to slip away.",
}
_EVEN = "They find each other at combat range. If they fight, roll Position as usual."


class Sensors(Struct, frozen=True):
    """Each ship's Technology, and what helps or hinders them."""

    ours: int = 1
    theirs: int = 1
    ambush: bool = False  # the other ship lies in wait
    interference: int = 0
    dice: Modifiers = ()  # on the crew's throw alone
    blind: bool = False  # the crew's sensors do not work


class ShipEncounter(Struct, frozen=True, kw_only=True):
    name: str
    vessel: Vessel
    stance: Stance | None
    we_detect: bool
    they_detect: bool
    attitude: Attitude
    boards: bool


def chosen_sensors(form: Form) -> Sensors:
    return Sensors(
        form.fill("our_technology", level("Crew's Technology", 1, 0, 6)),
        form.fill("their_technology", level("Other ship's Technology", 1, 0, 6)),
        form.fill("ambush", switch("It lies in ambush", False)),
        form.fill("interference", level("Interference dice", 0, 0, 3)),
        [extra_dice("Ambush", form.fill("our_ambush", switch("The crew lies in ambush", False)))],
    )


def contact_lookup(book: Setting, locale: Locale | World) -> Lookup[Contact]:
    trade_class = locale.trade_class
    traffic = [Modifier(trade_class.label, book.worlds.classes[trade_class].traffic)] if trade_class else []
    return Lookup(book.space.encounters[locale.settlement], plus=traffic)


def ship_encounter(form: Form, locale: Locale | World, sensors: Sensors) -> ShipEncounter | None:
    space = form.book.space

    def explain(contact: Contact) -> str:
        texts = (contact.ship and space.vessels[contact.ship].text, contact.stance and space.stances[contact.stance])
        return " ".join(filter(None, texts))

    contact = form.fill("ship", FromTable("Ship", contact_lookup(form.book, locale), explain)).result
    if not contact.ship:
        return None
    vessel = space.vessels[contact.ship]
    name = form.fill("name", name_field())
    borrowed = f"The sample {vessel.design.title()}" if vessel.design else f"A {vessel.hull.title()} hull"
    form.show("Statistics", borrowed, provenance=Provenance.HOUSE)
    noise = [extra_dice("Interference", -sensors.interference)]
    watch = _detection("The crew detects it", sensors.ours, [*noise, *sensors.dice])
    ours = not sensors.blind and form.fill("we_detect", watch)
    lurking = [*noise, extra_dice("Ambush", sensors.ambush)]
    theirs = form.fill("they_detect", _detection("It detects the crew", sensors.theirs, lurking))
    form.show("Circumstances", _CIRCUMSTANCES.get((ours, theirs), _EVEN))
    reaction = react(form, space.reaction, near=False)
    boards = contact.ship == _PATROL and contact.stance is None and reaction.boards
    if boards:
        form.show("Inspection", "The patrol closes to board.")
    return ShipEncounter(
        name=name,
        vessel=vessel,
        stance=contact.stance,
        we_detect=ours,
        they_detect=theirs,
        attitude=reaction.attitude,
        boards=boards,
    )


def _detection(label: str, skill: int, dice: Modifiers) -> YesNo:
    dice = [die for die in dice if die.amount]
    how = ", ".join([f"Technology {skill} throw", *map(str, dice)])
    return YesNo(label, lambda ref: throw(ref, skill, _DETECTION, dice=dice), YES_NO, how=how)
