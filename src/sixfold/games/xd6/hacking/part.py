"""The scene, scenario file, bot tactic, drawing and rulings of Computer Hacking."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext, Part
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.xd6.hacking.draw import draw_hack
from sixfold.games.xd6.hacking.hack import ChooseHack, Hack, choose_hack
from sixfold.games.xd6.hacking.scenario import HackScenario
from sixfold.games.xd6.people.rulings import body_levers


def hack_levers(hack: Hack, context: DrawContext) -> Iterator[Lever]:
    def set_alarm(ref: Referee, raised: bool) -> None:
        if raised and not hack.alarm:
            hack.raise_alarm(ref)
        hack.alarm = raised

    def set_time(ref: Referee, rounds: int) -> None:
        hack.time = hack.clock + rounds

    yield Lever("hack.alarm", "The system", Menu("The alarm", {False: "Quiet", True: "Raised"}, hack.alarm), set_alarm)
    yield Lever(
        "hack.left", "The system", Dial("Rounds left, ten a minute", 0, max(hack.left, 9999), hack.left), set_time
    )
    yield dial("hack", "The system", "Dice of encryption", hack, "encryption", 0, 3)
    yield dial("hack", "The system", "Earlier hacks today", hack, "hacks", 0, max(hack.hacks, 10))
    yield from body_levers(hack.hacker.id, hack.hacker)


PART = Part(
    scenes=(Hack,),
    documents={"hack": HackScenario},
    stock=("hack",),
    tactics={ChooseHack: choose_hack},
    drawers={Hack: draw_hack},
    levers={Hack: hack_levers},
)
