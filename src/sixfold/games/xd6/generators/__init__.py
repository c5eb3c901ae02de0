"""Worlds, people, ships and creatures from the dice. Each generator is a plain rule that fills in a `Form`."""
