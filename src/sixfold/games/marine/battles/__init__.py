"""A firefight, a Boarding Action or a Challenge, played by itself from a scenario file."""
