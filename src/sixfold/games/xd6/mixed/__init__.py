"""A fight on foot that also has vehicles, or a system to hack."""
