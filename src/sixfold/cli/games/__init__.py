"""Each game's own commands: a module with `register(app, odds)`."""
