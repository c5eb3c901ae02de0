"""The catalogues as a reader sees them: their columns, searching them, and checks across them."""
