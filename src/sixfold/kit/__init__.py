"""What a game declares, so that the browser, the terminal and Python can offer it."""
