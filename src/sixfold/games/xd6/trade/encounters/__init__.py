"""What the crew meets in port, in space and in the wilds, and the scenes that this can start."""
