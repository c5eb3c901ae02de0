"""The Boarding Action (pp. 37-40)."""
