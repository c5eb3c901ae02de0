"""What a hazard does next: a stage is a stretch of time, and the harms that come in it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from sixfold.engine.referees.exact import Exact
from sixfold.engine.rules.prompts import Band
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics.triage import Injury
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.hazards import harms
from sixfold.games.xd6.hazards.perils import Air, Danger, Gravity, Peril
from sixfold.games.xd6.hazards.victims import Victim
from sixfold.games.xd6.people.clock import DAY, HOUR, MINUTE, rounds_a, spell_time
from sixfold.games.xd6.people.costs import usable
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.hazards import Pathogen
from sixfold.games.xd6.terms import Skill

HarmRule = Callable[[XD6Referee, Victim], None]

WORST_DICE = -12  # house: a growing penalty stops here, so that its dice can be rolled and its odds worked out
_MOST_ROLLS = 6  # in one stage, so that its odds are quick and the player can step in
_TIRING_WORK, _LEAST_SLEEP = 10 * HOUR, 4 * HOUR
_DICE_AT_ONCE = 5
_FROM_ORBIT = 1000  # house: the metres of fall that give a reentry capsule time to work
_TONES = dict(zip(Injury, (Tone.WORST, Tone.WORST, Tone.BAD, Tone.EVEN, Tone.GOOD), strict=True))


class HazardStage(NamedTuple):
    text: str
    harms: Sequence[HarmRule] = ()
    rounds: int = 0

    def play(self, ref: XD6Referee, victim: Victim) -> None:
        for harm in self.harms:
            if victim.fighter.present:
                harm(ref, victim)

    def odds(self, victim: Victim, rulebook: Rulebook) -> dict[Band, Fraction]:
        """The exact odds of each outcome. The harms are solved one at a time, and equal states merged after each."""
        states, chances = {victim.key: victim}, {victim.key: Fraction(1)}
        solved: dict[tuple[HarmRule, Hashable], list[tuple[Victim, int, int]]] = {}  # a harm often comes again
        for harm in self.harms:
            following: dict[Hashable, Fraction] = defaultdict(Fraction)
            for key, chance in chances.items():
                if (harm, key) not in solved:
                    rule = partial(_after, HazardStage("", [harm]), states[key])
                    solved[harm, key] = list(Exact(rulebook).paths(rule))
                for after, ways, throws in solved[harm, key]:
                    states.setdefault(reached := after.key, after)
                    following[reached] += Fraction(chance.numerator * ways, chance.denominator * throws)
            chances = following
        odds: dict[Band, Fraction] = defaultdict(Fraction)
        for key, chance in chances.items():
            odds[_band(victim, states[key])] += chance
        return dict(odds)


def _after(stage: HazardStage, victim: Victim, ref: XD6Referee) -> Victim:
    stage.play(ref, twin := victim.copy())
    return twin


def _band(before: Victim, after: Victim) -> Band:
    """The worst thing that has happened between the two."""
    was, now, injury = before.fighter, after.fighter, after.case.injury
    if not now.present:
        return Band(Tone.WORST, Injury.DEATH.label if now.fate is Fate.DEAD else now.fate.label)
    if injury and injury is not before.case.injury:
        return Band(_TONES[injury], injury.label)
    changes = {
        now.fate.label: now.fate is not was.fate,
        "Wounded": now.wounds > was.wounds,
        "On fire": now.burning,
        "Ill": after.case.sick or after.case.pending,
        "Fatigued": after.fatigued and not before.fatigued,
    }
    if words := next((words for words, so in changes.items() if so), None):
        return Band(Tone.BAD, words)
    if now.stamina < was.stamina or after.fighter.rads > before.fighter.rads:
        return Band(Tone.GOOD, "Loses Stamina" if now.stamina < was.stamina else "Only rads")
    return Band(Tone.BEST, "No worse" if injury else "Unharmed")


def illness(victim: Victim, peril: Peril, rulebook: Rulebook) -> Pathogen | None:
    return peril.germ(rulebook) if peril.pathogen else rulebook.hazards.sickness(victim.fighter.rads)


def aftermath(victim: Victim, peril: Peril, rulebook: Rulebook) -> HazardStage | None:
    """What goes on when the exposure is over: flames, a poison, or a sickness."""
    if victim.fighter.burning:
        douse = partial(harms.douse, extinguisher=peril.extinguisher)
        means = "the extinguisher" if peril.extinguisher else "a Physical throw to put it out"
        return HazardStage(
            f"{victim.fighter.burning} damage, less armor; then {means}", [harms.take_fire_damage, douse]
        )
    if not ((victim.case.pending or victim.case.sick) and (germ := illness(victim, peril, rulebook))):
        return None
    sicken = partial(harms.sicken, germ=germ)
    if victim.case.pending:
        return HazardStage(f"{germ.name} takes effect", [sicken])
    return HazardStage(
        f"After {germ.interval}, throw Physical or suffer again", [partial(harms.relapse, germ=germ), sicken]
    )


def exposure(victim: Victim, peril: Peril, rulebook: Rulebook, left: int, breathing: bool = False) -> HazardStage:
    """The next stage of a hazard that has `left` rounds to run.

    `breathing` means that the victim has air of their own.
    """
    so_far = victim.case.exposed
    match peril.hazard:
        case Danger.FATIGUE:
            return HazardStage("Fatigue, until eight hours' rest", [harms.tire], left)
        case Danger.TOIL:
            times = max((int(aid.amount) for _, aid in victim.fighter.having(Move.TIRELESS)), default=1)
            return _tiring(_TIRING_WORK * times - so_far, left)
        case Danger.SLEEPLESSNESS:
            return _tiring(DAY - _LEAST_SLEEP - so_far, left)
        case Danger.REST:
            return HazardStage(f"Rest for {spell_time(left)}", [partial(harms.take_rest, rounds=left)], left)
        case Danger.PATHOGEN:
            germ = peril.germ(rulebook)
            return HazardStage(
                f"Throw Physical at {germ.virulence:+}D", [partial(harms.resist_illness, germ=germ)], left
            )
        case Danger.FIRE:
            return HazardStage(
                "Throw Physical or catch fire", [partial(harms.risk_catching_fire, damage=peril.flames)], left
            )
        case Danger.FALL:
            return _fall(victim, peril.meters or 0, peril.gravity or Gravity.NORMAL)
        case Danger.TEMPERATURE:
            return _temperature(peril, rulebook, so_far, left)
        case Danger.RADIATION:
            source = peril.radiation(rulebook)
            every = rounds_a(source.every) if source.every else 1
            doses: list[HarmRule] = [partial(harms.irradiate, source=source), harms.sicken]
            return (
                _wait(every - so_far % every, left)
                if so_far % every
                else HazardStage(f"{source.dose} rads", doses, min(every, left))
            )
        case Danger.HUNGER:
            return _privation(victim, "Hunger", 3 * DAY, 3 * DAY, DAY, 2, left)
        case Danger.THIRST:
            grace = (20 + 4 * victim.fighter.skill(Skill.PHYSICAL)) * HOUR
            return _privation(victim, "Thirst", grace, 2 * grace, HOUR, 0, left)
        case Danger.SUFFOCATION:
            first, every = (0, 1) if peril.air in (Air.NONE, Air.WATER) else (6 * MINUTE, MINUTE)
            choke = partial(harms.triage, cause="", dice=0)
            return _rolls("Triage", lambda _: choke, so_far - first, every, left)
    return _vacuum(rulebook, so_far, breathing)


def _wait(rounds: int, left: int) -> HazardStage:
    return HazardStage("", (), min(rounds, left))


def _tiring(bearable: int, left: int) -> HazardStage:
    """Fatigue comes once the rounds that are `bearable` have passed."""
    return _wait(bearable, left) if bearable > 0 else HazardStage("Fatigue sets in", [harms.tire], left)


def _rolls(text: str, harm_at: Callable[[int], HarmRule], since: int, every: int, left: int) -> HazardStage:
    """A stage with one roll every `every` rounds.

    `since` is the rounds since the first was due, negative if it is not yet.
    """
    if since < 0 or since % every:
        return _wait(-since if since < 0 else every - since % every, left)
    count = min(-(-left // every), _MOST_ROLLS)
    due = [harm_at(since // every + number) for number in range(count)]
    return HazardStage(text + (f", {count} times" if count > 1 else ""), due, min(count * every, left))


def _temperature(peril: Peril, rulebook: Rulebook, so_far: int, left: int) -> HazardStage:
    if not (row := rulebook.hazards.temperature(peril.degrees or 0)):
        return _wait(left, left)
    if row.triage is None:
        return _rolls(
            "1d6 Stamina, then Fatigue, then Triage",
            lambda _: harms.suffer_temperature,
            so_far,
            rounds_a(row.every),
            left,
        )
    harm = partial(harms.triage, cause=row.name, dice=row.triage)
    return _rolls(f"Triage at {row.triage:+}D", lambda _: harm, so_far, rounds_a(row.every), left)


def _privation(victim: Victim, cause: str, tired: int, failing: int, every: int, dice: int, left: int) -> HazardStage:
    """Hunger or thirst: Fatigue after `tired` rounds, and after `failing` rounds a throw to avoid ever worse Triage."""
    so_far = victim.case.exposed
    if so_far < tired:
        return _wait(tired - so_far, left)
    if not victim.fatigued:
        return HazardStage("Fatigue sets in", [harms.tire])

    def harm_at(number: int) -> HarmRule:
        return partial(harms.endure, cause=cause, dice=max(dice - number, WORST_DICE))

    return _rolls("Throw Physical or roll Triage", harm_at, so_far - failing, every, left)


def _fall(victim: Victim, meters: int, gravity: Gravity) -> HazardStage:
    fighter, each = victim.fighter, {Gravity.HIGH: 2, Gravity.MICRO: 0}.get(gravity, 1)
    count = meters // 2 * each
    if not count:
        return _wait(1, 1)
    landing: list[HarmRule] = []
    capsules = [(k.source, e) for k, e in fighter.having(Move.REENTRY) if usable(victim.battle, fighter, k)]
    if capsules and meters >= _FROM_ORBIT:
        (source, capsule), gravity = capsules[0], Gravity.NORMAL
        count = pool(capsule.amount).dice
        landing = [partial(harms.land_gently, source=source, dice=1), partial(harms.abandon_capsule, capsule=source)]
    elif fighter.up and (wings := fighter.having(Move.GLIDE)):
        count, landing = max(meters // 4, 1) * each, [partial(harms.land_gently, source=wings[0][0].source, dice=0)]
    telling = min(count, 4 * victim.fighter.profile.stamina)  # this many dice exhaust anyone, even if all show 1
    handfuls = [min(_DICE_AT_ONCE, telling - done) for done in range(0, telling, _DICE_AT_ONCE)]
    drop = [partial(harms.roll_fall_damage, count=dice, gravity=gravity) for dice in handfuls]
    text = f"{count}d6 damage{', halved' if gravity is Gravity.LOW else ''}; Triage if Stamina runs out"
    return HazardStage(
        "Throw Physical to land unhurt, or take " * bool(landing) + text,
        [*landing, *drop, partial(harms.apply_fall_damage, gravity=gravity)],
        1,
    )


def _vacuum(rulebook: Rulebook, so_far: int, breathing: bool) -> HazardStage:
    source = rulebook.hazards.radiation["space"]
    due: dict[str, Sequence[HarmRule]] = {
        f"{source.dose} rads": [partial(harms.irradiate, source=source), harms.sicken],
        "Triage for lack of air": [] if breathing else [partial(harms.triage, cause="", dice=0)],
        "Physical to stay conscious": [harms.stay_conscious] if so_far >= 2 else [],
    }
    return HazardStage(
        "; ".join(words for words in due if due[words]), [harm for each in due.values() for harm in each], 1
    )
