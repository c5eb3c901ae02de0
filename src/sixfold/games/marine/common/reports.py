"""Tables shown to the user: rosters, the summary of a scenario file, and the rulebook's data with its sources."""

from collections.abc import Iterable, Sequence

from sixfold.engine.rules.game import Report
from sixfold.engine.rules.tables import Provenance, roll_tables
from sixfold.engine.view.drawing import Card
from sixfold.games.marine.model.figures import Figure, FigureProfile, from_profile
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.squads.muster import Army, StartingForce
from sixfold.inputs.names import Term

_COLUMNS = ("Name", "Rank", "Rep", "Armor", "Weapon", "Race", "Attributes")


def roster_card(title: str, figures: Iterable[Figure], side: int | None = None, status: bool = False) -> Card:
    rows = [
        (
            f"{figure.name} ★" if figure.star else figure.name,
            "Medic" if figure.medic else figure.rank.label,
            str(figure.rep),
            figure.armor.label,
            figure.weapon.label,
            figure.race.label,
            _labels(figure.attributes, ", "),
            *([figure.status.label] if status else []),
        )
        for figure in figures
    ]
    return Card(title, (*_COLUMNS, "State") if status else _COLUMNS, tuple(rows), side)


def roster_report(profiles: Sequence[FigureProfile]) -> Report:
    figures = [from_profile(profile, "", "") for profile in profiles]
    return Report(
        "Roster", [roster_card("Figures", figures)], {"kind": "roster", "figures": list(map(_fields, figures))}
    )


def sides_report(
    title: str,
    lined_up: Sequence[tuple[Army, StartingForce]],
    attacker: int,
    fields: dict[str, object],
    rulebook: Rulebook,
) -> Report:
    rows, cards, sides = [], [], []
    for index, (army, draft) in enumerate(lined_up):
        role = "attacker" if index == attacker else "defender"
        troops = rulebook.lists[army.troops].name if army.troops else ""
        rows.append((army.name, role, troops, str(len(draft.named)), str(draft.count)))
        figures = list(map(_fields, draft.named))
        sides.append({"name": army.side, "role": role, "list": troops, "count": draft.count, "figures": figures})
        if draft.named:
            cards.append(roster_card(army.name, draft.named, index))
    summary = Card("Sides", ("Side", "Role", "List", "Named", "Rolled"), tuple(rows))
    return Report(title, [summary, *cards], fields | {"sides": sides})


def reference(rulebook: Rulebook) -> list[Card]:
    lists = [
        (
            troops.name,
            " ".join(map(str, troops.rep)),
            " ".join(armor.label[0] for armor in troops.armor),
            " ".join(weapon.label[-1] if weapon.label[-1].isdigit() else "0" for weapon in troops.weapon),
            f"{troops.most_of_best_rep or '-'} / {troops.most_of_best_weapon or '-'}",
            _source_note(troops.provenance, page=troops.page),
        )
        for troops in rulebook.lists.values()
    ]
    factions = [
        (f.name, str(f.morale), ", ".join(dict.fromkeys(f.ships)), f.medics.label, _source_note(f.provenance, f.house))
        for f in rulebook.factions.values()
    ]
    ships = [
        (s.name, *map(str, (s.thrust, s.firepower, s.hull, s.detachments)), _source_note(s.provenance, s.house, 40))
        for s in rulebook.ships.values()
    ]
    attributes = [(name.label, entry.text) for name, entry in rulebook.attributes.items()]
    return [
        Card("Lists", ("List", "Rep by die", "Armor", "Shots", "Caps: Rep / weapon", "Source"), tuple(lists)),
        Card("Factions", ("Faction", "Morale", "Ships", "Medics", "Source"), tuple(factions)),
        Card("Ships", ("Class", "Thrust", "Firepower", "Hull", "Detachments", "Source"), tuple(ships)),
        Card("Attributes", ("Attribute", "Effect"), tuple(attributes)),
        *(table.card() for table in roll_tables(rulebook)),
    ]


def _source_note(provenance: Provenance, house: Sequence[str] = (), page: int = 0) -> str:
    ours = f"; house: {', '.join(house).replace('_', ' ')}" if house and provenance is not Provenance.HOUSE else ""
    return provenance.cite(page) + ours


def _labels(terms: Iterable[Term], between: str) -> str:
    return between.join(term.label for term in terms)


def _fields(figure: Figure) -> dict[str, object]:
    names = ("name", "rep", "armor", "weapon", "race", "attributes", "rank", "star")
    return {name: getattr(figure, name) for name in names}
