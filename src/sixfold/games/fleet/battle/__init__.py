"""A battle: its state, and the rules of each phase."""
