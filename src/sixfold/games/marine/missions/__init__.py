"""Missions on the ground (pp. 41-46), Phoebe VII (pp. 52-54) and Xenos (pp. 65-66)."""
