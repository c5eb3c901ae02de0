"""A battle on a hex map."""
