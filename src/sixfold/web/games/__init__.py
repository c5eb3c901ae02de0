"""Each game's own pages: a module with `PAGES`, a `GamePages`."""
