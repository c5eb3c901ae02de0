"""Carousing (pp. 46-51)."""
