"""How the game looks on the board."""
