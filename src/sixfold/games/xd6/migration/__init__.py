"""Rewrite what an earlier format stored, as JSON, so that today's structs can read it."""
