"""How many seeds, games and bad values the sweeping tests try. `make fuzz` asks for many times the usual."""

import os

ROUNDS = int(os.environ.get("SIXFOLD_FUZZ", "1"))
SEEDS = range(1, min(ROUNDS, 3) + 1)
