"""A portrait, put together from SVG parts by a seed. The parts are drawn in templates/portraits."""

from functools import cache
from hashlib import sha256
from typing import TypeVar

from jinja2 import Template
from markupsafe import Markup

from sixfold.engine.people.person import Look, Species
from sixfold.render.templating import environment

T = TypeVar("T")

_SKINS = {
    Species.HUMAN: ("#f5d5bc", "#ecbf9c", "#dca67c", "#c48a5e", "#a56c45", "#835034", "#653d2a"),
    Species.GREY: ("#aeb6bd", "#9aa7b0", "#b9b7ad", "#8f9aa8", "#a6b3a8", "#b3a9b8"),
    Species.APE: ("#c9a27e", "#a98566", "#8d7b72", "#d3b091", "#7c6a66"),
    Species.BRUTE: ("#8b9a5b", "#a5794f", "#7f8f86", "#a2604f", "#6f8a6a", "#95885a"),
    Species.CRESTED: ("#d9cfe6", "#c4b3d9", "#e3c7cf", "#b8c4dd"),
    Species.VIVID: ("#6cc490", "#58b8a0", "#8acb78", "#62a8e6", "#7c9cf0"),
    Species.ROBOT: ("#b9c3cc", "#d8d2c0", "#8d9aa8", "#c9a45c", "#a9b8a6"),
}
_HAIR = ("#1d1a1c", "#2b2020", "#432c20", "#6b4326", "#93432a", "#c79a4e")
_OTHER_HAIR = {
    Species.APE: ("#3a2c28", "#5b3a24", "#9a5226", "#2a2a30", "#8f8a86", "#d8d0c2"),
    Species.CRESTED: ("#5b2a6e", "#8c2444", "#27336e", "#2a2233"),
    Species.VIVID: ("#171a2e", "#f0eef6", "#5a1f55", "#103c40", "#b3283c"),
}
_GREYING = ((60, "#dcdcdc"), (48, "#9b9a98"))
_EYES = ("#3b2416", "#5a3a1c", "#2f5d8a", "#3f6b45", "#22201f")
_GLOWS = ("#ffb02e", "#ff5a48", "#5ef0d0", "#7ec8ff", "#d8f05a")
_CLOTH = ("#46586c", "#4c5f4b", "#5a5666", "#3f5f68", "#6a604c")
_BACKDROPS = ("#22384f", "#24454a", "#3a3357", "#4d3440", "#3f4430", "#54402c")
_MOST_MARKS = 3


@cache
def _template(species: Species) -> Template:
    return environment().get_template(f"portraits/{species.value}.svg.j2")


def portrait(look: Look, scars: int = 0, medals: int = 0) -> Markup:
    """A square SVG with no ids, so that any number can share a page. It is decoration: put the name beside it."""

    def pick(part: str, *choices: T) -> T:
        return choices[int.from_bytes(sha256(f"{look.seed}/{part}".encode()).digest()[:4]) % len(choices)]

    skin, cloth = pick("skin", *_SKINS[look.species]), pick("cloth", *_CLOTH)
    hair = pick("hair", *_OTHER_HAIR.get(look.species, _HAIR))
    if look.species in (Species.HUMAN, Species.APE):
        hair = next((grey for age, grey in _GREYING if look.age >= age), hair)
    return Markup(
        _template(look.species).render(
            pick=pick,
            shade=_shade,
            outfit=look.outfit.value,
            female=pick("female", False, False, True) if look.female is None else look.female,
            lined=look.age >= 40,
            skin=skin,
            dark=_shade(skin, 0.78),
            line=_shade(skin, 0.45),
            hair=hair,
            iris=pick("iris", *_EYES),
            glow=pick("glow", *_GLOWS),
            cloth=cloth,
            backdrop=pick("backdrop", *_BACKDROPS),
            scars=min(scars, _MOST_MARKS),
            medals=min(medals, _MOST_MARKS),
        )
    )


def _shade(colour: str, brightness: float) -> str:
    return "#" + bytes(min(round(part * brightness), 255) for part in bytes.fromhex(colour[1:])).hex()
