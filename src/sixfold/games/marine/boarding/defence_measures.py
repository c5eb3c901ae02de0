"""Anti-Boarding Measures on the player's own ship (p. 39, H36)."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.boarding.defence import DefenceState
from sixfold.games.marine.boarding.measures import is_hacked, lock_down, roll_measure, shake_n_bake
from sixfold.games.marine.boarding.vacuum import roll_fate_in_space, tell_fate_in_space
from sixfold.games.marine.combat.command import ask_leader
from sixfold.games.marine.model.figures import standing, take_prisoner
from sixfold.games.marine.model.terms import LEFT, OUT, Status
from sixfold.games.marine.rulebook import MarineReferee, Measure

_EFFECTS = {
    Measure.LOCK_DOWN: "It seals the doors ahead of them, to both sides, for up to three turns.",
    Measure.POWER_DOWN: "It seals the section ahead of them, to both sides, and leaves it dark.",
    Measure.SHAKE_N_BAKE: "It may knock out anyone in their section.",
    Measure.VENT_SECTION: "It blows everyone in their section out into space.",
    Measure.VENT_SHIP: "It blows everyone aboard out into space. Only the Bridge's squad can come back.",
    Measure.SELF_DESTRUCT: "It destroys the ship and the boarders. The mission fails, and your side abandons ship.",
}


def use_measures(ref: MarineReferee, defence: DefenceState) -> None:
    """Roll a measure against the boarders nearest the Bridge. The defender may hold it back, and they may hack it."""
    ship, target, guard = defence.ship, defence.nearest_raiders(), defence.guard
    measure = roll_measure(ref, ship, defence.defender, target)
    beside = guard.figures if guard and guard.at == target.at else []
    prompt = UseMeasure(measure, ship.name(target.at), bool(beside))
    wanted = ask_leader(ref, defence.crew, prompt, UseMeasure.default) if standing(defence.crew) else False
    if not wanted:
        ref.say("{} is held back.", measure)
        return
    if is_hacked(ref, measure, target):
        return
    match measure:
        case Measure.LOCK_DOWN | Measure.POWER_DOWN:
            lock_down(ref, ship, target.at, dark=measure is Measure.POWER_DOWN)
        case Measure.SHAKE_N_BAKE:
            shake_n_bake(ref, ship, target.at, target.figures + beside, defence.conditions)
            defence.tidy()
        case Measure.VENT_SECTION | Measure.VENT_SHIP:
            defence.vent(ref, list(ship.sections) if measure is Measure.VENT_SHIP else [target.at])
        case Measure.SELF_DESTRUCT:
            _scuttle(ref, defence)


def _scuttle(ref: Referee, defence: DefenceState) -> None:
    ref.say("{} abandon ship, and it blows itself apart.", defence.defender, weight=Weight.MAJOR)
    living = [figure for figure in defence.crew if figure.status is OUT or standing([figure])]
    tell_fate_in_space(ref, living, fate := roll_fate_in_space(ref, defence.conditions.options))
    for figure in living:
        if fate is Status.CAPTURED:
            take_prisoner(figure)
        elif fate is LEFT and figure.status is OUT:
            figure.carried = True
        else:
            figure.status, figure.ordered_off, figure.carried = fate, True, False
    defence.ashore, defence.guard, defence.scuttled = defence.crew, None, True
    for section in defence.ship.sections.values():
        section.exploded, section.defenders = True, []
    defence.enemy_losses, defence.raiders = defence.enemy_losses + sum(len(p.figures) for p in defence.raiders), []


class UseMeasure(YesOrNo, tag="UseMeasure"):
    measure: Measure
    where: str
    friends_there: bool

    def question(self) -> str:
        return f"{self.measure.label}: use it on the boarders in {self.where}?"

    def detail(self) -> str:
        return _EFFECTS[self.measure] + (" Your own squad is there too." if self.friends_there else "")

    def default(self) -> bool:
        """Use whatever cannot hurt the ship's own side."""
        return not self.friends_there and self.measure not in (Measure.VENT_SHIP, Measure.SELF_DESTRUCT)

    def option(self, choice: bool) -> Option:
        return Option("Set it off", "They get one try to hack it.") if choice else Option("Hold it back")
