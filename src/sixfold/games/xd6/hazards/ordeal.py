"""A party meets hazards, one after another and one person at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Odds, Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.basics.throws import chance, net_dice
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Activity, Hazard, Move
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.state import FightState, Team
from sixfold.games.xd6.hazards import protection
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.hazards.stages import HazardStage, aftermath, exposure
from sixfold.games.xd6.hazards.victims import MedicalRecord, Victim
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.between_scenes import catch_breath, wear_off
from sixfold.games.xd6.people.clock import spell_time
from sixfold.games.xd6.people.costs import overdose
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.medicine import reopen_wounds
from sixfold.games.xd6.people.odds import Chances, throw_odds
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import SourcedEffect
from sixfold.games.xd6.people.referee_calls import CALL_DETAIL, CALL_TITLE, call_on_referee, open_calls
from sixfold.games.xd6.people.suits import suit_up
from sixfold.games.xd6.people.triage import begin_recovery
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import fold

LOSSES, LOST = "losses", "lost"


def party_alone(team: Team) -> FightState:
    """A party with no one against it, so that the rules of a fight can be used on it."""
    return FightState(teams=[team, Team(side="", fighters=[], group=GroupPoints())])


class Remedy(NamedTuple):
    """A drug, food or power that could be used against a hazard, and whose it is."""

    owner: Fighter
    knack: SourcedEffect

    @property
    def move(self) -> Move | None:
        return self.knack.effect.move if isinstance(self.knack.effect, Special) else None


CALL = "referee"


class FaceHazard(PickOne[Remedy | str | None], tag="Face"):
    """Offers remedies before a stage of a hazard. The answer None faces it without one, and `CALL` asks the referee."""

    opens_step = True

    victim: Victim
    peril: Peril
    stage: HazardStage
    remedies: Sequence[Remedy]
    rulebook: Rulebook

    def question(self) -> str:
        return f"{self.peril.title}: {self.victim.fighter.name}"

    def detail(self) -> str:
        return ": ".join(filter(None, (self.peril.hazard.label, self.peril.summary))) + "."

    def subject(self) -> str:
        return self.victim.fighter.id

    def routine(self) -> bool:
        return not self.remedies and self.victim.case.exposed > 0

    def choices(self) -> Sequence[Remedy | str | None]:
        battle, fighter, _ = self.victim
        return [*self.candidates(), *([CALL] if fighter.up and open_calls(battle, fighter) else [])]

    def candidates(self) -> Sequence[Remedy | None]:
        return [None, *self.remedies]

    def key(self, choice: Remedy | str | None) -> str:
        if isinstance(choice, str):
            return choice
        return "use-" + "".join(c if c.isalnum() else "-" for c in choice.knack.source.lower()) if choice else "face-it"

    def option(self, choice: Remedy | str | None) -> Option:
        if isinstance(choice, str):
            return Option(CALL_TITLE, f"{CALL_DETAIL}.")
        stage, victim = self.stage, self.victim
        if choice is None:
            title = f"Over {spell_time(stage.rounds)}" if self.peril.lasts and stage.rounds else "What comes of it"
            odds = Odds(title, lambda: stage.odds(victim, self.rulebook))
            label = "Go on" if self.peril.hazard is Danger.REST or not stage.harms else "Face it"
            return Option(label, f"{stage.text or 'No harm comes yet'}.", odds=odds)
        owner, knack = choice
        stock = f" {owner.name} has {owner.stock[knack.source]}." if knack.effect.costs else ""
        if knack.effect.charges:
            stock = f" {owner.charges_left(knack.source, knack.effect.charges)} left."
        cure = Odds("Knowledge throw", self._cure_odds) if choice.move is Move.CURE else None
        return Option(f"Use {knack.source}", f"{str(knack.effect).capitalize()}.{stock}", odds=cure)

    def _cure_odds(self) -> Chances:
        doctor = protection.physician(self.victim)
        net = net_dice(throw_dice(self.victim.battle, doctor, Skill.KNOWLEDGE, Activity.MEDICINE))
        return throw_odds(chance(doctor.skill(Skill.KNOWLEDGE), net))


def best_remedy(prompt: FaceHazard) -> Remedy | None:
    """The bot takes whatever helps, except a second dose that risks an overdose. It never purges rads."""
    for remedy in (
        prompt.remedies if prompt.stage.harms or prompt.peril.hazard in (Danger.HUNGER, Danger.THIRST) else ()
    ):
        safe = overdose(remedy.owner, prompt.victim.fighter, remedy.knack.source) is None
        if remedy.move is not Move.PURGE_RADS and safe:
            return remedy
    return None


class Ordeal(Scene, tag="Ordeal"):
    """A series of hazards as a scene. Push `Ordeal.of(...)`. Afterwards, read `team`.

    It finishes with the party's side if everyone lives, with `LOSSES` if some die, and with `LOST` if all do.
    """

    span = "ordeal"

    title: str
    battle: FightState
    perils: list[Peril]
    cases: dict[str, MedicalRecord]
    at: int = -1
    queue: list[str] = []
    air: int = 0  # how long the first in the queue can breathe in a vacuum
    ready: bool = False  # whether that person's constant protection has been counted
    burned: dict[str, dict[str, int]] = {}  # by owner, the supplies that this hazard uses up for all who share them

    @classmethod
    def of(cls, title: str, team: Team, perils: Sequence[Peril]) -> "Ordeal":
        for fighter in team.fighters:
            fighter.old_wounds = fighter.wounds
        cases = {fighter.id: MedicalRecord() for fighter in team.fighters}
        return cls(title, party_alone(team), list(perils), cases)

    @property
    def team(self) -> Team:
        return self.battle.teams[0]

    def victim(self, id: str) -> Victim:
        return Victim(self.battle, self.battle.fighter(id), self.cases[id])

    def step(self, ref: XD6Referee) -> Next:
        if self.at < 0:
            ref.chapter("{}", self.title)
        if not self.queue:
            return self._next_peril(ref)
        victim, peril, rulebook = self.victim(self.queue[0]), self.perils[self.at], ref.rulebook
        if not self.ready:
            self._gear_up(ref, victim, peril)
            return None
        case, hazards = victim.case, protection.hazards_of(peril, rulebook)
        left = peril.rounds - case.clock
        if left > 0 and (covered := min(protection.dose_protection(victim, peril, hazards), left)):
            _pass_time(victim, covered)
            return None
        breathing = case.clock < self.air or protection.dose_protection(victim, peril, [Hazard.SUFFOCATION]) > 0
        stage = exposure(victim, peril, rulebook, left, breathing) if left > 0 else aftermath(victim, peril, rulebook)
        if stage and left <= 0 and peril.pathogen and protection.in_a_coma(victim.fighter):
            stage = None
            ref.say("The coma halts {}'s illness until help is reached (house).", victim.fighter)
        if stage and victim.fighter.present:
            if stage.harms:
                ref.count_hit(victim.fighter, peril.title)
            self._face(ref, victim, peril, stage, left > 0)
        else:
            self.queue, self.ready = self.queue[1:], False
        return None

    def _face(self, ref: XD6Referee, victim: Victim, peril: Peril, stage: HazardStage, exposed: bool) -> None:
        fighter, case, rulebook = victim.fighter, victim.case, ref.rulebook
        remedies = [Remedy(*each) for each in protection.remedies(victim, peril, rulebook, exposed)]
        asked = remedies or (stage.harms and (stage.rounds or not exposed) and peril.hazard is not Danger.REST)
        if asked and (remedy := ref.ask(fighter.seat, FaceHazard(victim, peril, stage, remedies, rulebook))):
            if isinstance(remedy, Remedy):
                protection.take_remedy(ref, victim, *remedy)
            else:
                call_on_referee(ref, self.battle, fighter)
            return
        if not stage.harms:
            ref.say("{} takes no harm{}.", fighter, f" in {spell_time(stage.rounds)}" if peril.lasts else "")
        stage.play(ref, victim)
        case.exposed += stage.rounds
        _pass_time(victim, stage.rounds)

    def _gear_up(self, ref: XD6Referee, victim: Victim, peril: Peril) -> None:
        self.ready, case = True, victim.case
        case.clock, case.exposed, case.sick, case.pending, case.absorbed = 0, 0, False, False, 0
        if peril.hazard is Danger.TOIL:
            reopen_wounds(ref, self.battle, victim.fighter)
        suit_up(ref, victim.fighter, protection.hazards_of(peril, ref.rulebook))
        shelters = protection.constant_protection(ref, victim, peril, protection.hazards_of(peril, ref.rulebook))
        names, rounds = [shelter.knack.source for shelter in shelters], protection.time_sheltered(shelters)
        self._burn(shelters, peril)
        if names and peril.hazard is not Danger.REST:
            span = f", but only for {spell_time(rounds)}" if rounds < peril.rounds else ""
            announce(ref, victim.fighter, "Protected", "{} is protected by {}{}.", names, span)
            _pass_time(victim, min(rounds, peril.rounds))
            protection.start_recharging(ref, shelters, peril.rounds)
        if peril.hazard is Danger.VACUUM and case.clock < peril.rounds:
            air = protection.constant_protection(ref, victim, peril, [Hazard.SUFFOCATION])
            self.air = protection.time_sheltered(air)
            self._burn(air, peril)

    def _burn(self, shelters: Sequence[protection.Shelter], peril: Peril) -> None:
        for owner, item, count in protection.supplies_burned(shelters, peril.rounds):
            counts = self.burned.setdefault(owner.id, {})
            counts[item] = max(counts.get(item, 0), count)

    def _next_peril(self, ref: Referee) -> Next:
        for id, counts in self.burned.items():
            for item, count in counts.items():
                self.battle.fighter(id).stock[item] -= count
                ref.say("{} has used up {} × {}.", self.battle.fighter(id), count, item)
        self.burned = {}
        living = [fighter for fighter in self.team.fighters if fighter.present]
        for fighter in living:
            fighter.fate = Fate.FIGHTING if fighter.fate is Fate.UNCONSCIOUS else fighter.fate
        self.at += 1
        if self.at == len(self.perils) or not living:
            return self._finish(ref)
        peril = self.perils[self.at]
        self.battle.field = replace(self.battle.field, vacuum=peril.hazard is Danger.VACUUM)
        ref.say("{}{}", peril.title, f": {peril.summary}" if peril.summary else "", weight=Weight.HEADING)
        self.queue = [each.id for each in living if not peril.who or fold(each.name) in map(fold, peril.who)]
        return None

    def _finish(self, ref: Referee) -> Finished:
        fighters = self.team.fighters
        if any(fighter.wounds > fighter.old_wounds for fighter in fighters):
            resolve_aftermath(ref, self.battle)
        for _, fighter, case in (victim for each in fighters if (victim := self.victim(each.id)).fighter.present):
            protection.wake(ref, fighter)
            if case.injury:
                begin_recovery(ref, self.battle, fighter, case.injury)
            if fighter.present and catch_breath(fighter):
                ref.say("After ten minutes' rest, {} is back to {} Stamina.", fighter, fighter.stamina)
        dead = [fighter for fighter in fighters if not fighter.present]
        for fighter in dead:
            ref.count_loss(fighter.side, fighter)
        ref.say("The ordeal has cost the party {}." if dead else "Everyone comes through.", dead, weight=Weight.MAJOR)
        return Finished(LOST if len(dead) == len(fighters) else LOSSES if dead else self.team.side)


def _pass_time(victim: Victim, rounds: int) -> None:
    victim.case.clock += rounds
    victim.fighter.this_round = []
    wear_off(victim.fighter, rounds)
