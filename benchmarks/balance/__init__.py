"""Is each game a fair fight? See `__main__.py`."""
