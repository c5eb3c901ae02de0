"""The odds of an attack, and of a duel."""

from markupsafe import Markup
from starlette.responses import Response

from sixfold.files.house_rules import rules_in_force
from sixfold.games.gear.rulebook import read_rulebook
from sixfold.games.gear.ui.api.odds import attack_odds, duel_odds
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, route
from sixfold.web.workshop.odds import Field, Question, odds_page


def odds(call: Call) -> Response:
    return odds_page(call, "gear", _attack(), _duel())


def _attack() -> Question:
    fields = [
        Field("gunnery", "Gunnery dice", "2", "number"),
        Field("attack_mod", "Attack modifier", "1"),
        Field("piloting", "Piloting dice", "2", "number"),
        Field("defense_mod", "Defense modifier", "-1"),
        Field("multiplier", "Damage multiplier", "8", "number"),
        Field("armor", "Armor", "15", "number"),
    ]
    return Question(
        "Heavy Gear: an attack",
        {"": fields},
        lambda asked: {"Before the damage tables": attack_odds(**asked)},
        lead=Markup(
            "A modifier is the sum of all that is added to the roll, the attribute included. "
            'To have them added up from two cards, use the <a href="/gear/tracker">battle tracker</a>.'
        ),
    )


def _duel() -> Question:
    book = read_rulebook(rules := rules_in_force("gear"))
    chassis, crews = ([(name, name) for name in names] for names in (book.chassis, book.crews))
    fields = [
        Field("a", "Gear A", "Jaguar", choices=chassis),
        Field("a_crew", "Crew of A", "Qualified", choices=crews),
        Field("b", "Gear B", "Black Mamba", choices=chassis),
        Field("b_crew", "Crew of B", "Qualified", choices=crews),
        Field("range", "Range in hexes", "3", "number"),
    ]
    return Question(
        "A duel to the finish",
        {"": fields},
        lambda asked: {f"{asked['a']} (A) against {asked['b']} (B)": duel_odds(**asked, rules=rules)},
        lead="Both move at Combat speed in the open, and fire their best shots until one is destroyed. "
        "Damage is simplified, and nobody reloads or spends a command point.",
        id="duel",
    )


ROUTES = [route("/odds", odds)]
LINKS = [Link("Attack odds", "/gear/odds", "The exact chances of each grade of damage, and of winning a duel.")]
