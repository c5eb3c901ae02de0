"""The XD6 role-playing game: people, vehicles, starships and worlds.

A folder imports only from those listed after it. `pyproject.toml` has the exact order.

- `ui`, `game`: the pages and commands, and what the engine plays.
- `parts`, `workshop`, `listings`: every chapter, builder and catalogue, gathered together.
- `trade`, `hacking`, `hazards`, `space`, `vehicles`, `fights`: one kind of scene each. `crews` is shared by craft.
- `characters`, `robots`, `ships`, `inventory`: the figures, price and rule checks of a design.
- `rulebook`, `designs`, `tables`: the types of what is read from files.
- `generators`: worlds, encounters and creatures.
- `catalogue`, `basics`, `terms`: entries and their effects, throws, Hero Points and Triage.
"""
