"""The book's own switches, the rulings that players may choose between, and our departures from the book."""

from functools import cache
from typing import Annotated, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.inputs.names import Term


class SoftKills(Term):
    TOTAL = "total", "A total of 6 or more"
    NATURAL = "natural", "A natural 6 only"


class Marines(Term):
    EXO = "exo", "Anyone in Exo-Armor"
    STAR_MARINES = "star-marines", "Star Marines only"
    MARINE_LISTS = "marine-lists", "All three Marine lists"
    NOBODY = "nobody", "Nobody"


class ReturnFire(Term):
    CHAINS = "chains", "Goes back and forth"
    ONE_REPLY = "one-reply", "One reply only"


class FreeWill(Term):
    LEADER = "leader", "Only when leading"
    ANY_RANK = "any-rank", "At any rank"


class RandomAttributes(Term):
    EVERYONE = "everyone", "Everyone", "all"
    LEADERS = "leaders", "Stars and Leaders only"


_GENTLE = {"gentle": True}


def gentler(title: str) -> Meta:
    """Marks a departure from the book that the `gentle` switch turns on."""
    return Meta(title=f"Gentler: {title}", extra=_GENTLE)


class Options(Struct, frozen=True):
    """Every default is the printed rule, where the book has one."""

    grenades: Annotated[bool, Meta(title="Grenades (p. 59)")] = False
    free_falling: Annotated[bool, Meta(title="Free Falling: choose where to board (p. 57)")] = False
    medics: Annotated[bool, Meta(title="Roll for Medics (p. 27)")] = True
    enemies_rep_4: Annotated[bool, Meta(title="Every enemy is Rep 4 (p. 19)")] = False
    attributes: Annotated[RandomAttributes, Meta(title="Who rolls an Attribute (p. 10)")] = RandomAttributes.EVERYONE
    soft_kills: Annotated[SoftKills, Meta(title="What kills through Soft Body (R23)")] = SoftKills.TOTAL
    marines: Annotated[Marines, Meta(title="Who ducks instead of going down (R24)")] = Marines.EXO
    return_fire: Annotated[ReturnFire, Meta(title="Return fire (R25)")] = ReturnFire.CHAINS
    free_will: Annotated[FreeWill, Meta(title="A Star's Free Will moves the side (p. 6)")] = FreeWill.ANY_RANK
    own_command: Annotated[bool, Meta(title="Run only the Star's own command (p. 60)")] = False
    powered_suits: Annotated[bool, Meta(title="Your side has powered spacesuits (p. 57)")] = False
    hacking_tools: Annotated[bool, Meta(title="Your side has hacking tools (p. 18)")] = False
    ambush_cover: Annotated[bool, Meta(title="Departure: an ambusher always has the cover")] = False
    drunk_on_duty: Annotated[bool, Meta(title="Departure: Drunkards test before missions too")] = False
    gentle: Annotated[bool, Meta(title="Gentler rules: all of those below")] = False
    boarding_waves: Annotated[bool, gentler("boarders come in set waves, with no contacts")] = False
    friends_near: Annotated[bool, gentler("friends pick up all who escape a doomed ship")] = False
    escorted_unharmed: Annotated[bool, gentler("mortars never hit those escorted")] = False
    one_pack_a_section: Annotated[bool, gentler("no new contact where Xenos already wait")] = False
    party_fights_hatchling: Annotated[bool, gentler("the whole party fights a hatched Xeno")] = False
    will_after_attacks: Annotated[bool, gentler("on the tabletop, Will to Fight follows only an attack")] = False
    stack_shots: Annotated[bool, gentler("a figure may put all its shots into one enemy")] = False
    talk_spares_morale: Annotated[bool, gentler("questioning never takes the last point of morale")] = False
    sure_return: Annotated[bool, gentler("a Star, and anyone ordered to fall back, always returns")] = False
    fame_floor: Annotated[bool, gentler("Fame never falls below 0")] = False
    no_busted_roll: Annotated[bool, gentler("no Busted roll after a mission that cost Rep")] = False
    one_recall: Annotated[bool, gentler("the reserve recalls a Star once at most, and not past 50")] = False
    see_gamblers: Annotated[bool, gentler("see the gamblers before you pick the size of the game")] = False

    def in_force(self) -> "Options":
        """These options with the `gentle` switch applied. A scenario calls it once, as it opens."""
        return replace(self, **dict.fromkeys(gentler_options(), True)) if self.gentle else self


@cache
def gentler_options() -> list[str]:
    hints = get_type_hints(Options, include_extras=True)
    return [name for name, hint in hints.items() if any(meta.extra == _GENTLE for meta in hint.__metadata__)]


class Conditions(Struct, frozen=True):
    """Everything about the place and the rules in force that changes how a roll reads."""

    options: Options = Options()
    zero_g: bool = False
    dark: bool = False
    vacuum: bool = False
    aboard: bool = False
    hostile_air: bool = False  # as deadly as a vacuum (p. 26), except to the side that is `indoors` (R32)
    indoors: str = ""
