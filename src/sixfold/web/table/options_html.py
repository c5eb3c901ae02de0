"""Options and their odds as HTML. A question may list a hundred, which a template sets slowly. Escape all text."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.previews import Outlook
from sixfold.engine.view.seat_view import Chance, Offer
from sixfold.render.numbers import fraction, percent

_HOTKEYS = range(1, 10)
_LONG_DETAIL = 90  # characters; the list clips more, and the preview has it whole


class OptionList(NamedTuple):
    """How one question's options are shown. `chosen`, `hinted` and `weighed` hold keys."""

    kind: Kind
    outlook: Outlook
    chosen: Collection[str]
    hinted: Collection[str]
    weighed: Collection[str]  # those whose chances of winning are being estimated

    def items(self, numbered: Iterable[tuple[int, Offer]]) -> Markup:
        return Markup("\n".join(self._item(number, option) for number, option in numbered))

    def _item(self, number: int, option: Offer) -> str:
        key, body = escape(option.key), option_body(option)
        marks = f'class="{self._classes(option)}" data-key="{key}" data-points-at="{escape(option.points_at)}"'
        if self.kind == Kind.SEVERAL:
            checked = " checked" * (option.key in self.chosen)
            return f'<label {marks}><input type="checkbox" name="answer" value="{key}"{checked}>{body}</label>'
        hotkey, cap = (f' data-hotkey="{number}"', str(number)) if number in _HOTKEYS else ("", "·")
        does = 'type="button" data-share' if self.kind == Kind.SHARE else f'name="answer" value="{key}"'
        return f'<button {marks}{hotkey} {does}><kbd aria-hidden="true">{cap}</kbd>{body}</button>'

    def _classes(self, option: Offer) -> str:
        wordy = self.kind == Kind.ONE and option.odds and len(option.detail) > _LONG_DETAIL
        long = bool(wordy and option.points_at and self.outlook.counter(option.points_at))
        hinted, weighed = option.key in self.hinted, option.key in self.weighed
        return f"option{' hinted' * hinted}{' long' * long}{' weighed' * weighed}"


def option_body(option: Offer) -> Markup:
    detail = f" <span>{escape(option.detail)}</span>" if option.detail else ""
    odds = odds_bar(option.odds_title, option.odds) if option.odds else ""
    return Markup(f'<span class="words"><b>{escape(option.label)}</b>{detail}</span>\n{odds}')


def odds_bar(title: str, chances: Sequence[Chance]) -> Markup:
    bar = key = ""
    for chance in chances:
        share, tone = float(chance.fraction), f'class="tone-{chance.tone:d}"'
        bar += f'<i {tone} style="flex-grow:{100 * share:.4f}"></i>'
        words = f"{escape(chance.label)} <b>{escape(percent(chance.fraction))}</b>"
        key += f' <span title="Exactly {fraction(chance.fraction)}"><i {tone}></i>{words}</span>'
    return Markup(
        f'<span class="odds">\n<span class="odds-bar" aria-hidden="true">{bar}</span>\n'
        f'<span class="odds-key"><em>{escape(title)}</em>{key}</span>\n</span>\n'
    )
