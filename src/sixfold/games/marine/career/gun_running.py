"""Gun Running and the Deal (pp. 16-17). There is one run for each discharge (R22)."""

from copy import copy
from enum import StrEnum
from functools import cache, partial

from sixfold.dice.rolls import D3, Dice
from sixfold.dice.stream import Faces
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.prompts import choose, odds_of
from sixfold.games.marine.career.service import ENEMY, SQUAD
from sixfold.games.marine.carousing.confrontation import Confrontation, roll_opponents
from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, Difficulty, challenge
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.figures import Figure, make_star, new_figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DEAD, Armor, Race, Status, Weapon
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.career import Deal

GUN_RUNNING = Source("Gun Running", 17)
_YEARS = Source("Years in prison, beyond one", 17)
_DEALS = {
    Deal.DONE: Band(Tone.BEST, "Done deal"),
    Deal.NO_BUYER: Band(Tone.EVEN, "No buyer"),
    Deal.DOUBLE_CROSS: Band(Tone.BAD, "Double-cross"),
    Deal.POLICE: Band(Tone.WORST, "Police trap"),
}


class Sale(StrEnum):
    LATER = "next-month"
    NOW = "now"
    DUMP = "dump"


@cache
def _customs(rep: int) -> Dice[tuple[int, int]]:
    def passes(face: int) -> bool:
        return face <= min(rep, 5)

    def read(faces: Faces) -> tuple[int, int]:
        passed = list(filter(passes, faces))
        return len(passed), sum(passed)

    return Dice(3, read, f"3d6 against {rep}", lambda reading: f"pass {reading[0]}, worth {reading[1]}", passes)


def smuggle(ref: Referee, star: Figure, honourable: bool) -> int:
    """How many rolls on the Shopping List get through; none if the Star is caught."""
    papers = Modifier("Honourable discharge", 1, " Rep") if honourable else Modifier("Dishonourable", -1, " Rep")
    passed, worth = ref.roll(_customs(star.rep + papers.amount), GUN_RUNNING, star, [papers])
    return (
        0
        if passed == 1 and challenge(ref, star, ChallengeTask(Difficulty.DIFFICULT)) is not ChallengeResult.SUCCESS
        else worth
    )


def wants_to_run_guns(ref: MarineReferee, star: Figure, honourable: bool) -> bool:
    bands = {True: Band(Tone.BEST, "Gets through"), False: Band(Tone.WORST, "Caught at the port")}
    odds = odds_of(ref, "Customs", lambda ref: smuggle(ref, star, honourable) > 0, bands)
    offers = {
        False: Option("Hand in your kit"),
        True: Option("Smuggle some out to sell", "For Fame, or prison.", odds=odds),
    }
    return choose(ref, "The armoury is poorly guarded", offers, "Your weapons belong to the service.")


class GunRun(Scene, tag="GunRun"):
    """The Star smuggles guns and looks for a buyer. Its parent reads `fame`, `prison` (in years) and `killed`."""

    star: Figure
    honourable: bool
    conditions: Conditions
    stock: int = 0  # what the guns in hand are worth
    tries: int = 0  # for a buyer, this month
    police: bool = False
    fame: int = 0
    prison: int = 0
    killed: bool = False

    def step(self, ref: MarineReferee) -> Next:
        if self.stock:
            return self._deal(ref)
        ref.say("Gun running", weight=Weight.HEADING)
        crates = smuggle(ref, self.star, self.honourable)
        if not crates:
            return self._caught(ref)
        self.stock = sum(ref.consult(ref.rulebook.career.shopping, self.star) for _ in range(crates))
        ref.say("{} gets {} past customs, worth {} Fame.", self.star, counted(crates, "crate"), self.stock)
        return None

    def resume(self, ref: Referee, child: Scene) -> Next:
        if isinstance(child, Firefight):
            status = child.force(SQUAD).figures[0].status
            self.killed, free = status is DEAD, status not in (Status.OUT, Status.CAPTURED)
        else:
            assert isinstance(child, Confrontation)
            if child.won and not self.police:
                return self._sold(ref)
            free = child.won or child.fled or not self.police
        if not free:
            self.prison = 1 + ref.roll(D3, _YEARS, self.star)
            ref.say("{} is arrested, and serves {} years.", self.star, self.prison, weight=Weight.MAJOR)
        elif not self.killed:
            ref.say("{} gets away, but without the guns.", self.star)
        return FINISHED

    def _caught(self, ref: Referee) -> Firefight:
        ref.say("A Home Security agent opens the crates.", weight=Weight.MAJOR)
        agent = new_figure("b1", "Agent", ENEMY, 4, Armor.SOFT, Weapon.AUTO_2, Race.BASIC)
        forces = Force(SQUAD, "Smugglers", [self._in_civvies()]), Force(ENEMY, "Home Security", [agent])
        return Firefight(forces, self.conditions, "the spaceport")

    def _in_civvies(self) -> Figure:
        star = copy(self.star)
        star.armor = Armor.SOFT
        make_star(star)
        return star

    def _deal(self, ref: MarineReferee) -> Next:
        def look(ref: MarineReferee, tries: int) -> Deal:
            return ref.consult(ref.rulebook.career.deal, self.star, [Modifier("Tried this month", -1)] if tries else [])

        later = "Try again next month" if self.tries else "Look for a buyer"
        offers = {Sale.LATER: Option(later, odds=odds_of(ref, "The Deal", partial(look, tries=0), _DEALS))}
        if self.tries:
            offers[Sale.NOW] = Option("Try again now", odds=odds_of(ref, "The Deal", partial(look, tries=1), _DEALS))
        sale = choose(ref, f"Guns worth {self.stock} Fame", offers | {Sale.DUMP: Option("Dump them")})
        if sale is Sale.DUMP:
            ref.say("{} dumps the guns.", self.star)
            return FINISHED
        deal, self.tries = look(ref, sale is Sale.NOW), self.tries + 1
        if deal is Deal.DONE:
            return self._sold(ref)
        if deal is Deal.NO_BUYER:
            ref.say("{} finds no buyer.", self.star)
            return None
        self.police = deal is Deal.POLICE
        foes = roll_opponents(ref, "free-companies" if self.police else "criminals", ENEMY)
        ref.say("{} walks into {}, and faces {}.", self.star, deal.label.lower(), foes)
        return Confrontation(title=deal.label, friends=[self._in_civvies()], foes=foes)

    def _sold(self, ref: Referee) -> Next:
        self.fame = self.stock
        ref.say("{} sells the guns.", self.star, weight=Weight.MAJOR)
        return FINISHED
