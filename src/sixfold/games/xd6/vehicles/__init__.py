"""Vehicle Combat: chases, and fights over range bands."""
