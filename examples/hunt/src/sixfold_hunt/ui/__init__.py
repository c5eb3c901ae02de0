"""Hunt in the browser, the terminal and Python."""
