"""Space Combat: ships, bridge stations, their 24 actions, and damage."""
