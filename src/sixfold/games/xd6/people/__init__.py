"""People, robots and creatures, and the rules that hold for them in every kind of scene."""
