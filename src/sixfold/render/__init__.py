"""Turn what a seat sees into SVG and terminal text."""
