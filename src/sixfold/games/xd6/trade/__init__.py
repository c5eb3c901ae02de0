"""The free trader's campaign (Starship Operations)."""
