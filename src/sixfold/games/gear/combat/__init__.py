"""Everything in a Heavy Gear fight that needs no map: rolls, units, attacks, damage and odds."""
