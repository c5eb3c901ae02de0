"""Personal combat, in range bands."""
