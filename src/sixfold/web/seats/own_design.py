"""A guest brings their own character or force, from a file or the game's builder, before play has begun."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from sixfold.api.manage_saves import rename
from sixfold.api.matches import open_match, start_match
from sixfold.engine.match.match import Match
from sixfold.engine.match.record import Remark, is_note
from sixfold.engine.rules.game import Seat
from sixfold.files import documents
from sixfold.files.home import SUFFIX
from sixfold.files.rows import read_rows
from sixfold.files.saves import SaveFile
from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import Builders
from sixfold.kit.plugin import OwnDesign, load_plugin
from sixfold.web.pages import page, see
from sixfold.web.seats.screen import GUEST, Screen, seated
from sixfold.web.workshop.guest_builder import GuestBuilder


def may_bring(match: Match, seat: Seat) -> OwnDesign | None:
    """What a seat could replace. Once anyone has played or ruled, the game would lose that by starting again."""
    if any(match.now.tally.answered.values()) or match.now.tally.last_ruling or match.result is not None:
        return None
    return load_plugin(match.game.id).own_design(match.game, match.scenario, seat)


def on_offer(at: Screen) -> OwnDesign | None:
    if not at.sharing.own_designs or at.link not in at.match.now.controls.seats:
        return None
    return may_bring(at.match, at.match.seat(at.acting()))


def _offer(at: Screen) -> OwnDesign:
    if (offer := on_offer(at)) is None:
        raise HTTPException(403, "You can bring your own only if the host allows it, and only before the first move.")
    return offer


def bring(at: Screen) -> Response:
    offer, error = _offer(at), ""
    if at.call.request.method == "POST":
        try:
            if not (files := at.call.files("files")):
                raise InputError("choose a file first")
            if offer.page:
                _take_design(at, offer, _read_design(offer, files))
            else:
                assert at.match.game.row_type
                _start_again_with(at, offer, read_rows(files[0], at.match.game.row_type))
            return see(at.here)
        except InputError as refusal:
            error = str(refusal)
    status = 422 if error else 200
    return page("bring.html", status, guest=True, here=at.here, offer=offer, error=error)


def _read_design(offer: OwnDesign, files: list[TextFile]) -> Any:
    neighbours = documents.among({file.name: file for file in files})
    kinds = ((file, documents.read_document(file, neighbours)[1].kind) for file in files)
    main = next((file for file, kind in kinds if kind == offer.kind), files[0])
    return Builders(offer.page.builder).read_design(main, neighbours)


def _take_design(at: Screen, offer: OwnDesign, made: Any) -> None:
    if getattr(made.design, "rules", None) not in (None, {}, at.match.scenario.rules):
        raise InputError("it has house rules of its own, and this game is played by the host's", ("rules",))
    made.summary.refuse_if_illegal()
    _start_again_with(at, offer, made)


def _start_again_with(at: Screen, offer: OwnDesign, made: Any) -> None:
    old, seat = at.match, at.match.seat(at.acting())
    playable = documents.Playable(old.game, offer.fit(made))
    with TemporaryDirectory() as folder, SaveFile(Path(folder, f"new{SUFFIX}")) as fresh:
        new = start_match(playable, old.now.controls, old.setup.seed, fresh, old.setup.ironman)
        for note in filter(is_note, old.entries_from(0)):
            assert isinstance(note, Remark)
            if note.text:
                new.remark(note.text, note.to)
        new.remark(f"{seat.title} has brought their own {offer.kind}, so the game starts afresh.")
        rename(fresh.path, old.setup.title)
        at.save.become(fresh)
    at.match = open_match(at.save)


def build(at: Screen) -> Response:
    offer = _offer(at)
    if not offer.page:
        return see(f"{at.here}/bring")
    rules, take = at.match.scenario.rules, partial(_take_design, at, offer)
    return GuestBuilder(offer.page, offer.start, rules, offer.limit, take, f"{at.here}/build", at.here).answer(at.call)


ROUTES = [seated(f"{GUEST}/bring", bring, "GET", "POST"), seated(f"{GUEST}/build", build, "GET", "POST")]
