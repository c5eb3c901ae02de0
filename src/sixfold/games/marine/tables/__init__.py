"""The shape of each chapter's tables in `data`. `rulebook.py` gathers them."""
