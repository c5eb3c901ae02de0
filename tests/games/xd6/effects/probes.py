"""Play a short script in one kind of scene, for someone with or without one effect, and record what the dice did."""

from typing import NamedTuple

from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.rules.tables import Source
from sixfold.files.documents import stock_scenario
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.catalogue.entries import Archetype, Power
from sixfold.games.xd6.catalogue.equipment import Accessory, Weapon
from sixfold.games.xd6.catalogue.vocabulary import Cost, State
from sixfold.games.xd6.characters.build import build_character
from sixfold.games.xd6.characters.summary import summarise_character
from sixfold.games.xd6.crews.craft import AttackResult, reaches_damage_table
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.legal_actions import legal_actions
from sixfold.games.xd6.fights.members import Member
from sixfold.games.xd6.fights.morale import check_morale
from sixfold.games.xd6.fights.opening import open_fight
from sixfold.games.xd6.fights.perform_action import perform
from sixfold.games.xd6.fights.state import FighterTurn
from sixfold.games.xd6.fights.turns import begin_round, begin_turn
from sixfold.games.xd6.inventory import OwnedItem
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.make_profiles import equipped
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import EffectOrigin, Profile, SourcedEffect, Tier
from sixfold.games.xd6.people.reactions import reaction_dice, sway
from sixfold.games.xd6.people.referee_calls import call_on_referee, open_calls
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.people.tasks import TASKS
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.space.starship import SpaceState
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.damage import apply_vehicle_damage
from sixfold.inputs.errors import InputError
from tests.games.xd6.designs import BOOK, design
from tests.games.xd6.fights.arena import PISTOL, Arena
from tests.games.xd6.people.scenes import bridge_orders, car, ordeal, orders, road, ship

WANTED = ("yes", "use-", "helps", "hinders", "attack", "step")
ORIGINS = {Archetype: EffectOrigin.ARCHETYPE, Power: EffectOrigin.POWER}


class Recorder(Scripted):
    """Every die shows the same face. It takes whatever is offered, and notes each roll and each sentence."""

    def __init__(self, face, wanted):
        super().__init__(rulebook=BOOK)
        self.face, self.wanted = face, (*wanted, *WANTED)

    def roll(self, dice, why, by=None, modifiers=()):
        self.journal.append(f"{why.name}: {dice.label}")
        return dice.read((self.face,) * dice.count)

    def ask(self, seat, prompt):
        keys = list(prompt.keys())
        key = next((key for start in self.wanted for key in keys if key.startswith(start)), None)
        return prompt.read(key) if key else prompt.default()


class Cast(NamedTuple):
    """Who is there and what they carry. The effect is a1's. Its comrade is a2, and its foes are b1 and b2."""

    entry: object = None
    effect: object = None
    present: bool = True
    whole: bool = False  # whether the entry's other effects are there too
    link: str = ""  # an accessory on the weapon
    weapon: str = PISTOL
    kit: tuple = ()
    talents: tuple = ()
    foe_weapon: str = PISTOL
    foe_kit: tuple = ()
    foe_powers: tuple = ()
    at: str = "near"
    field: dict = {}
    flags: tuple = ()
    mine: dict = {}  # a1's state at the start
    friends: dict = {}  # a2's
    foes: dict = {}  # b1's
    mounts: tuple = ()
    rigged: bool = False
    face: int = 4
    wanted: tuple = ()

    def people(self):
        effect = self.effect
        others = (each for each in self.entry.effects if self.whole and each is not effect)
        effects = (*others, *[effect] * self.present)
        weapon, knacks = BOOK.find(BOOK.goods, self.weapon), []
        accessories = (BOOK.attachments[self.link],) if self.link else ()
        if isinstance(self.entry, Weapon):
            weapon = replace(self.entry, effects=effects, portable=True)
        elif isinstance(self.entry, Accessory) or self.entry in BOOK.aspects.values():
            accessories = (replace(BOOK.accessories["scope"], name=self.entry.name, effects=effects),)
        else:
            origin = ORIGINS.get(type(self.entry), EffectOrigin.STANDING)
            knacks = [SourcedEffect(self.entry.name, each, origin) for each in effects]
        knacks += [SourcedEffect(n, e) for n in self.talents for e in BOOK.find(BOOK.talents, n).effects]
        me = _fighter([OwnedItem(weapon, 2, 1, accessories), *_items(self.kit)], knacks, Tier.HERO, self.mine)
        stock = dict.fromkeys(filter(None, (*effect.needs, effect.burns)), 1)
        stock |= {self.entry.name: 1} if any(each.costs is Cost.USED_UP for each in self.entry.effects) else {}
        me.profile, me.stock = replace(me.profile, stock=me.profile.stock | stock), me.stock | stock
        if accessories and effect.needs:  # fit the gun again, now that what it needs is at hand
            owned = [OwnedItem(weapon, 2, 1, accessories)]
            me.profile = equipped(me.profile, owned, [SourcedEffect(effect.needs[0], _NOTHING)], BOOK)
        me.hero_points, me.flags = 1, [*me.flags, *self.flags]
        powers = [
            SourcedEffect(name, each, EffectOrigin.POWER)
            for name in self.foe_powers
            for each in BOOK.find(BOOK.powers, name).effects
        ]
        arms = _items((*([] if powers else [self.foe_weapon]), *self.foe_kit))
        foe = _fighter(arms, powers, Tier.REGULAR, self.foes)
        armed = _items([PISTOL])
        return me, _fighter(armed, [], Tier.REGULAR, self.friends), foe, _fighter(armed, [], Tier.REGULAR, {})


_NOTHING = BOOK.gear["rope"].effects[0]


def _items(names):
    return [OwnedItem(BOOK.find(BOOK.goods, name)) for name in names]


def _fighter(owned, knacks, tier, state):
    gear = [line.item for line in owned if not isinstance(line.item, Weapon) and line.item.name != "Rope"]
    knacks = [*knacks, *(SourcedEffect(item.name, effect) for item in gear for effect in item.effects)]
    sheet = equipped(Profile(name="", calling="", stamina=30), owned, knacks, BOOK)
    armor = sum(getattr(line.item, "protection", 0) for line in owned)
    fighter = Fighter.fresh("", "", replace(sheet, armor=armor, old_armor=armor), tier)
    return replace(fighter, **state).copy()


def _quiet():
    return GroupPoints(orders=Orders.NEVER)


def _play(cast, steps, play):
    """Only the last step is recorded, so that merely announcing an effect makes no difference."""
    ref = Recorder(cast.face, cast.wanted)
    for step in steps:
        ref.journal.clear()
        play(ref, step)
    return ref.journal


def _shared(ref, setting, me, step, on_foot=False):
    """The steps that any scene can take: the call on an ability, a throw such as (skill, topic), and the aftermath."""
    if step == "call":
        if open_calls(setting, me, on_foot):
            call_on_referee(ref, setting, me, on_foot)
    elif step == "aftermath":
        resolve_aftermath(ref, setting)
    elif step == "wounds":
        ref.journal.append([each.wounds for each in setting.everyone])
    elif step == "points":
        ref.journal.append(setting.purse(me).points)
    elif step in TASKS:
        TASKS[step].throw(setting, me).run(ref)
    elif isinstance(step, tuple):
        skill, topic, *theirs = step
        who = setting.foes(me)[0] if theirs else me
        skill_throw(setting, who, skill, Source("A throw"), topic).run(ref)
    else:
        return False
    return True


def on_foot(cast, *steps):
    """A step is the start of an action's key, after "b1:" or "a2:" if it is not a1's. With "?" it is only listed."""
    me, friend, foe, other = cast.people()
    arena = Arena([me, friend], [foe, other], cast.at, **cast.field)
    battle = arena.battle
    for team in battle.teams:
        team.group = _quiet()
    other.spot = foe.spot
    rules = {
        "open": lambda ref: open_fight(ref, battle),
        "ambush": lambda ref: setattr(battle.teams[0], "ambush", True),
        "ambushed": lambda ref: setattr(battle.teams[1], "ambush", True),
        "surprise": lambda ref: (setattr(battle, "round", 0), setattr(battle.teams[1], "surprised", True)),
        "smoke": lambda ref: battle.lay_smoke(me, 3),
        "round": lambda ref: begin_round(ref, battle),
        "turn": lambda ref: (begin_turn(ref, battle, me), ref.journal.append(battle.turns.pop().actions)),
        "morale": lambda ref: check_morale(ref, battle, "a", [friend], ""),
        "nerve": lambda ref: (setattr(me, "tier", Tier.REGULAR), check_morale(ref, battle, "a", [me], "")),
    }

    def play(ref, step):
        if step in rules:
            rules[step](ref)
        elif not _shared(ref, battle, me, step, on_foot=True):
            who, _, start = step.rpartition(":")
            actor, turn = battle.fighter(who or "a1"), FighterTurn(who or "a1", 2)
            found = [each for each in legal_actions(battle, actor, turn) if each.key.startswith(start.rstrip("?"))]
            if start.endswith("?"):
                ref.journal += [each.key for each in found if each.key != "referee"]
            elif found:
                perform(ref, battle, actor, turn, found[0])
                ref.journal.append(turn.actions)

    return _play(cast, steps, play)


def in_a_chase(cast, *steps):
    """A step is the start of an order's key, after "b1:" if it is the foe's. At Close, the two are on one car."""
    me, friend, foe, _ = cast.people()
    ours, theirs = car(me, friend, mounts=cast.mounts), car(foe, side="b")
    chase, ours.rigged = road(ours, theirs), cast.rigged
    ours.group, theirs.group = _quiet(), _quiet()

    def play(ref, step):
        if step == "damage":
            reaches_damage_table(ref, ours, ours.crew[0], AttackResult.REGULAR)
        elif step == "breakdown":
            apply_vehicle_damage(ref, chase, ours, AttackResult.REGULAR)
        elif not _shared(ref, chase.setting, ours.crew[0], step):
            ride, other = (theirs, ours) if step.startswith("b1:") else (ours, theirs)
            ride.position, other.position = 9, 0
            ride.away = {ride.crew[0].id: other.id} if cast.at == "close" else {}
            start = step.rpartition(":")[2]
            for order in [order for key, order in orders(chase, ride).items() if key.startswith(start)][:1]:
                order.carry_out(ref)

    return _play(cast, steps, play)


def aboard(cast, *steps):
    me, friend, foe, _ = cast.people()
    me.profile = replace(me.profile, skills={Skill.VEHICLES: 1, Skill.TECHNOLOGY: 1})  # to evade and to jam
    sky = SpaceState([ship(me, friend), ship(foe, side="b")], turn=1)
    ours = sky.ships[0]
    ours.group = _quiet()

    def play(ref, step):
        if step == "call":
            offered = bridge_orders(sky)
            return offered["referee"].carry_out(ref) if "referee" in offered else None
        if not _shared(ref, ours.setting, ours.crew[0], step):
            next(order for key, order in bridge_orders(sky).items() if key.startswith(step)).carry_out(ref)
        return None

    return _play(cast, steps, play)


def between_scenes(cast, *steps):
    me, friend, *_ = cast.people()
    me.id, friend.id = "a1", "a2"
    party = together([me, friend], _quiet())

    def play(ref, step):
        if step in ("reaction", "animal"):
            ref.journal += reaction_dice(party, step == "animal")
        elif step == "sway":
            ref.journal.append(sway(ref, party, "abc", 1))
        else:
            _shared(ref, party, me, step)

    return _play(cast, steps, play)


def in_a_hazard(cast, peril):
    scene = ordeal(cast.people()[0], perils=[peril])
    scene.team.group = _quiet()
    ref = Recorder(cast.face, cast.wanted)
    Stack([scene]).play_out(ref)
    return [line for line in ref.journal if cast.entry.name not in line and not line.startswith(("It ", "Duration"))]


def in_a_hack(cast, terminal):
    """The first two hacks of the stock scenario, by someone whose one implant has the effect."""
    implant = replace(BOOK.cybernetics["data-safe"], effects=(replace(cast.effect, only=""),) * cast.present)
    hacker = Member(design={"archetype": "Scout", "cybernetics": [implant.name]})
    scenario = replace(stock_scenario("xd6/hack").scenario, hacker=hacker, terminal=terminal)
    try:
        hack = scenario.opening(replace(BOOK, cybernetics={"only": implant}))()
    except InputError as refusal:
        return [str(refusal)]
    ref = Recorder(6, ["hack"])
    for _ in range(3):
        hack.step(ref)
    return [*ref.journal, hack.clock]


def on_the_sheet(cast):
    """The effect is given to an archetype, which is where every figure of a new character can come from."""
    effects = (cast.effect,) * cast.present
    scout, hardy = (
        replace(entry, effects=effects) for entry in (BOOK.archetypes["scout"], BOOK.cybernetics["data-safe"])
    )
    lucky = replace(BOOK.talents["hardy"], effects=effects)
    book = replace(BOOK, archetypes={"scout": scout}, cybernetics={"x": hardy}, talents=BOOK.talents | {"hardy": lucky})
    vars(book)["goods"] = BOOK.goods
    choices = {"talents": ["Hardy"], "cybernetics": ["Data Safe"], "equipment": ["Leather"]}
    made = build_character(design("character", archetype="Scout", **choices), book)
    summary = summarise_character(made)
    return [summary.figures, summary.tracks, summary.fields["talents"], made.training.allowance, made.pet]


DEAD, TIRED = {"fate": Fate.DEAD}, {"states": {State.FATIGUED: 100}}
ANY_THROW = (Skill.PHYSICAL, None)
