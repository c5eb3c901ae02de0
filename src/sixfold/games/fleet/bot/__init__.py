"""The `regular` and `veteran` bots. They work from a seat's view alone."""
