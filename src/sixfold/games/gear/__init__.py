"""Heavy Gear: build a force, and fight it out on a hex map."""
