"""Environmental Hazards."""
