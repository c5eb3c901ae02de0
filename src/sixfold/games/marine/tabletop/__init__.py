"""Tabletop combat (pp. 55-60)."""
