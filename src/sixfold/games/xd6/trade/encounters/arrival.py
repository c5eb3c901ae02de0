"""What waits at a port: something that one of the world's tags brings, or someone whom the crew knows (house)."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.scenes import Next
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.adventures import Tie, Welcome
from sixfold.games.xd6.trade.company.contacts import contacts, make_contact
from sixfold.games.xd6.trade.company.ports import start_of
from sixfold.games.xd6.trade.company.state import TradingCompany
from sixfold.games.xd6.trade.encounters.episodes import Situation, play_episode
from sixfold.games.xd6.trade.encounters.jobs import fill_the_board, post_job


def first_port(ref: XD6Referee, firm: TradingCompany) -> None:
    """A free trader starts with its rivals, and a job on the board."""
    for _ in range(start_of(firm, ref.rulebook).rivals):
        make_contact(ref, firm, Tie.RIVAL)
    post_job(ref, firm)


def arrive(ref: XD6Referee, firm: TradingCompany) -> Next:
    firm.work = None
    if firm.story.refereed:
        return None
    fill_the_board(ref, firm)
    waiting = ref.consult(ref.rulebook.adventures.arrival, firm)
    if waiting is Welcome.REUNION and contacts(firm):
        return reunion(ref, firm)
    return _quiet_call(ref) if waiting is Welcome.NOTHING else local_episode(ref, firm)


def _quiet_call(ref: XD6Referee) -> Next:
    ref.say("Nothing else waits for the crew here.", weight=Weight.MINOR)
    return None


def local_episode(ref: XD6Referee, firm: TradingCompany) -> Next:
    adventures = ref.rulebook.adventures
    tags = [(name, tag.episode) for name, tag in adventures.effects_of(firm.world.tags).items() if tag.episode]
    if not tags:
        return _quiet_call(ref)
    name, id = ref.pick(tags)
    return play_episode(ref, Situation(firm, ref.rulebook, adventures.episodes[id], f"{firm.world.name}, {name}")).fight


def reunion(ref: XD6Referee, firm: TradingCompany) -> Next:
    """A patron who thinks well of the crew has more work for it. Anyone else brings an episode."""
    tie = ref.pick([tie for tie in Tie if contacts(firm, tie)])
    person, adventures = ref.pick(contacts(firm, tie)), ref.rulebook.adventures
    if tie is Tie.PATRON and person.regard > 0:
        ref.say("{}, whom the crew met on {}, sends for it again.", person, person.where, weight=Weight.MAJOR)
        post_job(ref, firm, person)
        return None
    episode = adventures.episodes[ref.pick(adventures.reunions[tie])]
    ref.say("The crew's {} {} is on {}. {}", tie.value, person, firm.world, person.about, weight=Weight.MAJOR)
    return play_episode(ref, Situation(firm, ref.rulebook, episode, f"{person.name} again", person.name)).fight
