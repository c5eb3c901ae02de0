"""The outcome of a mission that the player has fought on a real table."""

from collections.abc import Sequence

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.career.prompts import CareerChecklist, CareerNumber, choose
from sixfold.games.marine.career.service import SQUAD
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Deed, Status

_FATES = {
    DEAD: "Who was killed?",
    OUT: "Who went Out of the Fight, and was brought back?",
    Status.CAPTURED: "Who was captured, or left behind?",
    LEFT: "Who left the table without orders?",
}
_FEATS = {
    "star-power": Option("Used Star Power"),
    "command": Option("Assumed command"),
    "melee-lost": Option("Lost a melee"),
    "grath": Option("Beat a Grath in melee"),
}
_YES_OR_NO = {False: Option("No"), True: Option("Yes")}
_DEEDS = (Deed.SAVED_SHIP, Deed.CARRIED, Deed.LIBERATOR)


def report_battle(ref: Referee, figures: Sequence[Figure]) -> Debrief:
    won = choose(ref, "How did it go?", {True: Option("The mission succeeded"), False: Option("It failed")})
    for status, question in _FATES.items():
        unhurt = {figure.id: Option(figure.name, _post(figure), figure.id) for figure in standing(figures)}
        named = ref.ask(SQUAD, CareerChecklist(question, unhurt)) if unhurt else ()
        for figure in figures:
            if figure.id in named:
                figure.status = status
                figure.ran = figure.left_table = status is LEFT
                figure.carried = figure.went_down = status is OUT
    if not won and (rest := standing(figures)) and choose(ref, "Did the rest leave the table on orders?", _YES_OR_NO):
        for figure in rest:
            figure.status, figure.left_table, figure.ordered_off = LEFT, True, True
    star = next(figure for figure in figures if figure.star)
    if star.status is not DEAD:
        _report_star(ref, star)
    ref.say("Fought with miniatures: the mission {}.", "succeeded" if won else "failed", weight=Weight.MAJOR)
    return Debrief(won, figures)


def _post(figure: Figure) -> str:
    return f"{figure.rank.label}, your Star" if figure.star else figure.rank.label


def _report_star(ref: Referee, star: Figure) -> None:
    star.shot_down = ref.ask(SQUAD, CareerNumber(f"How many did {star.name} shoot down?", 0, 40, 0))
    star.melees_won = ref.ask(SQUAD, CareerNumber(f"How many melees did {star.name} win?", 0, 20, 0))
    deeds = {deed.value: Option(f"Earned notice by {deed.label}") for deed in _DEEDS}
    feats = ref.ask(SQUAD, CareerChecklist(f"What else did {star.name} do?", _FEATS | deeds))
    star.used_star_power, star.took_command = "star-power" in feats, "command" in feats
    star.melees_lost, star.graths_beaten = int("melee-lost" in feats), int("grath" in feats)
    star.melees_won = max(star.melees_won, star.graths_beaten)
    star.deed = next((deed for deed in _DEEDS if deed.value in feats), Deed.MONSTER if star.graths_beaten else None)
