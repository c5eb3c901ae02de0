"""What the checks of StarMarines: Ships share."""
