"""The typed tables that the rulebook holds for craft, hazards and trade, and the table of ranges."""
