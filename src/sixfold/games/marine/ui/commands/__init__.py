"""Star Marine's commands."""
