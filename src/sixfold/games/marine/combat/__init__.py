"""The firefight (pp. 23-29)."""
