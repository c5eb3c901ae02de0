"""Hunt: a small game with a hidden unit and simultaneous orders."""
