"""The book's catalogues: what each entry is, what it does in play, and how to search them."""
