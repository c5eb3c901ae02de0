"""Dice: the rolls that rules make, the notation that people type, and their exact odds."""
