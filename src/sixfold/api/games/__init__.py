"""Each game's own part of the Python API, reached as `sixfold.<game id>`."""
