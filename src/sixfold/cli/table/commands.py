"""What a player may type in place of an answer."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from rich.text import Text

from sixfold.api.hints import hint
from sixfold.api.matches import add_seat
from sixfold.cli.table.questions import print_estimates, print_option, typed_answer
from sixfold.cli.table.screen import TerminalScreen
from sixfold.engine.match.match import ConsentNeededError
from sixfold.engine.match.notes import own_notes, rewrite_note
from sixfold.engine.match.plans import PLAN_STOPPED, cancel, follow_plan
from sixfold.engine.match.record import DiceMode, Pace, StandingOrder
from sixfold.engine.match.standing_orders import give_orders, reactions
from sixfold.engine.rulings.making import look_behind_the_screen, rule, rulings
from sixfold.engine.rulings.undoing import ruling_is_latest, undo_ruling
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import Offer, decision, journal, lines_with, seat_view
from sixfold.files.save_points import keep_point
from sixfold.files.saves import SaveFile
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key
from sixfold.lab.estimates import Estimator, options_to_weigh
from sixfold.lab.fairness import dice_record, record_card
from sixfold.render.hex_text import hex_text, zones_named
from sixfold.render.preview_text import outlook_text
from sixfold.render.terminal import board_text, card_table, journal_line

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
  seat add                 add a seat for a new player, in a game that allows it
  rule [N [VALUE] [# REASON]]   as referee, list what can be overruled or edited, or rule on one
  luck               the faces rolled so far, beside what fair dice would give
  note TEXT          write in the journal
  notes [N [TEXT]]   list your notes, rewrite one, or with "delete" for its text remove it
  find WORDS         the journal's lines that have these words
  keep NAME          keep a named save point; `sixfold resume FILE --point NAME` goes back to it
  q, quit"""
_ESTIMATE_SECONDS = 10


class Commands:
    """Each command takes the rest of the line, and returns whether the game may have changed."""

    def __init__(self, screen: TerminalScreen) -> None:
        self._screen, self._match, self._out = screen, screen.match, screen.out
        self._plans: tuple[str, Sequence[Offer]] = "", ()  # the last that were looked at, with their prompt's token
        commands: dict[str, Callable[[str], bool]] = {
            "undo": self._undo,
            "hint": self._hint,
            "board": self._board,
            "look": self._look,
            "journal": self._journal,
            "finish": self._finish,
        }
        self.named = commands | {name[0]: command for name, command in commands.items()}
        self.named |= {"pace": self._pace, "dice": self._dice, "seat": self._player, "note": self._note}
        self.named |= {"luck": self._luck, "keep": self._keep, "rule": self._rule, "show": self.show_areas}
        self.named |= {"do": self._do, "cancel": self._cancel}
        self.named |= {"orders": self._orders, "estimate": self._estimate, "notes": self._notes, "find": self._find}
        self.named |= dict.fromkeys(("?", "help"), self._help)

    @property
    def _seat(self) -> str:
        return self._screen.seat

    def _undo(self, what: str) -> bool:
        try:
            if what.lower() == "ruling" or ruling_is_latest(self._match):
                undo_ruling(self._match)
            else:
                self._match.undo(self._seat)
        except ConsentNeededError as needed:
            if not self._screen.agrees(f"Does {' and '.join(seat.title for seat in needed.seats)} agree?"):
                return False
            self._match.undo(self._seat, [seat.id for seat in needed.seats])
        self._screen.rewind()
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
        plans = [*seen.plans, *(outlook(self._match, self._seat, turn).plans[0] for turn in turns)]
        self._plans = self._match.token(self._seat), plans
        for part in outlook_text(seen):
            self._out.print(part)
        for number, plan in enumerate(plans, 1):
            print_option(self._out, f"do {number}" if " " in plan.key else plan.key, plan)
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

    def show_areas(self, name: str) -> bool:
        view = seat_view(self._match, self._seat)
        board, subject = view.board, view.decision.subject if view.decision else ""
        if not (board.hexes and board.zones):
            raise InputError("this board has no areas to show now")
        self._out.print(hex_text(board, board.hexes, self._out.width, zones_named(board, name, subject)))
        labels = dict.fromkeys(zone.label for zone in board.zones if zone.owner in ("", subject))
        self._out.print(Text(f"Areas: {'; '.join(labels) or 'name a unit'}.", "dim"))
        return False

    def _estimate(self, _: str) -> bool:
        if (asked := decision(self._match, self._seat)) and options_to_weigh(self._match, self._seat):
            estimator = Estimator(self._match, self._seat, _ESTIMATE_SECONDS)
            estimator.work()
            print_estimates(self._out, asked, estimator)
        else:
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
        if words == "add":
            add_seat(self._match)
            return True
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
            if not self._screen.agrees("Rulings show every secret, and the journal will say that you looked. Go on?"):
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
            self._screen.ask(asked)
        rule(self._match, asked.token, typed_answer(asked, value or self._out.input("> ").strip()), reason)
        self._screen.rewind()
        return True

    def _help(self, _: str) -> bool:
        self._out.print(_HELP.format(spans=" or ".join(self._match.spans())))
        return False
