"""The end of a term, and of the service (pp. 15-16)."""

from enum import StrEnum
from functools import partial

from sixfold.dice.rolls import passes, total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.planets import roll_base
from sixfold.games.marine.career.promotion import next_rank
from sixfold.games.marine.career.prompts import choose, odds_of, roll_with_odds
from sixfold.games.marine.career.records import note
from sixfold.games.marine.career.service import Service
from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, Difficulty, attempt_odds, challenge
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.career import BigEvent, Retirement

DISCHARGE = Source("Discharge", 15, {2: "Honourable, with recommendations", 1: "Honourable", 0: "Dishonourable"})
_HOME_BASE = Source("Re-upping: Home Base", 16)
_RESERVE = Source("The reserve", 16, {12: "An emergency"})
RETIRING_AGE = 50
RESERVE_YEARS = 6
_TERM, _AFTER_RECALL = 48, 36
_PAPERS = {2: Band(Tone.BEST, "Recommended"), 1: Band(Tone.GOOD, "Honourable"), 0: Band(Tone.WORST, "Dishonourable")}
_POSTING = {False: Band(Tone.GOOD, "Same base"), True: Band(Tone.EVEN, "New base")}
_JOBS = {
    "mercenary": ("a mercenary", Difficulty.EASY),
    "bounty-hunter": ("a bounty hunter", Difficulty.EASY),
    "bodyguard": ("a bodyguard", Difficulty.EASY),
    "police": ("a police officer", Difficulty.NORMAL),
    "new-start": ("a professional of Social Standing {}", Difficulty.DIFFICULT),
}


class ReUpChoice(StrEnum):
    STAY = "stay"
    MOVE = "move"
    RETIRE = "retire"


def transferred(ref: Referee, wish: ReUpChoice, busted: bool) -> bool:
    modifiers = [Modifier("Wants to stay", 1) if wish is ReUpChoice.STAY else Modifier("Wants to move", -1)]
    if busted:
        modifiers.append(Modifier("Busted", -3))
    return ref.roll(total(1, sum(modifier.amount for modifier in modifiers)), _HOME_BASE, None, modifiers) <= 2


def re_up(ref: MarineReferee, service: Service) -> bool:
    """Whether the Star serves on. One who was recalled may stay three more years, and no longer (R21)."""
    if service.age >= RETIRING_AGE:
        ref.say("At {}, {} must muster out.", service.age, service.star, weight=Weight.MAJOR)
        return False
    if service.extended:
        return False
    months, busted = _AFTER_RECALL if service.recalled else _TERM, service.prospects.busted > 0
    offers = {
        wish: Option(
            label,
            f"For {months // 12} more years.",
            odds=odds_of(ref, "Posting", partial(transferred, wish=wish, busted=busted), _POSTING),
        )
        for wish, label in (
            (ReUpChoice.STAY, f"Sign on, and ask to stay at {service.base.name}"),
            (ReUpChoice.MOVE, "Sign on, and ask for a new base"),
        )
    }
    offers[ReUpChoice.RETIRE] = Option(
        "Retire", f"With Fame {service.fame}, {service.star.name} {retirement(ref, service).text}."
    )
    stuck = next_rank(service.rank) in (None, service.prospects.passed_over)
    content = stuck or service.recalled or service.fame >= ref.rulebook.career.retirement[-1].fame
    wish = choose(
        ref,
        "Your term is up",
        offers,
        f"{service.star.title} is {service.age}.",
        ReUpChoice.RETIRE if content else None,
    )
    if wish is ReUpChoice.RETIRE:
        return False
    service.term_ends, service.extended = max(service.term_ends + months, service.month + 1), service.recalled
    ref.say("{} signs on until {}.", service.star, date(service.term_ends), weight=Weight.MAJOR)
    if transferred(ref, wish, busted):
        service.base = roll_base(ref, service.empire)
        ref.say("The new Home Base is {}.", service.base)
    return True


def retirement(ref: MarineReferee, service: Service) -> Retirement:
    rows = sorted(ref.rulebook.career.retirement, key=lambda row: row.fame)
    return next((row for row in reversed(rows) if row.fame <= service.fame), rows[0])


def discharge(ref: MarineReferee, service: Service) -> bool:
    """Roll the Star's discharge. Returns whether it is honourable."""
    star = service.star
    causes = (
        ("Never regained a lost rank", -1, service.rank is not service.prospects.highest_rank),
        ("Medal", 1, star.medals),
        ("Major Medal", 2, star.major_medals),
    )
    modifiers = [Modifier(name, dice, "d6") for name, dice, applies in causes if applies]
    dice = passes(2 + sum(modifier.amount for modifier in modifiers), star.figure.rep, 2)

    def rule(ref: Referee) -> int:
        return ref.roll(dice, DISCHARGE, star.figure, modifiers)

    about = "; ".join([f"{dice.count}d6 against Rep {star.figure.rep}, needing a pass", *map(str, modifiers)]) + "."
    passed = roll_with_odds(ref, "Your discharge papers", about, rule, _PAPERS)
    papers = DISCHARGE.rows[passed]
    note(ref, service, star, f"is discharged. {papers}", f"was discharged: {papers.lower()}")
    return passed > 0


def find_work(ref: Referee, star: Figure, trade: str = "") -> str:
    """The book's "Now What Do I Do?". Returns the job won, if any. The Star's former `trade` is a skill (p. 5)."""
    jobs = {
        id: (name.format(star.social_standing), ChallengeTask(difficulty, skill=name == f"a {trade.lower()}"))
        for id, (name, difficulty) in _JOBS.items()
    }
    offers = {
        id: Option(f"Become {name}", odds=attempt_odds(f"{task.difficulty.label} Challenge", challenge, star, task))
        for id, (name, task) in jobs.items()
    }
    wanted = choose(ref, "What will you do now?", offers | {"rest": Option("Nothing for a while")})
    if wanted not in jobs:
        return ""
    name, task = jobs[wanted]
    hired = challenge(ref, star, task) is ChallengeResult.SUCCESS
    ref.say("{} {} {}.", star, "finds work as" if hired else "is turned down as", name, weight=Weight.MAJOR)
    return name if hired else ""


def reserve_year(ref: MarineReferee, service: Service) -> BigEvent | None:
    """Twelve months on the reserve list, or fewer if the call comes or the liability ends."""
    for _ in range(min(12, service.reserve_ends - service.month)):
        service.month += 1
        if (
            ref.roll(total(2), _RESERVE) == 12
            and (event := ref.consult(ref.rulebook.career.recall)) is not BigEvent.NONE
        ):
            note(ref, service, service.star, f"is called back to the colours in {date(service.month)}", "was recalled")
            return event
    ref.say("A quiet year in the reserve, to {}.", date(service.month), weight=Weight.MINOR)
    return None
