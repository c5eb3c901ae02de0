"""StarMarines: Ships, with a house base game in place of the one that it supplements."""
