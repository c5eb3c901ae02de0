"""The book's own switches, and the rulings that players may choose between."""

from typing import Annotated

from msgspec import Meta, Struct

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


class Options(Struct, frozen=True):
    grenades: Annotated[bool, Meta(title="Grenades (p. 59)")] = False
    free_falling: Annotated[bool, Meta(title="Free Falling: choose where to board (p. 57)")] = False
    medics: Annotated[bool, Meta(title="Roll for Medics (p. 27)")] = True
    enemies_rep_4: Annotated[bool, Meta(title="Every enemy is Rep 4 (p. 19)")] = False
    attributes: Annotated[RandomAttributes, Meta(title="Who rolls an Attribute (p. 10)")] = RandomAttributes.EVERYONE
    soft_kills: Annotated[SoftKills, Meta(title="What kills through Soft Body (R23)")] = SoftKills.TOTAL
    marines: Annotated[Marines, Meta(title="Who ducks instead of going down (R24)")] = Marines.EXO
    return_fire: Annotated[ReturnFire, Meta(title="Return fire (R25)")] = ReturnFire.CHAINS
    free_will: Annotated[FreeWill, Meta(title="A Star's Free Will moves the side (R38)")] = FreeWill.LEADER


class Conditions(Struct, frozen=True):
    """Everything about the place and the rules in force that changes how a roll reads."""

    options: Options = Options()
    zero_g: bool = False
    dark: bool = False
    vacuum: bool = False
    aboard: bool = False
    hostile_air: bool = False  # as deadly as a vacuum (p. 26), except to the side that is `indoors` (R32)
    indoors: str = ""
