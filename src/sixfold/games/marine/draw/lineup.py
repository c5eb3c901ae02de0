"""A fight as two facing lines, with the viewer's own at the bottom."""

from collections.abc import Mapping, Sequence
from math import ceil

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Counter, Fact, Overlay, Stance, Tone, box
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.common.reports import roster_card
from sixfold.games.marine.draw.backdrops import HORIZON, backdrop, setting_of
from sixfold.games.marine.draw.glyphs import portrait
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import Status

_CELL_WIDTH, _CELL_HEIGHT, _COUNTER = 130, 168, 92
_DEEP_CELL_WIDTH = 152  # several ranks are drawn small, and their names need the room
_MARGIN, _NO_MANS_LAND, _MOST_ABREAST = 24, 170, 7
_FAR_TOP = HORIZON - 36
_STANCES = {
    Status.UP: Stance.READY,
    Status.DUCKED: Stance.HIDING,
    Status.OUT: Stance.DOWN,
    Status.DEAD: Stance.DESTROYED,
}
_WORDS = {Status.UP: "", Status.DUCKED: "Ducked", Status.OUT: "Out"}


def side_index(figure: Figure) -> int:
    """The scenario's first side has the ids that start with "a"."""
    return int(not figure.id.startswith("a"))


def fight_in(sight: DrawContext) -> Firefight | None:
    return next((scene for scene in sight.above if isinstance(scene, Firefight)), None)


def draw_fight(fight: Firefight, sight: DrawContext) -> Board:
    reps: dict[str, int] = {}
    if melee := next((scene for scene in sight.above if isinstance(scene, Melee)), None):
        fight, reps = fight.during(melee), {f.id: rep for f, rep in zip(melee.fighters, melee.reps, strict=True)}
    near, far = sorted(fight.forces, key=lambda force: (force.side != sight.viewer, side_index(force.figures[0])))
    title = f"Fight for {fight.place}" if fight.place else "Firefight"
    facts = [Fact(f"{f.name} {len(standing(f.figures))} of {len(f.figures)}") for f in (near, far)]
    setting = setting_of(fight.place, fight.conditions)
    return two_lines(title, near, far, reps, {}, facts + hazards(fight.conditions), setting, fight.conditions.dark)


def hazards(conditions: Conditions) -> list[Fact]:
    present = {"Zero-G": conditions.zero_g, "Dark": conditions.dark, "Vacuum": conditions.vacuum}
    present["Hostile air"] = conditions.hostile_air
    return [Fact(name, Tone.BAD) for name, applies in present.items() if applies]


def two_lines(
    title: str,
    near: Force,
    far: Force,
    reps: Mapping[str, int],
    tags: Mapping[str, str],
    facts: Sequence[Fact],
    setting: str,
    dark: bool,
) -> Board:
    most = max(len(near.figures), len(far.figures), 1)
    abreast = ceil(most / ceil(most / max(_MOST_ABREAST, ceil((2 * most) ** 0.5))))
    cell = _CELL_WIDTH if most <= abreast else _DEEP_CELL_WIDTH
    width = 2 * _MARGIN + max(abreast, 6) * cell
    far_depth, near_depth = (max(ceil(len(force.figures) / abreast), 1) * _CELL_HEIGHT for force in (far, near))
    near_top = _FAR_TOP + far_depth + _NO_MANS_LAND
    height = near_top + near_depth + _MARGIN // 2
    counters: list[Counter] = []
    overlays, cover = [], []
    for force, top, line in ((far, _FAR_TOP, _FAR_TOP + far_depth + 6), (near, near_top, near_top - 46)):
        chief = leader(force.figures) if standing(force.figures) else None
        for index, figure in enumerate(force.figures):
            row, column = divmod(index, abreast)
            in_row = min(abreast, len(force.figures) - row * abreast)
            at = width / 2 + (column - (in_row - 1) / 2) * cell, top + row * _CELL_HEIGHT + _COUNTER / 2 + 10
            counters.append(figure_counter(figure, at, figure is chief, reps.get(figure.id), tags.get(figure.id, "")))
        if force.cover:
            strip = box(_MARGIN, line, width - 2 * _MARGIN, 28, 8)
            overlays.append(Overlay(strip, "In cover", side_index(force.figures[0])))
            cover.append(line + 28)
    picture = backdrop(setting, dark, width, height, tuple(cover))
    cards = tuple(roster_card(f.name, f.figures, side_index(f.figures[0]), True) for f in (near, far) if f.figures)
    return Board(title, width, height, (), (), tuple(overlays), tuple(counters), tuple(facts), cards, backdrop=picture)


def figure_counter(figure: Figure, at: tuple[float, float], leads: bool, rep: int | None, tag: str) -> Counter:
    badges = ["★"] if figure.star else []
    if figure.medic or leads:
        badges.append("Medic" if figure.medic else "Lead")
    traits = [f"{a.label} (used)" if a in figure.spent else a.label for a in figure.attributes]
    if figure.star:
        traits.append(f"Star Power {figure.star_dice}d6")
    status = (
        "Carried" if figure.carried and figure.status is Status.OUT else _WORDS.get(figure.status, figure.status.label)
    )
    kit = [
        f"{figure.rank.label} {figure.name}",
        figure.race.label,
        f"Rep {figure.rep}",
        figure.armor.label,
        figure.arms,
    ]
    return Counter(
        id=figure.id,
        at=at,
        side=side_index(figure),
        name=figure.name,
        glyph=portrait(figure),
        size=_COUNTER,
        caption=f"{figure.armor.value.title()} · {figure.arms.replace('Mental ', '')}",
        value=str(figure.rep if rep is None else rep),
        badge=" ".join(badges),
        stance=_STANCES.get(figure.status, Stance.GONE),
        status=status or tag,
        note=", ".join([*kit, f"Section {figure.section}", *traits]),
    )
