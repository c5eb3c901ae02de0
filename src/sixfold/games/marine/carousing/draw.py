"""The street and the bar, with the Star's party along the bottom."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec.structs import replace

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Card, Counter, Fact, Point, Stance, Tone
from sixfold.games.marine.carousing import scenery
from sixfold.games.marine.carousing.confrontation import WAY_OUT, Confrontation
from sixfold.games.marine.carousing.fist_fight import FistFight
from sixfold.games.marine.carousing.gambling import CLEANED_OUT, CardGame
from sixfold.games.marine.carousing.outing import EARLY, LATE, STREET, Outing
from sixfold.games.marine.carousing.people import occupation
from sixfold.games.marine.carousing.scenario import StandaloneOuting
from sixfold.games.marine.carousing.scenery import HEIGHT, WIDTH
from sixfold.games.marine.common.reports import roster_card
from sixfold.games.marine.draw.glyphs import portrait
from sixfold.games.marine.model.figures import Figure, in_sight
from sixfold.games.marine.model.terms import LEFT, OUT, SOFT, Calling, Race

_SIZE, _STRIDE, _ABREAST, _ROW_DEPTH = 88, 124, 6, 160
_PARTY = 396, 560
_HOURS = {0: "Setting out", STREET: "Contact 1 of 3", EARLY: "Contact 2 of 3", LATE: "Contact 3 of 3"}
_MOODS = {1: "Charmed", 0: "Polite", -1: "Offended"}
_STATES = {OUT: (Stance.DOWN, "Out"), LEFT: (Stance.GONE, "Ran")}


def draw_standalone_outing(liberty: StandaloneOuting, sight: DrawContext) -> Board:
    return draw_outing(liberty.outing, sight) if liberty.outing else Board(liberty.title, WIDTH, HEIGHT, scenery.STREET)


def draw_outing(outing: Outing, sight: DrawContext) -> Board:
    game = next((scene for scene in sight.above if isinstance(scene, CardGame)), None)
    reps = {player.id: rep for player, rep in zip(game.players, game.reps, strict=True)} if game else {}
    party = [outing.star, *(outing.companions if outing.contact else outing.squadmates)]
    in_street = outing.contact <= STREET
    strangers = _row(outing.crowd, (WIDTH / 2 if in_street else 233, 262), 1, reps)
    strangers = [
        replace(c, status=_MOODS[outing.spoken_to[c.id]]) if c.id in outing.spoken_to else c for c in strangers
    ]
    counters = [
        *strangers,
        *_row(outing.gamblers, (668, 134), 1, reps),
        *_row(party, _PARTY, 0, reps),
        _way_out("Home"),
    ]
    people = outing.crowd + outing.gamblers
    cards = (roster_card("Your party", party, 0), *([_who_is_here(people)] if people else []))
    title = outing.title if not outing.bar else f"On the way to {outing.bar}" if in_street else outing.bar
    signs = (scenery.sign(outing.bar, in_street),) if outing.bar else ()
    places = scenery.STREET if in_street else scenery.BAR
    return _fitted(Board(title, WIDTH, HEIGHT, places, (), signs, tuple(counters), _tally(outing), cards))


def draw_confrontation(brawl: Confrontation, sight: DrawContext) -> Board:
    friends, foes, reps = brawl.friends, brawl.foes, brawl.reps
    if fight := next((scene for scene in sight.above if isinstance(scene, FistFight)), None):
        lent = {figure.id: figure for figure in fight.fighters}
        friends, foes = ([lent.get(figure.id, figure) for figure in side] for side in (friends, foes))
        reps = reps | dict(zip(lent, fight.reps, strict=True))
    counters = (*_row(foes, (WIDTH / 2, 262), 1, reps), *_row(friends, _PARTY, 0, reps), _way_out("Away"))
    facts = tuple(
        Fact(f"{name}: {len(in_sight(side))} of {len(side)} standing")
        for name, side in (("Us", friends), ("Them", foes))
    )
    cards = roster_card("Your party", friends, 0, True), _who_is_here(foes)
    return _fitted(Board(brawl.title, WIDTH, HEIGHT, scenery.STREET, (), (), counters, facts, cards))


def _tally(outing: Outing) -> tuple[Fact, ...]:
    fame = outing.outcome().fame
    facts = [
        Fact(_HOURS[outing.contact]),
        Fact(
            f"Fame tonight {fame:+}" if fame else "Fame unchanged",
            Tone.GOOD if fame > 0 else Tone.BAD if fame else Tone.EVEN,
        ),
    ]
    if outing.board:
        facts.append(Fact(f"Review Board {outing.board:+}d6", Tone.GOOD if outing.board > 0 else Tone.BAD))
    if outing.penalty:
        facts.append(Fact("Arrested" if outing.penalty.arrested else "Caught", Tone.WORST))
    return tuple(facts)


def _fitted(board: Board) -> Board:
    """Deepen the floor for a party that takes more than one row, as a platoon does."""
    height = max(counter.at[1] for counter in board.counters) + HEIGHT - _PARTY[1]
    return replace(board, height=height, places=(scenery.floor(height), *board.places))


def _row(figures: Sequence[Figure], middle: Point, side: int, reps: Mapping[str, int]) -> list[Counter]:
    counters = []
    for row in range(ceil(len(figures) / _ABREAST)):
        abreast = figures[row * _ABREAST : (row + 1) * _ABREAST]
        for index, figure in enumerate(abreast):
            at = middle[0] + (index - (len(abreast) - 1) / 2) * _STRIDE, middle[1] + row * _ROW_DEPTH
            counters.append(_counter(figure, at, side, reps.get(figure.id, figure.rep)))
    return counters


def _counter(figure: Figure, at: Point, side: int, rep: int) -> Counter:
    stance, status = (Stance.GONE, "Bust") if rep == CLEANED_OUT else _STATES.get(figure.status, (Stance.READY, ""))
    station = occupation(figure) if side else figure.rank.label
    facts = [figure.name, station, figure.race.label, f"Rep {figure.rep}", f"Social Standing {figure.social_standing}"]
    return Counter(
        id=figure.id,
        at=at,
        side=side,
        name=figure.name,
        glyph=_off_duty(figure),
        size=_SIZE,
        caption=f"{station.split()[-1] if side else figure.rank.spellings[-1]} · SS {figure.social_standing}",
        value=str(max(rep, 0)),
        badge="★" if figure.star else "",
        stance=stance,
        status=status,
        note=", ".join([*facts, *(attribute.label for attribute in figure.attributes)]),
    )


def _off_duty(figure: Figure) -> str:
    if not figure.civilian or figure.race is not Race.BASIC:
        return portrait(replace(figure, armor=SOFT))
    if figure.calling is Calling.CRIMINAL:
        return scenery.CRIMINAL
    return scenery.CIVILIAN_WOMAN if figure.female else scenery.CIVILIAN_MAN


def _way_out(name: str) -> Counter:
    return Counter(WAY_OUT, (WIDTH - 72, _PARTY[1]), None, name, scenery.DOOR, 76)


def _who_is_here(people: Sequence[Figure]) -> Card:
    rows = [
        (f.name, occupation(f), "Female" if f.female else "Male", f.race.label, str(f.rep), str(f.social_standing))
        for f in people
    ]
    return Card("Who is here", ("Name", "Class", "Gender", "Race", "Rep", "Social Standing"), tuple(rows), 1)
