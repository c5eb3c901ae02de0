"""The `regular` and `veteran` bots."""
