"""Read dice notation. The whole text is understood or it is refused; only labels and comments are skipped."""

import itertools
import re
from collections.abc import Iterator
from typing import NoReturn

from sixfold.dice.expression import COMPARISONS, DIGIT_DICE, Expression, Operation, Pool, Target
from sixfold.inputs.errors import InputError, quoted

MOST_CHARACTERS = 200
MOST_DICE = 1000
MOST_SIDES = 1000
MOST_BRACKETS = 20
LARGEST_NUMBER = 10**12
_DICE_LIMIT = f"roll from 1 to {MOST_DICE:,} dice in all"

# One character for one, so that errors can point into the text as typed.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "‐‑‒–—−﹣➖×✕✖⨯·⋅∗*÷⁄∕[]{}➕",
    "--------xxxxxxxx///()()+",
)
_NUMBER = r"[0-9]{1,3}(?:[,\u2009\u202f][0-9]{3})+(?![0-9])|[0-9]+"
_COMPARISON = r"[<>=]=?|[≤≥]"
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">="}
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<half>(?:1\s*/\s*2|½)\s*d(?:\s*6)?(?![0-9]))
      | (?P<pool>(?P<count>{_NUMBER})?\s*d(?![hl])\s*(?P<sides>{_NUMBER}|%)?
          \s*(?:r\s*(?P<reroll_sign>{_COMPARISON})?\s*(?P<reroll>[0-9]+))?
          \s*(?P<explodes>!)?\s*(?:(?P<mode>k\s*[hl]?|d\s*[hl])\s*(?P<amount>[0-9]+)?)?
          \s*(?:cs\s*(?P<counts_sign>{_COMPARISON})?\s*(?P<counts>[0-9]+))?)
      | (?P<number>{_NUMBER})
      | (?P<sign>[-+x/()]|{_COMPARISON})
    )""",
    re.VERBOSE,
)
_ADVANTAGE = re.compile(r"\s*\(\s*([-+])\s*([0-9]{1,4})\s*d\s*\)")
_LABEL = re.compile(r"\s*\[[^\[\]]*\]")
_COMMAND = re.compile(r"\s*[/!](?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll)(?![a-z])", re.IGNORECASE)
_LOWER_CASE = str.maketrans("CDHKLRSX", "cdhklrsx")


def parse(text: str) -> Expression:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"dice notation is limited to {MOST_CHARACTERS} characters, and this has {len(text):,}")
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self._typed = text
        self._text = text.translate(_PLAIN).translate(_LOWER_CASE).replace("*", "x").rstrip()
        self._dice = 0
        self._pools = 0  # read so far
        self._advantages: dict[int, int] = {}  # net dice, by the pool's place in the text
        self._at = command.end() if (command := _COMMAND.match(text)) else 0
        self._token = _TOKEN.match(self._text, self._at)

    def whole(self) -> Expression:
        expression = self._comparison(0)
        if self._text[self._at :].lstrip()[:1] not in ("", "#"):
            self._refuse("this bracket closes nothing" if self._sign() == ")" else "expected +, -, x or / here")
        return self._with_advantages(expression, itertools.count(1)) if self._advantages else expression

    def _with_advantages(self, node: Expression, places: Iterator[int]) -> Expression:
        if isinstance(node, Operation):
            left = self._with_advantages(node.left, places)
            return Operation(node.sign, left, self._with_advantages(node.right, places))
        if isinstance(node, int) or not (net := self._advantages.get(next(places))):
            return node
        if node.keep < node.dice:
            cause = "dice that are kept or dropped cannot also take advantage dice"
            raise InputError(cause, place=f"dice {quoted(self._typed)}")
        return node._replace(dice=node.dice + abs(net), lowest=net < 0)

    def _comparison(self, depth: int) -> Expression:
        left = self._sum(depth)
        if (sign := self._sign()) not in COMPARISONS:
            return left
        self._advance()
        return Operation(sign, left, self._sum(depth))

    def _sum(self, depth: int) -> Expression:
        left = self._product(depth)
        while (sign := self._sign()) in ("+", "-"):
            self._advance()
            left = Operation(sign, left, self._product(depth))
        return left

    def _product(self, depth: int) -> Expression:
        left = self._signed(depth)
        while (sign := self._sign()) in ("x", "/"):
            self._advance()
            if sign == "/" and not (self._token and self._token["number"] and self._number("number")):
                self._refuse("divide by a whole number above 0; for half a die, write 1/2d6")
            left = Operation(sign, left, self._signed(depth))
        return left

    def _signed(self, depth: int) -> Expression:
        if (sign := self._sign()) not in ("+", "-"):
            return self._operand(depth)
        self._advance()
        operand = self._operand(depth)
        return Operation("-", 0, operand) if sign == "-" else operand

    def _operand(self, depth: int) -> Expression:
        token = self._token
        operand: Expression
        if token is None or token["sign"] not in (None, "("):
            self._refuse("expected a number or dice, such as 2d6")
        elif token["sign"]:
            if depth == MOST_BRACKETS:
                self._refuse(f"brackets nest at most {MOST_BRACKETS} deep")
            self._advance()
            operand = self._comparison(depth + 1)
            if self._sign() != ")":
                self._refuse("expected a closing bracket")
        elif token["half"]:
            operand = Pool(1, 6, 1, halved=True)
        else:
            operand = self._pool(token) if token["pool"] else self._number("number")
        self._pools += bool(token["half"] or token["pool"])
        self._advance()
        self._read_suffixes(follows_dice=bool(token["half"] or token["pool"]))
        return operand

    def _read_suffixes(self, follows_dice: bool) -> None:
        """Labels and advantage dice. They stand only after an operand, where an ordinary bracket cannot."""
        while found := _ADVANTAGE.match(self._text, self._at) or _LABEL.match(self._typed, self._at):
            if found.re is _ADVANTAGE:
                if self._pools != 1 and not follows_dice:
                    self._refuse("write advantage dice just after the dice that they belong to")
                self._count_dice(int(found[2]))
                self._advantages[self._pools] = self._advantages.get(self._pools, 0) + int(found[1] + found[2])
            self._at = found.end()
        self._token = _TOKEN.match(self._text, self._at)

    def _count_dice(self, count: int) -> None:
        self._dice += count
        if self._dice > MOST_DICE:
            self._refuse(_DICE_LIMIT)

    def _pool(self, token: re.Match[str]) -> Pool:
        count = self._number("count", 1)
        sides = 100 if token["sides"] == "%" else self._number("sides", 6)
        if not count:
            self._refuse(_DICE_LIMIT)
        self._count_dice(count)
        if not 1 <= sides <= MOST_SIDES:
            self._refuse(f"a die has from 1 to {MOST_SIDES:,} sides")
        if token["explodes"] and sides == 1:
            self._refuse("a one-sided die would explode for ever")
        if token["explodes"] and sides in DIGIT_DICE:
            self._refuse(f"d{sides} is read as digits and cannot explode")
        keep, mode = count, "".join((token["mode"] or "").split())
        if mode:
            keep = self._number("amount", 1) if mode[0] == "k" else count - self._number("amount", 1)
            if not 1 <= keep <= count:
                self._refuse(f"keep from 1 to {count} of {count} dice")
        reroll, counts = self._target(token, "reroll"), self._target(token, "counts")
        if token["explodes"] and (reroll or counts):
            self._refuse("exploding dice cannot also be rerolled or counted")
        lowest, explodes = mode in ("kl", "dh"), bool(token["explodes"])
        return Pool(count, sides, keep, lowest, explodes, False, reroll, counts, bool(token["sides"]))

    def _target(self, token: re.Match[str], group: str) -> Target | None:
        sign = token[f"{group}_sign"] or "="
        return Target(_SPELLINGS.get(sign, sign), self._number(group)) if token[group] else None

    def _number(self, group: str, absent: int = 0) -> int:
        digits = self._token[group] if self._token else None
        number = int("".join(filter(str.isdigit, digits))) if digits else absent
        if number > LARGEST_NUMBER:
            self._refuse(f"numbers go up to {LARGEST_NUMBER:,}")
        return number

    def _sign(self) -> str:
        sign = (self._token and self._token["sign"]) or ""
        return _SPELLINGS.get(sign, sign)

    def _advance(self) -> None:
        assert self._token
        self._at = self._token.end()
        self._token = _TOKEN.match(self._text, self._at)

    def _refuse(self, cause: str) -> NoReturn:
        rest = self._text[self._at :].lstrip()
        where = f"character {len(self._text) - len(rest) + 1}" if rest else "the end"
        raise InputError(cause, place=f"dice {quoted(self._typed)}, at {where}")
