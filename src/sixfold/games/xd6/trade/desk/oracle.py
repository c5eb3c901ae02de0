"""A yes-or-no oracle, for a player with no referee to ask (house)."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.adventures import Verdict
from sixfold.games.xd6.trade.company.contacts import lower_first
from sixfold.games.xd6.trade.company.decisions import two_bands
from sixfold.games.xd6.trade.desk.actions import Action, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Text, keyed
from sixfold.inputs.errors import InputError


class AskOracle(Action):
    verb, group, button = "oracle", "Journal", "Ask"
    label, detail = "Ask the oracle", "Any question that yes or no will answer (house)."

    def _likelihoods(self) -> dict[str, Modifier]:
        return keyed((name, Modifier(name, shift)) for name, shift in self.rules.adventures.oracle.likelihoods.items())

    def fields(self) -> Fields:
        offers = {key: Option(name) for key, (name, *_) in self._likelihoods().items()}
        return {"question": Text("Your question", most=300), "likelihood": Choose("A yes is", offers, "even")}

    def check(self, values: Values) -> None:
        if not values["question"]:
            raise InputError("write a question first", ("question",))

    def _verdict(self, ref: Referee, values: Values) -> Verdict:
        likelihood = self._likelihoods()[values["likelihood"]]
        return ref.consult(self.rules.adventures.oracle.answers, self.firm, [likelihood] if likelihood.amount else [])

    def odds(self, values: Values) -> Odds:
        return odds_of("The oracle", lambda ref: self._verdict(ref, values).yes, two_bands("Yes", "No"))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        verdict = self._verdict(ref, values)
        ref.say("“{}” The oracle says: {}", values["question"], verdict, weight=Weight.MAJOR)
        if verdict.twist:
            table = self.rules.social_tables[ref.pick(self.rules.adventures.oracle.twists)]
            ref.say("To read it by ({}): {}.", table, lower_first(ref.consult(table, self.firm)), weight=Weight.MAJOR)
