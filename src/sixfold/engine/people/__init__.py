"""Named people in a campaign: how they look, what they have done, and what is said when they fall."""
