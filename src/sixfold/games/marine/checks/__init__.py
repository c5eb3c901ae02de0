"""The two tests that any mission may call for: Challenge and Interaction (pp. 18-19, 48)."""
