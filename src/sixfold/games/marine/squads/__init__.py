"""Roll figures from the lists, and form them into squads and platoons (pp. 10-11, 19-22)."""
