"""What the checks of Heavy Gear share."""
