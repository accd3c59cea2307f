"""Remakes the manual's pictures and its table of options."""
