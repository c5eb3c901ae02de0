"""Designing starships."""
