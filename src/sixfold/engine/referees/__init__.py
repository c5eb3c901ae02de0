"""The referees that run rules: for play, simulation, exact odds, tests and generators."""
