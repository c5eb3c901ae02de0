"""The XD6 role-playing game: people, vehicles, starships and worlds."""
