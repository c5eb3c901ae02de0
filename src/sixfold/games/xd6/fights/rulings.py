"""What a human referee may change in a fight."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.members import MOST_A_SIDE
from sixfold.games.xd6.fights.movement import place
from sixfold.games.xd6.fights.state import BANDS, FightState, Team
from sixfold.games.xd6.people.damage import fall
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Profile, Tier
from sixfold.games.xd6.people.rulings import body_levers
from sixfold.games.xd6.people.samples import sample_names, sample_profile
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill

_FIELD = "The field"
_NO_OR_YES = {False: "No", True: "Yes"}
_AVERAGE_THROW = 7


def fight_levers(fight: Fight, context: DrawContext[Rulebook]) -> Iterator[Lever]:
    battle = fight.battle
    if fight.result:
        return

    def set_light(ref: Referee, light: Light) -> None:
        battle.field = replace(battle.field, light=light)

    yield Lever(
        "fight.light", _FIELD, Menu("The light", {each: each.label for each in Light}, battle.field.light), set_light
    )
    for index, team in enumerate(battle.teams):
        yield dial(f"fight.{index}", _FIELD, f"{team.name}: group Hero Points", team.group, "points", 0, 50)
        yield _morale_check(battle, team, index)
        if len(team.fighters) < MOST_A_SIDE:
            yield _reinforcement(battle, team, index, context.rulebook)
    for fighter in battle.everyone:
        yield from _sheet(battle, fighter)


def _morale_check(battle: FightState, team: Team, index: int) -> Lever:
    def call(ref: Referee, wanted: bool) -> None:
        battle.shaken += [fighter.id for fighter in battle.standing(team.side) if wanted]

    return Lever(f"fight.{index}.morale", _FIELD, Menu(f"{team.name}: a morale check", _NO_OR_YES, False), call)


def reinforce(ref: Referee, battle: FightState, index: int, profile: Profile) -> None:
    """Add a fighter to the team with this index."""
    team = battle.teams[index]
    number = len(team.fighters) + 1
    fighter = Fighter.fresh(f"new-{index}-{number}", team.side, profile, Tier.REGULAR, f"{profile.name} {number}")
    fighter.player, fighter.initiative = team.fighters[-1].player, _AVERAGE_THROW + fighter.skill(Skill.COMBAT)
    fighter.band, fighter.spot = team.fighters[-1].band, battle.new_spot()
    team.fighters.append(fighter)
    ref.say("{} joins {}, and acts from the next round.", fighter, team)


def _reinforcement(battle: FightState, team: Team, index: int, book: Rulebook) -> Lever:
    def arrive(ref: Referee, name: str) -> None:
        if name:
            reinforce(ref, battle, index, sample_profile(name, book))

    offers = {"": "Nobody"} | {name: name for names in sample_names(book).values() for name in names}
    return Lever(f"fight.{index}.arrival", _FIELD, Menu(f"{team.name}: a new arrival", offers, ""), arrive)


def _sheet(battle: FightState, fighter: Fighter) -> Iterator[Lever]:
    id, name, profile = f"fight.{fighter.id}", fighter.name, fighter.profile

    def set_fate(ref: Referee, fate: Fate) -> None:
        if fate is Fate.FIGHTING:
            fighter.fate, fighter.hits, fighter.stamina = fate, 0, max(fighter.stamina, 1)
        else:
            fall(ref, fighter, fate)

    def set_band(ref: Referee, band: int) -> None:
        place(fighter, band, battle.new_spot())

    def set_combat(ref: Referee, level: int) -> None:
        fighter.profile = replace(profile, skills=profile.skills | {Skill.COMBAT: level})

    def set_armor(ref: Referee, armor: int) -> None:
        fighter.profile = replace(profile, armor=armor, old_armor=armor)

    def set_cover(ref: Referee, cover: bool) -> None:
        fighter.cover = cover

    yield Lever(
        f"{id}.fate", name, Menu(f"{name}'s state", {fate: fate.label for fate in Fate}, fighter.fate), set_fate
    )
    if not fighter.present:
        return
    yield from body_levers(id, fighter)
    yield Lever(f"{id}.combat", name, Dial(f"{name}'s Combat", 0, 20, fighter.skill(Skill.COMBAT)), set_combat)
    yield Lever(f"{id}.armor", name, Dial(f"{name}'s Protection", 0, max(99, profile.armor), profile.armor), set_armor)
    yield Lever(f"{id}.band", name, Dial(f"{name}'s band", 1, BANDS, fighter.band), set_band)
    yield Lever(f"{id}.cover", name, Menu(f"{name} in cover", _NO_OR_YES, fighter.cover), set_cover)
