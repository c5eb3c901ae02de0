"""Figures, forces and ships built by hand, and a scripted referee that holds the rulebook."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.registry import load_game
from sixfold.engine.rules.prompts import Odds
from sixfold.engine.rules.scenes import Scene, Stack
from sixfold.files.documents import Playable, among, build_scenario
from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.figures import Figure, make_star, new_figure
from sixfold.games.marine.model.options import Conditions, Options, RandomAttributes
from sixfold.games.marine.model.terms import Armor, Attribute, Race, Rank, Weapon
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.squads.muster import Army, StartingForce

BOOK: Rulebook = load_game("marine").rulebook
PLAIN = Conditions()
BARE = Options(medics=False, attributes=RandomAttributes.LEADERS)  # the fewest dice to script
_numbers = count(1)


def script(faces: str = "", *answers: str, lots: Iterable[int] = ()) -> Scripted:
    """Faces are digits in rolling order; spaces only group them for the reader."""
    return Scripted([int(face) for face in faces if face != " "], answers, lots, BOOK)


def figure(
    rep: int = 4,
    *attributes: str,
    armor: str = "hard",
    weapon: str = "auto-3",
    race: str = "basic",
    rank: str = "private",
    star: bool = False,
    **fields: Any,
) -> Figure:
    id, own = f"f{next(_numbers)}", tuple(map(Attribute, attributes))
    made = new_figure(id, id, "us", rep, Armor(armor), Weapon(weapon), Race(race), own)
    made.rank = Rank(rank)
    if star:
        make_star(made)
    for name, value in fields.items():
        setattr(made, name, value)
    return made


def marine(rep: int = 5, *attributes: str, **fields: Any) -> Figure:
    return figure(rep, *attributes, **{"armor": "exo", "weapon": "auto-2", "troops": "star-marines"} | fields)


def hishen(rep: int = 4, *attributes: str, **fields: Any) -> Figure:
    return figure(rep, *attributes, **{"armor": "soft", "race": "hishen", "side": "them"} | fields)


def grath(*attributes: str, **fields: Any) -> Figure:
    return figure(4, *attributes, **{"armor": "exo", "race": "grath", "side": "them"} | fields)


def razor(rep: int = 5, **fields: Any) -> Figure:
    return figure(rep, armor="soft", weapon="none", race="razor", **fields)


def medic(rep: int = 4) -> Figure:
    return figure(rep, weapon="none", medic=True)


def force(side: str, figures: Iterable[Figure], **fields: Any) -> Force:
    made = Force(side, side.title(), list(figures), **fields)
    for member in made.figures:
        member.side = side
    return made


def fight(ours: Iterable[Figure], theirs: Iterable[Figure], conditions: Conditions = PLAIN) -> Firefight:
    """A fight past its Action roll, with our side about to act and nobody in cover."""
    return Firefight((force("us", ours), force("them", theirs)), conditions, activations=0)


def states(figures: Iterable[Figure]) -> str:
    return " ".join(member.status.value for member in figures)


def play(scene: Scene, ref: Scripted) -> Stack:
    """Take steps until the script is spent or the scene ends."""
    stack = Stack([scene])
    while stack.advance(ref) and not ref.spent:
        pass
    assert ref.spent, ref.journal
    return stack


def chances(odds: Odds | None) -> dict[str, Any]:
    assert odds
    return {band.label: chance for band, chance in odds.solve().items()}


def army(troops: str, players: bool = False, **fields: Any) -> Army:
    side = "us" if players else "them"
    return Army(side, side.title(), troops, players, **fields)


def aboard(
    *parties: BoardingParty, model: str = "cutter", troops: str = "zhuh-zhuh-marines", entry: str = "6"
) -> BoardingState:
    """A boarding under way, with one defender on the Bridge."""
    ship = ShipInterior.of(BOOK, model)
    ship.entries = [entry]
    ship.sections["B"].defenders = [figure(4, side="them")]
    for id in (entry, *(party.at for party in parties if not party.arriving)):
        ship.sections[id].visited = True
    return BoardingState(
        ship, army("star-marines", True), army(troops), 5, Conditions(BARE, aboard=True), list(parties)
    )


def party(at: str, *figures: Figure, arriving: bool = False) -> BoardingParty:
    return BoardingParty(list(figures) or [marine()], at, arriving=arriving)


def assault(boarding: BoardingState) -> BoardingAssault:
    armies, drafts = (boarding.attacker, boarding.defender), (StartingForce(), StartingForce())
    return BoardingAssault(title="", armies=armies, drafts=drafts, conditions=boarding.conditions, boarding=boarding)


def scenario(kind: str, first: dict[str, Any], second: dict[str, Any], **keys: Any) -> Playable:
    sides = [{"name": "us", **first}, {"name": "them", **second}]
    return build_scenario({"game": "marine", "kind": kind, "sides": sides, **keys}, among({}))


def opening(playable: Playable) -> Any:
    return playable.game.opening(playable.scenario)()
