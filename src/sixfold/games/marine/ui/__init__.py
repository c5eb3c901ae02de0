"""Star Marine in the browser, the terminal and Python. `plugin.py` declares all of it."""
