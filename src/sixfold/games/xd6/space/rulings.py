"""What a human referee may change in a space battle."""

from collections.abc import Iterator

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.xd6.people.rulings import body_levers
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.space.starship import DESTROYED, DISABLED, Starship
from sixfold.games.xd6.tables.craft import System

_SWITCHES = {
    "drive_ready": "FTL drive of {} ready",
    "has_route": "{} has an FTL route",
    "unsuited": "People of {} unsuited",
}


def battle_levers(battle: SpaceBattle, context: DrawContext) -> Iterator[Lever]:
    for ship in (ship for ship in battle.sky.ships if ship.fighting):
        id, name = ship.id, ship.name
        yield dial(id, name, f"Position of {name}", ship, "position", -10, 40)
        yield dial(id, name, f"Agility of {name}", ship, "agility", -10, 10)
        yield dial(id, name, f"Cargo left in {name}, in percent", ship, "cargo", 0, 100)
        yield from (_hits(ship, system) for system in System)
        if ship.tubes:
            yield dial(id, name, f"Torpedoes of {name}", ship, "torpedoes", 0, max(ship.torpedoes, 999))
        if most := ship.unnamed - bool(ship.npc_actions):
            yield dial(id, name, f"Unnamed crew of {name} who are down", ship.damage, "casualties", 0, most)
        yield from (_switch(ship, field, label.format(name)) for field, label in _SWITCHES.items())
        if not ship.npc_actions:
            yield dial(id, name, f"Shared Hero Points of {name}", ship.group, "points", 0, 20)
            for hand in ship.able:
                yield from body_levers(hand.id, hand)


def _hits(ship: Starship, system: System) -> Lever:
    """The power plant's dial stops short of the hit that would end the ship's fight."""

    def set_hits(ref: Referee, hits: int) -> None:
        ship.damage.hits = {key: count for key, count in (ship.damage.hits | {system: hits}).items() if count}
        ship.damage.patched.pop(system, None)

    limits = {System.WEAPONS: ship.base_guns + 1, System.HULL: 20, System.POWER_PLANT: DISABLED}
    now = ship.damage.open_hits(system)
    prompt = Dial(f"Hits on the {system.label} of {ship.name}", 0, max(limits.get(system, DESTROYED), now), now)
    return Lever(f"{ship.id}.{system.value}", ship.name, prompt, set_hits)


def _switch(ship: Starship, field: str, label: str) -> Lever:
    prompt = Menu(label, {False: "No", True: "Yes"}, getattr(ship, field))
    return Lever(f"{ship.id}.{field}", ship.name, prompt, lambda _, on: setattr(ship, field, on))
