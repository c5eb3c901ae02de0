"""Computer Hacking."""
