"""Bosk: trees on the trails, leaves on the wind, and the two majorities."""
