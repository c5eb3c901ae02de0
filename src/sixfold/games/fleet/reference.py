"""The game's tables for people, each entry with its provenance."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from sixfold.engine.rules.events import joined
from sixfold.engine.view.drawing import Card
from sixfold.games.fleet.fleets.cards import house_card
from sixfold.games.fleet.fleets.fitting import full_loads, load_name
from sixfold.games.fleet.rulebook import Race, Refit, Rulebook, ShipType, Size, Weapon, WeaponLoss


def reference(book: Rulebook) -> list[Card]:
    ships = (
        (s.name, s.cost, s.speed, s.hits, s.armor, s.toughness, _sizes(s.main), _sizes(s.lesser), _ship(book, s), s)
        for s in book.ships.values()
    )
    weapons = (
        (w.name, w.size, w.cost, w.range, w.power, w.attacks, ", ".join(w.targets), _weapon(w), w)
        for w in book.weapons.values()
    )
    aircraft = (
        (a.name, a.cost, a.speed, a.toughness, " or ".join(f"({load_name(book, load)})" for load in loads), a)
        for a in book.aircraft.values()
        for loads in [[(*a.built_in, *load) for load in full_loads(a, shipborne=True) or [()]]]
    )
    troops = (
        (t.name, t.size, t.cost, t.speed, t.hits, t.armor, t.toughness, load_name(book, t.weapons), t)
        for t in book.troops.values()
    )
    handicaps = (
        (book.races[key].name, f"{h.range:+}", f"{h.power:+}", f"{h.budget}%", h) for key, h in book.handicaps.items()
    )
    extras = ("Each weapon or sonar on a pylon", book.combat.pylon_cost), ("Having no ship", book.combat.airfield_cost)
    table = book.ship_damage
    damage = (
        (row.roll, row.words, row.result.hits, row.result.speed, _LOSSES[row.result.weapon], table)
        for row in table.rows
    )
    return [
        house_card(),
        _card("Ships", "Type|Hull|Speed|Hits|Armor|Toughness|Main|Lesser|Notes", ships),
        _card("Weapons", "Weapon|Size|Cost|Range|Power|Attacks|Targets|Notes", weapons),
        _card("Attacks", "Die|Rule", ((*row, book.combat) for row in _attack(book))),
        _card(table.name, "1d6 less armor|Result|Hits lost|Speed lost|Weapon lost", damage),
        _card("Aircraft", "Type|Cost|Speed|Toughness|Load", aircraft),
        _card("Aircraft's extras", "Item|Cost", ((*row, book.combat) for row in extras)),
        _card("Land units", "Type|Size|Cost|Speed|Hits|Armor|Toughness|Weapons", troops),
        _card("Races", "Race|Rules", ((race.name, _race(book, race), race) for race in book.races.values())),
        _card("Races' guns and budgets", "Race|Range|Power|Budget", handicaps),
    ]


_LOSSES = {WeaponLoss.NONE: "", WeaponLoss.RANDOM: "one at random", WeaponLoss.CHOSEN: "the attacker's choice"}


def _card(title: str, columns: str, rows: Iterable[Sequence[object]]) -> Card:
    """A table with a Source column. The last item of each row is the entry whose provenance goes there."""
    cells = tuple((*map(str, row[:-1]), str(getattr(row[-1], "provenance", ""))) for row in rows)
    return Card(title, (*columns.split("|"), "Source"), cells)


def _those(notes: Mapping[str, object], between: str = ", ") -> str:
    return between.join(note for note, holds in notes.items() if holds)


def _sizes(mounts: Sequence[Size]) -> str:
    return ", ".join(f"{count} {size}" for size, count in Counter(mounts).items())


def _ship(book: Rulebook, ship: ShipType) -> str:
    notes = {
        f"built in, one use each: {load_name(book, ship.built_in)}": ship.built_in,
        "sonar": ship.sonar,
        "sails rivers": ship.rivers,
        "may surface" if ship.surfaces else "never surfaces": ship.dives,
        f"{ship.tubes} tubes, {ship.torpedoes} torpedoes": ship.tubes,
        f"{ship.aircraft} aircraft": ship.aircraft,
        f"loads: {ship.loads}": ship.loads,
    }
    return _those(notes)


def _weapon(weapon: Weapon) -> str:
    notes = {
        "doubled on a ship": weapon.doubled and weapon.size is not Size.PYLON,
        "anti-air": weapon.anti_air,
        "reloads only on a ship of 2+ hits" if weapon.anti_air else "one use": weapon.one_use,
        f"{weapon.to_hit:+} to hit": weapon.to_hit,
        "ignores armor": weapon.ignores_armor,
        f"{weapon.pylon_extra} extra on a pylon": weapon.pylon_extra,
    }
    return _those(notes)


def _attack(book: Rulebook) -> list[tuple[str, str]]:
    *near, far = book.combat.to_hit
    bands = "".join(f"{band.needs}+ within {band.within}, " for band in near)
    return [
        ("Hit", f"{bands}otherwise {far.needs}+. Take {book.combat.small_target} off against aircraft and land units."),
        ("Hurt", "The die plus Power must reach Toughness. A 1 always fails."),
        ("Damage", "The die less armor. A ship reads the table; anything else loses a hit on 1 or more."),
    ]


def _race(book: Rulebook, race: Race) -> str:
    def names(keys: Iterable[str]) -> str:
        return joined(book.ships[key].name for key in keys)

    def refit(change: Refit) -> str:
        limits = {
            f"speed {change.least_speed} or more": change.least_speed,
            f"speed {change.most_speed} or less": change.most_speed != Refit().most_speed,
            f"armor {change.most_armor} or less": change.most_armor != Refit().most_armor,
        }
        which = _those({names(change.ships) if change.ships else "Surface ships": True, **limits})
        return f"{which}: {joined(f'{figure} {by:+}' for figure, by in change.changes.items())}."

    needs = (
        f"{names(need.ships) if need.ships else 'Any ship that can'} must carry a {book.weapons[need.weapon].name}."
        for need in race.must_carry
    )
    notes = {
        "No ships.": not race.sails,
        f"Not used: {names(race.barred)}.": race.barred,
        **dict.fromkeys([*map(refit, race.refits), *needs], True),
        f"A light mount may take a medium weapon (house limit: {race.upgrades} on each ship).": race.upgrades,
        "Surface ships must board an enemy within one hex.": race.boards,
        "Ships are their own controllers.": race.robots,
        "Ships only in defence of their own planet.": race.defends_only,
    }
    return _those(notes, " ")
