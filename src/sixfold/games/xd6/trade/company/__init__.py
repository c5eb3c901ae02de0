"""The trading company: its state, money, crew and ship, and the passing of time."""
