"""Tasks whose throws the book gives in its descriptions of equipment."""

from typing import NamedTuple

from sixfold.engine.rules.referee import Modifiers
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.vocabulary import Activity, Penalty
from sixfold.games.xd6.people.advantage import Hindrance
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.terms import Skill


class Task(NamedTuple):
    name: str
    skill: Skill
    topic: Activity | None = None
    dice: Modifiers = ()
    hindrances: tuple[Hindrance, ...] = ()

    def throw(self, setting: Setting, person: Person) -> Throw:
        why = Source(self.name)
        return skill_throw(
            setting, person, self.skill, why, self.topic, self.dice, hindrances=self.hindrances, vital=True
        )


TASKS = {
    "pick-lock": Task("Pick a lock", Skill.STEALTH, Activity.THEFT, (), ((Penalty.NO_LOCKPICKS, "Without tools", 2),)),
    "slip-handcuffs": Task("Slip handcuffs", Skill.PHYSICAL, None, extra("Handcuffs", -3)),
    "spot-hologram": Task("See through a hologram", Skill.KNOWLEDGE),
    "spot-hologram-close": Task(
        "See through a hologram, close up or at night", Skill.KNOWLEDGE, None, extra("Obvious", 3)
    ),
    "simple-charge": Task("Set a simple charge", Skill.TECHNOLOGY, Activity.DEMOLITION),
    "complex-charge": Task("Set a shaped or large charge", Skill.TECHNOLOGY, Activity.DEMOLITION, extra("Complex", -1)),
    "crack-weapon": Task("Crack a Secure Weapon", Skill.TECHNOLOGY, Activity.HACKING, extra("Secure Weapon", -2)),
    "climb": Task("Climb or leap", Skill.PHYSICAL, Activity.ATHLETICS),
    "force": Task("Lift or break something", Skill.PHYSICAL, Activity.STRENGTH),
    "intimidate": Task("Intimidate", Skill.SOCIAL, Activity.INTIMIDATE),
}
