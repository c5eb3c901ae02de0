"""An operation's page of people and history, and its hall of fame, for any game that has operations."""

from starlette.responses import Response
from starlette.routing import BaseRoute

from sixfold.engine.operations.depot import SpendSupply
from sixfold.engine.operations.history import battles_card, history, outcome, roster_card, spare_note
from sixfold.engine.operations.roster import state_of
from sixfold.engine.operations.scene import Operation
from sixfold.engine.operations.state import Dispatch, Phase, side_of
from sixfold.engine.view.seat_view import service_records
from sixfold.kit.operation_form import OperationSetup
from sixfold.kit.plugin import Link, SavePage
from sixfold.kit.setup_form import form_for
from sixfold.web.hall_of_fame import hall_page
from sixfold.web.pages import route
from sixfold.web.table.save_pages import Reader, host_route


def _page(reader: Reader) -> Response:
    """The operation's own scene holds no secrets: during a battle it has the forces as they set out."""
    match = reader.match
    operation = match.now.stack.scenes[0]
    assert isinstance(operation, Operation)
    arms, campaign = operation.arms(match.game.rulebook), operation.campaign
    records, sides = service_records(match, reader.seat.id, [Dispatch]), []
    for side, army in enumerate(campaign.armies):
        notes = {
            officer.id: f"{arms.levels[officer.level - 1]} · {member.name} · {state_of(arms, member)}"
            for member in army.members
            if (officer := member.officer)
        }
        notes |= {each.id: f"{arms.levels[each.level - 1]} · {spare_note(each)}" for each in army.spare}
        serving = [(records[id], note) for id, note in notes.items() if id in records]
        fallen = [record for id, record in records.items() if record.fell and side_of(id) == side]
        sides.append((army, roster_card(arms, army, side), serving, fallen))
    asked, form = match.now.prompts.get(reader.seat.id), form_for(match.scenario)
    at_depot = bool(asked and isinstance(asked.prompt, SpendSupply)) and not reader.guest
    return reader.page(
        "operation.html",
        game=match.game.id,
        campaign=campaign,
        standing=outcome(campaign) if campaign.phase is Phase.OVER else campaign.when.capitalize(),
        paragraphs=history(arms, campaign),
        battles=battles_card(campaign),
        sides=sides,
        designs=form.own_designs() if at_depot and isinstance(form, OperationSetup) else None,
        builder=isinstance(form, OperationSetup) and f"/{match.game.id}/{form.design_kind}",
        seat=reader.seat.id,
        token=at_depot and match.token(reader.seat.id),
    )


OPERATION_PAGE = SavePage("operation", "Roster", _page, ["operation"])


def operation_routes(game: str) -> list[BaseRoute]:
    sheet, empty = f"/{game}/roster/", "Every operation that you play to its end is remembered here."
    return [
        host_route("/roster/{name}", OPERATION_PAGE, "this game is not an operation"),
        route("/hall-of-fame", lambda call: hall_page(game, sheet, empty)),
    ]


def hall_link(game: str) -> Link:
    return Link("Hall of fame", f"/{game}/hall-of-fame", "Every operation that you have seen to its end.")
