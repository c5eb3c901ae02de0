"""Shopping by the world's Tech Age, implants, and passing kit between the party and their store (Equipment)."""

from collections.abc import Iterator, Sequence

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.equipment import Armor, Item, Weapon
from sixfold.games.xd6.characters.build import BuiltCharacter
from sixfold.games.xd6.characters.implants import settle_loss
from sixfold.games.xd6.designs.base import Purchase, percent_of
from sixfold.games.xd6.designs.character import Character, Installed
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.kit import Restock
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import DAY, Account, CompanyMember
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, MemberAction, Values
from sixfold.games.xd6.trade.desk.fields import Choose, keyed
from sixfold.games.xd6.trade.desk.kit import (
    MOST_A_LINE,
    afford,
    built,
    equip,
    kit_of,
    price_of,
    shelved_goods,
    spell_purchase,
    split,
    with_kit,
    with_more,
)

SECOND_HAND_PERCENT = 50  # house
_STORE, _SELL, _LOST, _NONE = "store", "sell", "lost", "none"
_MOST_AT_ONCE = 20


def _lines(kit: Sequence[Purchase]) -> dict[str, int]:
    return keyed((" ".join((line.item, *line.accessories)), at) for at, line in enumerate(kit))


def _choose_line(label: str, kit: Sequence[Purchase]) -> Choose:
    return Choose(label, {key: Option(spell_purchase(kit[at])) for key, at in _lines(kit).items()})


def _about(item: Item, price: int) -> str:
    figures = [f"Damage {item.damage}."] if isinstance(item, Weapon) and item.damage else []
    figures += [f"Protection {item.protection}."] if isinstance(item, Armor) else []
    return " ".join(filter(None, (f"{credits(price)}.", *figures, item.text)))


class _KitAction(MemberAction):
    group = "Kit"

    def suits(self) -> bool:
        return self.member.character is not None

    def _given(self, member: CompanyMember, line: Purchase) -> Character:
        assert member.character
        return with_kit(member.character, self.rules, with_more(kit_of(member, self.rules), line))


class Buy(_KitAction):
    verb, button = "buy", "Buy"
    label = "Shop"

    def suits(self) -> bool:
        return super().suits() and self.firm.in_port and any(self._for_sale())

    @property
    def detail(self) -> str:
        world = self.firm.world
        return f"{world.name} sells goods of the {world.tech_age.label} age. The party has {credits(self.firm.cash)}."

    def _for_sale(self) -> Iterator[tuple[str, Item]]:
        return ((shelf, item) for shelf, item in shelved_goods(self.rules) if item.made_in(self.firm.world.tech_age))

    def _stock(self) -> dict[str, tuple[str, Item]]:
        return keyed({item.name: (shelf, item) for shelf, item in self._for_sale()}.items())

    def fields(self) -> Fields:
        stock = self._stock().items()
        offers = {key: Option(item.name, _about(item, item.cost), group=shelf) for key, (shelf, item) in stock}
        return {
            "item": Choose(f"What {self.member.person.name} buys", offers),
            "count": Dial("How many", 1, _MOST_AT_ONCE, 1),
            "magazines": Dial("Spare magazines", 0, _MOST_AT_ONCE, 0),
        }

    def needs(self, field: str, values: Values) -> bool:
        if field != "magazines":
            return True
        item = self._stock()[values["item"]][1]
        return isinstance(item, Weapon) and bool(item.ammo_cost)

    def _line(self, values: Values) -> Purchase:
        return Purchase(self._stock()[values["item"]][1].name, values["count"], values["magazines"])

    def check(self, values: Values) -> None:
        afford(self.firm, price_of(self._line(values), self.rules))
        self._given(self.member, self._line(values))

    def outlook(self, values: Values) -> str:
        line, item = self._line(values), self._stock()[values["item"]][1]
        hero = built(self._given(self.member, line), self.rules)
        return f"{_about(item, price_of(line, self.rules))} The load would be {hero.load:g} of {hero.capacity}."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        line, member = self._line(values), self.member
        equip(member, self._given(member, line), self.rules)
        cost = price_of(line, self.rules)
        record_money(ref, self.firm, Account.SUNDRIES, -cost, "{} buys {}", member.person, spell_purchase(line))


class Give(_KitAction):
    verb, button = "give", "Hand it over"
    label = "Give or sell"

    def suits(self) -> bool:
        return bool(kit_of(self.member, self.rules))

    def fields(self) -> Fields:
        others = (each for each in living(self.firm) if each.character and each is not self.member)
        takers = {each.person.id: Option(each.person.name) for each in others} | {_STORE: Option("The party's store")}
        if self.firm.in_port:
            takers[_SELL] = Option(f"A dealer, for {SECOND_HAND_PERCENT}% (house)")
        takers[_LOST] = Option("Nobody: it is lost or used up")
        item = _choose_line("Item", kit_of(self.member, self.rules))
        return {"item": item, "count": Dial("How many", 1, MOST_A_LINE, 1), "to": Choose("To", takers)}

    def _parted(self, values: Values) -> tuple[Purchase, Character]:
        assert self.member.character
        kit = kit_of(self.member, self.rules)
        line, left = split(kit, _lines(kit)[values["item"]], values["count"])
        return line, with_kit(self.member.character, self.rules, left)

    def check(self, values: Values) -> None:
        line, _ = self._parted(values)
        if values["to"] not in (_STORE, _SELL, _LOST):
            self._given(self.desk.member(values["to"]), line)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        (line, poorer), giver, story = self._parted(values), self.member.person, self.firm.story
        equip(self.member, poorer, self.rules)
        if values["to"] == _SELL:
            price = percent_of(price_of(line, self.rules), SECOND_HAND_PERCENT)
            record_money(ref, self.firm, Account.SUNDRIES, price, "{} sells {}", giver, spell_purchase(line))
        elif values["to"] == _LOST:
            ref.say("{} no longer has {}.", giver, spell_purchase(line))
        elif values["to"] == _STORE:
            story.stash = with_more(story.stash, line)
            ref.say("{} puts {} in the party's store.", giver, spell_purchase(line))
        else:
            taker = self.desk.member(values["to"])
            equip(taker, self._given(taker, line), self.rules)
            ref.say("{} gives {} to {}.", giver, spell_purchase(line), taker.person)


class Take(_KitAction):
    verb, button = "take", "Take"
    label = "Take from the store"

    def suits(self) -> bool:
        return super().suits() and bool(self.firm.story.stash)

    def fields(self) -> Fields:
        return {"item": _choose_line("Item", self.firm.story.stash), "count": Dial("How many", 1, MOST_A_LINE, 1)}

    def _taken(self, values: Values) -> tuple[Purchase, list[Purchase]]:
        stash = self.firm.story.stash
        return split(stash, _lines(stash)[values["item"]], values["count"])

    def check(self, values: Values) -> None:
        self._given(self.member, self._taken(values)[0])

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        line, self.firm.story.stash = self._taken(values)
        equip(self.member, self._given(self.member, line), self.rules)
        ref.say("{} takes {} from the party's store.", self.member.person, spell_purchase(line))


class SellStore(Action):
    verb, group, button = "sell", "The party", "Sell"
    label, detail = "Sell from the store", f"A dealer pays {SECOND_HAND_PERCENT}% (house)."

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(desk.firm.story.stash) and desk.firm.in_port

    def fields(self) -> Fields:
        return {"item": _choose_line("All of", self.firm.story.stash)}

    def _sale(self, values: Values) -> tuple[Purchase, int]:
        stash = self.firm.story.stash
        line = stash[_lines(stash)[values["item"]]]
        return line, percent_of(price_of(line, self.rules), SECOND_HAND_PERCENT)

    def outlook(self, values: Values) -> str:
        return f"{credits(self._sale(values)[1])}."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        line, price = self._sale(values)
        self.firm.story.stash.remove(line)
        record_money(ref, self.firm, Account.SUNDRIES, price, "The party sells {}", spell_purchase(line))


class FitImplant(_KitAction):
    verb, button = "implant", "Have it fitted"
    label = "Implants"

    def suits(self) -> bool:
        return super().suits() and self.firm.in_port and any(self._for_sale())

    def _for_sale(self) -> Iterator[str]:
        made = (each for each in self.rules.cybernetics.values() if each.made_in(self.firm.world.tech_age))
        return (name for each in made for name in [f"{each.name} ({kind})" for kind in each.varieties] or [each.name])

    def _stock(self) -> dict[str, str]:
        return keyed((name, name) for name in self._for_sale())

    def _guns(self) -> dict[str, str]:
        age = self.firm.world.tech_age
        return keyed(
            (gun.name, gun.name) for gun in self.rules.weapons.values() if gun.implantable and gun.made_in(age)
        )

    def fields(self) -> Fields:
        guns = {_NONE: Option("None")} | {key: Option(name) for key, name in self._guns().items()}
        implants = {key: self._offer(name) for key, name in self._stock().items()}
        return {
            "implant": Choose(f"What {self.member.person.name} has fitted", implants),
            "weapon": Choose("The weapon in it, if it holds one", guns),
        }

    def _offer(self, name: str) -> Option:
        pick = self.rules.pick(self.rules.cybernetics, name)
        return Option(name, f"{credits(pick.entry.price(pick.variety))}. Loss {pick.entry.loss:g}. {pick.entry.text}")

    def needs(self, field: str, values: Values) -> bool:
        if field != "weapon":
            return True
        return self.rules.pick(self.rules.cybernetics, self._stock()[values["implant"]]).entry.holds_weapon

    def _fitted(self, values: Values) -> BuiltCharacter:
        assert self.member.character
        implant = Installed(self._stock()[values["implant"]], self._guns().get(values["weapon"], ""))
        return built(with_kit(self.member.character, self.rules, kit_of(self.member, self.rules), implant), self.rules)

    def check(self, values: Values) -> None:
        afford(self.firm, self._fitted(values).implants[-1].cost)

    def outlook(self, values: Values) -> str:
        hero = self._fitted(values)
        new = hero.implants[-1]
        loss = f"Loss would be {hero.loss:g}" + (", which calls for a Social throw" if new.owes_check else "")
        return f"{credits(new.cost)} and {counted(new.days, 'day')}. {new.pick.entry.text} {loss}."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        hero, person = self._fitted(values), self.member.person
        new = hero.implants[-1]
        record_money(ref, self.firm, Account.SUNDRIES, -new.cost, "{} is fitted with {}", person, new.name)
        equip(self.member, character := settle_loss(ref, hero.design), self.rules)
        if scar := next((scar for word in new.pick.entry.restores for scar in person.scars if word in scar), ""):
            at = person.scars.index(scar)
            person.scars = (*person.scars[:at], *person.scars[at + 1 :])
            ref.say("That makes good {}'s old injury ({}).", person, scar)
        if new.owes_check:
            ref.say("{}'s throw for Loss: {}.", person, character.cybernetics[-1].check)
        pass_time(ref, self.firm, new.days * DAY)


class RestockAll(Action):
    verb, group = "restock", "The party"
    label = "Restock"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(Restock.offers(desk.firm, desk.rules))

    def outlook(self, values: Values) -> str:
        return Restock(self.firm, self.rules).option().detail

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        Restock(self.firm, self.rules).carry_out(ref)
