"""The XD6 workshop from Python."""
