"""The house rules that the workshop starts new things with."""

from sixfold.web.house_rules import RulesInForce
from sixfold.web.pages import Link

_RULES = RulesInForce("xd6")
in_force, put_in_force = _RULES.read, _RULES.put

ROUTES = _RULES.routes()
LINKS = [Link("House rules", _RULES.address, "Load your own prices, talents, terrains and tables.")]
