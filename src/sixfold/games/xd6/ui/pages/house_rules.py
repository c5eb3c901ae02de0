"""The house rules that the workshop starts new things with."""

from sixfold.kit.plugin import Link
from sixfold.web.workshop.house_rules import RulesInForce

_RULES = RulesInForce("xd6")
in_force, put_in_force = _RULES.read, _RULES.put

ROUTES = _RULES.routes()
LINKS = [Link("House rules", _RULES.address, "Load your own prices, talents, terrains and tables.")]
