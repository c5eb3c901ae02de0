"""Files: the one reader of what users write, and saves."""
