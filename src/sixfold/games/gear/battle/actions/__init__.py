"""What a unit can be ordered to do. Each kind is a class, listed in `orders.KINDS`."""
