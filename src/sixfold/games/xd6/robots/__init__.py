"""Building robots and drones."""
