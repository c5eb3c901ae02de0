"""Fleet lists: what users write, what it costs, and whether it is legal."""
