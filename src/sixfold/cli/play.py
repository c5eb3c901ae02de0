"""`play` and `resume`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from sixfold.cli.garbage import collect_rarely
from sixfold.cli.output import AsJson, Output, Rules, ScenarioName, Seed, console, print_json, write_out
from sixfold.cli.setup import Changes, read_changes

if TYPE_CHECKING:
    from sixfold.engine.match.match import Match

Auto = Annotated[bool, typer.Option("--auto", help="Give every seat to a bot.")]
RealDice = Annotated[bool, typer.Option("--real-dice", help="Type the faces of your rolls.")]
AllDice = Annotated[bool, typer.Option("--all-dice", help="Type the faces of the enemy's rolls too.")]


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(play)
    app.command()(learn)
    app.command()(resume)
    app.command("journal")(export_journal)


def play(
    scenario: ScenarioName,
    seed: Seed = None,
    auto: Auto = False,
    real_dice: RealDice = False,
    all_dice: AllDice = False,
    save: Annotated[Path | None, typer.Option(help="Save to this new file at every step.", show_default=False)] = None,
    seat: Annotated[
        list[str] | None,
        typer.Option(help="A seat that a person plays; repeat for more.", show_default="the first side"),
    ] = None,
    friends: Annotated[
        bool, typer.Option("--friends", help="A seat for each character. People take all seats, or those in --seat.")
    ] = False,
    bots: Annotated[str, typer.Option(help="random, regular or veteran, in side order: A,B.")] = "regular",
    pace: Annotated[str, typer.Option(help="key: routine decisions are made for you. every: none are.")] = "key",
    ironman: Annotated[bool, typer.Option("--ironman", help="No undo.")] = False,
    replay: Annotated[bool, typer.Option("--replay", help="Step through the game once it is over.")] = False,
    rules: Rules = None,
    as_json: AsJson = False,
    changes: Changes = None,
) -> None:
    """Play a scenario in the terminal."""
    from sixfold.api.matches import for_a_group, seating, start_match
    from sixfold.cli.replay import step_through
    from sixfold.engine.match.record import DiceMode, Pace
    from sixfold.engine.rules.game import OVERSEER
    from sixfold.files.documents import load_scenario
    from sixfold.files.saves import SaveFile
    from sixfold.lab.simulation import choose_bots

    collect_rarely()
    if changes:
        from sixfold.api.setting_up import set_up

        playable = set_up(scenario, read_changes(changes), seed=seed, rules=rules)
    else:
        playable = load_scenario(scenario, rules)
    if friends:
        playable = for_a_group(playable)
        seat = seat or [each.id for each in playable.game.seats(playable.scenario)]
    chosen = map(str, choose_bots(*playable, bots.split(",")))
    by_side = dict(zip(playable.game.sides(playable.scenario), chosen, strict=True))
    dice = DiceMode.ALL if all_dice else DiceMode.MINE if real_dice else DiceMode.COMPUTER
    controls = seating(playable, () if auto else seat or None, by_side, Pace.named(pace), dice)
    controls = replace(controls, skips_forced=sys.stdin.isatty())
    with SaveFile(save) if save else nullcontext() as store:
        _sit_down(match := start_match(playable, controls, seed, store, ironman), as_json, save)
        if replay and match.result is not None:
            step_through(console(stderr=as_json), match, OVERSEER)


def learn(
    game: Annotated[str, typer.Argument(help="A game's id, as `sixfold list` gives it before the slash.")],
    save: Annotated[Path | None, typer.Option(help="Save to this new file at every step.", show_default=False)] = None,
) -> None:
    """Play a short first game, with a tip for each new kind of decision."""
    from sixfold.api.matches import first_game, start_match
    from sixfold.files.saves import SaveFile

    with SaveFile(save) if save else nullcontext() as store:
        _sit_down(start_match(*first_game(game), store), False, save)


def resume(
    file: Annotated[Path, typer.Argument(help="A save; `sixfold saves` lists the browser's.")],
    auto: Auto = False,
    real_dice: RealDice = False,
    all_dice: AllDice = False,
    point: Annotated[str | None, typer.Option(help="Go back to this save point first.", show_default=False)] = None,
    as_json: AsJson = False,
) -> None:
    """Go on with a saved game."""
    from msgspec.structs import replace

    from sixfold.api.matches import open_match
    from sixfold.engine.match.record import DiceMode
    from sixfold.engine.rules.bots import REGULAR
    from sixfold.files.save_points import return_to_point
    from sixfold.files.saves import SaveFile

    collect_rarely()
    with SaveFile(file) as save:
        if point is not None:
            return_to_point(save, point)
        match = open_match(save)
        controls = match.now.controls
        if auto:
            seats = {seat: replace(control, bot=control.bot or REGULAR) for seat, control in controls.seats.items()}
            controls = replace(controls, seats=seats)
        if real_dice or all_dice:
            controls = replace(controls, dice=DiceMode.ALL if all_dice else DiceMode.MINE)
        if controls != match.now.controls and match.result is None:
            match.configure(controls)
        match.go_on()
        _sit_down(match, as_json, file)


def export_journal(
    file: Annotated[Path, typer.Argument(help="A save.")],
    story: Annotated[bool, typer.Option("--story", help="Leave out the shot by shot.")] = False,
    seat: Annotated[str | None, typer.Option(help="The journal as this seat read it.", show_default=False)] = None,
    output: Output = None,
) -> None:
    """Write a saved game's journal as Markdown."""
    from sixfold.api.matches import onlooker, open_match
    from sixfold.engine.view.seat_view import highlights, journal
    from sixfold.files.saves import SaveFile
    from sixfold.render.export import journal_markdown

    with SaveFile(file) as save:
        match = open_match(save)
        lines = journal(match, onlooker(match) if seat is None else match.seat(seat).id)
    write_out(journal_markdown(match.setup.title, highlights(lines) if story else lines), output)


def _sit_down(match: "Match", as_json: bool, save: Path | None) -> None:
    from sixfold.api.hall_of_fame import update_hall_of_fame
    from sixfold.api.matches import onlooker
    from sixfold.cli.table.loop import TerminalTable
    from sixfold.engine.view.seat_view import journal

    if match.result is None or not as_json:
        TerminalTable(match, console(stderr=as_json), save).play()
    update_hall_of_fame(match)
    if as_json:
        ending = {"result": match.result, "seed": None if match.result is None else match.setup.seed}
        print_json(ending | {"journal": [line.text for line in journal(match, onlooker(match))]})
