"""The table: the page where a game is played, with its live updates, replay, undo and rulings."""
