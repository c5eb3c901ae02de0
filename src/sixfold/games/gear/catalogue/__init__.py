"""The entries of the catalogues: weapons, chassis, perks and flaws, crews and infantry."""
