"""The types of the book's catalogue entries, and of the effects that they have in play."""
