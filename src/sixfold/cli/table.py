"""Playing a match in the terminal."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace
from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from sixfold.api.hints import hint
from sixfold.api.matches import onlooker, viewpoint
from sixfold.cli.debrief import print_debrief
from sixfold.engine.match.guides import guidance
from sixfold.engine.match.match import ConsentNeededError, Match
from sixfold.engine.match.notes import own_notes, rewrite_note
from sixfold.engine.match.plans import PLAN_STOPPED, cancel, follow_plan
from sixfold.engine.match.record import DiceMode, Pace, StandingOrder
from sixfold.engine.match.standing_orders import give_orders, reactions
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.game import WATCHER
from sixfold.engine.rules.prompts import ROLL_FOR_ME, ROLL_UNTIL_DECISION, Kind
from sixfold.engine.rulings.making import look_behind_the_screen, rule, rulings
from sixfold.engine.rulings.undoing import ruling_is_latest, undo_ruling
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import Decision, Offer, SeatView, journal, lines_with, seat_view
from sixfold.files.save_points import keep_point
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key
from sixfold.lab.debrief import debrief
from sixfold.lab.estimates import estimates
from sixfold.lab.fairness import dice_record, record_card
from sixfold.render.hex_text import hex_text, zones_named
from sixfold.render.preview_text import outlook_text, standing_text
from sixfold.render.terminal import board_text, card_table, journal_line, odds_bar

_HELP = """\
  u, undo [ruling]   take back your last answer, or the referee's last ruling
  h, hint            what the veteran bot would do, and why
  estimate           each option's estimated chance of winning
  b, board           the board, the map and every unit's sheet
  l, look PLACE      a place or a unit by name: the orders there, and the chances both ways with each enemy
  l PLACE at UNIT    a move and then an attack; `do N` gives an order of several parts that look has shown
  cancel             back out of an order that is half given
  show [AREA|UNIT]   a hex map with its areas marked: reach, arcs, sight, sonar, objectives
  j, journal [N]     the last N lines, with every roll explained
  f, finish [WHAT]   let the bot finish this {spans}
  pace key|every     leave routine decisions to the bot, or make them all
  orders [N bot|yes|no|none]   list your standing orders for reactions, or give one
  dice computer|mine|all   whose dice you roll and type yourself
  seat [NAME person|BOT]   list the seats, or change who plays one
  rule [N [VALUE] [# REASON]]   as referee, list what can be overruled or edited, or rule on one
  luck               the faces rolled so far, beside what fair dice would give
  note TEXT          write in the journal
  notes [N [TEXT]]   list your notes, rewrite one, or with "delete" for its text remove it
  find WORDS         the journal's lines that have these words
  keep NAME          keep a named save point; `sixfold resume FILE --point NAME` goes back to it
  q, quit"""
_RECAP_LINES = 30
_QUIT = ("q", "quit", "exit")
_CLEAR_SCROLLBACK = "\x1b[3J"


class TerminalTable:
    def __init__(self, match: Match, out: Console, save: Path | None) -> None:
        self._match = match
        self._out = out
        self._save = save
        self._printed: dict[str, int] = {}
        self._tips_given: set[str] = set()
        self._last_board: object = None
        self._seat = viewpoint(match)
        self._seen = False  # whether any seat has been shown yet
        self._up_to_date = False
        self._plans: tuple[str, Sequence[Offer]] = "", ()  # the last that were looked at, with their prompt's token
        commands: dict[str, Callable[[str], bool]] = {
            "undo": self._undo,
            "hint": self._hint,
            "board": self._board,
            "look": self._look,
            "journal": self._journal,
            "finish": self._finish,
        }
        self._commands = commands | {name[0]: command for name, command in commands.items()}
        self._commands |= {"pace": self._pace, "dice": self._dice, "seat": self._player, "note": self._note}
        self._commands |= {"luck": self._luck, "keep": self._keep, "rule": self._rule, "show": self._areas}
        self._commands |= {"do": self._do, "cancel": self._cancel}
        self._commands |= {"orders": self._orders, "estimate": self._estimate, "notes": self._notes, "find": self._find}
        self._commands |= dict.fromkeys(("?", "help"), self._help)

    def play(self) -> None:
        while True:
            if not self._change_seats():
                return self._leave()
            view = seat_view(self._match, self._seat)
            self._catch_up(view)
            self._guide()
            if view.decision is None:
                if view.board.zones:  # such as the tracks of what was hidden
                    self._areas("")
                self._out.print(f"\nResult: {view.result} (seed {view.seed})", style="bold")
                print_debrief(self._out, debrief(self._match, self._seat))
                if self._save:
                    self._out.print(f"Watch it again with: sixfold replay {self._save}")
                return None
            self._show(view.decision, standing_text(outlook(self._match, self._seat, board=view.board)))
            if self._out.is_terminal:
                self._chances(view.decision)
            if not self._listen(view.decision):
                return self._leave()

    def _chances(self, decision: Decision) -> bool:
        found = estimates(self._match, self._seat)
        if found:
            self._out.print(f"Estimated chance of winning, from {found[0].share.of} games each:", style="dim")
        for each in found:
            self._out.print(Text(f"  {decision.wording(each.key)}: {each}", "dim"))
        return bool(found)

    def _guide(self) -> None:
        for tip in guidance(self._match, self._seat):
            if tip not in self._tips_given:
                self._tips_given.add(tip)
                self._out.print(Panel(Text(tip), title="Guide", title_align="left", border_style="green"))

    def _leave(self) -> None:
        if self._takes_turns():
            self._wipe()
        self._out.print(f"\nSaved. Go on with: sixfold resume {self._save}" if self._save else "\nNot saved.")

    def _takes_turns(self) -> bool:
        """Whether people who must not see each other's secrets share this terminal."""
        return onlooker(self._match) == WATCHER.id

    def _change_seats(self) -> bool:
        """Turn to whoever must answer, by way of a cover if the last player had secrets. False means that they left."""
        match, last = self._match, self._seat
        self._seat = last if self._seen and last in match.now.prompts else viewpoint(match)
        other_side = match.seat(last).side != match.seat(self._seat).side
        seen, self._seen = self._seen, True
        if not match.keeps_secrets or match.result is not None or not (other_side if seen else self._takes_turns()):
            if seen and self._seat != last and not match.keeps_secrets:
                self._read_out(last)  # everyone here reads the same screen, so the next seat needs no recap
                self._up_to_date = True
            return True
        try:
            if seen:
                self._read_out(last)
                self._out.input(Text("Your turn is over. Press Enter to cover the screen. "))
            self._wipe()
            title = match.seat(self._seat).title
            self._out.print(f"Pass the keyboard to {title}. Everyone else, look away.", style="bold yellow")
            return self._out.input(Text(f"{title}, press Enter when you are ready. ")).strip().lower() not in _QUIT
        except (EOFError, KeyboardInterrupt):
            return False

    def _read_out(self, seat: str) -> None:
        for line in journal(self._match, seat, self._printed.get(seat, 0)):
            self._out.print(journal_line(line))

    def _wipe(self) -> None:
        """Clear the screen and what has scrolled off it."""
        if self._out.is_terminal and not self._out.is_dumb_terminal:
            self._out.clear()
            self._out.file.write(_CLEAR_SCROLLBACK)
        else:
            self._out.line(self._out.height)
        self._printed, self._last_board = {}, None

    def _catch_up(self, view: SeatView) -> None:
        latest = view.journal[-1].number if view.journal else 0
        opening = max(min(view.read_up_to, latest - _RECAP_LINES), 0) if view.decision else 0
        printed = min(self._printed.get(self._seat, opening), view.read_up_to if self._printed else latest)
        self._printed[self._seat] = latest if self._up_to_date else printed
        self._read_out(self._seat)
        self._printed[self._seat], self._up_to_date = latest, False
        if view.board != self._last_board and (view.decision is None or view.decision.kind is not Kind.FACES):
            self._last_board = view.board
            self._out.print("", board_text(view.board, self._out.width))

    def _show(self, decision: Decision, beside: Iterable[Text] = ()) -> None:
        out = self._out
        who = f"[{self._match.seat(self._seat).title}] " if len(self._match.now.controls.people) > 1 else ""
        out.print(Text.assemble(who, (decision.question, "bold yellow")))
        if decision.detail:
            out.print(Text(decision.detail, "dim"))
        for line in beside:
            out.print(line)
        group = ""
        for number, option in enumerate(_listed(decision), 1):
            if option.group and option.group != group:
                out.print(f"  {option.group}", style="dim italic")
            group = option.group
            self._show_option(str(number), option)
        out.print(f"{_instruction(decision)} ? lists commands.", style="dim")

    def _show_option(self, name: str, option: Offer) -> None:
        self._out.print(Text.assemble((f"{name:>3} ", "bold"), option.label, "  ", (option.detail, "dim")))
        if option.odds:
            self._out.print(Padding(odds_bar(option.odds_title, option.odds), (0, 0, 0, 4), expand=False))

    def _listen(self, decision: Decision) -> bool:
        """Read lines until the game has moved on. False means that the player has left."""
        while True:
            try:
                typed = self._out.input("> ").strip()
                word, _, rest = typed.partition(" ")
                word = word.lower().removeprefix("/") if decision.kind is not Kind.TEXT or word[:1] == "/" else ""
                if word in _QUIT:
                    return False
                if word not in self._commands:
                    self._match.answer(self._seat, _answer(decision, typed))
                    return True
                if self._commands[word](rest.strip()):
                    return True
            except (EOFError, KeyboardInterrupt):
                return False
            except InputError as error:
                self._out.print(str(error), style="red")

    # Each command returns whether the game may have changed.

    def _undo(self, what: str) -> bool:
        try:
            if what.lower() == "ruling" or ruling_is_latest(self._match):
                undo_ruling(self._match)
            else:
                self._match.undo(self._seat)
        except ConsentNeededError as needed:
            question = Text(f"Does {' and '.join(seat.title for seat in needed.seats)} agree? [y/n] ")
            if not self._out.input(question).strip().lower().startswith("y"):
                return False
            self._match.undo(self._seat, [seat.id for seat in needed.seats])
        self._printed[self._seat] = 1 << 62
        self._out.print("Taken back.", style="yellow")
        return True

    def _look(self, words: str) -> bool:
        at, _, target = words.partition(" at ")
        seen = outlook(self._match, self._seat, at.strip(), target.strip())
        if seen.is_empty:
            raise InputError(f"{quoted(words)} is not a place that you can pick now")
        keys = [plan.key for plan in seen.plans]
        turns = (
            [] if target else [a.at for a in seen.preview.arrows if len(a.answers) == 1 and a.answers[0] not in keys]
        )
        plans = [*seen.plans, *(outlook(self._match, self._seat, turn, board=seen.board).plans[0] for turn in turns)]
        self._plans = self._match.token(self._seat), plans
        for part in outlook_text(seen):
            self._out.print(part)
        for number, plan in enumerate(plans, 1):
            self._show_option(f"do {number}" if " " in plan.key else plan.key, plan)
        return False

    def _do(self, number: str) -> bool:
        token, plans = self._plans
        chosen = {str(count): plan for count, plan in enumerate(plans, 1)}.get(number or "1")
        if not chosen or token != self._match.token(self._seat):
            raise InputError("look at a place first, and then do one of the orders that it shows")
        if not follow_plan(self._match, self._seat, chosen.key.split()):
            self._out.print(PLAN_STOPPED, style="yellow")
        return True

    def _cancel(self, _: str) -> bool:
        cancel(self._match, self._seat)
        return True

    def _areas(self, name: str) -> bool:
        view = seat_view(self._match, self._seat)
        board, subject = view.board, view.decision.subject if view.decision else ""
        if not (board.hexes and board.zones):
            raise InputError("this board has no areas to show now")
        self._out.print(hex_text(board, board.hexes, self._out.width, zones_named(board, name, subject)))
        labels = dict.fromkeys(zone.label for zone in board.zones if zone.owner in ("", subject))
        self._out.print(Text(f"Areas: {'; '.join(labels) or 'name a unit'}.", "dim"))
        return False

    def _estimate(self, _: str) -> bool:
        if not ((asked := seat_view(self._match, self._seat).decision) and self._chances(asked)):
            self._out.print("There is no estimate for this question.")
        return False

    def _hint(self, _: str) -> bool:
        _, move, reason = hint(self._match, self._seat)
        self._out.print(f"The bot would choose: {move}\n{reason}")
        return False

    def _board(self, _: str) -> bool:
        board = seat_view(self._match, self._seat).board
        for shown in filter(None, (board.inset, board)):
            self._out.print(board_text(shown, self._out.width))
        self._out.print(*map(card_table, board.cards))
        return False

    def _journal(self, count: str) -> bool:
        for line in journal(self._match, self._seat)[-(int(count[:9]) if count.isdecimal() else 12) :]:
            self._out.print(journal_line(line, explain=True))
        return False

    def _finish(self, span: str) -> bool:
        self._match.finish(self._seat, span or next(iter(self._match.spans()), ""))
        return True

    def _pace(self, pace: str) -> bool:
        self._match.adjust(self._seat, pace=Pace.named(pace))
        return True

    def _orders(self, words: str) -> bool:
        numbered = {str(number): reaction for number, reaction in enumerate(reactions(self._match), 1)}
        if number := words.partition(" ")[0]:
            order = StandingOrder.named(words.partition(" ")[2])
            give_orders(self._match, self._seat, {numbered[find_key("reaction", number, numbered)]: order})
            return True
        standing = self._match.now.controls.seats[self._seat].orders
        for number, reaction in numbered.items():
            self._out.print(f"  {number}. {reaction.title}: {standing.get(reaction.id, StandingOrder.NONE).label}")
        return False

    def _dice(self, mode: str) -> bool:
        self._match.configure(replace(self._match.now.controls, dice=DiceMode.named(mode)))
        return True

    def _player(self, words: str) -> bool:
        name, _, player = words.rpartition(" ")
        if not name:
            for seat in self._match.seats:
                bot = self._match.now.controls.seats[seat.id].bot
                self._out.print(f"  {seat.title} ({seat.id}): {bot or 'person'}")
            return False
        player = find_key("player", player, ["person", *self._match.bots])
        self._match.hand_over({name: None if player == "person" else player})
        return True

    def _luck(self, _: str) -> bool:
        record = dice_record(journal(self._match, self._seat))
        self._out.print(
            *(card_table(record_card(*group)) for group in record.items()), "" if record else "No dice yet."
        )
        return False

    def _note(self, text: str) -> bool:
        self._match.note(self._seat, text)
        return True

    def _notes(self, words: str) -> bool:
        number, _, text = words.partition(" ")
        if text:
            rewrite_note(self._match, self._seat, number, "" if text.lower() == "delete" else text)
        notes = [Text(f"{at:>5} {line.text}") for at, line in own_notes(self._match, self._seat).items()]
        self._out.print(*notes or [Text("You have no notes.")], sep="\n")
        return False

    def _find(self, words: str) -> bool:
        found = lines_with(journal(self._match, self._seat), words)
        self._out.print(*map(journal_line, found) if found else ["No line has those words."], sep="\n")
        return False

    def _keep(self, name: str) -> bool:
        if not isinstance(self._match.store, SaveFile):
            raise InputError("save points need a game started with --save")
        keep_point(self._match.store, name)
        self._out.print("Kept.")
        return False

    def _rule(self, words: str) -> bool:
        if self._match.keeps_secrets and not self._match.setup.ironman:
            question = Text("Rulings show every secret, and the journal will say that you looked. Go on? [y/n] ")
            if not self._out.input(question).strip().lower().startswith("y"):
                return False
            look_behind_the_screen(self._match)
        words, _, reason = words.partition("#")
        open_to_ruling, (number, _, value) = rulings(self._match), words.strip().partition(" ")
        if not number:
            for index, (group, asked) in enumerate(open_to_ruling, 1):
                self._out.print(f"{index:>3} {group}: {asked.question} = {asked.wording(asked.default)}")
            return False
        if not number.isdecimal() or not 1 <= int(number[:9]) <= len(open_to_ruling):
            raise InputError("type rule alone to see what the numbers stand for")
        asked = open_to_ruling[int(number) - 1].decision
        if not value:
            self._show(asked)
        rule(self._match, asked.token, _answer(asked, value or self._out.input("> ").strip()), reason)
        self._printed[self._seat] = 1 << 62
        return True

    def _help(self, _: str) -> bool:
        self._out.print(_HELP.format(spans=" or ".join(self._match.spans())))
        return False


def _listed(decision: Decision) -> list[Offer]:
    return [option for option in decision.options if option.listed]


def _instruction(decision: Decision) -> str:
    usual = f"Enter takes: {decision.wording(decision.default) or 'none'}."
    match decision.kind:
        case Kind.FACES:
            return f"Type {counted(decision.most, 'face')}. Enter rolls for you; r rolls until your next decision."
        case Kind.SHARE:
            return f"Type {counted(decision.most, 'number')} in order; they may repeat. {usual}"
        case Kind.SEVERAL:
            return f"Type {decision.least} to {decision.most} numbers. {usual}"
        case Kind.NUMBER:
            return f"Type a number from {decision.least} to {decision.most}. {usual}"
        case Kind.TEXT:
            return f"Type your answer; start a command with /. {usual}"
    if unlisted := [option.key for option in decision.options if not option.listed]:
        return f"Type a number, or an unlisted choice such as {unlisted[-1]} (look {unlisted[-1]} previews it). {usual}"
    return f"Type a number. {usual}"


def _answer(decision: Decision, typed: str) -> str:
    """Turn what was typed into an answer. Options may be named by number or by key."""
    if decision.kind is Kind.FACES:
        return {"": ROLL_FOR_ME, "r": ROLL_UNTIL_DECISION}.get(typed.lower(), typed)
    if not typed or not decision.options:
        return typed or decision.default
    keys = {option.key.lower(): option.key for option in decision.options}
    keys |= {option.key: option.key for option in decision.options}
    keys |= {str(number): option.key for number, option in enumerate(_listed(decision), 1)}
    words = [word if word in keys or word.lower() not in keys else word.lower() for word in re.split(r"[,\s]+", typed)]
    if decision.kind is Kind.PATH and (len(words) > 1 or not typed.isdigit()):
        return typed
    if wrong := next((word for word in words if word not in keys), None):
        raise InputError(f"{quoted(wrong)} is not an option; type a number from 1 to {len(_listed(decision))}, or ?")
    return ",".join(keys[word] for word in words if word)
