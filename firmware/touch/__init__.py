"""Taps, drags and typing, for the same views. A board without touch has none of this."""
