"""The public Python API, and the ways in that the terminal and the browser share."""
