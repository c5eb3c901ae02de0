"""What a party can do about a stranger's Reaction roll."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.people.abilities import begin_use
from sixfold.games.xd6.people.advantage import own_dice
from sixfold.games.xd6.people.costs import usable
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import Setting


def reaction_dice(party: Setting, animal: bool) -> list[Modifier]:
    """Each talent counts once, however many have it."""
    knacks = [k for each in party.everyone if each.up for k in each.profile.dice_knacks if getattr(k.effect, "on", ())]
    return own_dice(knacks, None, Activity.ANIMAL_REACTION if animal else Activity.REACTION, ())


class Sway(PickOne[int], tag="Sway"):
    psion: Person
    power: str
    steps: Sequence[str]
    step: int
    most: int

    def question(self) -> str:
        return f"The reaction is {self.steps[self.step]}. Does {self.psion.name} shift it with {self.power}?"

    def choices(self) -> Sequence[int]:
        return [step for step in reversed(range(len(self.steps))) if abs(step - self.step) <= self.most]

    def default(self) -> int:
        return self.step

    def key(self, choice: int) -> str:
        return "leave" if choice == self.step else f"step-{choice + 1}"

    def option(self, choice: int) -> Option:
        return Option("Leave it" if choice == self.step else f"Make it {self.steps[choice]}")

    def friendliest(self) -> int:
        return self.choices()[0]


def sway(ref: Referee, party: Setting, steps: Sequence[str], step: int) -> int:
    """Offer Empathy to the first who can use it. `steps` names the reactions, from worst to best."""
    for psion in (each for each in party.everyone if each.up):
        for knack in psion.profile.moves.get(Move.SWAY, ()):
            if isinstance(knack.effect, Special) and usable(party, psion, knack):
                chosen: int = ref.ask(psion.seat, Sway(psion, knack.source, steps, step, int(knack.effect.amount)))
                if chosen != step:
                    begin_use(ref, party, psion, knack, psion)
                    ref.say("The reaction becomes {}.", steps[chosen])
                return chosen
    return step
