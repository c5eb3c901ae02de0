"""`regular` wins 40% to 70% of each stock operation, and seeded operations end without error."""

from msgspec.structs import replace

from benchmarks.balance.harness import Match, Verdict, play, spell
from sixfold.engine.rules.bots import RANDOM, REGULAR
from sixfold.files.documents import stock_scenario
from sixfold.lab.results import Share

STOCK, SOAK = 200, 300


def _result(task):
    """Whether the first side won, or else the error."""
    try:
        return play(*task)[0]
    except Exception as error:
        return f"seed {task[0].seed}: {error!r}"


def _varied(plan, number):
    """A generated theatre of five to eight battles. The random bot takes one side of every third."""
    generated = replace(plan, first=(), missions=(), seed=number, battles=5 + number % 4)
    return Match(((generated, number % 2),), RANDOM if number % 3 == 0 else REGULAR, seed=number), 0


def measure(workers, games=("fleet", "gear"), stock=STOCK, soak=SOAK):
    for game in games:
        plan = stock_scenario(f"{game}/operation").scenario
        results = list(workers.map(_result, ((Match(((plan, 0),)), number) for number in range(stock))))
        share = Share(results.count(True), stock)
        detail = f"{spell(share)} of {stock}, with {results.count(None)} drawn; target: 40% to 70%"
        yield Verdict(f"{game}/operation, regular against regular", 0.4 <= share.rate <= 0.7, detail)
        results += workers.map(_result, (_varied(plan, number) for number in range(soak)))
        errors = [result for result in results if isinstance(result, str)]
        detail = "; ".join([f"{len(errors)} errors in {stock} stock and {soak} generated", *errors[:3]])
        yield Verdict(f"{game} operations end", not errors, detail)
