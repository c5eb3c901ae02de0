"""One playing of a scenario: its record, its journal and where they are stored."""
