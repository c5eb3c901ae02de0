"""After a scene: the party comes back as they are, and the referee gives out loot, pay and experience."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.scenes import Scene
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.designs.base import Purchase
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.hacking.hack import Hack
from sixfold.games.xd6.hazards.ordeal import Ordeal
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.records import record_scene
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, Account, TradingCompany
from sixfold.games.xd6.trade.company.story import Afterwards
from sixfold.games.xd6.trade.desk.actions import Action, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Text, Tick, key_of, keyed
from sixfold.games.xd6.trade.desk.kit import goods_for_sale, spell_purchase, with_more
from sixfold.games.xd6.vehicles.chase import Chase

_MOST_CREDITS = 10**9
_NONE = "none"
_OUTCOMES = {CREW: "The party won.", OTHERS: "The party lost."}


def _settings(scene: Scene) -> Sequence[Setting]:
    if isinstance(scene, SpaceBattle):
        return [ship.setting for ship in scene.sky.ships]
    if isinstance(scene, Chase):
        return [ride.setting for ride in scene.road.rides]
    return [scene.battle] if isinstance(scene, Fight | Hack | Ordeal) else []


def _winner(scene: Scene) -> str:
    if isinstance(scene, Hack):
        return CREW if scene.won else ""
    return scene.result if isinstance(scene, Fight) else ""


def wind_up(ref: XD6Referee, firm: TradingCompany, scene: Scene) -> None:
    """Put a scene on record and, for a person who referees, open its afterwards. Call it before the crew returns."""
    story, settings = firm.story, _settings(scene)
    if story.called_off:
        for setting in settings:
            resolve_aftermath(ref, setting)
    people = [person for setting in settings for person in setting.everyone]
    title, winner = story.staged or getattr(scene, "title", ""), _winner(scene)
    record_scene(ref, firm, title, people, {CREW: True, OTHERS: False}.get(winner))
    if story.refereed:
        beaten = [each for each in people if each.side == OTHERS and each.fate is not Fate.FLED and winner == CREW]
        unclaimed = story.afterwards.loot if story.afterwards else []
        loot = reduce(with_more, _loot(beaten, ref.rulebook), unclaimed)
        story.afterwards = Afterwards(title, _OUTCOMES.get(winner, ""), loot)
    story.staged, story.called_off = "", False


def _loot(beaten: Sequence[Person], rules: Rulebook) -> list[Purchase]:
    """What the beaten carried, less what they used up."""
    goods, kits = goods_for_sale(rules), {npc.name: npc.equipment for npc in rules.npcs.values()}
    found = Counter[str]()
    for foe in beaten:
        profile = foe.profile
        carried = kits.get(profile.calling) or [*(arm.weapon for arm in profile.arms), *profile.stock]
        found.update({name: foe.stock.get(name, 1) for name in carried if name in goods})
    return [Purchase(name, count) for name, count in found.items() if count]


class Reward(Action):
    verb, group, button = "reward", "Run the scene", "Give it out"
    label = "Loot, pay and experience"

    def _loot(self) -> dict[str, Purchase]:
        afterwards = self.firm.story.afterwards
        return keyed((line.item, line) for line in afterwards.loot) if afterwards else {}

    def fields(self) -> Fields:
        loot = {key: Option(spell_purchase(line)) for key, line in self._loot().items()}
        gifts = keyed((name, Option(name, group=shelf)) for name, (shelf, _) in goods_for_sale(self.rules).items())
        gifts |= keyed((each.name, Option(each.name, group="Vehicles")) for each in self.rules.vehicles.values())
        return {
            **({"loot": Tick("Loot, for the party's store", loot, list(loot))} if loot else {}),
            "item": Choose("Something found", {_NONE: Option("Nothing"), **gifts}),
            "thing": Text("Anything else, in your own words", most=60),
            "pay": Dial("Pay, in Credits (less than 0 for a cost)", -_MOST_CREDITS, _MOST_CREDITS, 0),
            "xp": Dial("XP each (1 an adventure)", 0, 20, 0),
        }

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, story = self.firm, self.firm.story
        taken = [self._loot()[key] for key in values.get("loot", ())]
        goods = keyed((name, Purchase(name)) for name in goods_for_sale(self.rules))
        taken += [goods[values["item"]]] if values["item"] in goods else []
        vehicles = [each.name for each in self.rules.vehicles.values() if key_of(each.name) == values["item"]]
        things = [values["thing"]] if values["thing"] else []
        story.vehicles, story.things = story.vehicles + vehicles, story.things + things
        for line in taken:
            story.stash = with_more(story.stash, line)
        if gained := [*map(spell_purchase, taken), *vehicles, *things]:
            ref.say("The party takes {}.", gained, weight=Weight.MAJOR)
        if (pay := values["pay"]) > 0:
            record_money(ref, firm, Account.JOBS, pay, "Pay")
        else:
            record_money(ref, firm, Account.TROUBLE, pay, "Costs")
        if xp := values["xp"]:
            for member in living(firm):
                if member.character:
                    member.character = replace(member.character, xp=min(member.character.xp + xp, 9999))
                elif member.robot and member.person.hero:
                    member.robot = replace(member.robot, xp=min(member.robot.xp + xp, 9999))
            ref.say("Each hero gains {} XP.", xp, weight=Weight.MAJOR)
        story.afterwards = None
