"""The house rules that the shipyard's pages start new things with."""

from sixfold.web.workshop.house_rules import RulesInForce

_RULES = RulesInForce("fleet")
in_force, put_in_force = _RULES.read, _RULES.put

ROUTES = _RULES.routes()
