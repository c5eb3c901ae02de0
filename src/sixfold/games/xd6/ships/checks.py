"""The rules that a ship design must keep (Starship Construction, Modifying Payload)."""

from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.ship import Category
from sixfold.games.xd6.ships.build import BuiltShip
from sixfold.games.xd6.ships.table import EMPTY_ROW
from sixfold.games.xd6.terms import TechAge

SHIP_AGES = [age for age in TechAge if age.has(TechAge.EARLY_SPACE) and age is not TechAge.COSMIC]
MOST_TORPEDO_STEPS = 2
# The most steps down and up. None is as far as the table and the payload allow.
STEP_LIMITS: dict[Category, tuple[int | None, int | None]] = {
    Category.ENDURANCE: (1, None),
    Category.ARMOR: (3, 3),
    Category.CREW: (0, None),
    Category.CARGO: (3, 3),
    Category.GUNS: (None, 3),
    Category.AGILITY: (2, 2),
}


def review_ship(vessel: BuiltShip) -> DesignReview:
    review = DesignReview()
    text = "These rules build ships of the Space, Interstellar and Galactic ages."
    review.require(vessel.design.tech_age in SHIP_AGES, "Tech Age", text, "tech_age")
    _check_steps(vessel, review)
    _check_modifications(vessel, review)
    _check_hold(vessel, review)
    review.remark(not (vessel.lands or vessel.craft), "It cannot land, and carries no shuttle.")
    return review


def _check_steps(vessel: BuiltShip, review: DesignReview) -> None:
    spare = vessel.spare_payload
    text = f"It takes {_steps(-spare)} more than it frees. Lower a category, or travel slower."
    review.require(spare >= 0, "Payload", text, "steps")
    review.remark(spare > 0, f"Payload: {_steps(spare)} still to spend.")
    for category, (down, up) in STEP_LIMITS.items():
        steps, rule, path = vessel.steps(category), category.label, ("steps", category.value)
        if down is not None:
            text = f"It can go down {_steps(down)} at most." if down else "Only Automation can lower it."
            review.require(steps >= -down, rule, text, *path)
        if up is not None:
            review.require(steps <= up, rule, f"It can go up {_steps(up)} at most.", *path)
        if category is not Category.AGILITY:
            lowest = EMPTY_ROW if category in (Category.GUNS, Category.CARGO) else 0
            text = f"This takes it {_steps(lowest - vessel.row_index(category))} below the foot of the table."
            review.require(vessel.row_index(category) >= lowest, rule, text, *path)
    cap = vessel.agility_cap
    text = f"Agility is {vessel.built_agility:+}, and this ship's age and drive allow {cap:+}."
    review.require(vessel.built_agility <= cap, "Maximum Agility", text, "steps", Category.AGILITY.value)
    review.remark(vessel.hull.agility > cap, f"Its age holds this hull's Agility to {cap:+}.")
    boosted = vessel.built_agility + sum(mod.agility for mod in vessel.modifications)
    review.remark(
        vessel.built_agility <= cap < boosted, f"Agility is held to {cap:+}, so a modification's bonus is lost."
    )


def _check_modifications(vessel: BuiltShip, review: DesignReview) -> None:
    ship = vessel.design
    review.once_each([mod.name for mod in vessel.listed], "modifications")
    review.compatible(vessel.listed, "modifications")
    for mod in vessel.listed:
        review.require(mod in vessel.modifications, mod.name, f"Say how many, in {mod.counted}.", "modifications")
    for mod in vessel.modifications:
        review.available(mod, ship.tech_age, mod.counted or "modifications")
    text = f"Tubes can replace {_steps(MOST_TORPEDO_STEPS)} at most."
    review.require(ship.torpedoes.steps <= MOST_TORPEDO_STEPS, "Torpedoes", text, "torpedoes")
    capped = vessel.tubes < ship.torpedoes.steps * vessel.hull.guns and ship.torpedoes.steps > 1
    review.remark(capped, f"A {vessel.hull.name} hull gains no more tubes from a second step.")
    review.remark(vessel.tubes and not ship.torpedoes.carried, "Its torpedo tubes are empty.")
    review.remark(ship.torpedoes.carried and not vessel.tubes, "It has no tubes, so its torpedoes are only cargo.")


def _check_hold(vessel: BuiltShip, review: DesignReview) -> None:
    for hull, _ in vessel.craft:
        review.require(hull.berth, "Shuttles", f"A {hull.name} is too large to carry.", "craft", hull.name)
    hold = vessel.row(Category.CARGO).cargo
    needed = hold - vessel.free_cargo
    text = f"Craft, vehicles, cryo-tubes and spare torpedoes need {needed:,.12g} spaces, and there are {hold:,.12g}."
    review.require(
        vessel.free_cargo >= 0,
        "Cargo space",
        text,
        "vehicles" if vessel.vehicles else "craft" if vessel.craft else "steps",
    )


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
