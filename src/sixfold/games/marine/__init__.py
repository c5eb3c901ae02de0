"""5150: Star Marine. Page numbers are the book's; R-numbers are our rulings, listed in docs/marine/rulings.md."""
