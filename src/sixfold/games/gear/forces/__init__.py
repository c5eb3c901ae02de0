"""Custom Gears, army lists and their Threat Value."""
