"""What every kind of mission builds on: its scene, its scenario file and its roster cards."""
