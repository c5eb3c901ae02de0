"""A human referee's rulings (Rule 0): what a game lets them change, making one, and applying it to a step."""
