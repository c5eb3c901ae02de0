"""Making, checking and advancing characters."""
