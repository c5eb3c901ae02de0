"""What a campaign's referee may do to the scene that the party is in: add someone from the cast, or end it."""

from collections.abc import Iterator

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, FINISHED, Stack
from sixfold.engine.rulings.levers import Lever, Menu
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.members import MOST_A_SIDE
from sixfold.games.xd6.fights.rulings import reinforce
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.state import CREW, OTHERS
from sixfold.games.xd6.trade.desk import cast

THIS_SCENE = "This scene"
_ENDS = {"": "Play on", DRAW: "It breaks off"}
_FIGHT_ENDS = {CREW: "The party wins", OTHERS: "The party loses"}


def scene_levers(stack: Stack, rules: Rulebook) -> Iterator[Lever]:
    campaign, scene = stack.scenes[0], stack.scenes[-1]
    if not isinstance(campaign, Campaign) or len(stack.scenes) != 2 or stack.finished:
        return

    def end(ref: Referee, result: str) -> None:
        if result:
            stack.finished, campaign.firm.story.called_off = FINISHED, True
            if isinstance(scene, Fight):
                scene.result = result

    def arrive(ref: Referee, key: str) -> None:
        if key and isinstance(scene, Fight):
            reinforce(ref, scene.battle, 1, cast.fighter(key, campaign.secrets, rules))

    if isinstance(scene, Fight) and len(scene.battle.teams[1].fighters) < MOST_A_SIDE:
        foes = {"": "Nobody"} | {key: each.label for key, each in cast.fighter_offers(campaign.secrets, rules).items()}
        yield Lever("scene.foe", THIS_SCENE, Menu("Another foe", foes, ""), arrive, "The referee brings on: {}")
    ends = _ENDS | _FIGHT_ENDS if isinstance(scene, Fight) else _ENDS
    yield Lever("scene.end", THIS_SCENE, Menu("End it now", ends, ""), end, "The referee ends the scene. {}")
