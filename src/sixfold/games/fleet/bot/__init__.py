"""The `regular` bot. It works from a seat's view alone."""
