"""The book's terms, the optional rules and the figure: plain data that every rule uses."""
